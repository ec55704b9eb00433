"""Starts a program in a sandbox, and records its output on the timeline."""

import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from typing import Protocol

import anyio
from anyio.abc import ByteReceiveStream, TaskGroup

from app.livecheck.project.launch import Launch, may_start_warm
from app.livecheck.project.program import Program
from app.livecheck.report.schema import Party
from app.livecheck.report.timeline import TimelineLine
from app.livecheck.request import CheckRequest
from app.livecheck.state import Case
from app.livecheck.transports.stdout_watch import StdoutWrite, helper_files, take_write
from app.livecheck.transports.wire import LineSplitter, WireParser, WirePiece
from app.sandbox import LimitName, Limits, Process, Runtime, Sandbox, open_sandbox

# Short lines could keep Viva busy for long before they filled the sandbox's allowance of bytes.
MAX_LINES = 50_000
_NEWLINE_WAIT_SECONDS = 2
# Python takes seconds to exit on a busy machine, and what it has buffered is lost if it is killed first.
_PYTHON_EXIT_FACTOR = 4
# A child that the program left behind may hold its pipes open.
_DRAIN_SECONDS = 1
# Rich pads its lines to the terminal's width, which the sandbox sets very wide. An error's caret must keep its place.
_PADDING = re.compile(r"(?<! ) {60,}+(?![~^])|─{60,}")

STREAM_CLOSED = (anyio.EndOfStream, anyio.ClosedResourceError, anyio.BrokenResourceError)


class ProgramRun(Protocol):
    """What a diagnosis reads of a program, whether Viva ran it or `viva tap` recorded it."""

    party: Party
    log: list[TimelineLine]
    printed: list[TimelineLine]
    was_killed: bool
    lines_before_stop: int

    @property
    def status(self) -> int | None: ...

    @property
    def limit(self) -> LimitName | None: ...


class RunningProgram:
    def __init__(self, case: Case, party: Party, launch: Launch, process: Process, tasks: TaskGroup) -> None:
        self.party = party
        self.process = process
        self.log: list[TimelineLine] = []
        # stdout, where that is not the wire.
        self.printed: list[TimelineLine] = []
        self.stdout_writes: list[StdoutWrite] = []
        self.was_killed = False
        self.lines_before_stop = 0
        self._case = case
        self._box = launch.box
        self._is_python = launch.command[0] in ("python", f"{launch.box.runtime}/bin/python")
        self._tasks = tasks
        self._lines = 0
        self._readers: list[anyio.Event] = []

    @property
    def status(self) -> int | None:
        return self.process.returncode

    @property
    def limit(self) -> LimitName | None:
        return "output" if self._lines > MAX_LINES else self._box.limit

    def read_stderr(self) -> None:
        self._read(lambda: self._read_lines(self.process.stderr, "stderr", self.log))

    def read_stdout(self) -> None:
        self._read(lambda: self._read_lines(self.process.stdout, "stdout", self.printed))

    def read_wire(self, on_piece: Callable[[WirePiece], Awaitable[None]], on_end: Callable[[], None]) -> None:
        async def read() -> None:
            await self.relay(self.process.stdout, on_piece)
            on_end()

        self._read(read)

    async def relay(self, stream: ByteReceiveStream, on_piece: Callable[[WirePiece], Awaitable[None]]) -> None:
        """Parse what this program writes to `stream`, until it ends."""
        parser, is_open = WireParser(), True
        while is_open:
            pieces = None
            try:
                with anyio.move_on_after(_NEWLINE_WAIT_SECONDS if parser.awaits_newline() else None):
                    chunk = await stream.receive()
                    is_open = await self._count(chunk)
                    pieces = parser.feed(chunk)
            except STREAM_CLOSED:
                is_open = False
            for piece in parser.flush() if pieces is None else pieces:
                await on_piece(piece)

    async def send(self, text: str) -> None:
        with suppress(*STREAM_CLOSED):
            await self.process.stdin.send(f"{text}\n".encode())

    async def stop(self, patience: float) -> None:
        """Stop the program: close its input and keep reading, since buffered output comes only as it exits."""
        self.lines_before_stop = len(self.log)
        await self.process.stdin.aclose()
        with anyio.move_on_after(patience * (_PYTHON_EXIT_FACTOR if self._is_python else 1)):
            await self.process.wait()
        if self.process.returncode is None:
            self.was_killed = True
            await self.process.kill()
        with anyio.move_on_after(_DRAIN_SECONDS):
            for reader in self._readers:
                await reader.wait()
        ending = "stopped by Viva" if self.was_killed else f"exit {self.process.returncode}"
        self._case.timeline.add("exit", self.party, f"{self.limit} limit" if self.limit else ending, keep=True)

    def _read(self, reader: Callable[[], Awaitable[None]]) -> None:
        done = anyio.Event()
        self._readers.append(done)

        async def read() -> None:
            await reader()
            done.set()

        self._tasks.start_soon(read)

    async def _read_lines(self, stream: ByteReceiveStream, kind: str, into: list[TimelineLine]) -> None:
        def record(texts: list[str]) -> None:
            for text, write in map(take_write, texts):
                self.stdout_writes += [write] if write else []
                if write and not text:
                    continue
                text = _PADDING.sub("  ", text)
                into.append(self._case.timeline.add(kind, self.party, text, keep=bool(self._case.fresh.within(text))))
                self._case.watch_for_secret(text, "log")

        lines = LineSplitter()
        with suppress(*STREAM_CLOSED):
            while True:
                chunk = await stream.receive()
                record(lines.feed(chunk))
                if not await self._count(chunk):
                    break
        record(lines.flush())

    async def _count(self, chunk: bytes) -> bool:
        """Count the chunk's lines, and return whether the program is still within the limit."""
        self._lines += chunk.count(b"\n")
        if self._lines > MAX_LINES:
            await self.process.kill()
        return self._lines <= MAX_LINES


@asynccontextmanager
async def open_box(
    request: CheckRequest, runtime: Runtime | None, helpers: Mapping[str, bytes] | None = None
) -> AsyncIterator[Sandbox]:
    limits = Limits(seconds=request.deadlines.total)
    async with open_sandbox(runtime, limits=limits, confined=request.confined, helpers=helpers) as box:
        yield box


def open_box_for(case: Case, program: Program | None, runtime: Runtime | None) -> AbstractAsyncContextManager[Sandbox]:
    """Open the sandbox for a candidate's program: one of the pool's, if the program is likely to start warm."""
    if case.pool and case.request.confined and program and runtime and may_start_warm(program):
        return case.pool.open(runtime, case.request.deadlines.total)
    return open_box(case.request, runtime, helper_files())


@asynccontextmanager
async def start(case: Case, party: Party, launch: Launch) -> AsyncIterator[RunningProgram]:
    process = await launch.box.spawn(launch.command, env=launch.env, cwd=launch.cwd)
    async with process.stdin, process.stdout, process.stderr, anyio.create_task_group() as tasks:
        running = RunningProgram(case, party, launch, process, tasks)
        running.read_stderr()
        yield running
        tasks.cancel_scope.cancel()
