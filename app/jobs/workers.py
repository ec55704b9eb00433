"""Threads that run jobs. They sleep until a job is requested, then read it from the database."""

import logging
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from sqlalchemy import event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import sessionmaker
from sqlmodel import Session

from app.common.tunnelled import through_tunnel
from app.jobs import service
from app.jobs.events import forget_old_events
from app.jobs.handlers import Handlers
from app.jobs.models import Job, Queue
from app.jobs.waking import listen_for_jobs
from app.messages import Refusal, say
from app.site import Site
from app.storage.outages import outage_behind

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 2
# The models use every core by themselves; checks mostly wait.
THREADS = {Queue.SPEECH: 1, Queue.MARKING: 1, Queue.CHECKS: 2}
# Marking by a language model mostly waits too. Each user gets one of these at a time.
LANGUAGE_MODEL_THREADS = 8
# Pages get the processor before the models. On Linux, niceness applies to one thread and those that it starts.
NICENESS = {Queue.SPEECH: 10, Queue.MARKING: 10, Queue.CHECKS: 0}


@dataclass
class PreparationProgress:
    """A progress callback that shows on the job's page how far a download has got."""

    sessions: sessionmaker[Session]
    job: Job
    percent: int = -1

    def __call__(self, fraction: float) -> None:
        if int(fraction * 100) != self.percent:
            self.percent = int(fraction * 100)
            with self.sessions.begin() as session:
                service.note_preparing(session, self.job, fraction if fraction < 1 else None)


class Workers:
    """A few threads for each queue that has handlers, and one that sweeps."""

    def __init__(self, site: Site, handlers: Handlers) -> None:
        self._site = site
        self._handlers = handlers
        self._running: dict[str | None, Job] = {}
        self._stopping = threading.Event()
        self._wakeups = {Queue(name): threading.Semaphore(0) for name, _ in handlers}

    def _waits_for_language_model(self, name: Queue) -> bool:
        return name == Queue.MARKING and self._site.settings.uses_language_model

    def _thread_count(self, name: Queue) -> int:
        return LANGUAGE_MODEL_THREADS if self._waits_for_language_model(name) else THREADS[name]

    @contextmanager
    def started(self) -> Iterator[None]:
        """Run jobs during the block. Its end does not wait for a running job, which is released to run again."""
        event.listen(self._site.sessions, "after_commit", self._wake_for)
        for name in self._wakeups:
            for number in range(self._thread_count(name)):
                _start_thread(f"Worker-{name}-{number}", self._work, name)
        helpers = [_start_thread("sweeper", self._keep_sweeping)]
        if self._wakeups and self._site.engine.dialect.name == "postgresql":
            helpers.append(_start_thread("listener", listen_for_jobs, self._site.engine, self._wake, self._stopping))
        try:
            yield
        finally:
            self._stopping.set()
            for name, wakeups in self._wakeups.items():
                wakeups.release(self._thread_count(name))
            for thread in helpers:
                thread.join()
            # Their leases run out by themselves if this fails.
            with suppress(DBAPIError), self._site.sessions.begin() as session:
                service.release(session, list(self._running.values()))

    def _wake_for(self, session: Session) -> None:
        for name in session.info.pop(service.QUEUES_TO_WAKE, set()):
            self._wake(name)

    def _wake(self, name: Queue) -> None:
        if name in self._wakeups:
            self._wakeups[name].release()

    def _work(self, name: Queue) -> None:
        os.nice(NICENESS[name])
        while self._wakeups[name].acquire() and not self._stopping.is_set():
            try:
                while not self._stopping.is_set() and self.run_next(name):
                    pass
            except Exception:
                logger.exception("The %s queue could not be read, and the next sweep will wake it again", name)

    def run_next(self, name: Queue) -> bool:
        """Run the queue's next waiting job, if it has one."""
        with self._site.sessions.begin() as session:
            job = service.lease_next(session, name, one_each=self._waits_for_language_model(name))
        if job is None:
            return False
        self._running[job.lease] = job
        try:
            with suppress(service.LeaseLost), self._site.sessions.begin() as session:
                session.info[service.FOLLOWS_UP] = True
                with through_tunnel(job.through_tunnel):
                    self._handlers[job.queue, job.kind](self._site, session, job)
                service.finish(session, job)
        except Exception as error:
            self._fail(job, error)
        finally:
            del self._running[job.lease]
        return True

    def _fail(self, job: Job, error: Exception) -> None:
        if outage_behind(error):
            logger.error("A %s job was not saved, and runs again when its lease ends", job.queue, exc_info=error)
            return
        if isinstance(error, Refusal):
            failure = error.text
        else:
            logger.error("A %s job failed", job.queue, exc_info=error)
            failure = say("Something went wrong inside Viva. What you sent is safe. Try again.")
        with self._site.sessions.begin() as session:
            service.fail(session, job, failure)

    def _keep_sweeping(self) -> None:
        while True:
            try:
                self.sweep()
            except Exception:
                logger.exception("The sweep failed, and will be tried again")
            if self._stopping.wait(SWEEP_SECONDS):
                return

    def sweep(self) -> None:
        """Renew this process's leases, free expired ones, and wake the queues that have work."""
        with self._site.sessions.begin() as session:
            service.renew(session, list(self._running.values()))
            service.free_expired_leases(session)
            forget_old_events(session)
            session.info[service.QUEUES_TO_WAKE] = service.queues_with_work(session)


def _start_thread(name: str, target: Callable[..., None], *args: object) -> threading.Thread:
    thread = threading.Thread(target=target, args=args, name=name, daemon=True)
    thread.start()
    return thread
