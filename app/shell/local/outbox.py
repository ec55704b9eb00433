"""Keeps what was recorded, in memory and in a private file, until Viva has acknowledged it."""

import fcntl
import os
import secrets
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from http import HTTPStatus
from itertools import islice
from pathlib import Path
from typing import BinaryIO, Self

from pydantic import ValidationError

from app.messages import Refusal
from app.shell.local.connection import Misunderstood, SiteAccess, VivaConnection
from app.shell.protocol import MAX_ITEMS, Recorded, RecordedItem, RecordReceipt, RecordUpdate
from app.workbench.evidence.moments import Closed

MAX_WAITING_MB = 64
_MAX_BATCH_BYTES = 2**20
_FOLDER = "unsent-recordings"
# After all others, whatever their number.
_LAST_NUMBER = 2**31 - 1


class Outbox:
    """The file's first line says where it goes, and each other line is an item. It is locked while in use."""

    def __init__(self, path: Path, file: BinaryIO, access: SiteAccess) -> None:
        self.access = access
        self._path = path
        self._file = file
        self._header_bytes = file.tell()
        self._lock = threading.Lock()
        self._waiting: deque[tuple[RecordedItem, int]] = deque()
        self._waiting_bytes = 0
        self._added = 0
        self._notices_after: int | None = None

    @classmethod
    def create(cls, data_dir: Path, access: SiteAccess) -> Self:
        for folder in data_dir, data_dir / _FOLDER:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = data_dir / _FOLDER / f"{secrets.token_hex(8)}.jsonl"
        file = os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT | os.O_APPEND, 0o600), "r+b", buffering=0)
        fcntl.flock(file, fcntl.LOCK_EX)
        file.write(access.model_dump_json().encode() + b"\n")
        return cls(path, file, access)

    @classmethod
    def left_behind(cls, data_dir: Path) -> Iterator[Self]:
        """Open the outboxes of shells that ended before everything was sent, oldest first."""
        for path in sorted((data_dir / _FOLDER).glob("*.jsonl"), key=os.path.getmtime):
            file = path.open("r+b", buffering=0)
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                outbox = cls(path, file, SiteAccess.model_validate_json(file.readline()))
            except (BlockingIOError, ValidationError):
                file.close()
                continue
            for line in file.read().splitlines():
                with suppress(ValidationError):  # The last line may have been cut short.
                    outbox._hold(RecordedItem.model_validate_json(line), len(line))
            outbox._hold(RecordedItem(number=_LAST_NUMBER, at=path.stat().st_mtime, what=Closed(tab=0)), 0)
            yield outbox

    @property
    def is_empty(self) -> bool:
        return not self._waiting

    @property
    def is_full(self) -> bool:
        return self._waiting_bytes > MAX_WAITING_MB * 2**20

    def has_sent(self, count: int) -> bool:
        """Return whether the first `count` items have been acknowledged."""
        with self._lock:
            return not self._waiting or self._waiting[0][0].number > count

    def __len__(self) -> int:
        """Return how many items were ever added."""
        return self._added

    def add(self, what: Recorded, at: float) -> None:
        with self._lock:
            self._added += 1
            item = RecordedItem(number=self._added, at=at, what=what)
            line = item.model_dump_json().encode() + b"\n"
            self._hold(item, len(line))
            with suppress(OSError):  # With a full disk, it is still sent from memory.
                self._file.write(line)

    def _hold(self, item: RecordedItem, size: int) -> None:
        self._waiting.append((item, size))
        self._waiting_bytes += size

    def send_some(self, viva: VivaConnection) -> RecordReceipt:
        """Send the oldest items, or only ask for news if there are none."""
        with self._lock:
            items, room = [], _MAX_BATCH_BYTES
            for item, size in islice(self._waiting, MAX_ITEMS):
                items.append(item)
                if (room := room - size) < 0:
                    break
        update = RecordUpdate(sent_at=time.time(), items=items, notices_after=self._notices_after)
        try:
            receipt = viva.ask("/record", RecordReceipt, update)
        except Refusal as refusal:
            # Viva's words for a request that it cannot read are meant for a page.
            if refusal.status == HTTPStatus.UNPROCESSABLE_ENTITY and not isinstance(refusal, Misunderstood):
                raise Misunderstood(viva.access.address, f"HTTP {refusal.status}") from refusal
            raise
        self._notices_after = receipt.timeline_length
        with self._lock:
            while self._waiting and self._waiting[0][0].number <= receipt.received:
                self._waiting_bytes -= self._waiting.popleft()[1]
            if items and not self._waiting:
                self._empty_file()
        return receipt

    def discard(self) -> None:
        with self._lock:
            self._waiting.clear()
            self._waiting_bytes = 0
            self._empty_file()

    def _empty_file(self) -> None:
        with suppress(OSError, ValueError):  # the latter once it is closed
            self._file.truncate(self._header_bytes)

    def close(self) -> None:
        """Release the file, and delete it unless something is still to be sent."""
        with self._lock:
            if not self._waiting:
                self._path.unlink(missing_ok=True)
            self._file.close()
