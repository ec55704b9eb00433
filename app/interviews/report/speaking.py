"""A plain reading of how the candidate spoke. The limits are rules of thumb, and none of it affects a mark."""

from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from app.language import Lang, Text
from app.messages import say
from app.practice.models import Attempt
from app.speech.transcript import LONG_PAUSE_SECONDS

MAX_SECONDS_TO_BEGIN = 10
MAX_PAUSES_AN_ANSWER = 1
EASY_PACE: dict[Lang, range] = {"ja": range(200, 401), "en": range(100, 181)}
"""A minute's characters in Japanese, or words in English."""


class Remark(NamedTuple):
    is_fine: bool
    reading: Text
    figure: Text


def speaking_remarks(attempts: Sequence[Attempt]) -> Iterator[Remark]:
    """Yield a remark each on starting, pace and pauses, or none if nothing was heard."""
    heard = ([(each, found) for each in attempt.recordings if (found := each.delivery)] for attempt in attempts)
    if not (answers := [recordings for recordings in heard if recordings]):
        return
    firsts = [recordings[0] for recordings in answers]
    yield _start(round(median(each.lead_in + found.seconds_to_first_word for each, found in firsts)))
    lang, every = firsts[0][0].lang, [pair for recordings in answers for pair in recordings]
    if paces := [found.pace for each, found in every if found.pace and each.lang == lang]:
        yield _pace(round(median(paces)), lang)
    yield _pauses(sum(len(found.long_pauses) for _, found in every), len(answers))


def _start(seconds: int) -> Remark:
    figure = say("Usually %(seconds)s s to the first word", seconds=seconds)
    if seconds <= MAX_SECONDS_TO_BEGIN:
        return Remark(True, say("You began your answers without a long wait."), figure)
    return Remark(False, say("You took a while to begin. Say your conclusion first, or ask for a moment."), figure)


def _pace(pace: int, lang: Lang) -> Remark:
    figure = (
        say("%(pace)s characters a minute", pace=pace) if lang == "ja" else say("%(pace)s words a minute", pace=pace)
    )
    if pace in EASY_PACE[lang]:
        return Remark(True, say("Your pace was easy to follow."), figure)
    if pace < EASY_PACE[lang].start:
        return Remark(False, say("You spoke slowly. Saying an answer aloud a few times makes it flow."), figure)
    return Remark(False, say("You spoke fast. Take a breath after each sentence."), figure)


def _pauses(count: int, answers: int) -> Remark:
    figure = say("Pauses of %(seconds)s s or more: %(count)s", seconds=round(LONG_PAUSE_SECONDS), count=count)
    if count <= MAX_PAUSES_AN_ANSWER * answers:
        return Remark(True, say("You seldom stopped in mid-answer."), figure)
    return Remark(
        False, say("You often stopped in mid-answer. Decide on two or three points before you start."), figure
    )
