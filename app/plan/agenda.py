"""The schedule, applied to one candidate: today's list with what is done of it, and the days after."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property

from app.bank.schema import Question
from app.plan.material import BUILDS, Material, full_mock, is_quick, minutes_for
from app.plan.reviews import History
from app.plan.schedule import BuildToDo, Day, DrillToDo, Schedule, Work, make_schedule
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

    def _work_before(self, day: date) -> Work:
        """Return what was left to do as that day began."""
        material = self.material
        build, drills = None, []
        for each in material.exercises:
            exercise = each.exercise
            passes = [passed for passed in map(material.day_of, each.passes) if passed < day]
            if exercise.kind in BUILDS:
                quick = is_quick(each.durations[: len(passes)])
                build = build or BuildToDo(exercise.id, minutes_for(exercise), max(passes, default=None), quick)
            elif not passes:
                drills.append(DrillToDo(exercise.id, minutes_for(exercise), needs_the_build=exercise.kind != "shell"))
        memories = {each.question.id: each.memory(before=day) for each in material.questions}
        mocks_done = sum(material.day_of(mock.ended_at) < day for mock in material.mocks)
        return Work(memories, drills, build, mocks_done, self.mock_minutes)

    @cached_property
    def _from_this_morning(self) -> Schedule:
        """The schedule as of this morning, so that finishing one thing does not bring in another."""
        exam = self.exam if self.exam and self.exam >= self.today else self.today + WITHOUT_A_DATE
        return make_schedule(self.today, exam, self._work_before(self.today), self.material.minutes_a_day)

    @cached_property
    def planned(self) -> Day:
        return next(iter(self._from_this_morning.days), Day(self.today))

    @property
    def left_out(self) -> Day | None:
        """What no day before the exam has room for, if anything."""
        if not self.days_left:
            return None
        left_out = (self._from_tomorrow if self.later_days() else self._from_this_morning).left_out
        return left_out if left_out.has_work else None

    @cached_property
    def questions(self) -> list[History]:
        """Today's questions, answered or not. Reviews come first."""
        planned = [each for each in self.material.questions if each.question.id in self.planned.questions]
        return sorted(planned, key=self.is_new)

    def is_new(self, history: History) -> bool:
        return all(day >= self.today for day, _ in history.answers)

    @cached_property
    def questions_left(self) -> list[Question]:
        return [each.question for each in self.questions if not each.answered_on(self.today)]

    @property
    def exercises(self) -> list[ExerciseStanding]:
        return self.exercises_of(self.planned)

    def exercises_of(self, day: Day) -> list[ExerciseStanding]:
        return [each for each in self.material.exercises if each.exercise.id in day.exercises]

    @property
    def exercises_left(self) -> list[ExerciseStanding]:
        return [each for each in self.exercises if not self.passed_today(each)]

    def passed_today(self, standing: ExerciseStanding) -> bool:
        return standing.passed_at is not None and self.material.day_of(standing.passed_at) >= self.today

    @property
    def mock_minutes(self) -> int:
        return full_mock().usual_minutes

    @property
    def mocks(self) -> int:
        return self.planned.mocks

    @property
    def mocks_left(self) -> int:
        done = sum(self.material.day_of(mock.ended_at) >= self.today for mock in self.material.mocks)
        return max(self.mocks - done, 0)

    @property
    def total(self) -> int:
        return len(self.questions) + len(self.exercises) + self.mocks

    @property
    def done(self) -> int:
        return self.total - len(self.questions_left) - len(self.exercises_left) - self.mocks_left

    @cached_property
    def _from_tomorrow(self) -> Schedule:
        tomorrow, today = self.today + timedelta(days=1), self.planned.exercises
        work = self._work_before(tomorrow)
        answered = {question.id: work.memories[question.id].after(self.today) for question in self.questions_left}
        build = work.build
        once_today_is_done = replace(
            work,
            memories={**work.memories, **answered},
            drills=[drill for drill in work.drills if drill.id not in today],
            build=replace(build, last_passed=self.today) if build and build.id in today else build,
            mocks_done=work.mocks_done + self.mocks_left,
        )
        return make_schedule(tomorrow, self.exam or tomorrow, once_today_is_done, self.material.minutes_a_day)

    def later_days(self) -> list[Day]:
        """The days from tomorrow to the eve of the exam, assuming that today's list gets done."""
        return self._from_tomorrow.days if self.days_left else []

    def next_day_of(self, history: History) -> date | None:
        """Return when a question is next due: its day in the plan, or else the day that its review falls due."""
        if history.question in self.questions_left:
            return self.today
        planned = (day.date for day in self.later_days() if history.question.id in day.questions)
        return next(planned, history.next_due(self.today))
