"""A process in a sandbox, and its streams."""

import asyncio
import errno
import os
import sys
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from io import FileIO
from typing import NamedTuple

import anyio
import anyio.lowlevel
from anyio.abc import ByteReceiveStream, ByteSendStream

from app.sandbox.confinement.monitor import SandboxMonitor, SupervisorReply, close_file
from app.sandbox.errors import SandboxError


class Completed(NamedTuple):
    status: int
    stdout: bytes
    stderr: bytes


class _PipeEnd:
    """Viva's end of a pipe or a terminal."""

    def __init__(self, file: FileIO) -> None:
        os.set_blocking(file.fileno(), False)
        self._file = file

    async def aclose(self) -> None:
        close_file(self._file)

    @property
    def _open_file(self) -> FileIO:
        if self._file.closed:
            raise anyio.ClosedResourceError
        return self._file


class ProcessOutput(_PipeEnd, ByteReceiveStream):
    """A process's output. Nothing is read ahead, so a process that writes faster than Viva reads must wait."""

    def __init__(self, file: FileIO, allow: Callable[[int], int]) -> None:
        super().__init__(file)
        self._allow = allow

    async def receive(self, max_bytes: int = 65536) -> bytes:
        await anyio.lowlevel.checkpoint()
        try:
            while (chunk := self._open_file.read(max_bytes)) is None:
                await anyio.wait_readable(self._file)
        except OSError as error:
            if error.errno != errno.EIO:  # how a terminal says that its last user has gone
                raise
            chunk = b""
        if allowed := chunk[: self._allow(len(chunk))]:
            return allowed
        raise anyio.EndOfStream


class ProcessInput(_PipeEnd, ByteSendStream):
    async def send(self, item: bytes) -> None:
        await anyio.lowlevel.checkpoint()
        rest = memoryview(item)
        try:
            while rest:
                if (written := self._open_file.write(rest)) is None:
                    await anyio.wait_writable(self._file)
                else:
                    rest = rest[written:]
        except OSError as error:
            raise anyio.BrokenResourceError from error


class Child:
    def __init__(self, keeper: SandboxMonitor, pid: int, exited: Future[SupervisorReply]) -> None:
        self._monitor = keeper
        self._pid = pid
        self._exited = exited

    @property
    def returncode(self) -> int | None:
        return self._exited.result().value if self._exited.done() else None

    async def wait(self) -> int:
        """The exit status, or minus the signal that ended the process."""
        return (await asyncio.wrap_future(self._exited)).value

    async def kill(self) -> None:
        """Kill the process and its group, and wait for it."""
        if self.returncode is None:
            with suppress(SandboxError, OSError):  # it has just ended
                await asyncio.wrap_future(self._monitor.ask("kill", self._pid))
        await self.wait()


class Process(Child):
    def __init__(
        self,
        keeper: SandboxMonitor,
        started: SupervisorReply,
        exited: Future[SupervisorReply],
        allow: Callable[[int], int],
    ) -> None:
        super().__init__(keeper, started.value, exited)
        stdin, stdout, stderr = started.files
        self.stdin = ProcessInput(stdin)
        self.stdout = ProcessOutput(stdout, allow)
        self.stderr = ProcessOutput(stderr, allow)

    async def communicate(
        self, stdin: bytes = b"", *, seconds: float | None = None, keep: int = sys.maxsize
    ) -> Completed:
        """Send `stdin`, keep the first `keep` bytes of each stream, and kill the process after `seconds`."""
        stdout, stderr = bytearray(), bytearray()

        async def collect(stream: ProcessOutput, into: bytearray) -> None:
            with suppress(anyio.ClosedResourceError):  # the sandbox was closed under it
                async for chunk in stream:
                    into += chunk[: keep - len(into)]

        try:
            with anyio.move_on_after(seconds):
                async with self.stdout, self.stderr, anyio.create_task_group() as group:
                    group.start_soon(collect, self.stdout, stdout)
                    group.start_soon(collect, self.stderr, stderr)
                    async with self.stdin:
                        with suppress(anyio.BrokenResourceError, anyio.ClosedResourceError):
                            await self.stdin.send(stdin)
                await self.wait()
        finally:
            with anyio.CancelScope(shield=True):
                await self.kill()
        return Completed(await self.wait(), bytes(stdout), bytes(stderr))


class TerminalProcess(Child):
    def __init__(
        self,
        keeper: SandboxMonitor,
        started: SupervisorReply,
        exited: Future[SupervisorReply],
        allow: Callable[[int], int],
    ) -> None:
        super().__init__(keeper, started.value, exited)
        (self.master,) = started.files
        self.input = ProcessInput(self.master)
        self.output = ProcessOutput(self.master, allow)
