"""Starting an exercise, and handing in its steps."""

import random
from typing import get_args

from sqlmodel import Session, col, delete, select

from app.accounts.models import User
from app.db import new_id
from app.jobs.events import announce
from app.jobs.models import Queue
from app.jobs.service import cancel_job, request_job
from app.messages import NotFound, Refusal, say
from app.pages.urls import url_for
from app.practice.models import Attempt, State
from app.sandbox.workspace.kit import manifest_with
from app.workbench.checks.models import Check
from app.workbench.evidence.explanation import ask_about
from app.workbench.exercises.catalogue import exercises
from app.workbench.exercises.changes import changed
from app.workbench.exercises.models import Run, StepTry
from app.workbench.exercises.progress import RunProgress, progress_of, standings
from app.workbench.exercises.schema import Exercise, ExerciseStep, Help, Kind, ProgramLanguage
from app.workbench.projects.service import create_project

JOB_KIND = "exercise-step"
_HELP_LEVELS: tuple[Help, ...] = get_args(Help)


def get_exercise(exercise_id: str) -> Exercise:
    if exercise_id not in exercises():
        raise NotFound
    return exercises()[exercise_id]


def get_run(session: Session, user: User, run_id: str) -> Run:
    run = session.exec(select(Run).where(Run.user_id == user.id, Run.id == run_id)).first()
    if run is None or run.exercise not in exercises():
        raise NotFound
    return run


def page_of(run_id: str) -> str:
    return url_for("workbench.exercises.show_run", run_id=run_id)


def start(session: Session, user: User, exercise: Exercise) -> Run:
    """Start a new run, with one level less of help for each earlier pass."""
    passes = len(standings(session, user)[exercise.id].passes)
    level = _HELP_LEVELS[min(_HELP_LEVELS.index(exercise.help) + passes, len(_HELP_LEVELS) - 1)]
    run_id = new_id()
    project = create_project(session, user, exercise.title, exercise.task, changed({}, exercise.start), page_of(run_id))
    project.manifest = manifest_with(exercise.start.installed).model_dump_json()
    session.add(run := Run(id=run_id, user_id=user.id, exercise=exercise.id, project_id=project.id, help=level))
    return run


def draw(session: Session, user: User, kind: Kind, language: ProgramLanguage | None) -> Run:
    """Start a random exercise among those passed least often. An unfinished one is chosen last."""
    pool = [
        standing
        for standing in standings(session, user).values()
        if standing.exercise.kind == kind and language in (None, standing.exercise.language)
    ]
    if not pool:
        raise NotFound
    random.shuffle(pool)
    return start(session, user, min(pool, key=lambda one: (len(one.passes), bool(one.unfinished))).exercise)


def hand_in(session: Session, run: Run, step_id: str) -> None:
    """Have the step judged on the project's saved files, once `session` commits."""
    progress = progress_of(session, run)
    step = _current_step(progress, step_id)
    if step.explain:
        raise NotFound
    request_job(session, Queue.CHECKS, _new_try(session, progress, step).id, run.user_id, kind=JOB_KIND)


def count_check(session: Session, run: Run, check: Check) -> None:
    """Take a live check that the user started as a try at the current step, if the step asks for no more."""
    progress = progress_of(session, run)
    step = progress.current
    if step and step.live and not step.checks and check.subject in (step.live.subject, "pair"):
        tried = _new_try(session, progress, step)
        tried.outcomes, tried.check_id = [], check.id


def explain(session: Session, user: User, run: Run, step_id: str) -> Attempt:
    """The draft of the step's explanation: the one already begun, or else a new one."""
    progress = progress_of(session, run)
    step = _current_step(progress, step_id)
    if not step.explain:
        raise NotFound
    if (earlier := progress.results.get(step.id)) and earlier.attempt and earlier.attempt.state == State.DRAFT:
        return earlier.attempt
    attempt = ask_about(
        session, user, f"{run.exercise}.{step.id}", progress.exercise.title, step.explain, page_of(run.id)
    )
    _new_try(session, progress, step).attempt_id = attempt.id
    return attempt


def _current_step(progress: RunProgress, step_id: str) -> ExerciseStep:
    if progress.current is None or progress.current.id != step_id:
        raise Refusal(say("That is not the step you are on. Reload the page."), 409)
    return progress.current


def _new_try(session: Session, progress: RunProgress, step: ExerciseStep) -> StepTry:
    run = progress.run
    earlier = delete(StepTry).where(col(StepTry.run_id) == run.id, col(StepTry.step) == step.id)
    for try_id in session.scalars(earlier.returning(col(StepTry.id))).all():
        cancel_job(session, Queue.CHECKS, try_id)
    session.add(fresh := StepTry(run_id=run.id, step=step.id, final=step is progress.exercise.steps[-1]))
    announce(session, run.user_id, run.id)
    return fresh
