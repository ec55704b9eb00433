"""One figure for how ready the candidate is, with the counts that it is made of."""

from collections import Counter
from dataclasses import dataclass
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


def readiness_of(material: Material) -> Readiness:
    passed = [each for each in material.questions if each.mark and each.mark.passed]
    fresh = [each for each in passed if each.memory().recall(material.today) >= FRESH_RECALL]

    def exercises(area: Area, kinds: tuple[str, ...]) -> ReadinessPart:
        these = [standing for standing in material.exercises if standing.exercise.kind in kinds]
        return ReadinessPart(area, sum(bool(standing.passes) for standing in these), len(these))

    shares = [
        ReadinessPart("questions", len(fresh), len(material.questions)),
        exercises("builds", BUILDS),
        exercises("drills", DRILLS),
        ReadinessPart("mocks", sum(mock.passed for mock in material.mocks[: len(MOCKS_BEFORE)]), len(MOCKS_BEFORE)),
    ]
    return Readiness(
        shares=[share for share in shares if share.total],
        passes_by_source=Counter(each.mark.source for each in fresh if each.mark),
        faded=len(passed) - len(fresh),
    )
