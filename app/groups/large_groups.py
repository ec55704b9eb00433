"""Keeps the Scores page of a large group quick: its lists have pages, and its figures are reused for a minute."""

import time
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from markupsafe import Markup

from app.groups.service import Member

MEMBERS_A_PAGE = 30
MAX_ALWAYS_CURRENT = 12
"""The figures of a group with no more members than this are worked out at each visit."""
REUSED_SECONDS, RENEWED_SECONDS = 60, 40

Row = TypeVar("Row")


@dataclass
class _Drawn:
    at: float
    html: Markup
    is_being_renewed: bool = False


_drawn: dict[Hashable, _Drawn] = {}


@dataclass(frozen=True)
class MemberPage:
    """One page of each list that has a row for every member."""

    number: int = 1

    def of(self, rows: Sequence[Row]) -> Sequence[Row]:
        """Return this page's rows, or the last page's if the list is shorter."""
        start = (self.within(rows) - 1) * MEMBERS_A_PAGE
        return rows[start : start + MEMBERS_A_PAGE]

    def within(self, rows: Sequence[object]) -> int:
        return min(self.number, self.last(rows))

    @staticmethod
    def last(rows: Sequence[object]) -> int:
        return max(len(rows) - 1, 0) // MEMBERS_A_PAGE + 1


def is_large(members: Sequence[Member]) -> bool:
    return len(members) > MAX_ALWAYS_CURRENT


class ReusedPart:
    """A part of the page, which a large group sees as it was drawn in the last minute.

    `view` holds all that it depends on besides the members. A change in who shares what shows at once.
    """

    def __init__(self, members: Sequence[Member], view: Hashable, draw: Callable[[], Markup]) -> None:
        sharing = [(one.id, one.name, one.membership.shares_scores, one.membership.shares_progress) for one in members]
        self._key, self._draw, self._is_kept = (view, *sharing), draw, is_large(members)

    def get(self, later: Callable[[Callable[[], object]], None]) -> Markup:
        """Return it. One that is getting old is drawn again `later`, so that no visitor of a busy group waits."""
        now = time.monotonic()
        for key, drawn in _drawn.copy().items():
            if now - drawn.at > REUSED_SECONDS:
                _drawn.pop(key, None)
        if not (found := _drawn.get(self._key)):
            return self.renew()
        if now - found.at > RENEWED_SECONDS and not found.is_being_renewed:
            found.is_being_renewed = True
            later(self.renew)
        return found.html

    def renew(self) -> Markup:
        drawn = _Drawn(time.monotonic(), self._draw())
        if self._is_kept:
            _drawn[self._key] = drawn
        return drawn.html
