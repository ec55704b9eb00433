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
REUSED_SECONDS = 60

Row = TypeVar("Row")
_drawn: dict[Hashable, tuple[float, Markup]] = {}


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


def reuse(members: Sequence[Member], view: Hashable, draw: Callable[[], Markup], *, renew: bool = False) -> Markup:
    """Return a part of the page, as it was drawn in the last minute if the group is large.

    `view` holds all else that it depends on. A change in who shares what shows at once.
    """
    if not is_large(members):
        return draw()
    sharing = [(each.id, each.name, each.membership.shares_scores, each.membership.shares_progress) for each in members]
    key, now = (view, *sharing), time.monotonic()
    for old, (drawn_at, _) in _drawn.copy().items():
        if now - drawn_at > REUSED_SECONDS:
            _drawn.pop(old, None)
    if renew or not (found := _drawn.get(key)):
        found = _drawn[key] = now, draw()
    return found[1]
