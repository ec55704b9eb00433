"""Keeps a ProjectSnapshot up to date with a sandbox's folder, from the reports of a watcher that runs there."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

import anyio
from anyio.streams.buffered import BufferedByteReceiveStream

from app.sandbox.confinement.box import Sandbox
from app.sandbox.confinement.process import Process
from app.sandbox.errors import SandboxError, ended
from app.sandbox.workspace.snapshot import MAX_PROJECT_BYTES, Packages, ProjectSnapshot, WatcherReport

_MAX_REPORT_BYTES = 3 * MAX_PROJECT_BYTES
_PAUSE_SECONDS = 0.2
_ANSWER_SECONDS = 5
_BYTES_A_SECOND = 4 * MAX_PROJECT_BYTES


class Mirror:
    def __init__(self, box: Sandbox, project: ProjectSnapshot) -> None:
        self.project = project
        self._box = box
        self._first = project
        self._watcher: Process | None = None
        self._asked = 0
        self._answered = 0
        self._packages = project.packages
        self._packages_after_restoring: tuple[int, Packages] | None = None
        self._over = False
        self._news = asyncio.Event()

    async def follow(self) -> None:
        """Run until the sandbox ends. The user can kill the watcher, as `pkill python` does, so it is restarted."""
        try:
            with suppress(SandboxError):
                while True:
                    with suppress(OSError):
                        await self._hear(await self._box.spawn([self._box.python, "-ISXutf8", self._script]))
                    await anyio.sleep(_PAUSE_SECONDS)
        finally:
            self._over = True
            self._announce()

    async def sync(self) -> ProjectSnapshot:
        """Ask the watcher for a new report, and return the project as it is now."""
        self._asked += 1
        ticket = self._asked
        for _ in range(2):
            with anyio.move_on_after(_ANSWER_SECONDS):
                await self._ask()
                while self._answered < ticket and not self._over:
                    await self._news.wait()
            if self._answered >= ticket:
                return self.project
            if self._watcher:  # it has been stopped, and its successor will answer
                await self._watcher.kill()
        raise ended()

    async def restored(self, outcome: Packages) -> None:
        # Only a look that begins after this moment sees all that was installed.
        self._packages_after_restoring = (self._asked + 1, outcome)
        await self.sync()

    async def changes(self) -> AsyncIterator[ProjectSnapshot]:
        known = self._first
        while True:
            if self.project != known:
                known = self.project
                yield known
            elif self._over:
                return
            else:
                await self._news.wait()

    @property
    def _script(self) -> str:
        return f"{self._box.helpers}/watcher.py"

    async def _ask(self) -> None:
        if self._watcher:
            with suppress(anyio.BrokenResourceError, anyio.ClosedResourceError, anyio.BusyResourceError):
                await self._watcher.stdin.send(b"%d\n" % self._asked)

    async def _hear(self, watcher: Process) -> None:
        self._watcher = watcher
        async with watcher.stdin, watcher.stderr, BufferedByteReceiveStream(watcher.stdout) as lines:
            await self._ask()
            with suppress(anyio.IncompleteRead, anyio.DelimiterNotFound, ValueError):
                while True:
                    line = await lines.receive_until(b"\n", _MAX_REPORT_BYTES)
                    self._accept(WatcherReport.model_validate_json(line))
                    await anyio.sleep(len(line) / _BYTES_A_SECOND)
        await watcher.kill()

    def _accept(self, report: WatcherReport) -> None:
        if self._packages_after_restoring and report.ticket >= self._packages_after_restoring[0]:
            self._packages = self._packages_after_restoring[1]
        self.project = self.project.after(report, self._packages)
        self._answered = max(self._answered, min(report.ticket, self._asked))
        self._announce()

    def _announce(self) -> None:
        self._news.set()
        self._news = asyncio.Event()
