"""Keeps a restore and a running Viva apart. Each running process shares a lock, which a restore needs alone."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Engine, event, func, select

from app.messages import Refusal, say
from app.settings import Settings
from app.storage.engines import connect

# PostgreSQL keeps locks with two keys apart from those of app.db.acquire_lock, which have one.
_POSTGRES_KEYS = (0x56495641, 1)


class DatabaseInUse(Refusal):
    def __init__(self) -> None:
        super().__init__(
            say("Viva is running on this database, so nothing was changed. Stop it and its workers, then try again.")
        )


@contextmanager
def _folder_lock(folder: Path, mode: int) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, mode)
        except BlockingIOError:
            raise DatabaseInUse from None
        yield
    finally:
        os.close(descriptor)


@contextmanager
def shared_use(settings: Settings, engine: Engine) -> Iterator[None]:
    """Mark the database as in use during the block. The mark ends with the process, however that ends."""
    if not settings.database_url:
        with _folder_lock(settings.data_dir, fcntl.LOCK_SH):
            yield
        return

    # On every connection of the pool, so that the lock comes back after PostgreSQL restarts.
    def lock(connection: Any, _record: object) -> None:
        connection.execute("SELECT pg_advisory_lock_shared(%s, %s)", _POSTGRES_KEYS)
        connection.commit()

    event.listen(engine, "connect", lock)
    try:
        engine.dispose()
        engine.connect().close()
        yield
    finally:
        event.remove(engine, "connect", lock)
        engine.dispose()


@contextmanager
def exclusive_use(settings: Settings) -> Iterator[None]:
    """Refuse if Viva is running on the database, and keep it from starting during the block."""
    if not settings.database_url:
        with _folder_lock(settings.data_dir, fcntl.LOCK_EX | fcntl.LOCK_NB):
            yield
        return
    with connect(settings).connect() as connection:
        connection.detach()  # So that closing it ends the lock.
        if not connection.scalar(select(func.pg_try_advisory_lock(*_POSTGRES_KEYS))):
            raise DatabaseInUse
        yield
