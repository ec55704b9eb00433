"""Opens a sandbox, puts files in it, and runs processes there until it is closed."""

import asyncio
import os
import re
import resource
import socket
import sys
from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from concurrent.futures import Future
from contextlib import aclosing, asynccontextmanager, suppress
from pathlib import PurePosixPath

import anyio

from app.messages import say
from app.sandbox.confinement.launch import Confined, Unconfined
from app.sandbox.confinement.limits import MB, LimitName, Limits
from app.sandbox.confinement.monitor import SandboxMonitor, SupervisorReply
from app.sandbox.confinement.process import Completed, Process, TerminalProcess
from app.sandbox.errors import SandboxError
from app.sandbox.runtimes.prepare import Runtime

_DEFAULT_LIMITS = Limits()
_UNWRITABLE = re.compile("[\\0\\ud800-\\udfff]")


def checked_name(name: str) -> str:
    """Return `name` if it is a path that stays inside a folder, or raise SandboxError."""
    path = PurePosixPath(name)
    if not path.parts or path.is_absolute() or ".." in path.parts or _UNWRITABLE.search(name):
        raise SandboxError(
            "bad-name",
            say("%(name)r cannot be a file's name. Use a path inside the project's folder.", name=name),
        )
    return str(path)


class Sandbox:
    """An open sandbox, made by `open_sandbox`. Its paths are as the code inside sees them."""

    def __init__(self, keeper: SandboxMonitor, launch: Confined | Unconfined) -> None:
        self._monitor = keeper
        self._output = 0
        self._own_ports: set[int] = set()
        self.confined = isinstance(launch, Confined)
        self.python = launch.python
        self.work = f"{launch.root}/work"
        self.home = f"{launch.root}/home"
        self.helpers = f"{launch.root}/helpers"
        self.runtime = f"{launch.root}/runtime"
        self.tmp = launch.tmp
        self.env = {
            "PATH": f"{self.runtime}/bin:{launch.root}/node_modules/.bin:/usr/bin:/bin",
            "HOME": self.home,
            "TMPDIR": self.tmp,
            "LANG": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
            "COLUMNS": "1000",  # or rich wraps a log line
            "FASTMCP_CHECK_FOR_UPDATES": "off",
            "GOMAXPROCS": "2",  # or esbuild, under tsx, starts a thread for each core
        }

    @property
    def limit(self) -> LimitName | None:
        """The limit that ended the sandbox, if one did."""
        return self._monitor.limit

    async def wait_until_open(self) -> None:
        await asyncio.wrap_future(self._monitor.ready)

    async def aclose(self) -> None:
        """End every process, and wait until they are gone."""
        self._monitor.end()
        try:
            with anyio.CancelScope(shield=True):
                await asyncio.wrap_future(self._monitor.finished)
        finally:
            self._monitor.close()

    async def put(
        self,
        files: Mapping[str, bytes],
        *,
        links: Mapping[str, str] | None = None,
        executable: Collection[str] = (),
        replacing: Mapping[str, bytes] | None = None,
        under: str | None = None,
    ) -> None:
        """Write files and symbolic links under a folder, which is `work` unless `under` names another.

        Raises OSError as writing there would, and with ESTALE for a file that no longer holds what `replacing` says.
        """
        await self._ask(
            "put",
            {self._place(name, under): bytes(content) for name, content in files.items()},
            {self._place(name, under): target for name, target in (links or {}).items()},
            [self._place(name, under) for name in executable],
            {self._place(name, under): bytes(content) for name, content in (replacing or {}).items()},
        )

    async def make_folder(self, name: str) -> None:
        await self._ask("make_folder", self._place(name))

    async def rename(self, old: str, new: str) -> None:
        """Move a file or a folder, but never over another."""
        await self._ask("rename", self._place(old), self._place(new))

    async def delete(self, name: str) -> None:
        await self._ask("delete", self._place(name))

    async def spawn(
        self,
        command: Sequence[str],
        *,
        env: Mapping[str, str] | None = None,
        cwd: str | None = None,
        fds: Mapping[int, int] | None = None,
    ) -> Process:
        """Start a process. `env` adds to `self.env`; `fds` maps a number inside to one of Viva's descriptors."""
        started, exited = await self._start(command, env or {}, cwd, fds or {}, terminal=False)
        return Process(self._monitor, started, exited, self._allow_output)

    async def spawn_on_terminal(self, command: Sequence[str]) -> TerminalProcess:
        started, exited = await self._start(command, {}, None, {}, terminal=True)
        return TerminalProcess(self._monitor, started, exited, self._allow_output)

    async def run(
        self,
        command: Sequence[str],
        *,
        stdin: bytes = b"",
        env: Mapping[str, str] | None = None,
        cwd: str | None = None,
    ) -> Completed:
        return await (await self.spawn(command, env=env, cwd=cwd)).communicate(stdin)

    async def listen(self, port: int = 0) -> socket.socket:
        """A socket that listens on the sandbox's own 127.0.0.1, by default on a free port."""
        listener = await self._socket(socket.AF_INET, ("127.0.0.1", port))
        self._own_ports.add(listener.getsockname()[1])
        return listener

    async def listen_unix(self, path: str) -> socket.socket:
        return await self._socket(socket.AF_UNIX, path)

    async def connect(self, port: int) -> socket.socket:
        """A connection to a port on the sandbox's own loopback."""
        for family, host in ((socket.AF_INET, "127.0.0.1"), (socket.AF_INET6, "::1")):
            with suppress(OSError), await self._socket(family, None) as attempt:
                await asyncio.get_running_loop().sock_connect(attempt, (host, port))
                return attempt.dup()
        raise ConnectionRefusedError(f"nothing listens on port {port}")

    async def ports(self) -> list[int]:
        """The TCP ports that the sandbox's processes listen on."""
        if self._monitor.gauge:
            return sorted(self._monitor.gauge.ports() - self._own_ports)
        return await anyio.to_thread.run_sync(_ports_of_descendants, self._monitor.supervisor_pid)

    def _place(self, name: str, under: str | None = None) -> str:
        return f"{under or self.work}/{checked_name(name)}"

    async def _ask(self, name: str, *arguments: object, descriptors: Sequence[int] = ()) -> SupervisorReply:
        return await asyncio.wrap_future(self._monitor.ask(name, *arguments, descriptors=descriptors))

    async def _start(
        self, command: Sequence[str], env: Mapping[str, str], cwd: str | None, fds: Mapping[int, int], *, terminal: bool
    ) -> tuple[SupervisorReply, Future[SupervisorReply]]:
        ticket, exited = self._monitor.expect_exit()
        folder = str(PurePosixPath(self.work, cwd or ""))
        arguments = (ticket, list(command), {**self.env, **env}, folder, list(fds), self._rlimits(), terminal)
        return await self._ask("spawn", *arguments, descriptors=list(fds.values())), exited

    def _rlimits(self) -> dict[int, int]:
        """Return the kernel's limits. They are wider than the monitor's, so that the monitor names the limit first."""
        if not self.confined:
            return {}
        limits = self._monitor.limits
        return {
            resource.RLIMIT_CORE: 0,
            resource.RLIMIT_NOFILE: 1024,
            resource.RLIMIT_NPROC: limits.processes + 16,
            # Reserved memory counts, such as each thread's stack.
            resource.RLIMIT_DATA: limits.memory + limits.processes * 8 * MB + 1024 * MB,
        }

    async def _socket(self, family: socket.AddressFamily, listen_on: str | tuple[str, int] | None) -> socket.socket:
        with (await self._ask("socket", int(family), listen_on)).files[0] as file:
            made = socket.socket(fileno=os.dup(file.fileno()))
        made.setblocking(False)
        return made

    def _allow_output(self, size: int) -> int:
        """How much of `size` more bytes of output may be passed on."""
        if (limit := self._monitor.limits.output) is None:
            return size
        allowed = min(size, limit - self._output)
        self._output += allowed
        if allowed < size:
            self._monitor.end("output")
        return allowed


def _ports_of_descendants(pid: int) -> list[int]:
    import psutil  # slow to import, and only needed without confinement

    ports = set()
    with suppress(psutil.Error):
        for process in psutil.Process(pid).children(recursive=True):
            with suppress(psutil.Error):
                ports |= {each.laddr.port for each in process.net_connections("tcp") if each.status == "LISTEN"}
    return sorted(ports)


@asynccontextmanager
async def open_sandbox(
    runtime: Runtime | None = None,
    *,
    limits: Limits = _DEFAULT_LIMITS,
    confined: bool = True,
    helpers: Mapping[str, bytes] | None = None,
) -> AsyncIterator[Sandbox]:
    """Open a sandbox, or raise SandboxError saying why none can run. No process outlives the block.

    `helpers` are read-only, executable files under `Sandbox.helpers`.
    """
    helpers = {checked_name(name): content for name, content in (helpers or {}).items()}
    launch = Confined(runtime, helpers, limits) if confined else Unconfined(runtime, helpers)
    async with aclosing(Sandbox(SandboxMonitor(launch.start, limits), launch)) as box:
        await box.wait_until_open()
        yield box


async def probe() -> SandboxError | None:
    """Run a command in a real sandbox, and return why that failed, if it did."""
    try:
        async with open_sandbox() as box:
            await box.run(["true"])
    except SandboxError as error:
        return error
    return None
