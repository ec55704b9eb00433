"""Waits for marking and checks, whether or not a site is running on the same data folder."""

from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from datetime import timedelta
from itertools import count

import anyio

from app.db import now
from app.jobs.handlers import declared_handlers
from app.jobs.models import Job, Queue
from app.jobs.service import jobs_on
from app.jobs.workers import SWEEP_SECONDS, Workers
from app.site import Site

_POLLS_PER_SECOND = 5
_WAIT_FOR_SITE = timedelta(seconds=SWEEP_SECONDS + 0.5)


class Jobs(ExitStack):
    """Waits for jobs. It starts its own workers only if no running site, with its models loaded, takes them."""

    def __init__(self, site: Site) -> None:
        super().__init__()
        self._site = site
        self._is_working = False

    async def wait_for(self, subject_id: str, report_progress: Callable[[float], Awaitable[None]]) -> None:
        """Wait until the subject's job ends or fails. Reporting the seconds waited keeps a client from timing out."""
        for polls in count(1):
            job = await anyio.to_thread.run_sync(self._job_on, subject_id)
            if job is None or job.failure:
                return
            if job.lease is None and now() - job.requested_at > _WAIT_FOR_SITE:
                self._start_working()
            if polls % _POLLS_PER_SECOND == 0:
                await report_progress(polls / _POLLS_PER_SECOND)
            await anyio.sleep(1 / _POLLS_PER_SECOND)

    def _job_on(self, subject_id: str) -> Job | None:
        with self._site.sessions() as session:
            return jobs_on(session, [subject_id]).get(subject_id)

    def _start_working(self) -> None:
        if not self._is_working:
            self._is_working = True
            handlers = {key: handler for key, handler in declared_handlers().items() if key[0] != Queue.SPEECH}
            self.enter_context(Workers(self._site, handlers).started())
