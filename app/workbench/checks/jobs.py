"""Runs a saved check, and shows its events while it does."""

import asyncio
import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sqlalchemy.exc import SQLAlchemyError
from sqlmodel import Session, col, delete, update

from app.accounts.models import User
from app.jobs.events import announce
from app.jobs.handlers import handles
from app.jobs.models import Job, Queue
from app.language import Text
from app.livecheck.report.schema import CannotCheck, CheckEvent, Report
from app.livecheck.request import CheckRequest
from app.messages import Refusal
from app.site import Site
from app.workbench.checks.confinement import must_confine
from app.workbench.checks.models import Check, CheckProgress, CheckReport
from app.workbench.checks.service import programs_of

logger = logging.getLogger(__name__)

# Each batch makes the open page fetch itself again, which takes a core from the program being checked.
BATCH_SECONDS = 0.2


@handles(Queue.CHECKS)
def run_check(site: Site, session: Session, job: Job) -> None:
    # The MCP SDK is slow to import, and the site starts without it.
    from app.livecheck import engine

    check = session.get_one(Check, job.subject_id)
    author_id = session.get_one(Check, check.trial_of or check.id).user_id
    # Viva may have been restarted with other settings since the check was asked for.
    confined = must_confine(site.settings, session.get_one(User, check.user_id), author_id)
    if confined != check.confined:
        with site.sessions.begin() as at_once:
            at_once.exec(update(Check).where(col(Check.id) == check.id).values(confined=confined))
    calls = [check.call] if check.call else None
    request = CheckRequest.model_validate(
        {"task": check.task, "transport": check.transport, "calls": calls, "confined": confined}
        | {"may_install": site.settings.may_install_packages(is_owner=session.get_one(User, author_id).is_owner)}
        | programs_of(session, check)
    )
    try:
        with _showing_progress(site, job) as on_event:
            report = asyncio.run(engine.check(request, site.settings.cache_dir, on_event, pool=site.warm_pool))
    except CannotCheck as error:
        raise Refusal(error.text) from error
    check.verdict, check.transport = report.verdict, report.transport
    check.first_fault = first_fault_in(report)
    session.add(CheckReport(check_id=check.id, report=report))
    session.exec(delete(CheckProgress).where(col(CheckProgress.check_id) == check.id))


def first_fault_in(report: Report) -> Text | None:
    return next((finding.title for finding in report.findings if finding.severity == "fault"), None)


@contextmanager
def _showing_progress(site: Site, job: Job) -> Iterator[Callable[[CheckEvent], None]]:
    """Saves events in batches from a thread of its own, so that a busy database never holds up the conversation."""
    events: list[CheckEvent] = []
    ended = threading.Event()
    lease = str(job.lease)

    def keep_saving() -> None:
        saved = 0
        while not ended.wait(BATCH_SECONDS):
            if not (batch := events[saved:]):
                continue
            try:
                with site.sessions.begin() as session:
                    session.add(CheckProgress(check_id=job.subject_id, lease=lease, first_seq=saved, events=batch))
                    announce(session, job.user_id, job.subject_id)
            except SQLAlchemyError:
                logger.exception("A check's progress was not saved, and will be tried again")
            else:
                saved += len(batch)

    saver = threading.Thread(target=keep_saving, name="check-progress", daemon=True)
    saver.start()
    try:
        yield events.append
    finally:
        ended.set()
        saver.join()
