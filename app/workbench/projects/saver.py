"""Saves an open project's files and timeline to the database, while this process holds its lease."""

import asyncio
import logging
import time
from datetime import timedelta

import anyio
from anyio.to_thread import run_sync
from sqlalchemy.exc import IntegrityError, SQLAlchemyError
from sqlmodel import Session, col, delete, update

from app.db import new_id, now, upsert
from app.jobs.service import LeaseLost
from app.sandbox.workspace.snapshot import ProjectSnapshot
from app.site import Site
from app.workbench.evidence import timeline
from app.workbench.evidence.moments import Timed
from app.workbench.evidence.recorder import Recorder
from app.workbench.projects import service
from app.workbench.projects.models import Project, ProjectLease

logger = logging.getLogger(__name__)

# After a crash, this is how long the project takes to open again.
LEASE = timedelta(seconds=8)
_RENEW_SECONDS = 2
_BATCH_SECONDS = 0.08
_GIVE_UP_SECONDS = 60


class ProjectSaver:
    def __init__(self, site: Site, project_id: str) -> None:
        self._site = site
        self._project_id = project_id
        self._holder = new_id()
        self._news = asyncio.Event()
        self._saving = anyio.Lock()
        self._unsaved: list[Timed] = []
        self._saved = self._latest = ProjectSnapshot({}, "")
        self.has_run_before = False
        self.recorder = Recorder(self._news.set)

    async def take_lease(self) -> ProjectSnapshot | None:
        """Take the lease and return the saved project, or return None if another process has it open."""
        if folder := await run_sync(self._take_lease):
            self._saved = self._latest = folder
        return folder

    def see(self, folder: ProjectSnapshot) -> None:
        self._latest = folder
        self._news.set()

    async def keep_saving(self) -> None:
        """Save after each change. Raises LeaseLost if the lease is gone or the database stays unreachable."""
        saved_at = time.monotonic()
        while True:
            with anyio.move_on_after(_RENEW_SECONDS):
                await self._news.wait()
            try:
                await self.save()
                saved_at = time.monotonic()
            except SQLAlchemyError as error:
                logger.exception("A project was not saved, and will be tried again")
                if time.monotonic() - saved_at > _GIVE_UP_SECONDS:
                    raise LeaseLost from error
                await anyio.sleep(_RENEW_SECONDS)
            await anyio.sleep(_BATCH_SECONDS)

    async def save(self) -> None:
        """Save files and timeline in one transaction, so that the replay always ends at the saved files."""
        async with self._saving:
            self._news.clear()
            folder = self._latest
            self._unsaved += self.recorder.take()
            await run_sync(self._write, folder)
            self._saved, self._unsaved = folder, []

    async def release(self) -> None:
        try:
            await self.save()
            await run_sync(self._release)
        except LeaseLost:
            pass
        except SQLAlchemyError:
            logger.exception("A project was not saved as it closed")

    def _take_lease(self) -> ProjectSnapshot | None:
        ours = {"holder": self._holder, "expires_at": now() + LEASE}
        take = upsert(ProjectLease, project_id=self._project_id, **ours).on_conflict_do_update(
            index_elements=["project_id"], set_=ours, where=col(ProjectLease.expires_at) < now()
        )
        try:
            with self._site.sessions.begin() as session:
                if not session.exec(take).rowcount:
                    return None
                project = session.get_one(Project, self._project_id)
                if project.own_terminal:
                    raise LeaseLost
                self.has_run_before = bool(timeline.entries_of(session, project.id, ["started"]))
                return ProjectSnapshot(service.saved_files(session, project.id), project.manifest)
        except IntegrityError as deleted:
            raise LeaseLost from deleted

    def _write(self, folder: ProjectSnapshot) -> None:
        with self._site.sessions.begin() as session:
            self._renew(session)
            changes = service.save_files(session, self._project_id, self._saved.files, folder.files)
            if moments := [*self._unsaved, *((now(), change) for change in changes)]:
                timeline.append(session, self._project_id, moments)
            if (folder.files, folder.manifest) != (self._saved.files, self._saved.manifest):
                project = update(Project).where(col(Project.id) == self._project_id)
                session.exec(project.values(manifest=folder.manifest, changed_at=now()))

    def _renew(self, session: Session) -> None:
        held = update(ProjectLease).filter_by(project_id=self._project_id, holder=self._holder)
        if not session.exec(held.values(expires_at=now() + LEASE)).rowcount:
            raise LeaseLost

    def _release(self) -> None:
        with self._site.sessions.begin() as session:
            session.exec(delete(ProjectLease).filter_by(project_id=self._project_id, holder=self._holder))
