"""Spreads what is left to do over the days before the exam."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from math import ceil

from app.plan.memory import Memory

MOCKS_BEFORE = (timedelta(days=7), timedelta(days=2))
"""How long before the exam each mock falls. The last leaves a day to fix what it finds."""

_FEWEST_NEW_QUESTIONS = 3
_LAST_ROUND_DAYS = 5


@dataclass
class Day:
    date: date
    questions: list[str] = field(default_factory=list)
    exercises: list[str] = field(default_factory=list)
    mocks: int = 0

    @property
    def has_work(self) -> bool:
        return bool(self.questions or self.exercises or self.mocks)


def schedule(
    today: date, exam: date, memories: Mapping[str, Memory], exercises: Sequence[str], mocks_done: int
) -> list[Day]:
    """Every day from today to the eve of the exam, supposing that each planned answer goes well."""
    days = {day: Day(day) for day in (today + timedelta(days=n) for n in range((exam - today).days))}
    if not days:
        return []
    dates = list(days)

    # New things take the first half, which leaves the second for reviews.
    new = [question for question, memory in memories.items() if memory.due is None]
    first_days = _in_turn(new, dates[: ceil(len(dates) / 2)], _FEWEST_NEW_QUESTIONS)
    last_round = dates[-_LAST_ROUND_DAYS:]
    for place, (question, memory) in enumerate(memories.items()):
        first = max(memory.due, today) if memory.due else first_days[question]
        planned = list(_reviews(memory, first, exam))
        # FSRS alone may put the next review after the exam, so the last days go through every question once more.
        if max(planned, default=memory.last_day or today) < exam - timedelta(days=_LAST_ROUND_DAYS):
            planned.append(last_round[place % len(last_round)])
        for day in planned:
            days[day].questions.append(question)

    for exercise, day in _in_turn(exercises, dates[: ceil(len(dates) * 3 / 4)], 1).items():
        days[day].exercises.append(exercise)

    earliest = today
    for before in MOCKS_BEFORE[mocks_done:]:
        day = min(max(exam - before, earliest), dates[-1])
        days[day].mocks += 1
        earliest = day + timedelta(days=1)
    return list(days.values())


def _in_turn(things: Sequence[str], dates: Sequence[date], fewest_a_day: int) -> dict[str, date]:
    a_day = max(len(things) / len(dates), fewest_a_day)
    return {thing: dates[int(place / a_day)] for place, thing in enumerate(things)}


def _reviews(memory: Memory, first: date, exam: date) -> Iterator[date]:
    day: date | None = first
    while day and day < exam:
        yield day
        memory = memory.after(day)
        day = memory.due
