"""Runs a server, and passes the three standard streams between it and the host. It imports little, to start quickly."""

import os
import select
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, NoReturn, cast

import platformdirs

from app.tap.recorder import Stream, TapRecorder

_CANNOT_RUN = 127  # as a shell's
_CHUNK_BYTES = 2**16
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
# A child that the server left behind may hold its pipes open.
_DRAIN_SECONDS = 1
# How long the recorder's thread may keep a waiting message from being passed on.
_SWITCH_SECONDS = 0.0005
# How long a signal may wait for its handler.
_SIGNAL_SECONDS = 0.2


def run_tap(command: Sequence[str], data_dir: Path | None = None) -> NoReturn:
    """Stand in for `command` until it ends, and then end as it did."""
    # Not by Settings, which is slow to import, and would let an unrelated wrong variable stop the server.
    data_dir = data_dir or Path(os.environ.get("VIVA_DATA_DIR") or platformdirs.user_data_path("viva"))
    sys.setswitchinterval(_SWITCH_SECONDS)
    recorder = TapRecorder(data_dir.expanduser(), command)
    try:
        pipe = subprocess.PIPE
        server = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0)
    except OSError as error:
        complaint = f"viva tap: {command[0]}: {error.strerror}"
        print(complaint, file=sys.stderr)
        recorder.take("stderr", f"{complaint}\n".encode())
        recorder.close(_CANNOT_RUN, stopped=False)
        sys.exit(_CANNOT_RUN)
    status = _relay(server, recorder)
    if status < 0:
        with suppress(OSError):  # SIGKILL has no handler to reset
            signal.signal(-status, signal.SIG_DFL)
        os.kill(os.getpid(), -status)
    os._exit(status)  # A thread may still be waiting for the host's input.


def _relay(server: subprocess.Popen[bytes], recorder: TapRecorder) -> int:
    stopped = threading.Event()

    def pass_signal(number: int, _: object) -> None:
        stopped.set()
        server.send_signal(number)

    def start(stream: Stream, source: int, sink: int) -> threading.Thread:
        thread = threading.Thread(target=_pump, args=(source, sink, partial(recorder.take, stream)), daemon=True)
        thread.start()
        return thread

    for number in _STOP_SIGNALS:
        signal.signal(number, pass_signal)
    stdin, stdout, stderr = (cast(IO[bytes], pipe).fileno() for pipe in (server.stdin, server.stdout, server.stderr))
    start("host", 0, stdin)
    outputs = [start("server", stdout, 1), start("stderr", stderr, 2)]
    status = _wait_for(server)

    deadline = time.monotonic() + _DRAIN_SECONDS
    for thread in outputs:
        thread.join(max(deadline - time.monotonic(), 0))
    recorder.close(status, stopped=stopped.is_set())
    # A slow host still gets the last bytes, unless it says to stop.
    for thread in outputs:
        while thread.is_alive() and not stopped.is_set():
            thread.join(_DRAIN_SECONDS)
    return status


def _wait_for(server: subprocess.Popen[bytes]) -> int:
    """Wait in short spells: a signal that another thread received does not interrupt the main thread's wait."""
    waiter = threading.Thread(target=server.wait, daemon=True)
    waiter.start()
    while waiter.is_alive():
        waiter.join(_SIGNAL_SECONDS)
    return server.wait()


def _pump(source: int, sink: int, record: Callable[[bytes], None]) -> None:
    """Copy until either end closes, and then close both, so that each side sees what it would without the tap."""
    with suppress(OSError):
        while select.select([source], [], []) and (chunk := os.read(source, _CHUNK_BYTES)):
            record(chunk)  # first, or the reply could be recorded before its request
            _write_all(sink, chunk)
    record(b"")
    # Replaced and not closed, so that no file opened later takes a standard stream's number.
    with open(os.devnull, "r+b") as nothing:  # noqa: PTH123
        for descriptor in (source, sink):
            os.dup2(nothing.fileno(), descriptor)


def _write_all(sink: int, chunk: bytes) -> None:
    while chunk:
        try:
            chunk = chunk[os.write(sink, chunk) :]
        except BlockingIOError:  # Some hosts hand over non-blocking pipes.
            select.select([], [sink], [])
