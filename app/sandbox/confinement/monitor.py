"""The thread that starts one sandbox, reads its supervisor's replies, enforces its limits and waits for its end.

It is a thread so that the limits hold even while the event loop is busy.
"""

import itertools
import marshal
import os
import selectors
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from io import FileIO
from typing import Any, NamedTuple

import anyio

from app.sandbox.confinement.limits import Gauge, LimitName, Limits
from app.sandbox.confinement.start_failures import diagnose
from app.sandbox.errors import ended
from app.sandbox.inside.supervisor import MAX_DESCRIPTORS, NICENESS, REPLY, REQUEST, numbers, rights

_WATCH_SECONDS = 0.05
_MAX_REST_SECONDS = 60
_START_SECONDS = 30


class SupervisorReply(NamedTuple):
    value: int
    files: list[FileIO]  # open until the sandbox is closed


def _future() -> Future[SupervisorReply]:
    future: Future[SupervisorReply] = Future()
    future.set_running_or_notify_cancel()  # a waiter that is cancelled cannot cancel it
    return future


def close_file(file: FileIO) -> None:
    """Close it, and wake any task that waits on it."""
    if not file.closed:
        anyio.notify_closing(file)
        file.close()


class SandboxMonitor:
    def __init__(self, start: Callable[[int], subprocess.Popen[bytes]], limits: Limits) -> None:
        self.limits = limits
        self.limit: LimitName | None = None
        self.gauge: Gauge | None = None
        self.supervisor_pid = 0
        self.ready = _future()
        self.finished = _future()
        self._deadline: float | None = None
        self._tickets = itertools.count(1)
        self._waiting: dict[int, Future[SupervisorReply]] = {}
        self._exits: set[int] = set()
        self._files: list[FileIO] = []
        self._lock = threading.Lock()
        self._over = False
        self._is_resting = False
        self._sender = ThreadPoolExecutor(1, "sandbox-sender")
        self._control, theirs = socket.socketpair()
        if sys.platform == "linux":
            self._control.setsockopt(socket.SOL_SOCKET, socket.SO_PASSCRED, 1)
        threading.Thread(target=self._run, args=(start, theirs), name="sandbox-monitor", daemon=True).start()

    def ask(self, name: str, *arguments: Any, descriptors: Sequence[int] = ()) -> Future[SupervisorReply]:
        """Have the supervisor call one of its methods."""
        body = marshal.dumps((name, arguments))
        ticket, future = self._expect()
        self._sender.submit(self._send, ticket, body, [os.dup(descriptor) for descriptor in descriptors])
        return future

    def expect_exit(self) -> tuple[int, Future[SupervisorReply]]:
        """Return a ticket for a process about to start, and a future of its exit status. The first starts the clock."""
        if self._deadline is None and self.limits.seconds is not None:
            self._deadline = time.monotonic() + self.limits.seconds
        ticket, future = self._expect()
        self._exits.add(ticket)
        return ticket, future

    def rest(self) -> None:
        """Look less and less often, while nothing but Viva's own code runs in the sandbox."""
        self._is_resting = True

    def resume(self, seconds: float | None) -> Future[SupervisorReply]:
        """End the rest, and allow `seconds` from now."""
        self._is_resting = False
        self._deadline = None if seconds is None else time.monotonic() + seconds
        return self.ask("ping")  # the reply wakes the thread

    def end(self, limit: LimitName | None = None) -> None:
        self.limit = self.limit or limit
        with suppress(OSError):
            self._control.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        """Free the descriptors, on the event loop's thread and after `end`."""
        self.finished.result()
        self._sender.shutdown()
        self._control.close()
        if self.gauge:
            self.gauge.close()
            self.gauge = None
        for file in self._files:
            close_file(file)

    def _expect(self) -> tuple[int, Future[SupervisorReply]]:
        with self._lock:
            if self._over:
                raise ended()
            ticket = next(self._tickets)
            future = self._waiting[ticket] = _future()
        return ticket, future

    def _send(self, ticket: int, body: bytes, descriptors: list[int]) -> None:
        with suppress(OSError):  # the sandbox is ending, and whoever waits will hear that
            self._control.sendmsg([REQUEST.pack(ticket, len(body))], rights(descriptors))
            self._control.sendall(body)
        for descriptor in descriptors:
            os.close(descriptor)

    def _run(self, start: Callable[[int], subprocess.Popen[bytes]], theirs: socket.socket) -> None:
        try:
            with theirs:
                process = start(theirs.fileno())
            with process:
                self._monitor_until_exit(process)
        except Exception as error:
            if self.ready.done():
                raise
            self.ready.set_exception(error)
        finally:
            with self._lock:
                self._over = True
            for ticket, future in self._waiting.items():
                if ticket in self._exits:
                    future.set_result(SupervisorReply(-signal.SIGKILL, []))
                else:
                    future.set_exception(ended())
            self.finished.set_result(SupervisorReply(0, []))

    def _monitor_until_exit(self, process: subprocess.Popen[bytes]) -> None:
        try:
            with selectors.DefaultSelector() as selector, suppress(ConnectionError):
                selector.register(self._control, selectors.EVENT_READ)
                if not selector.select(_START_SECONDS):
                    process.kill()
                    raise diagnose(f"no answer in {_START_SECONDS} seconds")
                self._greet(process)
                self._watch(selector)
        finally:
            self.end()
            # Closing the socket is enough, but a signal does not have to wait for a turn on a busy processor.
            if self.gauge and process.poll() is None:
                with suppress(ProcessLookupError):
                    os.kill(self.supervisor_pid, signal.SIGKILL)
        _, complaint = process.communicate()
        if not self.ready.done():
            raise diagnose(complaint.decode(errors="replace"))

    def _greet(self, process: subprocess.Popen[bytes]) -> None:
        _, ancillary = self._receive()
        self.supervisor_pid = process.pid
        if sys.platform == "linux":
            self.supervisor_pid = numbers(ancillary, socket.SCM_CREDENTIALS)[0]
        if gauged := numbers(ancillary, socket.SCM_RIGHTS):
            self.gauge = Gauge(*gauged)
        self.ready.set_result(SupervisorReply(0, []))

    def _watch(self, selector: selectors.BaseSelector) -> None:
        next_look, pause = 0.0, _WATCH_SECONDS
        while not self.limit:
            if selector.select(pause):
                self._hear()
            pause = min(2 * pause, _MAX_REST_SECONDS) if self._is_resting else _WATCH_SECONDS
            if (now := time.monotonic()) >= next_look:
                next_look = now + _WATCH_SECONDS
                self._look()
                if self.gauge:
                    self.gauge.lower_sessions(NICENESS)

    def _look(self) -> None:
        if self.gauge and (limit := self.gauge.exceeded(self.limits)):
            self.end(limit)
        elif self._deadline is not None and time.monotonic() > self._deadline:
            self.end("time")

    def _receive(self) -> tuple[bytes, list[tuple[int, int, bytes]]]:
        record, ancillary, _, _ = self._control.recvmsg(REPLY.size, 2 * socket.CMSG_SPACE(4 * MAX_DESCRIPTORS))
        if not record:
            raise ConnectionResetError
        for descriptor in numbers(ancillary, socket.SCM_RIGHTS):
            os.set_inheritable(descriptor, False)
        return record, ancillary

    def _hear(self) -> None:
        record, ancillary = self._receive()
        ticket, errno, value = REPLY.unpack(record)
        files = [FileIO(descriptor, "r+") for descriptor in numbers(ancillary, socket.SCM_RIGHTS)]
        self._files = [file for file in self._files if not file.closed] + files
        if errno or ticket in self._exits:
            self._look()  # a full disk may be what made it fail
            self._exits.discard(ticket)
        future = self._waiting.pop(ticket)
        if errno:
            future.set_exception(ended() if self.limit else OSError(errno, os.strerror(errno)))
        else:
            future.set_result(SupervisorReply(value, files))
