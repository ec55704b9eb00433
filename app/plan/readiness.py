"""One figure for how ready the candidate is, with the counts that it is made of."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from app.plan.material import BUILDS, DRILLS, Material
from app.plan.schedule import MOCKS_BEFORE

Area = Literal["questions", "builds", "drills", "mocks"]

WEIGHTS: dict[Area, int] = {"questions": 40, "builds": 20, "drills": 20, "mocks": 20}
FRESH_RECALL = 0.8
"""A pass stops counting when the predicted chance of recalling it falls below this."""


@dataclass(frozen=True)
class ReadinessPart:
    area: Area
    done: int
    total: int
    imported: int = 0
    """Exercises that were passed only on another Viva, and so do not count."""

    @property
    def weight(self) -> int:
        return WEIGHTS[self.area]


@dataclass(frozen=True)
class Readiness:
    shares: list[ReadinessPart]
    passes_by_source: Counter[str]
    """Who marked the questions that count."""
    faded: int
    """Questions that were passed too long ago to count."""

    @property
    def percent(self) -> int:
        """Rounded down, so that 100 means everything."""
        return sum(share.weight * share.done * 1000 // share.total for share in self.shares) // 1000


def readiness_of(material: Material, day: date | None = None) -> Readiness:
    """Return the candidate's readiness now, or at the end of an earlier day."""
    end = (day or material.today) + timedelta(days=1)
    marks = [(each, each.mark_before(end)) for each in material.questions]
    passed = [(each, mark) for each, mark in marks if mark and mark.passed]
    fresh = [mark for each, mark in passed if each.memory(before=end).recall(day or material.today) >= FRESH_RECALL]
    mocks = [mock for mock in material.mocks if material.day_of(mock.ended_at) < end]

    def exercises(area: Area, kinds: tuple[str, ...]) -> ReadinessPart:
        these = [standing for standing in material.exercises if standing.exercise.kind in kinds]
        done = sum(any(material.day_of(at) < end for at in each.passes_here) for each in these)
        return ReadinessPart(area, done, len(these), sum(each.imported for each in these))

    shares = [
        ReadinessPart("questions", len(fresh), len(material.questions)),
        exercises("builds", BUILDS),
        exercises("drills", DRILLS),
        ReadinessPart("mocks", sum(mock.passed for mock in mocks[: len(MOCKS_BEFORE)]), len(MOCKS_BEFORE)),
    ]
    return Readiness(
        shares=[share for share in shares if share.total],
        passes_by_source=Counter(mark.source for mark in fresh),
        faded=len(passed) - len(fresh),
    )
