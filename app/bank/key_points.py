"""Key points for a question that has only a model answer."""

import re

from app.bank.schema import Point
from app.language import Text

_MAX_POINTS = 6
_MIN_POINT_BYTES = 16
_SENTENCE_END = re.compile(r"(?<=[。！？])(?![」』）])|(?<=[.!?])(?<!\b[ei]\.[ge]\.)(?<!\d\.)\s+(?![a-z])|\n")
LIST_MARK = re.compile(r"^\s*(?:[-*•]\s+|・|\(?\d+[.)]\s+|[①-⑳])")
JAPANESE = re.compile(r"[ぁ-ヿ一-鿿ｦ-ﾟ]")


def points_from_answer(reference: str) -> tuple[Point, ...]:
    """An essential point for each sentence or list item. Raises ValueError if `reference` is blank."""
    lang = "ja" if JAPANESE.search(reference) else "en"
    statements: list[str] = []
    for sentence in _SENTENCE_END.split(reference):
        sentence = LIST_MARK.sub("", sentence).strip()
        # "Yes." says nothing apart from the sentence that follows it.
        if statements and len(statements[-1].encode()) < _MIN_POINT_BYTES:
            statements[-1] = f"{statements[-1]} {sentence}".strip()
        elif sentence:
            statements.append(sentence)
    if not reference.strip():
        raise ValueError("the answer is empty, so it gives no key points")
    # An answer such as ① is no list.
    statements = statements or [reference]
    size = -(-len(statements) // _MAX_POINTS)
    return tuple(
        Point(id=f"p{number}", text=Text(**{lang: " ".join(statements[start : start + size])}))
        for number, start in enumerate(range(0, len(statements), size), start=1)
    )
