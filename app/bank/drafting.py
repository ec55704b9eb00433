"""Filling in what a teacher leaves out: ids, titles, languages and key points."""

import re
import secrets
import unicodedata
from collections.abc import Container, Sequence
from itertools import count

from app.bank.key_points import JAPANESE, points_from_answer
from app.bank.schema import Misconception, Part, Point
from app.language import LANGUAGES, Lang, Text
from app.messages import say

MAX_QUESTIONS = 500
MAX_POINTS = 20
MAX_TEXT_CHARS = 4000

OTHER_TOPIC = say("General")
NO_MODEL_ANSWER = say("This question has no model answer. Mark it yourself, or ask your group to.")
_ANSWERS_IT = say("It answers what was asked, correctly.")

_MAX_TITLE_CHARS = 60


def language_of(words: str, otherwise: Lang = "en") -> Lang:
    return "ja" if JAPANESE.search(words) else otherwise


def written(words: str, otherwise: Lang = "en") -> Text:
    """Return `words` as a Text in their language. Words such as `pwd` have none, and take `otherwise`."""
    return Text(**{language_of(words, otherwise): words})


def languages_of(text: Text) -> list[Lang]:
    return [lang for lang in LANGUAGES if getattr(text, lang)]


def title_from(prompt: Text) -> Text:
    def shortened(words: str) -> str:
        line = " ".join(words.replace("`", "").split()) or words
        return line if len(line) <= _MAX_TITLE_CHARS else line[: _MAX_TITLE_CHARS - 1] + "…"

    return Text(ja=shortened(prompt.ja), en=shortened(prompt.en))


def id_from(name: str, taken: Container[str] = ()) -> str:
    stem = "-".join(re.findall(r"\w+", unicodedata.normalize("NFKC", name)))[:56] or "untitled"
    return next(id for number in count(1) if (id := stem if number == 1 else f"{stem}-{number}") not in taken)


def numbered_id(prefix: str, start: int, taken: Container[str]) -> str:
    return next(id for number in count(start) if (id := f"{prefix}{number:02}") not in taken)


def new_question_id() -> str:
    """Return an id for a question added to a deck in use. The next number may have been a deleted question's."""
    return f"added-{secrets.token_hex(4)}"


def misconceptions_for(part: Part, points: Sequence[Point]) -> tuple[Misconception, ...]:
    """Return the part's misconceptions, without references to key points that are not among `points`."""
    ids = {point.id for point in points}
    return tuple(
        each if each.contradicts in ids else each.model_copy(update={"contradicts": None})
        for each in part.misconceptions
    )


def points_of(answer: Text) -> tuple[Point, ...]:
    """Make a key point of each sentence, or one of the whole answer if its languages differ in their count."""
    by_language = {lang: points_from_answer(answer.get(lang)) for lang in languages_of(answer)}
    if len({len(points) for points in by_language.values()}) > 1:
        return (Point(id="p1", text=answer),)
    return tuple(
        Point(
            id=same[0].id,
            text=Text(**{lang: each.text.get(lang) for lang, each in zip(by_language, same, strict=True)}),
        )
        for same in zip(*by_language.values(), strict=True)
    )


def unanswered(prompt: Text) -> Part:
    """Return a follow-up that has no model answer, and so needs a person to mark it."""
    point = Point(id="answers-it", text=_ANSWERS_IT)
    return Part(prompt=prompt, answer=NO_MODEL_ANSWER, points=(point,), needs_a_person=True)
