"""Holds an export while it arrives in parts, since a whole one can be larger than a request or a tunnel allows."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from app.accounts.models import User
from app.hosting.importing import archive
from app.messages import Refusal, say
from app.settings import Settings

_KEPT_FOR_SECONDS = 3600


def _folder(settings: Settings) -> Path:
    return settings.data_dir / "arriving"


def _interrupted() -> Refusal:
    return Refusal(say("The file did not arrive whole. Choose it again."), 409)


def add_part(settings: Settings, user: User, start: int, data: bytes) -> None:
    """Write a part of the user's upload. The first part starts it afresh, and sending one again changes nothing."""
    if start + len(data) > archive.MAX_EXPORT_MB * archive.MB:
        raise archive.TooLarge
    _folder(settings).mkdir(mode=0o700, parents=True, exist_ok=True)
    with (_folder(settings) / user.id).open("ab") as file:
        if start > file.tell():
            raise _interrupted()
        file.truncate(start)
        file.write(data)


@contextmanager
def take_upload(settings: Settings, user: User) -> Iterator[IO[bytes]]:
    """Open the user's upload, which is gone afterwards."""
    if not (path := _folder(settings) / user.id).exists():
        raise _interrupted()
    with path.open("rb") as file:
        discard_upload(settings, user.id)
        yield file


def discard_upload(settings: Settings, user_id: str) -> None:
    (_folder(settings) / user_id).unlink(missing_ok=True)


def discard_abandoned_uploads(settings: Settings) -> None:
    for path in _folder(settings).glob("*"):
        with suppress(FileNotFoundError):
            if path.stat().st_mtime < time.time() - _KEPT_FOR_SECONDS:
                path.unlink()
