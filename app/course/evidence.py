"""What a level or a pass rests on: where to see it, when it came, and who vouches for it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlmodel import Session, col, select

from app.accounts.models import User
from app.practice.models import Attempt, Source
from app.workbench.exercises.models import Run
from app.workbench.exercises.progress import RunProgress, progress_of
from app.workbench.exercises.service import page_of

Ground = Literal["check", "automatic", "examiner", "self"]


@dataclass(frozen=True)
class Evidence:
    link: str
    at: datetime
    ground: Ground


def of_answer(attempt: Attempt) -> Evidence | None:
    """None until it is marked."""
    if not (attempt.mark and attempt.finished_at):
        return None
    # A transcript is corrected with the model answer in view, so a model's mark of it is the learner's word too.
    on_own_word = attempt.mark.source == Source.SELF or attempt.correction is not None
    ground: Ground = "examiner" if attempt.examiner_mark else "self" if on_own_word else "automatic"
    return Evidence(f"/attempts/{attempt.id}", attempt.finished_at, ground)


def of_step(progress: RunProgress, step_id: str) -> Evidence | None:
    """None unless it is passed."""
    result = progress.results.get(step_id)
    if not (result and result.passed):
        return None
    if result.attempt:
        return of_answer(result.attempt)
    return Evidence(f"/checks/{result.check.id}" if result.check else page_of(progress.run.id), result.at, "check")


def runs_of(session: Session, user: User, exercise_id: str) -> list[RunProgress]:
    """Oldest first."""
    runs = select(Run).filter_by(user_id=user.id, exercise=exercise_id).order_by(col(Run.started_at))
    return [progress_of(session, run) for run in session.exec(runs).all()]


def of_exercise(session: Session, user: User, exercise_id: str) -> Evidence | None:
    """The first run that was finished."""
    for progress in runs_of(session, user, exercise_id):
        if progress.current is None:
            return Evidence(page_of(progress.run.id), max(result.at for result in progress.results.values()), "check")
    return None
