"""What the templates need to show and ask for a day."""

from datetime import date
from functools import lru_cache
from typing import Any

from babel.dates import format_skeleton

from app.language import LANGUAGES, Text
from app.plan.material import minutes_for
from app.plan.service import FURTHEST_EXAM, MINUTES_A_DAY


@lru_cache(maxsize=512)
def day_name(day: date) -> Text:
    return Text(**{lang: format_skeleton("MMMEd", day, locale=lang) for lang in LANGUAGES})


CALENDAR: dict[str, Any] = {
    "day_name": day_name,
    "furthest_exam": FURTHEST_EXAM,
    "minutes_choices": MINUTES_A_DAY,
    "minutes_for": minutes_for,
}
