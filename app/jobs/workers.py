"""Threads that run jobs. huey only wakes them: what is to be done is read from the database."""

import logging
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from huey import Huey
from huey.consumer import Consumer
from sqlalchemy import event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import sessionmaker
from sqlmodel import Session

from app.jobs import service
from app.jobs.events import forget_old_events
from app.jobs.handlers import Handlers
from app.jobs.models import Job, Queue
from app.jobs.waking import Doorbell, hear_other_processes
from app.messages import Refusal, say
from app.site import Site
from app.storage.outages import outage_behind

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 2
# The models use every core by themselves; checks mostly wait.
THREADS = {Queue.SPEECH: 1, Queue.MARKING: 1, Queue.CHECKS: 2}
# Marking by a language model mostly waits too. Each user gets one of these at a time.
LANGUAGE_MODEL_THREADS = 8
# So pages come before the models. On Linux this holds for one thread and those that it starts.
NICENESS = {Queue.SPEECH: 5, Queue.MARKING: 5, Queue.CHECKS: 0}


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


class _EmbeddedConsumer(Consumer):  # type: ignore[misc]
    def _set_signal_handlers(self) -> None:
        """Signals belong to the process that the workers are part of."""


class Workers:
    def __init__(self, site: Site, handlers: Handlers) -> None:
        self._site = site
        self._handlers = handlers
        self._running: dict[str | None, Job] = {}
        self._stopping = threading.Event()
        self._wake: dict[Queue, Callable[[], Any]] = {}
        self._consumers = []
        for name in {Queue(name) for name, _ in handlers}:
            huey = Huey(name, results=False, storage_class=Doorbell)
            self._wake[name] = huey.task(name=name)(self._drainer(name))
            huey.on_startup(name="give way")(partial(os.nice, NICENESS[name]))
            threads = LANGUAGE_MODEL_THREADS if self._waits_for_language_model(name) else THREADS[name]
            self._consumers.append(_EmbeddedConsumer(huey, workers=threads, periodic=False))

    def _waits_for_language_model(self, name: Queue) -> bool:
        return name == Queue.MARKING and self._site.settings.uses_language_model

    @contextmanager
    def started(self) -> Iterator[None]:
        event.listen(self._site.sessions, "after_commit", self._wake_for)
        for consumer in self._consumers:
            consumer.start()
        threads = [threading.Thread(target=self._keep_sweeping, name="sweeper", daemon=True)]
        if self._wake and self._site.engine.dialect.name == "postgresql":
            hearing = (self._site.engine, self._wake_one, self._stopping)
            threads.append(threading.Thread(target=hear_other_processes, args=hearing, name="listener", daemon=True))
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            self._stopping.set()
            for consumer in self._consumers:
                consumer.stop()
            for thread in threads:
                thread.join()
            # Their leases run out by themselves if this fails.
            with suppress(DBAPIError), self._site.sessions.begin() as session:
                service.release(session, list(self._running.values()))

    def _wake_for(self, session: Session) -> None:
        for name in session.info.pop(service.QUEUES_TO_WAKE, set()):
            self._wake_one(name)

    def _wake_one(self, name: Queue) -> None:
        if name in self._wake:
            self._wake[name]()

    def _drainer(self, name: Queue) -> Callable[[], None]:
        def drain() -> None:
            while not self._stopping.is_set() and self.run_next(name):
                pass

        return drain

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
        with self._site.sessions.begin() as session:
            service.renew(session, list(self._running.values()))
            service.take_back_abandoned(session)
            forget_old_events(session)
            session.info[service.QUEUES_TO_WAKE] = service.queues_with_work(session)
