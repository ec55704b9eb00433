"""The candidates who sat one set, side by side."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.interviews.assessment import reported_mark
from app.interviews.models import Mock, Turn
from app.interviews.turns.kinds import DECK_KINDS
from app.practice.models import Mark, QuestionKey


@dataclass(frozen=True)
class ComparedQuestion:
    turn: Turn
    marks: list[Mark | None]
    """One for each candidate. None where it was not asked or not marked."""

    @property
    def marked(self) -> int:
        return sum(mark is not None for mark in self.marks)

    @property
    def passed(self) -> int:
        return sum(mark.passed for mark in self.marks if mark)


def compare(mocks: Sequence[Mock], question_ids: Sequence[str]) -> list[ComparedQuestion]:
    """Return each question and follow-up with the released mocks' marks, in the set's order, and the design last."""
    rows: dict[QuestionKey, ComparedQuestion] = {}
    for column, mock in enumerate(mocks):
        for turn in mock.items:
            if turn.role in DECK_KINDS:
                row = rows.setdefault(turn.key, ComparedQuestion(turn, [None] * len(mocks)))
                mark = reported_mark(mock, turn)
                row.marks[column] = mark if mark and mark.settled else None
    places = {id: place for place, id in enumerate(question_ids)}
    return sorted(rows.values(), key=lambda row: (places.get(row.turn.question, len(places)), row.turn.part))
