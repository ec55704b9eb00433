"""The texts that the entailment model reads. Training uses the same ones as marking."""

from app.bank.schema import Misconception, Part, Point
from app.grading.non_answers import is_keyword_list
from app.grading.passages import plain
from app.language import Lang

_SHORT_ANSWER_BYTES = 90
_MAX_LEAD_IN_CHARS = 300  # A longer question would leave the model no room for the answer.
_OR: dict[Lang, str] = {"ja": "または、", "en": " Or: "}


def lead_in(part: Part, answer: str, lang: Lang) -> str:
    """What goes before the answer: the question, if the answer is a few words or a list and says little without it."""
    needs_question = len(answer.strip().encode()) <= _SHORT_ANSWER_BYTES or is_keyword_list(answer)
    return f"Q: {plain(part.marked_prompt.get(lang), lang)[-_MAX_LEAD_IN_CHARS:]} A: " if needs_question else ""


def point_claim(point: Point, lang: Lang) -> str:
    return _OR[lang].join(plain(wording.get(lang), lang) for wording in (point.text, *point.also))


def misconception_claim(misconception: Misconception, lang: Lang) -> str:
    return plain(misconception.claim.get(lang), lang)


def whole_answer_claim(part: Part, lang: Lang) -> str:
    """The adapter judges this as entailed by a pass, contradicted by a false statement, and otherwise neutral."""
    return f"Q: {plain(part.marked_prompt.get(lang), lang)}"
