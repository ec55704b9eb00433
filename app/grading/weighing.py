"""Decides the status of every point together, from the chances of each and of the whole answer."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from app.bank.schema import Point
from app.grading.grade import PASS_SCORE, Status, essential_points, score

Chances = Mapping[Status, float]
"""For covered, missing and contradicted. For a whole answer they mean a pass, too little, and a false statement."""

_MAX_VARIED_POINTS = 6  # Each one triples the combinations to try.
_WORTH_ASKING = 0.25  # The probability from which a point's second status counts as a doubt.

Statuses = dict[str, Status]


class Outcome(NamedTuple):
    statuses: Statuses
    """The likeliest ones that give the likelier of pass and fail."""
    otherwise: Statuses
    """The second guess for each point that has one. Together they give the other result, if anything can."""
    certainty: float
    """The probability that the pass or fail is right, from 0.5 to 1."""


def weigh(points: Sequence[Point], chances: Mapping[str, Chances], whole: Chances | None = None) -> Outcome:
    likeliest = {id: max(of_point, key=of_point.__getitem__) for id, of_point in chances.items()}
    essential = essential_points(points)

    def risk(point: Point) -> tuple[bool, float]:
        of_point = chances[point.id]
        return point.crux, 1 - of_point[likeliest[point.id]] + of_point["contradicted"]

    varied = [point.id for point in sorted(essential, key=risk)[-_MAX_VARIED_POINTS:]]
    sides: dict[bool, list[tuple[float, Statuses]]] = defaultdict(list)
    by_status: dict[tuple[str, Status], float] = defaultdict(float)
    for combination in product(*([status for status, chance in chances[id].items() if chance] for id in varied)):
        statuses = likeliest | dict(zip(varied, combination, strict=True))
        passes = score(points, statuses) >= PASS_SCORE
        weight = prod(chances[id][statuses[id]] for id in varied)
        if whole:
            is_false = any(statuses[point.id] == "contradicted" for point in essential)
            weight *= whole["covered" if passes else "contradicted" if is_false else "missing"]
        sides[passes].append((weight, statuses))
        for id in varied:
            by_status[id, statuses[id]] += weight

    ranked = sorted(sides.values(), key=_total, reverse=True)
    total = sum(map(_total, ranked))
    best, other = (max(side, key=lambda weighed: weighed[0])[1] for side in (ranked[0], ranked[-1]))
    second_guesses = [each for each, weight in by_status.items() if weight >= _WORTH_ASKING * total]
    otherwise = {id: status for id, status in (*second_guesses, *other.items()) if status != best[id]}
    return Outcome(best, otherwise, _total(ranked[0]) / total)


def _total(side: Sequence[tuple[float, Statuses]]) -> float:
    return sum(weight for weight, _ in side)
