"""A sandbox in which an interpreter has imported the SDK, and waits for one program."""

import asyncio
import json
import re
import socket
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

from app.sandbox.confinement.box import Sandbox
from app.sandbox.confinement.launch import Confined
from app.sandbox.confinement.limits import Limits
from app.sandbox.confinement.monitor import SandboxMonitor
from app.sandbox.confinement.process import Process
from app.sandbox.inside import supervisor
from app.sandbox.runtimes.prepare import Runtime

# As in inside/standby.py and inside/standby.mjs.
_CHANNEL = 3
_READY, _ACCEPTED = b"r", b"a"
# What an interpreter or its C libraries read as they start. Python's standby adds what the SDK read.
_READ_AT_START = re.compile(
    r"_?PYTHON(?!PATH$)|NODE_|UV_|LD_|LC_|LANG|LOCPATH|TZ|MALLOC_|GLIBC_|OPENSSL_|SSL_|ICU_|RUST_|PYDANTIC_"
    r"|HOME$|TMPDIR$|TERM$|OSTYPE$|(NO|FORCE)_COLOR$"
)


class WarmSandbox(Sandbox):
    """Its first `spawn` goes to the waiting interpreter if that behaves as a new one would. Others start cold."""

    def __init__(self, runtime: Runtime, helpers: Mapping[str, bytes]) -> None:
        self.runtime_name = runtime.name
        self.started_warm = False
        self._interpreter, script = ("node", "standby.mjs") if runtime.name == "node" else ("python", "standby.py")
        self._script = f"warm/{script}"
        limits = Limits(seconds=None)
        standby = {self._script: Path(supervisor.__file__).with_name(script).read_bytes()}
        launch = Confined(runtime, {**helpers, **standby}, limits)
        super().__init__(SandboxMonitor(launch.start, limits), launch)
        self._standby: tuple[Process, socket.socket] | None = None

    async def start_interpreter(self) -> socket.socket:
        """Start the import. Return a socket, for the caller to close, that is readable once it is over."""
        await self.wait_until_open()
        ours, theirs = socket.socketpair()
        with ours, theirs:
            command = [self._interpreter, f"{self.helpers}/{self._script}"]
            self._standby = await super().spawn(command, fds={_CHANNEL: theirs.fileno()}), ours.dup()
            self._monitor.rest()
            return ours.dup()

    @property
    def is_usable(self) -> bool:
        return self._standby is not None and self._standby[0].returncode is None

    async def begin(self, seconds: float | None) -> None:
        """Enforce the limits from now on, with this much time."""
        await asyncio.wrap_future(self._monitor.resume(seconds))

    async def spawn(
        self,
        command: Sequence[str],
        *,
        env: Mapping[str, str] | None = None,
        cwd: str | None = None,
        fds: Mapping[int, int] | None = None,
    ) -> Process:
        if self._standby:
            (process, channel), self._standby = self._standby, None
            with channel:
                if not fds and self._fits(command, env or {}):
                    order = {
                        "arguments": command[1:],
                        "env": env or {},
                        "cwd": str(PurePosixPath(self.work, cwd or "")),
                    }
                    self.started_warm = await _hand_over(channel, order)
            if self.started_warm:
                return process
            await process.kill()
        return await super().spawn(command, env=env, cwd=cwd, fds=fds)

    def end(self) -> None:
        """Kill its processes, from any thread. `aclose` must still follow."""
        self._monitor.end()

    async def aclose(self) -> None:
        if self._standby:
            self._standby[1].close()
        await super().aclose()

    def _fits(self, command: Sequence[str], env: Mapping[str, str]) -> bool:
        """Return whether the command gives this interpreter a file, with no flag or variable that it reads early."""
        names = [f"{self.runtime}/bin/{self._interpreter}", *([] if "PATH" in env else [self._interpreter])]
        is_plain = len(command) > 1 and command[0] in names and not command[1].startswith(("-", "/"))
        # A cold start refuses these, where Node would cut them short.
        is_well_formed = all(map(str.isidentifier, env)) and "\0" not in "".join([*command, *env.values()])
        return is_plain and is_well_formed and not any(map(_READ_AT_START.match, env))


async def _hand_over(channel: socket.socket, order: Mapping[str, object]) -> bool:
    """Tell the interpreter what to run, once its import is over, and return whether it does."""
    loop, said = asyncio.get_running_loop(), b""
    channel.setblocking(False)
    with suppress(ConnectionError):
        await loop.sock_sendall(channel, json.dumps(order).encode())
        channel.shutdown(socket.SHUT_WR)
        while len(said) < len(_READY + _ACCEPTED) and (more := await loop.sock_recv(channel, 1)):
            said += more
    return said == _READY + _ACCEPTED
