"""Draws the random values that prove a call, and finds them in text. The checked code cannot know them in advance."""

import json
import re
import secrets
import string
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

# Two of these add up to six digits, which even `%g` prints in full.
INTEGERS = range(100_000, 500_000)
WORD_LENGTH = 10

_NUMBER = re.compile(
    r"(?:(?<![0-9A-Za-z)])-)?(?<![0-9])(?<![0-9]\.)[0-9]{1,40}(?:\.[0-9]{1,40})?(?:[eE][+-]?[0-9]{1,2})?(?![0-9])"
)
_GROUPING = re.compile(r"(?<=[0-9]),(?=[0-9]{3}(?![0-9]))")
_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


class FreshValues:
    """Draws values, never the same one twice."""

    def __init__(self) -> None:
        self.drawn: list[str] = []

    def integer(self, among: range = INTEGERS) -> int:
        while not self.claim(str(value := secrets.choice(among))):
            pass
        return value

    def word(self, length: int = WORD_LENGTH) -> str:
        # It starts and ends with a letter, so that no part of it reads as a number. No vowels, so it spells nothing.
        letters = "bcdfghjkmnpqrstvwxz"
        middle = "".join(secrets.choice(letters + string.digits[2:]) for _ in range(length - 2))
        value = secrets.choice(letters) + middle + secrets.choice(letters)
        return value if self.claim(value) else self.word(length)

    def draw(self, kind: str) -> int | float | str:
        if kind == "small":
            return secrets.choice(range(2, 100))
        if kind == "decimal":
            return secrets.choice([tenths for tenths in range(101, 400) if tenths % 10]) / 10
        return self.integer() if kind == "integer" else self.word()

    def claim(self, value: str) -> bool:
        is_new = value not in self.drawn
        if is_new:
            self.drawn.append(value)
        return is_new

    def within(self, text: str) -> list[str]:
        lowered = text.lower()
        return [value for value in self.drawn if value.lower() in lowered and mentions(text, value)]


def without_colours(text: str) -> str:
    return _COLOUR.sub("", text)


def mentions(text: str, value: str) -> bool:
    """Whether `text` has the value itself, and not just a longer number or word that contains it."""
    text = without_colours(text)
    if _NUMBER.fullmatch(value):
        padding = "0*" if "." in value else ""
        return bool(re.search(rf"(?<![0-9])(?<![0-9]\.){re.escape(value)}{padding}(?![0-9]|\.0*[1-9])", text))
    if len(value) < 6 and value.isascii():
        return bool(re.search(rf"(?<![0-9A-Za-z]){re.escape(value)}(?![0-9A-Za-z])", text))
    return value.lower() in text.lower() or json.dumps(value)[1:-1] in text


def numbers_in(text: str) -> list[str]:
    text = without_colours(text)
    # A comma may part two numbers, or the thousands of one.
    return _NUMBER.findall(text) + (_NUMBER.findall(_GROUPING.sub("", text)) if "," in text else [])


def has_number(text: str, expected: float | str) -> bool:
    """Whether a number in `text` is `expected`, or a rounding of it that keeps a decimal place."""
    wanted = Decimal(str(expected))
    for token in numbers_in(text):
        places = len(token.partition(".")[2])
        slack = Decimal(5).scaleb(-places - 1) if places and wanted % 1 else Decimal(0)
        if abs(Decimal(token) - wanted) <= slack + Decimal("1e-9"):
            return True
    return False


def scalar_values(value: Any) -> Iterator[str]:
    """The strings and numbers in a JSON value, as text."""
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from scalar_values(inner)
    elif isinstance(value, float):
        yield str(value).removesuffix(".0")
    elif value is not None and value != "" and not isinstance(value, bool):
        yield str(value)
