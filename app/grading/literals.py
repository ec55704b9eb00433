"""Looks for a command, flag or file name in an answer, however it was typed or transcribed."""

import re
from collections.abc import Sequence

from app.grading.passages import plain
from app.language import Lang

# Speakers say the marks in a command, and a transcript may keep, drop or spell them.
_BETWEEN_LETTERS = r"(?:[\W_]|ハイフン|マイナス|ドット|スラッシュ|スペース|dash|hyphen|minus|dot|slash)*"
_LETTER = "[a-z]"


def has_literal(answer: str, literals: Sequence[str], lang: Lang) -> bool:
    """Whether `answer` has one of `literals` as whole words. Case, width, spaces and punctuation do not matter."""
    forms = {plain(answer, lang).casefold(), answer.casefold()}
    return any(_pattern(plain(literal, lang) or literal).search(form) for literal in literals for form in forms)


def _pattern(literal: str) -> re.Pattern[str]:
    letters = [letter for letter in literal.casefold() if letter.isalnum()]
    if not letters:  # Such as | or &&.
        return re.compile(re.escape(literal))
    start = f"(?<!{_LETTER})" if letters[0].isascii() else ""
    end = f"(?!_?{_LETTER})" if letters[-1].isascii() else ""
    return re.compile(start + _BETWEEN_LETTERS.join(letters) + end)
