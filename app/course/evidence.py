"""The evidence for a level or a pass: its page, its time, and who judged it."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlmodel import Session, col, exists, select

from app.accounts.models import User
from app.grading.grade import PASS_SCORE
from app.pages.urls import url_for
from app.practice.models import Attempt, Mark, Source
from app.practice.progress import counts
from app.practice.service import select_attempts
from app.workbench.exercises.models import Run
from app.workbench.exercises.progress import RunProgress, progress_of
from app.workbench.exercises.service import page_of

JudgedBy = Literal["check", "automatic", "examiner", "self", "imported"]


@dataclass(frozen=True)
class SkillEvidence:
    link: str
    at: datetime
    ground: JudgedBy


def of_answer(attempt: Attempt) -> SkillEvidence | None:
    """Return an answer as evidence, or None until it is marked."""
    if not (attempt.mark and attempt.finished_at):
        return None
    # A transcript is corrected with the model answer in view, so even a model's mark of it is self-assessed.
    is_self_assessed = attempt.mark.source == Source.SELF or attempt.correction is not None
    ground: JudgedBy = "examiner" if attempt.examiner_mark else "self" if is_self_assessed else "automatic"
    if attempt.mark.source == Source.IMPORTED:
        ground = "imported"
    return SkillEvidence(url_for("practice.attempt.show", attempt_id=attempt.id), attempt.finished_at, ground)


def passed_answers(session: Session, user: User, deck_id: str, question_ids: Collection[str]) -> dict[str, Attempt]:
    """Return the latest passed answer to each question that has one. Failing a retry does not undo a pass."""
    answers = select_attempts().filter_by(user_id=user.id, deck=deck_id, part=0).where(counts(Attempt))
    has_pass = exists().where(col(Mark.attempt_id) == Attempt.id, col(Mark.score) >= PASS_SCORE)
    answers = answers.where(col(Attempt.question).in_(question_ids), has_pass).order_by(col(Attempt.finished_at))
    return {answer.question: answer for answer in session.exec(answers) if answer.mark and answer.mark.passed}


def _ground_of(progress: RunProgress) -> JudgedBy:
    return "imported" if progress.run.imported else "check"


def of_step(progress: RunProgress, step_id: str) -> SkillEvidence | None:
    """Return an exercise step as evidence, or None unless it is passed."""
    result = progress.results.get(step_id)
    if not (result and result.passed):
        return None
    if result.attempt:
        return of_answer(result.attempt)
    link = (
        url_for("workbench.checks.show_check", check_id=result.check.id) if result.check else page_of(progress.run.id)
    )
    return SkillEvidence(link, result.at, _ground_of(progress))


def runs_of(session: Session, user: User, exercise_id: str) -> list[RunProgress]:
    """Return the progress of the user's runs of an exercise, oldest first."""
    runs = select(Run).filter_by(user_id=user.id, exercise=exercise_id).order_by(col(Run.started_at))
    return [progress_of(session, run) for run in session.exec(runs).all()]


def of_exercise(session: Session, user: User, exercise_id: str) -> SkillEvidence | None:
    """Return the first finished run as evidence."""
    for progress in runs_of(session, user, exercise_id):
        if progress.current is None:
            passed_at = max(result.at for result in progress.results.values())
            return SkillEvidence(page_of(progress.run.id), passed_at, _ground_of(progress))
    return None
