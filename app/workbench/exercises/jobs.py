"""Judges a step that was handed in."""

import asyncio

from sqlmodel import Session, col, update

from app.accounts.models import User
from app.jobs.events import announce
from app.jobs.handlers import handles
from app.jobs.models import Job, Queue
from app.messages import NotFound, Refusal
from app.sandbox import SandboxError
from app.sandbox.workspace.snapshot import ProjectSnapshot
from app.site import Site
from app.workbench.checks.confinement import must_confine
from app.workbench.exercises.judge import Judge
from app.workbench.exercises.models import Run, StepTry
from app.workbench.exercises.service import JOB_KIND, get_exercise
from app.workbench.projects.checking import check_project
from app.workbench.projects.models import Project
from app.workbench.projects.service import saved_files


@handles(Queue.CHECKS, JOB_KIND)
def judge_step(site: Site, session: Session, job: Job) -> None:
    if (tried := session.get(StepTry, job.subject_id)) is None:
        return
    run = session.get_one(Run, tried.run_id)
    user, project = session.get_one(User, run.user_id), session.get_one(Project, run.project_id)
    exercise = get_exercise(run.exercise)
    if (step := next((step for step in exercise.steps if step.id == tried.step), None)) is None:
        raise NotFound
    folder = ProjectSnapshot(saved_files(session, project.id), project.manifest)
    judge = Judge(exercise, folder, site.settings.cache_dir, confined=must_confine(site.settings, user, user.id))
    try:
        outcomes = asyncio.run(judge.outcomes(step))
    except SandboxError as error:
        raise Refusal(error.message) from error
    check_id = None
    if step.live and all(outcome.passed for outcome in outcomes):
        project.task = step.live.task or exercise.task
        what = step.live.model_dump(exclude={"task"})
        check_id = check_project(session, site.settings, user, project, folder.files, **what).id
    # The row is gone if the step was handed in again meanwhile.
    session.exec(update(StepTry).where(col(StepTry.id) == tried.id).values(outcomes=outcomes, check_id=check_id))
    announce(session, user.id, run.id)
