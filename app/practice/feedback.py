"""What a tutor would say about a marked answer: the words behind each point, and the one thing to change."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from app.bank.schema import Misconception, Point
from app.grading.grade import Status, essential_points
from app.practice.models import Attempt, Mark, Reply, Source


@dataclass(frozen=True)
class Span:
    """A stretch of text that the same key points rest on."""

    text: str
    statuses: dict[int, Status]
    """By the point's number, counted from 1."""


@dataclass(frozen=True)
class Advice:
    """The one thing to change: a contradiction to correct, or else a point to add."""

    point: Point
    is_contradicted: bool = False
    quote: str | None = None
    misconception: Misconception | None = None


@dataclass(frozen=True)
class PointChanges:
    """How an answer differs from the last one to the same question."""

    earlier: Mark
    gained: list[Point]
    lost: list[Point]
    corrected: list[Point]
    """No longer contradicted, though not covered yet."""


@dataclass(frozen=True)
class Feedback:
    attempt: Attempt
    mark: Mark | None
    """The settled mark to explain. Without one, nothing is highlighted or advised."""

    @property
    def _graded(self) -> Mark | None:
        """The mark that has the quotes. People tick points and quote nothing."""
        is_by_person = self.mark and self.mark.source in {Source.SELF, Source.EXAMINER}
        return self.attempt.automatic_mark if is_by_person else self.mark

    @property
    def answer(self) -> list[Span]:
        quotes = {point.id: point.quote for point in self._graded.points} if self._graded else {}
        return self._highlighted(self.attempt.text, quotes)

    @property
    def replies(self) -> list[tuple[Reply, list[Span]]]:
        graded = self.attempt.automatic_mark if self.attempt.unsettled_mark else self._graded
        replies = graded.replies if graded else []
        return [(reply, self._highlighted(reply.text, {reply.point_id: reply.quote})) for reply in replies]

    def _highlighted(self, text: str, quotes: Mapping[str, str | None]) -> list[Span]:
        """`text`, cut wherever a quote starts or ends. Quotes may overlap."""
        found = [
            (range(start, start + len(quote)), number, status)
            for number, point in enumerate(self.attempt.asked.points, 1)
            if (quote := quotes.get(point.id)) and (start := text.find(quote)) >= 0
            if (status := self._quoted_status(point))
        ]
        cuts = sorted({0, len(text), *(edge for where, *_ in found for edge in (where.start, where.stop))})
        return [
            Span(text[start:end], {number: status for where, number, status in found if start in where})
            for start, end in pairwise(cuts)
        ]

    def _quoted_status(self, point: Point) -> Status | None:
        """What the point's quote shows. None if a person has overruled the grader that chose it."""
        if not (self.mark and self._graded):
            return None
        status, graded = self.mark.by_point[point.id].status, self._graded.by_point[point.id]
        return status if status != "missing" and status in {graded.status, *graded.possible_statuses} else None

    @property
    def advice(self) -> Advice | None:
        asked = self.attempt.asked
        if self.mark is None or self.mark.given_as == Source.KEY or asked.needs_a_person:
            return None
        marked = self.mark.by_point
        essential = essential_points(asked.points)
        wrong = [self._correction(point) for point in asked.points if marked[point.id].status == "contradicted"]
        if wrong:
            return max(wrong, key=lambda each: (each.point in essential, bool(each.misconception), each.point.crux))
        lacking = [point for point in essential if marked[point.id].status != "covered"]
        first = max(lacking, key=lambda point: (point.crux, marked[point.id].status == "missing"), default=None)
        return Advice(first) if first else None

    def _correction(self, point: Point) -> Advice:
        if not (self._graded and self._quoted_status(point)):
            return Advice(point, is_contradicted=True)
        found = self._graded.by_point[point.id]
        in_reply = next((reply.quote for reply in self._graded.replies if reply.point_id == point.id), None)
        stated = None if found.misconception is None else self.attempt.asked.misconceptions[found.misconception]
        return Advice(point, is_contradicted=True, quote=in_reply or found.quote, misconception=stated)

    def changes_since(self, earlier: Mark | None) -> PointChanges | None:
        """Points that an edit to the deck has added or removed since then are left out."""
        if not (self.mark and earlier):
            return None
        changes = PointChanges(earlier, [], [], [])
        for point in self.attempt.asked.points:
            if point.id not in earlier.by_point:
                continue
            before, after = earlier.by_point[point.id].status, self.mark.by_point[point.id].status
            if before == after:
                continue
            if after == "covered":
                changes.gained.append(point)
            elif before == "covered":
                changes.lost.append(point)
            elif before == "contradicted":
                changes.corrected.append(point)
        return changes
