"""Starting checks and trials, and reading them back."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cache

from sqlmodel import Session, col, func, select
from sqlmodel.sql.expression import SelectOfScalar

from app.accounts.models import User
from app.db import now, one_page
from app.jobs.models import Job, Queue
from app.jobs.service import jobs_on, request_job
from app.language import Text
from app.livecheck.project.program import Program, same_file_twice
from app.livecheck.report.schema import CheckEvent, CheckStage, Report
from app.livecheck.request import Call, CheckRequest, TransportChoice
from app.livecheck.tasks import Task, load_tasks
from app.messages import NotFound, Refusal, say
from app.quotas.models import Limit
from app.quotas.service import require_room
from app.settings import Settings
from app.workbench.checks.confinement import must_confine, why_no_sandbox
from app.workbench.checks.models import Check, CheckedProgram, CheckProgress, CheckReport


@cache
def tasks() -> dict[str, Task]:
    return load_tasks()


def require_task(task: str) -> Task:
    if task not in tasks():
        raise Refusal(say("There is no such task. Reload the page and choose one."))
    return tasks()[task]


def task_title(task: str) -> Text:
    """Return a task's title, or its id if the task has been removed since the check."""
    return tasks()[task].title if task in tasks() else Text(en=task)


def start_check(
    session: Session,
    settings: Settings,
    user: User,
    task: str,
    *,
    server: Program | None = None,
    client: Program | None = None,
    transport: TransportChoice = "auto",
) -> Check:
    """Save the user's own programs, and have them checked once `session` commits."""
    require_task(task)
    if not (server or client):
        raise Refusal(say("There is no code yet. Paste it into the editor, or choose a file."))
    if server and client and (server.entry, server.files) == (client.entry, client.files):
        raise Refusal(same_file_twice())
    check = Check(
        user_id=user.id,
        task=task,
        subject=CheckRequest(server=server, client=client).subject,
        transport=transport,
        confined=must_confine(settings, user, user.id),
    )
    _enqueue(session, user, check)
    programs = {"server": server, "client": client}
    session.add_all(CheckedProgram(check_id=check.id, role=role, program=one) for role, one in programs.items() if one)
    return check


def start_trial(session: Session, settings: Settings, user: User, check: Check, call: Call) -> Check:
    """Queue one `call` to a new run of the check's server. The trial belongs to `user`, whoever wrote the code."""
    trial = _new_trial(user, check, call, confined=must_confine(settings, user, check.user_id))
    _enqueue(session, user, trial)
    return trial


def offer_trial(session: Session, user: User, check: Check, call: Call) -> Check:
    """Save a trial with no job, for the author of the code to start."""
    trial = _new_trial(user, check, call, confined=True)
    add_check(session, user, trial)
    return trial


def _new_trial(user: User, check: Check, call: Call, *, confined: bool) -> Check:
    if check.subject == "client" or check.trial_of:
        raise NotFound
    return Check(
        user_id=user.id,
        task=check.task,
        subject="server",
        transport=check.transport,
        confined=confined,
        trial_of=check.id,
        call=call,
    )


def add_check(session: Session, user: User, check: Check) -> None:
    """Save a check within the user's quota, without running it."""
    lately = select(func.count()).where(Check.user_id == user.id, Check.created_at > now() - timedelta(days=1))
    require_room(session, Limit.CHECKS_A_DAY, user.id, lately)
    session.add(check)
    session.flush()


def _enqueue(session: Session, user: User, check: Check) -> None:
    if check.confined and (reason := why_no_sandbox(user)):
        raise Refusal(reason, 503)
    add_check(session, user, check)
    request_job(session, Queue.CHECKS, check.id, user.id)


def retry(session: Session, check: Check) -> None:
    job = jobs_on(session, [check.id]).get(check.id)
    if job and job.failure:
        request_job(session, Queue.CHECKS, check.id, check.user_id)


def _readable_by(user: User) -> SelectOfScalar[Check]:
    return select(Check).where(Check.user_id == user.id).order_by(col(Check.created_at).desc())


def _checks_of(user: User) -> SelectOfScalar[Check]:
    return _readable_by(user).where(col(Check.trial_of).is_(None))


def get_check(session: Session, user: User, check_id: str) -> Check:
    """Return one of the user's checks or trials."""
    if check := session.exec(_readable_by(user).where(Check.id == check_id)).first():
        return check
    raise NotFound


def latest_trial(session: Session, user: User, check: Check) -> Check | None:
    return session.exec(_readable_by(user).where(Check.trial_of == check.id).limit(1)).first()


def proved_tasks(session: Session, user: User) -> set[str]:
    """Return the ids of the tasks for which a server, client or pair of the user's was proved here."""
    proved = _checks_of(user).where(Check.verdict == "proved", ~col(Check.imported)).order_by(None)
    return set(session.scalars(proved.with_only_columns(col(Check.task)).distinct()))


def history(session: Session, user: User, page: int) -> tuple[Sequence[Check], bool]:
    """Return one page of checks, newest first, and whether older ones follow. Pages count from 1."""
    return one_page(session, _checks_of(user), page)


def programs_of(session: Session, check: Check) -> dict[str, Program]:
    """Return a check's programs by role, the server first."""
    rows = select(CheckedProgram).where(CheckedProgram.check_id == (check.trial_of or check.id))
    if check.trial_of:
        rows = rows.where(CheckedProgram.role == "server")
    return {row.role: row.program for row in session.exec(rows.order_by(col(CheckedProgram.role).desc()))}


def report_of(session: Session, check: Check) -> Report | None:
    row = session.get(CheckReport, check.id)
    return row.report if row else None


@dataclass(frozen=True)
class CheckState:
    """How far a check has got. It has a `report`, or else a `job`."""

    check: Check
    report: Report | None
    job: Job | None
    events: list[CheckEvent]

    @property
    def stages(self) -> list[CheckStage]:
        return list({event.stage.name: event.stage for event in self.events if event.stage}.values())


def state_of(session: Session, check: Check) -> CheckState:
    # In this order, a job that ends between the reads is still seen as one or the other.
    job = jobs_on(session, [check.id]).get(check.id)
    batches = select(CheckProgress).where(CheckProgress.check_id == check.id).order_by(col(CheckProgress.first_seq))
    so_far = session.exec(batches.where(CheckProgress.lease == job.lease)).all() if job else []
    if report := report_of(session, check):
        return CheckState(check, report, None, report.events)
    return CheckState(check, None, job, [event for batch in so_far for event in batch.events])
