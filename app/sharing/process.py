"""Runs a tunnel program, and reads its address or its failure from what it prints."""

import asyncio
import os
import re
import signal
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from app.language import Text
from app.messages import say
from app.sharing.programs import TunnelProgram

MAX_START_SECONDS = 60
MAX_APPROVAL_SECONDS = 900
MAX_STOP_SECONDS = 3
MAX_KEPT_CHARS = 20_000
LINES_SHOWN = 6
# The program is stopped when Viva's end of its input closes, so it cannot outlive a Viva that is killed.
_ENDS_WITH_VIVA = 'exec 3<&0; (read -r _ <&3; kill 0) >/dev/null 2>&1 & exec "$@" </dev/null 3<&-'
# Viva's keys are none of its business, and cloudflared takes any flag from a TUNNEL_ variable.
_WITHHELD = ("VIVA_", "ANTHROPIC_", "TUNNEL_")


class TunnelFailed(Exception):
    def __init__(self, advice: Text, last_lines: str = "") -> None:
        super().__init__(advice.en)
        self.advice = advice
        self.last_lines = last_lines


class TunnelProcess:
    def __init__(self, program: TunnelProgram, printed: asyncio.StreamReader) -> None:
        self._program = program
        self._printed = printed
        self._output = ""

    async def address(self, ask_for_approval: Callable[[str], Awaitable[None]]) -> str:
        """Wait until visitors can come, and return the address. Raise TunnelFailed if that does not happen."""
        approval = self._program.approval
        try:
            async with asyncio.timeout(MAX_START_SECONDS) as deadline:
                while not (ready := re.search(self._program.ready + r"(?=[^\n]*\n)", self._output)):
                    if approval and (page := re.search(approval, self._output)):
                        approval = None
                        deadline.reschedule(asyncio.get_running_loop().time() + MAX_APPROVAL_SECONDS)
                        await ask_for_approval(page[1])
                    await self._read()
        except TimeoutError:
            raise self._failure(say("The tunnel did not open in time. Check the internet connection.")) from None
        self._output = self._output[ready.end() :].partition("\n")[2]
        return ready[1]

    async def until_lost(self) -> None:
        """Raise TunnelFailed once the tunnel has ended."""
        while not (self._program.lost and re.search(self._program.lost, self._output)):
            await self._read()
        raise self._failure()

    async def _read(self) -> None:
        if not (chunk := await self._printed.read(4096)):
            raise self._failure()
        self._output = (self._output + chunk.decode(errors="replace"))[-MAX_KEPT_CHARS:]

    def _failure(self, otherwise: Text | None = None) -> TunnelFailed:
        last_lines = "\n".join([line for line in self._output.splitlines() if line.strip()][-LINES_SHOWN:])
        advice = self._program.advice_for(last_lines) or otherwise
        return TunnelFailed(advice or say("The tunnel program stopped. Start sharing again."), last_lines)


@asynccontextmanager
async def run_tunnel(program: TunnelProgram, port: int) -> AsyncIterator[TunnelProcess]:
    """Have the program forward visitors to this port of loopback during the block."""
    if (path := program.path) is None:
        raise TunnelFailed(program.installing)
    process = await asyncio.create_subprocess_exec(
        *("/bin/sh", "-c", _ENDS_WITH_VIVA, "sh", path, *program.arguments, f"http://127.0.0.1:{port}"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        env={name: value for name, value in os.environ.items() if not name.startswith(_WITHHELD)},
        start_new_session=True,
    )
    assert process.stdin
    assert process.stdout
    try:
        yield TunnelProcess(program, process.stdout)
    finally:
        process.stdin.close()
        try:
            await asyncio.wait_for(process.communicate(), MAX_STOP_SECONDS)
        except TimeoutError:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            await process.wait()
