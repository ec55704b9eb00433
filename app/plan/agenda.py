"""The schedule, applied to one candidate: today's list with what is done of it, and the days after."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

from app.bank.schema import Question
from app.plan.material import Material
from app.plan.reviews import History
from app.plan.schedule import Day, schedule
from app.workbench.exercises.progress import ExerciseStanding

WITHOUT_A_DATE = timedelta(weeks=4)
"""With no exam ahead, each day is planned as if it were this far off."""


@dataclass(frozen=True)
class Agenda:
    material: Material
    exam: date | None

    @property
    def today(self) -> date:
        return self.material.today

    @property
    def days_left(self) -> int | None:
        """The days to the exam. None if it has no date, or has passed."""
        return (self.exam - self.today).days if self.exam and self.exam >= self.today else None

    @cached_property
    def _planned(self) -> Day:
        """The schedule as of this morning, so that finishing one thing does not bring in another."""
        material, today = self.material, self.today
        days = schedule(
            today,
            self.exam if self.exam and self.exam >= today else today + WITHOUT_A_DATE,
            {each.question.id: each.memory(before=today) for each in material.questions},
            [
                each.exercise.id
                for each in material.exercises
                if not each.passes or material.day_of(each.passes[0]) >= today
            ],
            len(material.mocks) - self._mocks_today,
        )
        return days[0] if days else Day(today)

    @property
    def _mocks_today(self) -> int:
        return sum(self.material.day_of(mock.ended_at) >= self.today for mock in self.material.mocks)

    @property
    def questions(self) -> list[History]:
        """Today's questions, answered or not. Reviews come first."""
        planned = [each for each in self.material.questions if each.question.id in self._planned.questions]
        return sorted(planned, key=self.is_new)

    def is_new(self, history: History) -> bool:
        return all(day >= self.today for day, _ in history.answers)

    @property
    def questions_left(self) -> list[Question]:
        return [each.question for each in self.questions if not each.answered_on(self.today)]

    @property
    def exercises(self) -> list[ExerciseStanding]:
        return [each for each in self.material.exercises if each.exercise.id in self._planned.exercises]

    @property
    def exercises_left(self) -> list[ExerciseStanding]:
        return [each for each in self.exercises if not each.passes]

    @property
    def mocks(self) -> int:
        return self._planned.mocks

    @property
    def mocks_left(self) -> int:
        return max(self.mocks - self._mocks_today, 0)

    @property
    def total(self) -> int:
        return len(self.questions) + len(self.exercises) + self.mocks

    @property
    def done(self) -> int:
        return self.total - len(self.questions_left) - len(self.exercises_left) - self.mocks_left

    def later_days(self) -> list[Day]:
        """The days from tomorrow to the eve of the exam, assuming that today's list gets done."""
        if self.exam is None:
            return []
        material = self.material
        memories = {each.question.id: each.memory() for each in material.questions}
        memories |= {question.id: memories[question.id].after(self.today) for question in self.questions_left}
        unpassed = (each.exercise.id for each in material.exercises if not each.passes)
        exercises = [each for each in unpassed if each not in self._planned.exercises]
        mocks_done = len(material.mocks) + self.mocks_left
        return schedule(self.today + timedelta(days=1), self.exam, memories, exercises, mocks_done)
