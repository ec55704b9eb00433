"""Each member's first attempt at an assignment. Later attempts come after seeing the model answer."""

from collections.abc import Sequence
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
from app.workbench.exercises.models import Run
from app.workbench.exercises.progress import progress_of


@dataclass(frozen=True)
class AssignedItem:
    """A question, task or exercise of an assignment."""

    id: str
    title: Text
    page: str


@dataclass(frozen=True)
class BuildResult:
    """The result of a task or an exercise. It comes from checks alone, never from a mark."""

    at: datetime
    passed: bool
    outcome: Text


Result = ScoredAnswer | BuildResult


@dataclass(frozen=True)
class Comparison:
    items: list[AssignedItem]
    """None are left when the deck is no longer shared with the group."""
    results: dict[tuple[str, str], Result]
    """By user and item."""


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
    deck = decks_of_group(session, assignment.group_id).get(assignment.deck or "")
    if deck is None:
        return Comparison([], {})
    asked = [question for question in deck.questions if question.id in assignment.questions]
    items = [
        AssignedItem(
            question.id,
            question.title,
            url_for(
                "groups.assignment.ask",
                group_id=assignment.group_id,
                assignment_id=assignment.id,
                question_id=question.id,
            ),
        )
        for question in asked
    ]
    answers = first_answers(session, user_ids, deck.id, [item.id for item in items], assignment.created_at)
    return Comparison(items, {**answers})


def _first_checks(
    session: Session, user_ids: Sequence[str], task: str, since: datetime
) -> dict[tuple[str, str], Result]:
    check = aliased(Check)
    judged = select(check.id).where(
        check.user_id == User.id,
        check.task == task,
        check.created_at >= since,
        col(check.trial_of).is_(None),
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
        return BuildResult(first.created_at, False, outcome)

    return {(user_id, task): result(first) for user_id, first in earliest().items()}


def _first_runs(
    session: Session, user_ids: Sequence[str], exercise: str, since: datetime
) -> dict[tuple[str, str], Result]:
    runs = select(Run).where(col(Run.user_id).in_(user_ids), Run.exercise == exercise, Run.started_at >= since)
    firsts = {run.user_id: run for run in session.exec(runs.order_by(col(Run.started_at).desc()))}
    return {(user_id, exercise): _run_result(session, run) for user_id, run in firsts.items()}


def _run_result(session: Session, run: Run) -> BuildResult:
    progress = progress_of(session, run)
    work = [step for step in progress.exercise.steps if not step.explain]
    passes = [progress.results[step.id].at for step in work if progress.has_passed(step)]
    outcome = say_plural(
        "%(passed)s of %(num)s step passed", "%(passed)s of %(num)s steps passed", len(work), passed=len(passes)
    )
    return BuildResult(max(passes, default=run.started_at), len(passes) == len(work), outcome)
