"""One terminal of an open project. It is read and recorded whether or not a page is watching."""

import math
from collections.abc import Callable
from contextlib import suppress

import anyio

from app.messages import Refusal, say
from app.sandbox import SandboxError
from app.sandbox.workspace.shell_marks import CommandFinished, CommandStarted
from app.sandbox.workspace.terminal import Terminal
from app.workbench.evidence.moments import Resized
from app.workbench.evidence.recorder import Recorder, TabRecorder

SCROLLBACK = 200_000  # characters
MAX_WAITING_KEYS = 100_000
_FIRST_SIZE = (24, 80)


class Tab:
    def __init__(self, number: int, terminal: Terminal, recorder: Recorder, on_change: Callable[[], None]) -> None:
        self.number = number
        self.written = 0
        self.last_command: CommandFinished | None = None
        self._terminal = terminal
        self._recorder = recorder
        self._recording = TabRecorder(recorder, number)
        self._on_change = on_change
        self._scrollback = ""
        self._size = (0, 0)
        self._keys, self._waiting = anyio.create_memory_object_stream[tuple[str, bool]](math.inf)
        self._waiting_characters = 0
        self.resize(*_FIRST_SIZE)

    def output_after(self, position: int) -> str:
        """Return the output since `position`. A page that is too far behind gets only the scrollback."""
        if (missed := self.written - position) <= len(self._scrollback):
            return self._scrollback[len(self._scrollback) - missed :]
        return self._scrollback[self._scrollback.find("\n") + 1 :]

    def press(self, keys: str, *, pasted: bool) -> None:
        """Queue keys for the terminal. Never blocks, even if the running program is not reading."""
        if self._waiting_characters + len(keys) > MAX_WAITING_KEYS:
            raise Refusal(say("That is too much for the terminal to take at once. Paste long text into the editor."))
        with suppress(anyio.ClosedResourceError):
            self._keys.send_nowait((keys, pasted))
            self._waiting_characters += len(keys)

    def resize(self, rows: int, columns: int) -> None:
        if self._size != (rows, columns):
            self._size = (rows, columns)
            self._terminal.resize(rows, columns)
            self._recorder.note(Resized(tab=self.number, rows=rows, columns=columns))

    async def hang_up(self) -> None:
        await self._terminal.aclose()

    async def run(self) -> None:
        """Pass keys in and record output until the shell exits."""
        try:
            with self._keys, self._waiting:
                async with anyio.create_task_group() as tasks:
                    tasks.start_soon(self._type)
                    await self._read()
                    tasks.cancel_scope.cancel()
        finally:
            self._recording.closed()

    async def _read(self) -> None:
        async for item in self._terminal:
            match item:
                case CommandStarted(line):
                    self._recording.ran(line)
                case CommandFinished(_, status, excused):
                    self._recording.finished(status, excused=excused)
                    self.last_command = item
                case str():
                    self._recording.output(item)
                    self._scrollback = (self._scrollback + item)[-SCROLLBACK:]
                    self.written += len(item)
            self._on_change()

    async def _type(self) -> None:
        with suppress(SandboxError):
            async for keys, pasted in self._waiting:
                self._waiting_characters -= len(keys)
                if not self._terminal.hides_input:
                    self._recording.keys(keys, pasted=pasted)
                await self._terminal.send(keys)
