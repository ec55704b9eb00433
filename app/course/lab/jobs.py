"""Runs the experiment for a saved prediction."""

import asyncio

from sqlmodel import Session

from app.accounts.models import User
from app.course.lab.experiment import observe
from app.course.lab.models import LabRun
from app.course.lab.service import JOB_KIND
from app.jobs.handlers import handles
from app.jobs.models import Job, Queue
from app.messages import Refusal
from app.sandbox import SandboxError, prepare_runtime
from app.site import Site
from app.workbench.checks.confinement import must_confine


@handles(Queue.CHECKS, JOB_KIND)
def run_experiment(site: Site, session: Session, job: Job) -> None:
    confined = must_confine(site.settings, session.get_one(User, job.user_id), job.user_id)
    try:
        observed = asyncio.run(observe(prepare_runtime("python", site.settings.cache_dir), confined=confined))
    except SandboxError as error:
        raise Refusal(error.message) from error
    session.get_one(LabRun, job.user_id).observed = observed
