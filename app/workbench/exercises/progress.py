"""Computes the progress of runs from their checks and marks. It is not stored, so it cannot go out of date."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlmodel import Session, col, select

from app.accounts.models import User
from app.practice.models import Attempt
from app.practice.service import select_attempts
from app.workbench.checks.models import Check
from app.workbench.exercises.catalogue import exercises
from app.workbench.exercises.models import Run, StepTry
from app.workbench.exercises.schema import Exercise, ExerciseStep


@dataclass(frozen=True)
class StepResult:
    """A try, with the live check or the answer that it waits on."""

    tried: StepTry
    check: Check | None
    attempt: Attempt | None

    @property
    def passed(self) -> bool:
        if self.attempt:
            return bool(self.attempt.mark and self.attempt.mark.passed)
        if self.tried.outcomes is None or not all(outcome.passed for outcome in self.tried.outcomes):
            return False
        return self.check is None or self.check.verdict == "proved"

    @property
    def at(self) -> datetime:
        return (self.attempt and self.attempt.finished_at) or self.tried.created_at


def _results(session: Session, tries: Sequence[StepTry]) -> list[StepResult]:
    if not tries:
        return []
    their_checks = select(Check).where(col(Check.id).in_([one.check_id for one in tries if one.check_id]))
    their_attempts = select_attempts().where(col(Attempt.id).in_([one.attempt_id for one in tries if one.attempt_id]))
    checks = {check.id: check for check in session.exec(their_checks)}
    attempts = {attempt.id: attempt for attempt in session.exec(their_attempts)}
    return [StepResult(one, checks.get(one.check_id or ""), attempts.get(one.attempt_id or "")) for one in tries]


@dataclass(frozen=True)
class RunProgress:
    run: Run
    exercise: Exercise
    results: dict[str, StepResult]
    """By step."""

    def has_passed(self, step: ExerciseStep) -> bool:
        return step.id in self.results and self.results[step.id].passed

    @property
    def current(self) -> ExerciseStep | None:
        """The step to do next, or None once the exercise is passed."""
        if any(result.tried.final and result.passed for result in self.results.values()):
            return None
        return next((step for step in self.exercise.steps if not self.has_passed(step)), None)

    @property
    def seconds_taken(self) -> float | None:
        """The time until the last working step was passed. The explanation is not timed."""
        work = [step for step in self.exercise.steps if not step.explain]
        if not (work and all(map(self.has_passed, work))):
            return None
        return (self.results[work[-1].id].at - self.run.started_at).total_seconds()


def progress_of(session: Session, run: Run) -> RunProgress:
    tries = session.exec(select(StepTry).where(StepTry.run_id == run.id)).all()
    return RunProgress(run, exercises()[run.exercise], {one.tried.step: one for one in _results(session, tries)})


@dataclass(frozen=True)
class ExerciseStanding:
    exercise: Exercise
    passes: list[datetime]
    """Oldest first."""
    unfinished: Run | None
    """The latest run, if it is not passed."""
    durations: Sequence[timedelta] = ()
    """How long each of `passes` took, from the start of its run."""
    imported_passes: Sequence[datetime] = ()
    """Those of `passes` that came from an export."""

    @property
    def passes_here(self) -> list[datetime]:
        return [at for at in self.passes if at not in self.imported_passes]

    @property
    def imported(self) -> bool:
        """Whether it was passed only on another Viva."""
        return bool(self.passes) and not self.passes_here

    @property
    def passed_at(self) -> datetime | None:
        return self.passes[-1] if self.passes else None


def standings(session: Session, user: User) -> dict[str, ExerciseStanding]:
    """Return the user's results for every exercise, by its id, in display order."""
    runs = session.exec(select(Run).where(Run.user_id == user.id).order_by(col(Run.started_at))).all()
    finals = session.exec(select(StepTry).join(Run).where(Run.user_id == user.id, col(StepTry.final))).all()
    passed = {result.tried.run_id: result.at for result in _results(session, finals) if result.passed}

    def standing(exercise: Exercise) -> ExerciseStanding:
        own = [run for run in runs if run.exercise == exercise.id]
        passes = sorted((passed[run.id], run.started_at) for run in own if run.id in passed)
        unfinished = own[-1] if own and own[-1].id not in passed else None
        durations = [at - start for at, start in passes]
        imported = [passed[run.id] for run in own if run.id in passed and run.imported]
        return ExerciseStanding(exercise, [at for at, _ in passes], unfinished, durations, imported)

    return {exercise.id: standing(exercise) for exercise in exercises().values()}
