"""A question or a follow-up, as the editor's form holds it."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, Self

from pydantic import BaseModel

from app.bank.cells import tidy
from app.bank.drafting import NO_MODEL_ANSWER, languages_of, title_from, written
from app.bank.schema import Part, Question
from app.decks.limits import check_length
from app.language import LANGUAGES, Lang, Text

SPARE_POINTS = 2


def text_of(ja: str, en: str) -> Text | None:
    check_length(ja := tidy(ja), en := tidy(en))
    if ja and en:
        return Text(ja=ja, en=en)
    return written(ja or en, "ja" if ja else "en") if ja or en else None


@dataclass(frozen=True)
class PointRow:
    id: str
    """Empty for a new point."""
    ja: str
    en: str
    is_bonus: bool


class PartForm(BaseModel):
    """The editor's fields. Any may be empty or wrong, so that a refused form can be shown again."""

    revision: int = 0
    keeps_marks: bool = False
    """The new wording asks the same thing."""
    topic: str = ""
    title_ja: str = ""
    title_en: str = ""
    prompt_ja: str = ""
    prompt_en: str = ""
    answer_ja: str = ""
    answer_en: str = ""
    explanation_ja: str = ""
    explanation_en: str = ""
    point_id: list[str] = []
    point_ja: list[str] = []
    point_en: list[str] = []
    bonus: list[int] = []
    """Places in the lists above."""

    @classmethod
    def showing(cls, part: Part, topic: str) -> Self:
        languages = languages_of(part.prompt)

        def words(text: Text, lang: Lang) -> str:
            # With a field for one language only, a text in the other must not drop out of the form.
            return "" if lang not in languages else text.get(lang) if len(languages) == 1 else getattr(text, lang)

        texts: dict[str, Text | None] = {"prompt": part.prompt}
        points = () if part.answer == NO_MODEL_ANSWER else part.points
        if points:
            texts["answer"] = part.answer
        if isinstance(part, Question):
            texts["title"] = None if part.title == title_from(part.prompt) else part.title
            texts["explanation"] = part.explanation
        fields: dict[str, Any] = {}
        for lang in LANGUAGES:
            fields |= {f"{name}_{lang}": words(text, lang) for name, text in texts.items() if text}
            fields[f"point_{lang}"] = [words(point.text, lang) for point in points]
        bonus = [place for place, point in enumerate(points) if not point.essential]
        return cls(topic=topic, point_id=[point.id for point in points], bonus=bonus, **fields)

    def text(self, name: str) -> Text | None:
        return text_of(getattr(self, f"{name}_ja"), getattr(self, f"{name}_en"))

    @property
    def points(self) -> list[PointRow]:
        rows = enumerate(zip_longest(self.point_id, self.point_ja, self.point_en, fillvalue=""))
        return [PointRow(id, ja, en, place in self.bonus) for place, (id, ja, en) in rows if tidy(ja + en)]

    @property
    def point_rows(self) -> list[PointRow]:
        return self.points + [PointRow("", "", "", False)] * SPARE_POINTS
