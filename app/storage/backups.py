"""A backup is a SQLite file with Viva's tables, whichever database it was taken from."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DatabaseError

from app.db import now
from app.messages import Refusal, say
from app.settings import Settings
from app.storage.copying import copy_rows, tables_of
from app.storage.engines import connect, sqlite_engine, sqlite_path
from app.storage.outages import is_damage
from app.storage.schema import changing_tables, migrate, revision_of
from app.storage.usage_lock import exclusive_use


@contextmanager
def _closing(engine: Engine) -> Iterator[Engine]:
    try:
        yield engine
    finally:
        engine.dispose()


def back_up(settings: Settings, path: Path) -> None:
    """Write a consistent copy of the database, even while the site runs. `path` appears only when complete."""
    with (
        _closing(connect(settings)) as engine,
        engine.connect() as source,
        tempfile.TemporaryDirectory(dir=path.parent, prefix=".viva-backup-") as folder,
    ):
        if source.dialect.name == "postgresql":
            source.execution_options(isolation_level="REPEATABLE READ")
        if (revision := revision_of(source)) is None:
            raise Refusal(say("This database has nothing to back up. Check `VIVA_DATA_DIR` and `VIVA_DATABASE_URL`."))
        partial = Path(folder, "partial")
        partial.touch(0o600)
        if source.dialect.name == "sqlite":
            source.exec_driver_sql("VACUUM INTO ?", (str(partial),))
        else:
            with changing_tables(sqlite_engine(partial)) as target:
                migrate(target, revision)
                copy_rows(source, target)
        with partial.open("r+b") as file:
            os.fsync(file)
        partial.replace(path)


def _new_backup_path(name: str, settings: Settings) -> Path:
    folder = settings.data_dir / "backups"
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    return folder / f"{name}-{now():%Y%m%d-%H%M%S-%f}.db"


def back_up_before(occasion: str, settings: Settings) -> Path:
    back_up(settings, path := _new_backup_path(f"before-{occasion}", settings))
    return path


def restore(settings: Settings, path: Path, *, replace: bool = False) -> Path | None:
    """Load a backup of this or an earlier version, unless Viva is running. Return a copy of whatever it replaced."""
    with _reading(path) as (source, revision), exclusive_use(settings):
        replaced = _set_aside_if_damaged(settings) if replace and not settings.database_url else None
        with changing_tables(connect(settings)) as target:
            if revision_of(target):
                if not replace:
                    raise Refusal(say("This database already has data. To replace it, pass `--replace`."))
                replaced = back_up_before("restore", settings)
                # Only Viva's own tables, which are those in its backup.
                with _reading(replaced) as (old, _):
                    ours = list(tables_of(old).tables)
                tables_of(target, only=ours).drop_all(target)
            migrate(target, revision)
            copy_rows(source, target)
            migrate(target)
    return replaced


def _is_intact(database: Connection) -> bool:
    try:
        return database.exec_driver_sql("PRAGMA quick_check").scalar() == "ok"
    except DatabaseError as error:
        if is_damage(error):
            return False
        raise


def _set_aside_if_damaged(settings: Settings) -> Path | None:
    """Move a SQLite database that cannot be backed up into the backups folder, and return where it is."""
    path = sqlite_path(settings)
    with _closing(sqlite_engine(path)) as engine, engine.connect() as database:
        if _is_intact(database):
            return None
    kept = _new_backup_path("damaged", settings)
    for suffix in "-shm", "-wal", "":
        with suppress(FileNotFoundError):
            shutil.move(f"{path}{suffix}", f"{kept}{suffix}")
    return kept


@contextmanager
def _reading(path: Path) -> Iterator[tuple[Connection, str]]:
    """Open and verify a backup, and yield it with its revision."""
    with _closing(sqlite_engine(path)) as engine, engine.connect() as backup:
        if not (_is_intact(backup) and (revision := revision_of(backup))):
            raise Refusal(say("%(path)s is damaged, or is not a file that `viva backup` wrote.", path=path))
        yield backup, revision
