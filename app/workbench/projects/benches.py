"""The projects that this process has open. Only so many run at once (the seats), and the others wait."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Annotated, cast

import anyio
from anyio import from_thread
from fastapi import Depends
from sqlmodel import Session
from starlette.requests import HTTPConnection

from app.common.tunnelled import came_through_tunnel
from app.jobs.service import LeaseLost
from app.messages import Refusal, say
from app.sandbox import SandboxError
from app.sandbox.agreement import has_agreed
from app.site import Site
from app.workbench.checks.service import tasks
from app.workbench.projects import service
from app.workbench.projects.bench import Bench, BenchStatus
from app.workbench.projects.models import Project

MAX_OPEN_PER_USER = 3
# Long enough for a reload to keep its shell, or its place in line.
GRACE_SECONDS = 20
_ASSIGN_SECONDS = 0.5


class Benches:
    def __init__(self, site: Site) -> None:
        self._site = site
        # In order of arrival.
        self._benches: dict[str, Bench] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def files(self, session: Session, project: Project) -> service.Files:
        """Return the project's current files. Call it from a route's thread, before writing with `session`."""
        if bench := self._within_reach(project.id):
            with suppress(Refusal, SandboxError):
                return from_thread.run(bench.workspace.sync).files
        return service.saved_files(session, project.id)

    def save(self, project_id: str) -> None:
        """Write the project's current files to the database. Call it from a route's thread, as with `files`."""

        async def look_and_save(bench: Bench) -> None:
            await bench.workspace.sync()
            await bench.save()

        if bench := self._within_reach(project_id):
            with suppress(Refusal, SandboxError, LeaseLost):
                from_thread.run(look_and_save, bench)

    @asynccontextmanager
    async def tended(self) -> AsyncIterator[None]:
        """Assign seats in the background while the site runs. On exit, save and close every project."""
        assigning = asyncio.create_task(self._keep_assigning_seats())
        try:
            yield
        finally:
            assigning.cancel()
            for bench in self._benches.values():
                bench.close(None)
            await asyncio.wait([assigning, *self._tasks])

    @asynccontextmanager
    async def watching(self, project: Project, news: asyncio.Event, *, confined: bool) -> AsyncIterator[Bench]:
        """Connect a page to the project's bench, opening it if needed. The bench stays open afterwards."""
        while (bench := self._benches.get(project.id)) and (bench.closing or (confined and not bench.confined)):
            if not bench.closing:
                bench.close(say("This project was opened elsewhere, where it needs the sandbox. Your files are saved."))
            await bench.ended.wait()
        bench = bench or self._add(project, confined=confined)
        bench.watchers.add(news)
        bench.touch()
        self._assign_seats()
        try:
            yield bench
        finally:
            bench.watchers.discard(news)
            bench.watched_at = time.monotonic()

    def _within_reach(self, project_id: str) -> Bench | None:
        """Return the project's open bench, unless it is unconfined and the request came through the tunnel."""
        bench = self._benches.get(project_id)
        return bench if bench and (bench.confined or not came_through_tunnel()) else None

    def _add(self, project: Project, *, confined: bool) -> Bench:
        theirs = [bench for bench in self._benches.values() if bench.user_id == project.user_id and not bench.closing]
        if len(theirs) >= MAX_OPEN_PER_USER:
            why = say("This workbench was closed because you opened others. Your files are saved.")
            min(theirs, key=lambda bench: (bool(bench.watchers), bench.used_at)).close(why)
        bench = Bench(self._site, project.id, project.user_id, confined=confined, task=tasks().get(project.task or ""))
        self._benches[project.id] = bench
        task = asyncio.create_task(self._run(bench))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return bench

    async def _run(self, bench: Bench) -> None:
        try:
            await bench.live()
        finally:
            del self._benches[bench.project_id]

    async def _keep_assigning_seats(self) -> None:
        while True:
            await anyio.sleep(_ASSIGN_SECONDS)
            self._close_unconfined_if_withdrawn()
            self._assign_seats()

    def _close_unconfined_if_withdrawn(self) -> None:
        settings = self._site.settings
        for bench in self._benches.values():
            if not (bench.confined or settings.no_sandbox or has_agreed(settings)):
                bench.close(say("The agreement to run code without a sandbox was withdrawn. Your files are saved."))

    def _assign_seats(self) -> None:
        seated = [bench for bench in self._benches.values() if bench.seated.is_set()]
        line = [bench for bench in self._benches.values() if not (bench.seated.is_set() or bench.closing)]
        free = max(self._site.settings.workbench_seats - len(seated), 0)
        for bench in line[:free]:
            bench.seated.set()
        waiting = line[free:]
        for place, bench in enumerate(waiting, 1):
            text = say(
                "Every workbench is in use. You are number %(place)s in line, and yours will open by itself.",
                place=place,
            )
            bench.show(BenchStatus("waiting", text))
        self._close_unused(seated, waiting)

    def _close_unused(self, seated: list[Bench], waiting: list[Bench]) -> None:
        unused = say("The workbench was closed because it was not being used. Your files are saved.")
        idle_since = time.monotonic() - self._site.settings.workbench_idle_minutes * 60
        for bench in seated:
            if bench.status.state == "ready" and bench.used_at < idle_since:
                bench.close(unused)
        for bench in filter(_is_abandoned, waiting):
            bench.close(unused)
        # A shell that its page has left is kept only while nobody needs the seat.
        needed = sum(not bench.closing for bench in waiting) - sum(bench.closing for bench in seated)
        left = [bench for bench in seated if _is_abandoned(bench) and not bench.closing]
        for bench in sorted(left, key=lambda bench: bench.watched_at)[: max(needed, 0)]:
            bench.close(unused)


def _is_abandoned(bench: Bench) -> bool:
    return not bench.watchers and time.monotonic() - bench.watched_at > GRACE_SECONDS


def _benches_of(request: HTTPConnection) -> Benches:
    return cast(Benches, request.app.state.benches)


OpenBenches = Annotated[Benches, Depends(_benches_of)]
