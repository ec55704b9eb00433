"""Spreads what is left to do over the days before the exam, within the minutes that each day has."""

import heapq
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from math import ceil

from app.plan.memory import Memory

MOCKS_BEFORE = (timedelta(days=7), timedelta(days=2))
"""How long before the exam each mock falls. The last leaves a day to fix what it finds."""

NEW_QUESTION_MINUTES = 5
REVIEW_MINUTES = 3

_DAY = timedelta(days=1)
_FEWEST_NEW_QUESTIONS = 3
_LAST_ROUND = timedelta(days=5)
_BETWEEN_BUILDS = timedelta(days=3)
_LITTLE_TIME = timedelta(days=7)


@dataclass
class Day:
    date: date
    questions: list[str] = field(default_factory=list)
    exercises: list[str] = field(default_factory=list)
    mocks: int = 0
    new_questions: list[str] = field(default_factory=list)
    """Those of `questions` that are met for the first time."""
    minutes: int = 0

    @property
    def has_work(self) -> bool:
        return bool(self.questions or self.exercises or self.mocks)

    def minutes_for(self, question: str) -> int:
        return NEW_QUESTION_MINUTES if question in self.new_questions else REVIEW_MINUTES


@dataclass(frozen=True)
class DrillToDo:
    id: str
    minutes: int
    needs_the_build: bool = False


@dataclass(frozen=True)
class BuildToDo:
    """The build from an empty folder, which is repeated until it is quick."""

    id: str
    minutes: int
    last_passed: date | None = None
    is_quick: bool = False


@dataclass(frozen=True)
class Work:
    """What is left to do."""

    memories: Mapping[str, Memory]
    drills: Sequence[DrillToDo] = ()
    build: BuildToDo | None = None
    mocks_done: int = 0
    mock_minutes: int = 0


@dataclass(frozen=True)
class Schedule:
    days: list[Day]
    """Every day from the first to the eve of the exam."""
    left_out: Day
    """What no day had room for."""


def make_schedule(today: date, exam: date, work: Work, minutes_a_day: float) -> Schedule:
    """Plan each day, supposing that each planned answer goes well. What matters most is given room first."""
    planner = _Planner(today, exam, work, minutes_a_day)
    built_on = planner.add_first_and_last_builds()
    taught_by = planner.add_new_questions()
    planner.add_mocks(earliest=max(built_on, taught_by))
    planner.add_repeated_build(built_on)
    planner.add_reviews()
    planner.add_drills(built_on)
    return Schedule(list(planner.days.values()), planner.left_out)


class _Planner:
    """Fills the days. What does not fit is put on the exam's own date, which stands for "left out"."""

    def __init__(self, today: date, exam: date, work: Work, minutes_a_day: float) -> None:
        self.today, self.exam, self.work, self.minutes_a_day = today, exam, work, minutes_a_day
        self.dates = [today + number * _DAY for number in range((exam - today).days)]
        self.days = {day: Day(day) for day in self.dates}
        self.left_out = Day(exam)
        self.memories = dict(work.memories)

    def _reserve(self, minutes: int, wanted: date, earliest: date) -> Day:
        """Take time on the first day from `wanted` that has room, or else on the nearest one before it."""
        later = [day for day in self.dates if day >= max(wanted, earliest)]
        sooner = [day for day in reversed(self.dates) if earliest <= day < wanted]
        with_room = (self.days[day] for day in later + sooner if self.days[day].minutes + minutes <= self.minutes_a_day)
        day = next(with_room, self.left_out)
        day.minutes += minutes
        return day

    def _in_turn(self, count: int, share_of_days: float, fewest_a_day: int) -> list[date]:
        """Spread `count` things evenly over the first part of the days."""
        a_day = max(count / max(ceil(len(self.dates) * share_of_days), 1), fewest_a_day)
        return [self.today + int(place / a_day) * _DAY for place in range(count)]

    def add_first_and_last_builds(self) -> date:
        """Plan the first build, and one on the eve of the exam. Return the day by which the first is done."""
        build, eve = self.work.build, self.exam - _DAY
        if build is None:
            return self.today
        built_on = build.last_passed
        if built_on is None:
            has_begun = any(memory.scores for memory in self.memories.values())
            wanted = self.today if has_begun or self.exam - self.today <= _LITTLE_TIME else self.today + _DAY
            built_on = self._add_exercise(build, wanted, self.today)
        if built_on < eve:
            self._add_exercise(build, eve, eve)
        return built_on

    def add_repeated_build(self, built_on: date) -> None:
        build, wanted = self.work.build, max(built_on + _BETWEEN_BUILDS, self.today)
        if build is None or build.is_quick:
            return
        for day in self.dates[:-2]:
            if day >= wanted and self.days[day].minutes + build.minutes <= self.minutes_a_day:
                self._add_exercise(build, day, day)
                return

    def _add_exercise(self, exercise: BuildToDo | DrillToDo, wanted: date, earliest: date) -> date:
        day = self._reserve(exercise.minutes, wanted, earliest)
        day.exercises.append(exercise.id)
        return day.date

    def add_new_questions(self) -> date:
        """Teach them in order, in the first half of the days. Return the day of the last."""
        new = [question for question, memory in self.memories.items() if not memory.scores]
        latest = self.today
        for question, wanted in zip(new, self._in_turn(len(new), 1 / 2, _FEWEST_NEW_QUESTIONS), strict=True):
            day = self._reserve(NEW_QUESTION_MINUTES, wanted, latest)
            day.new_questions.append(question)
            latest = self._add_answer(question, day)
        return latest

    def _add_answer(self, question: str, day: Day) -> date:
        day.questions.append(question)
        self.memories[question] = self.memories[question].after(day.date)
        return day.date

    def add_mocks(self, earliest: date) -> None:
        wanted = earliest
        for before in MOCKS_BEFORE[self.work.mocks_done :]:
            day = self._reserve(self.work.mock_minutes, max(self.exam - before, wanted), earliest)
            day.mocks += 1
            if day is not self.left_out:
                earliest, wanted = day.date, day.date + _DAY

    def add_reviews(self) -> None:
        """Plan the reviews in the order that they fall due, the least remembered first."""
        waiting = [self._next_review(place, question) for place, question in enumerate(self.memories)]
        heapq.heapify(waiting)
        while waiting and waiting[0][0] < self.exam:
            due, _, place, question = heapq.heappop(waiting)
            self._add_answer(question, self._reserve(REVIEW_MINUTES, due, due))
            heapq.heappush(waiting, self._next_review(place, question))

    def _next_review(self, place: int, question: str) -> tuple[date, float, int, str]:
        memory, last_round = self.memories[question], self.exam - _LAST_ROUND
        due = memory.due or self.exam
        # FSRS alone may put the next review after the exam, so the last days go through every question once more.
        if due >= self.exam and memory.last_day and memory.last_day < last_round:
            days = [day for day in self.dates if day >= last_round]
            due = days[place % len(days)] if days else due
        due = max(due, self.today)
        return due, memory.recall(due), place, question

    def add_drills(self, built_on: date) -> None:
        drills = self.work.drills
        for drill, wanted in zip(drills, self._in_turn(len(drills), 3 / 4, 1), strict=True):
            self._add_exercise(drill, wanted, built_on if drill.needs_the_build else self.today)
