"""One tab of the workbench: a real bash on a terminal of its own."""

import termios
import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Self

import anyio

from app.language import Text
from app.sandbox.confinement.limits import MB
from app.sandbox.confinement.process import TerminalProcess
from app.sandbox.errors import ended
from app.sandbox.workspace.hints import RestoredVenv, hint_for, on_screen
from app.sandbox.workspace.shell_marks import (
    CommandFinished,
    CommandStarted,
    CommandTracker,
    ShellMark,
    ShellMarkReader,
)

_BYTES_A_SECOND = MB
_BURST_SECONDS = 0.1
_QUIET_SECONDS = 0.5
_RECENT_CHARACTERS = 4000
_MAX_SIDE = 1000


class Terminal:
    """A shell on a terminal. Iterate over it for the output and the commands, until the shell exits."""

    def __init__(self, shell: TerminalProcess, notes: Sequence[Text] = (), venv: RestoredVenv | None = None) -> None:
        notes = [*notes, venv.reminder] if venv else notes
        self._inactive_venv = venv
        self._shell = shell
        self._reader = ShellMarkReader()
        self._items: deque[str | CommandStarted | CommandFinished] = deque(map(on_screen, notes))
        self._sending = anyio.Lock()
        self._next_read = 0.0
        self._commands = CommandTracker()
        self._recent = ""

    @property
    def closed(self) -> bool:
        return self._shell.master.closed

    @property
    def hides_input(self) -> bool:
        """Whether what is typed now is a secret."""
        return self.closed or self._commands.hides_input(self._shell.master.fileno())

    async def send(self, keys: str) -> None:
        try:
            async with self._sending:
                await self._shell.input.send(keys.encode(errors="replace"))
        except (anyio.BrokenResourceError, anyio.ClosedResourceError) as error:
            raise ended() from error

    def resize(self, rows: int, columns: int) -> None:
        if not self.closed:
            rows, columns = (min(max(side, 1), _MAX_SIDE) for side in (rows, columns))
            termios.tcsetwinsize(self._shell.master, (rows, columns))

    async def aclose(self) -> None:
        """Hang up, as closing a terminal's window does."""
        await self._shell.output.aclose()
        with anyio.move_on_after(_QUIET_SECONDS):
            await self._shell.wait()
        await self._shell.kill()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> str | CommandStarted | CommandFinished:
        while not self._items:
            if not (chunk := await self._read()):
                await self.aclose()
                raise StopAsyncIteration
            for item in self._reader.feed(chunk):
                if isinstance(item, ShellMark):
                    self._follow(item)
                else:
                    self._recent = (self._recent + item)[-_RECENT_CHARACTERS:]
                    self._items.append(item)
        return self._items.popleft()

    async def _read(self) -> bytes:
        """The next output, paced so that a flood leaves the processor to the other terminals."""
        if (early := self._next_read - time.monotonic()) > 0:
            await anyio.sleep(early)
        with suppress(anyio.EndOfStream, anyio.ClosedResourceError):
            # A background job can keep the terminal open after the shell has gone.
            while True:
                gone = self._shell.returncode is not None
                with anyio.move_on_after(_QUIET_SECONDS):
                    chunk = await self._shell.output.receive()
                    earliest = max(self._next_read, time.monotonic() - _BURST_SECONDS)
                    self._next_read = earliest + len(chunk) / _BYTES_A_SECOND
                    return chunk
                if gone:
                    break
        return b""

    def _follow(self, mark: ShellMark) -> None:
        for command in self._commands.follow(mark):
            self._items.append(self._explained(command) if isinstance(command, CommandFinished) else command)

    def _explained(self, command: CommandFinished) -> CommandFinished:
        """Show any hint that the command's output calls for, and return the command, excused if need be."""
        output, self._recent, venv = self._recent, "", self._inactive_venv
        if venv and venv.is_activated_by(command.line, output):
            self._inactive_venv = None
        elif venv and command.status and venv.explains(command.line, output):
            self._items.append(on_screen(venv.reminder))
            return replace(command, excused=True)
        if hint := hint_for(command.line, output):
            self._items.append(hint)
        return command
