"""Multiple-choice questions in a spreadsheet, where the answer is the right choice's number, letter or text."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from app.bank.drafting import written
from app.bank.schema import Choice
from app.language import Lang
from app.messages import say

_LABELS = ("123456789", "abcdefghi", "アイウエオカキクケ")
_LABELLED = re.compile(r"(?:選択肢|choice|option)?[\s(\[]*(\w)(?:番目?|[.):\]、\s]+(.*))?", re.IGNORECASE | re.DOTALL)
_RIGHT = say("This is the right choice.")
_WRONG = say("This is not the right choice.")


class RightChoice(NamedTuple):
    """The index of the choice that an answer cell names, read as a label and as a choice's text."""

    by_label: int | None
    by_text: int | None

    @property
    def indexes(self) -> set[int]:
        return {index for index in self if index is not None}


def _narrow(words: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", words).split())


def _split_label(words: str) -> tuple[int | None, str]:
    """Split "B. stderr" into the label's index and the text after it."""
    if not (found := _LABELLED.fullmatch(_narrow(words))):
        return None, ""
    label = found[1].lower()
    return next((labels.index(label) for labels in _LABELS if label in labels), None), found[2] or ""


def label_position(words: str) -> int | None:
    """Return the index that a bare label such as 2, B, イ or ② stands for."""
    index, rest = _split_label(words)
    return None if rest else index


def find_right_choice(answer: str, choices: Sequence[str]) -> RightChoice:
    """Look for `answer` among `choices`, where an empty cell keeps its number."""
    texts = list(map(_narrow, choices))
    index, rest = _split_label(answer)
    is_label = index is not None and index < len(texts) and texts[index] and texts[index].endswith(rest)
    return RightChoice(index if is_label else None, texts.index(text) if (text := _narrow(answer)) in texts else None)


def answer_cell(choices: Sequence[str], right: int) -> str:
    """Return a way to name the right choice that can mean no other."""
    ways = [choices[right], *(labels[right] for labels in _LABELS if right < len(labels))]
    return next((way for way in ways if find_right_choice(way, choices).indexes == {right}), choices[right])


def as_choices(choices: Sequence[str], right: int, lang: Lang) -> tuple[Choice, ...]:
    return tuple(
        Choice(text=written(words, lang), correct=index == right, reason=_RIGHT if index == right else _WRONG)
        for index, words in enumerate(choices)
        if words
    )
