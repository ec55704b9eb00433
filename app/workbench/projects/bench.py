"""One open project: its sandbox and terminals, from waiting for a seat to the last save."""

import asyncio
import logging
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass
from itertools import count
from typing import Literal

import anyio
from anyio.abc import TaskGroup
from anyio.to_thread import run_sync

from app.accounts.models import User
from app.jobs.service import LeaseLost
from app.language import Text
from app.livecheck.by_hand import has_own_data, provided_in
from app.livecheck.project.dependencies import read_install_command
from app.livecheck.tasks import Task
from app.messages import Refusal, say
from app.sandbox import LimitName, SandboxError
from app.sandbox.workspace.kit import prepare_kit
from app.sandbox.workspace.session import Workspace, open_workspace
from app.sandbox.workspace.snapshot import ProjectSnapshot
from app.sandbox.workspace.stock import PackageSource
from app.site import Site
from app.workbench.evidence.moments import Started
from app.workbench.projects.saver import ProjectSaver
from app.workbench.projects.tab import Tab

logger = logging.getLogger(__name__)

_LEASE_RETRY_SECONDS = 0.5


@dataclass(frozen=True)
class BenchStatus:
    """What a page shows about its bench. A page does not reconnect to one that is `closed`."""

    state: Literal["waiting", "opening", "ready", "closed"]
    text: Text | None = None


def not_open() -> Refusal:
    return Refusal(say("The workbench is not open just now. Wait for the terminal to appear, then try again."), 409)


class Bench:
    def __init__(self, site: Site, project_id: str, user_id: str, *, confined: bool, task: Task | None = None) -> None:
        self.project_id = project_id
        self.user_id = user_id
        self.status = BenchStatus("opening")
        self.tabs: dict[int, Tab] = {}
        self.saver = ProjectSaver(site, project_id)
        self.editing = anyio.Lock()
        self.seated = asyncio.Event()
        self.ended = asyncio.Event()
        self.used_at = self.watched_at = time.monotonic()
        # One for each page, set when there is something new to show it.
        self.watchers: set[asyncio.Event] = set()
        self._site = site
        self.confined = confined
        self._task = task
        self._notes: list[Text] = []
        self._open: tuple[Workspace, TaskGroup] | None = None
        self._scope = anyio.CancelScope()

    @property
    def workspace(self) -> Workspace:
        return self._opened()[0]

    @property
    def closing(self) -> bool:
        return self._scope.cancel_called

    def touch(self) -> None:
        self.used_at = time.monotonic()

    def show(self, status: BenchStatus) -> None:
        if not self.closing and status != self.status:
            self.status = status
            self._notify_pages()

    def close(self, why: Text | None) -> None:
        """Close the bench and tell its pages why. With no reason, as when Viva stops, they keep reconnecting."""
        self.show(BenchStatus("closed", why) if why else BenchStatus("opening"))
        self._scope.cancel()

    async def open_tab(self) -> int:
        workspace, tasks = self._opened()
        terminal = await workspace.open_terminal(notes=self._notes, restarted=self.saver.has_run_before)
        number = next(number for number in count(1) if number not in self.tabs)
        self.tabs[number] = Tab(number, terminal, self.saver.recorder, self._notify_pages)
        tasks.start_soon(self._run_tab, self.tabs[number])
        self._notify_pages()
        return number

    async def save(self) -> None:
        """Write the latest snapshot of the files to the database."""
        self.saver.see(self.workspace.project)
        await self.saver.save()

    async def live(self) -> None:
        try:
            with self._scope:
                await self.seated.wait()
                await self._open_and_work()
        except Exception as error:
            self.close(_why_it_failed(error))
        finally:
            self.ended.set()
            self._notify_pages()

    def _opened(self) -> tuple[Workspace, TaskGroup]:
        if self._open is None or self.closing:
            raise not_open()
        return self._open

    def _notify_pages(self) -> None:
        for watcher in self.watchers:
            watcher.set()

    async def _open_and_work(self) -> None:
        loop = asyncio.get_running_loop()

        def show_step(step: Text) -> None:
            loop.call_soon_threadsafe(self.show, BenchStatus("opening", step))

        self.show(BenchStatus("opening"))
        kit = await run_sync(prepare_kit, self._site.settings.cache_dir, show_step, abandon_on_cancel=True)
        source = await run_sync(self._package_source)
        saved = await self._wait_for_lease()
        workspace = None
        try:
            async with anyio.create_task_group() as saving:
                saving.start_soon(self.saver.keep_saving)
                async with open_workspace(
                    kit, saved.files, saved.manifest, confined=self.confined, source=source
                ) as workspace:
                    await self._work(workspace)
        finally:
            if workspace:
                self.saver.see(workspace.project)
            with anyio.CancelScope(shield=True):
                await self.saver.release()

    def _package_source(self) -> PackageSource:
        settings = self._site.settings
        with self._site.sessions() as session:
            user = session.get(User, self.user_id)
            may_install = settings.may_install_packages(is_owner=bool(user and user.is_owner))
        return PackageSource(settings.cache_dir, read_install_command, may_install)

    async def _wait_for_lease(self) -> ProjectSnapshot:
        while (saved := await self.saver.take_lease()) is None:
            waiting = say("Waiting for this project's last session to end. This usually takes a few seconds.")
            self.show(BenchStatus("opening", waiting))
            await anyio.sleep(_LEASE_RETRY_SECONDS)
        return saved

    async def _work(self, workspace: Workspace) -> None:
        async with AsyncExitStack() as stack, anyio.create_task_group() as tasks:
            if self._task and not has_own_data(self._task, workspace.project.files):
                provided = await stack.enter_async_context(provided_in(workspace.box, self._task))
                workspace.box.env |= provided.env
                self._notes = provided.notes
            self._open = (workspace, tasks)
            try:
                self.saver.recorder.note(Started())
                await self.open_tab()
                self.touch()
                self.show(BenchStatus("ready"))
                async for folder in workspace.changes():
                    self.saver.see(folder)
                    self._notify_pages()
                self.close(_why_it_ended(workspace.limit))
            finally:
                self._open = None

    async def _run_tab(self, tab: Tab) -> None:
        await tab.run()
        del self.tabs[tab.number]
        self._notify_pages()


def _why_it_ended(limit: LimitName | None) -> Text:
    match limit:
        case "memory":
            return say("The workbench was stopped because its programs used too much memory. Your files are saved.")
        case "processes":
            return say("The workbench was stopped because too many programs were running. Your files are saved.")
        case "disk":
            return say("The workbench was stopped because its disk filled up. Your files are saved.")
        case _:
            return say("The workbench's sandbox has ended. Your files are saved.")


def _why_it_failed(error: Exception) -> Text:
    match error:
        case ExceptionGroup():
            return _why_it_failed(error.exceptions[0])
        case LeaseLost():
            return say("This project was deleted, was opened somewhere else, or could not be saved.")
        case SandboxError():
            logger.warning("A workbench could not open: %s", error)
            return error.message
        case _:
            logger.error("A workbench failed", exc_info=error)
            return say("Something went wrong inside Viva. What was saved is safe. Try again.")
