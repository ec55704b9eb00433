"""Describes what is wrong with a content file, so that its author can fix it."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Problem:
    file: Path
    cause: str
    line: int | None = None
    place: str = ""
    """The way down to the value, such as `q03 > points > 2 > text`. Lists count from 1."""
    japanese: str = ""
    """The place and the cause, where the file is one that people who write no code bring."""

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}" if self.line else str(self.file)
        return ": ".join(filter(None, (where, self.place, self.cause)))


class BankError(Exception):
    """Content that cannot be used. Its message has one problem a line."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(dict.fromkeys(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))
