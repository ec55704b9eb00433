"""What marking gives back, and how a score follows from the marked points."""

from collections.abc import Mapping, Sequence
from typing import Literal

from pydantic import BaseModel, ConfigDict

from app.bank.schema import Part, Point
from app.language import Lang

PASS_SCORE = 2
MAX_ANSWER_CHARS = 20_000
LOCAL_ERROR_RATE = 0.02
"""The share of answers in people's own words whose pass or fail the local grader gets wrong. See docs/grading.md."""

Grader = Literal["local", "claude"]
Status = Literal["covered", "missing", "contradicted", "unsure"]
_WORST_FIRST: tuple[Status, ...] = ("contradicted", "missing", "unsure", "covered")
FallbackReason = Literal[
    "refusal",
    "timeout",
    "rate_limit",
    "malformed",
    "cap_reached",
    "bad_key",
    "unavailable",
    "overloaded",
    "no_credit",
    "spend_limit",
    "unknown_model",
    "too_large",
    "bad_request",
]


class PointMark(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: str
    status: Status
    quote: str | None = None
    """The words that the mark rests on, exactly as they stand in the answer. A missing point has none."""
    otherwise: Status | None = None
    """Where the status is only a best guess, what it is if that guess is wrong."""
    misconception: int | None = None
    """For a contradicted point, the place in the question's list of the misconception that the answer states."""

    @property
    def may_be_covered(self) -> bool:
        return "covered" in {self.status, self.otherwise}

    @property
    def possible_statuses(self) -> set[Status]:
        return {"covered", "missing"} if self.status == "unsure" else {self.status, self.otherwise or self.status}


class Grade(BaseModel):
    model_config = ConfigDict(frozen=True)

    points: tuple[PointMark, ...]
    """One for each key point, in the deck's order."""
    score: int
    passed: bool
    """The best guess, where the grade is not settled."""
    grader: Grader
    grader_version: str
    settled: bool = True
    """False where pass or fail depends on a point that is in doubt."""
    probe: str | None = None
    """A question about that point, or else about the first essential point that was not covered."""
    coaching: str | None = None
    fallback_reason: FallbackReason | None = None
    """Why the local grader marked although Claude was set up."""
    cost_usd: float = 0
    """What Claude's reply cost, even one that could not be used."""


def score(points: Sequence[Point], statuses: Mapping[str, Status]) -> int:
    """3 with every essential point, 2 with at least half, any crux and none contradicted, 1 with some, otherwise 0.

    `statuses` is by point id. A point that is unsure or left out counts as missing. Bonus points never change the
    score, unless no point is essential: then all are.
    """
    essential = [statuses.get(point.id) for point in essential_points(points)]
    covered = essential.count("covered")
    if not covered:
        return 0
    if covered == len(essential):
        return 3
    has_crux = all(statuses.get(point.id) == "covered" for point in points if point.crux)
    return 2 if 2 * covered >= len(essential) and has_crux and "contradicted" not in essential else 1


def essential_points(points: Sequence[Point]) -> Sequence[Point]:
    return [point for point in points if point.essential or point.crux] or points


def deciding_point(points: Sequence[Point], marks: Sequence[PointMark]) -> Point | None:
    """The doubtful point to ask about, or None if the answer passes, or fails, however the doubts turn out."""
    possible = {mark.id: mark.possible_statuses for mark in marks}
    best = {id: max(statuses, key=_WORST_FIRST.index) for id, statuses in possible.items()}
    worst = {id: min(statuses, key=_WORST_FIRST.index) for id, statuses in possible.items()}
    if score(points, best) < PASS_SCORE or score(points, worst) >= PASS_SCORE:
        return None
    doubtful = [point for point in essential_points(points) if best.get(point.id) != worst.get(point.id)]
    # Prefer a point that decides it alone, so that one question is enough.
    return max(
        doubtful,
        key=lambda point: (
            (score(points, worst | {point.id: best[point.id]}) >= PASS_SCORE)
            + (score(points, best | {point.id: worst[point.id]}) < PASS_SCORE)
        ),
    )


def grade_from(part: Part, marks: Sequence[PointMark], lang: Lang, grader: Grader, version: str) -> Grade:
    """The grade that follows from `marks`, with the deck's probe."""
    statuses = {mark.id: mark.status for mark in marks}
    total = score(part.points, statuses)
    deciding = deciding_point(part.points, marks)
    not_covered = [point for point in essential_points(part.points) if statuses[point.id] != "covered"]
    probes = (point.probe for point in ([deciding] if deciding else not_covered))
    return Grade(
        points=tuple(marks),
        score=total,
        passed=total >= PASS_SCORE,
        grader=grader,
        grader_version=version,
        settled=deciding is None,
        probe=next((probe.get(lang) for probe in probes if probe), None),
    )
