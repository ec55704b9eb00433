"""Writes one connection's record, as JSON lines, on a thread of its own. docs/own-computer.md gives the format."""

import json
import os
import shlex
import sys
import threading
import time
from collections import defaultdict, deque
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, Literal

from app.common.masking import MaskedLines, keys_among
from app.common.this_computer import local_dir, make_local_dir

Stream = Literal["host", "server", "stderr"]

MAX_RECORDS = 20
MAX_LINE_BYTES = 200_000
# The wire and the log are each recorded up to this size, so that a flood of one leaves room for the other.
MAX_PART_BYTES = 1_000_000
_MAX_COMMAND_CHARS = 2000
_ENTRY_BYTES = 60  # what an entry takes besides its text
_BATCH_SECONDS = 0.1


def records_dir(data_dir: Path) -> Path:
    return local_dir(data_dir) / "taps"


def make_records_dir(data_dir: Path) -> Path:
    make_local_dir(data_dir)
    records_dir(data_dir).mkdir(exist_ok=True)
    return records_dir(data_dir)


def record_paths(data_dir: Path) -> list[Path]:
    """Return the records, newest first."""
    return sorted(records_dir(data_dir).glob("*.jsonl"), reverse=True)


class TapRecorder:
    """Records whole lines. Whatever goes wrong with the record, `take` neither waits nor fails."""

    def __init__(self, data_dir: Path, command: Sequence[str]) -> None:
        self._began = time.monotonic()
        keys = keys_among(os.environ)
        self._masks: dict[Stream | None, MaskedLines] = defaultdict(lambda: MaskedLines(keys))
        self._waiting: deque[tuple[float, str, bytes, dict[str, Any]]] = deque()
        self._unfinished = dict.fromkeys(("host", "server", "stderr"), b"")
        self._skipping: set[Stream] = set()
        self._room = {"wire": MAX_PART_BYTES, "log": MAX_PART_BYTES}
        self._closing = threading.Event()
        self._note("start", os.fsencode(shlex.join(command)), at=time.time())
        self._writer = threading.Thread(target=self._keep_writing, args=[data_dir], daemon=True)
        self._writer.start()

    def take(self, stream: Stream, chunk: bytes) -> None:
        """Record the next bytes of a stream. An empty chunk means that it has ended."""
        if not chunk:
            self._finish_line(stream)
            self._note("closed", stream=stream)
            return
        if stream in self._skipping:
            _, newline, chunk = chunk.partition(b"\n")
            if newline:
                self._skipping.discard(stream)
        lines, newline, rest = (self._unfinished[stream] + chunk).rpartition(b"\n")
        if newline:
            self._keep(stream, lines + newline)
        if len(rest) > MAX_LINE_BYTES:
            self._skipping.add(stream)
            self._keep(stream, b"", kind="too-long")
            rest = b""
        self._unfinished[stream] = rest

    def close(self, status: int, *, stopped: bool) -> None:
        """End the record. `stopped` is whether the host sent a signal."""
        self._finish_line("server")
        self._finish_line("stderr")
        self._note("exit", status=status, stopped=stopped)
        self._closing.set()
        self._writer.join()

    def _finish_line(self, stream: Stream) -> None:
        rest, self._unfinished[stream] = self._unfinished[stream], b""
        if rest:
            self._keep(stream, rest)

    def _keep(self, stream: Stream, text: bytes, kind: str = "text") -> None:
        part = "log" if stream == "stderr" else "wire"
        if self._room[part] < 0:
            return
        self._room[part] -= len(text) + _ENTRY_BYTES
        if self._room[part] < 0:
            kind, text = "full", b""
        self._note(kind, text, stream=stream)

    def _note(self, kind: str, text: bytes = b"", **fields: Any) -> None:
        self._waiting.append((time.monotonic() - self._began, kind, text, fields))

    def _keep_writing(self, data_dir: Path) -> None:
        try:
            path = make_records_dir(data_dir) / f"{time.time_ns()}-{os.getpid()}.jsonl"
            with path.open("xb") as file:
                for old in record_paths(data_dir)[MAX_RECORDS:]:
                    old.unlink(missing_ok=True)
                while not self._closing.wait(_BATCH_SECONDS):
                    self._write_waiting(file)
                self._write_waiting(file)
        except OSError as error:
            with suppress(OSError):
                print(f"viva tap: not recording: {error}", file=sys.stderr)

    def _write_waiting(self, file: IO[bytes]) -> None:
        while self._waiting:
            seconds, kind, raw, fields = self._waiting.popleft()
            text = self._masks[fields.get("stream")].mask(raw.decode(errors="replace"))
            text = text[:_MAX_COMMAND_CHARS] if kind == "start" else text
            entry = {"time": round(seconds, 6), "kind": kind, **fields, "text": text}
            file.write(json.dumps(entry, ensure_ascii=False).encode() + b"\n")
        file.flush()
