"""Each member's first attempt at an assignment. Later attempts come after seeing the model answer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy.orm import aliased
from sqlmodel import Session, col, select

from app.accounts.models import User
from app.decks.service import decks_of_group
from app.groups.models import Assignment
from app.groups.scores import ScoredAnswer, first_answers
from app.language import Text
from app.messages import say, say_plural
from app.pages.urls import url_for
from app.workbench.checks.models import Check
from app.workbench.checks.service import tasks
from app.workbench.exercises.catalogue import exercises
from app.workbench.exercises.models import Run, StepTry
from app.workbench.exercises.progress import RunProgress, progress_of


@dataclass(frozen=True)
class AssignedItem:
    """A question, task or exercise of an assignment."""

    id: str
    title: Text
    page: str | None
    """None for a question that was deleted, or whose deck is no longer shared with the group."""


@dataclass(frozen=True)
class BuildResult:
    """The result of a task or an exercise. It comes from checks alone, never from a mark."""

    at: datetime
    passed: bool
    """At the first attempt."""
    outcome: Text
    passed_later: bool = False


Result = ScoredAnswer | BuildResult


@dataclass(frozen=True)
class Comparison:
    items: list[AssignedItem]
    results: dict[tuple[str, str], Result]
    """By user and item."""

    def has_done(self, user_id: str, item: AssignedItem) -> bool:
        """Return whether the user has answered the question, or passed the task or exercise at any attempt."""
        result = self.results.get((user_id, item.id))
        return result.passed or result.passed_later if isinstance(result, BuildResult) else result is not None

    def has_finished(self, user_id: str) -> bool:
        """Return whether the user has done some of it, and nothing that can still be done is left."""
        left = [item for item in self.items if not self.has_done(user_id, item)]
        return len(left) < len(self.items) and not any(item.page for item in left)


def finished_ids(session: Session, user: User, assignments: Iterable[Assignment]) -> set[str]:
    """Return the ids of those assignments that the user has finished."""
    return {each.id for each in assignments if compare(session, each, [user.id]).has_finished(user.id)}


def compare(session: Session, assignment: Assignment, user_ids: Sequence[str]) -> Comparison:
    if assignment.task in tasks():
        task = tasks()[assignment.task]
        item = AssignedItem(task.id, task.title, url_for("workbench.checks.show_editor", task=task.id))
        return Comparison([item], _first_checks(session, user_ids, task.id, assignment.created_at))
    if assignment.exercise in exercises():
        exercise = exercises()[assignment.exercise]
        item = AssignedItem(
            exercise.id, exercise.title, url_for("workbench.exercises.show_exercise", exercise_id=exercise.id)
        )
        return Comparison([item], _first_runs(session, user_ids, exercise.id, assignment.created_at))
    answers = first_answers(session, user_ids, assignment.deck or "", assignment.questions, assignment.created_at)
    return Comparison(_questions(session, assignment), {**answers})


def _questions(session: Session, assignment: Assignment) -> list[AssignedItem]:
    deck = decks_of_group(session, assignment.group_id).get(assignment.deck or "")
    available = {question.id: question.title for question in deck.questions} if deck else {}
    titles = available | assignment.titles
    ids = {"group_id": assignment.group_id, "assignment_id": assignment.id}
    return [
        AssignedItem(
            id,
            titles.get(id) or say("A deleted question"),
            url_for("groups.assignment.ask", question_id=id, **ids) if id in available else None,
        )
        for id in assignment.questions
    ]


def _first_checks(
    session: Session, user_ids: Sequence[str], task: str, since: datetime
) -> dict[tuple[str, str], Result]:
    check = aliased(Check)
    judged = select(check.id).where(
        check.user_id == User.id,
        check.task == task,
        check.created_at >= since,
        col(check.trial_of).is_(None),
        ~col(check.imported),
        col(check.verdict).is_not(None),
    )

    def earliest(*conditions: bool) -> dict[str, Check]:
        first = judged.where(*conditions).order_by(col(check.created_at)).limit(1).scalar_subquery()
        ids = select(first).select_from(User).where(col(User.id).in_(user_ids))
        return {each.user_id: each for each in session.exec(select(Check).where(col(Check.id).in_(ids)))}

    proofs = earliest(check.verdict == "proved")

    def result(first: Check) -> BuildResult:
        if first.verdict == "proved":
            return BuildResult(first.created_at, True, say("Proved at the first check"))
        outcome = say("Proved at a later check") if first.user_id in proofs else say("Not proved yet")
        return BuildResult(first.created_at, False, outcome, first.user_id in proofs)

    return {(user_id, task): result(first) for user_id, first in earliest().items()}


def _first_runs(
    session: Session, user_ids: Sequence[str], exercise: str, since: datetime
) -> dict[tuple[str, str], Result]:
    """Compare each user's first run with a step handed in since then, whenever the run was started."""
    work = [step.id for step in exercises()[exercise].steps if not step.explain]
    worked_on = select(StepTry.run_id).where(col(StepTry.step).in_(work), StepTry.created_at >= since)
    runs = select(Run).where(col(Run.user_id).in_(user_ids), Run.exercise == exercise, ~col(Run.imported))
    runs = runs.where(worked_on.where(StepTry.run_id == Run.id).exists()).order_by(col(Run.started_at))
    results: dict[str, BuildResult] = {}
    for run in session.exec(runs).all():
        result = _run_result(progress_of(session, run), work)
        first = results.setdefault(run.user_id, result)
        if result.passed and not (first.passed or first.passed_later):
            outcome = say("%(first)s, and all in a later run", first=first.outcome)
            results[run.user_id] = BuildResult(first.at, False, outcome, passed_later=True)
    return {(user_id, exercise): result for user_id, result in results.items()}


def _run_result(progress: RunProgress, work: Sequence[str]) -> BuildResult:
    tries = [result for step, result in progress.results.items() if step in work]
    passes = [result for result in tries if result.passed]
    outcome = say_plural(
        "%(passed)s of %(num)s step passed", "%(passed)s of %(num)s steps passed", len(work), passed=len(passes)
    )
    return BuildResult(max(result.at for result in passes or tries), len(passes) == len(work), outcome)
