"""Connections to SQLite and PostgreSQL, set up to behave alike."""

import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, make_url

from app.settings import Settings

_LOCK_TIMEOUT_SECONDS = 30
# Parameters hold people's answers, which must stay out of logs. A pool with a limit could deadlock, since some
# requests use two connections. The connection that was used last has the warmest caches.
_OPTIONS: dict[str, Any] = {"hide_parameters": True, "pool_size": 10, "max_overflow": -1, "pool_use_lifo": True}
# Either end notices within half a minute that the other's machine has gone.
_POSTGRES_DEFAULTS = {"connect_timeout": "5", "keepalives_idle": "10", "tcp_user_timeout": "30000"}
_POSTGRES_SESSION = (
    f"SET timezone = 'UTC'; SET lock_timeout = '{_LOCK_TIMEOUT_SECONDS}s'; "
    "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 4"
)


def connect(settings: Settings) -> Engine:
    """Connect to the site's database, without migrating it."""
    if settings.database_url:
        return _postgres_engine(make_url(settings.database_url.get_secret_value()))
    settings.data_dir.mkdir(parents=True, exist_ok=True, mode=0o700)
    engine = sqlite_engine(sqlite_path(settings))
    event.listen(engine, "connect", _configure_sqlite)
    return engine


def sqlite_path(settings: Settings) -> Path:
    return settings.data_dir / "viva.db"


def sqlite_engine(path: Path) -> Engine:
    url = URL.create("sqlite", database=str(path))
    return create_engine(url, connect_args={"timeout": _LOCK_TIMEOUT_SECONDS}, **_OPTIONS)


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")


def truncate_wal(engine: Engine) -> None:
    """Empty SQLite's write-ahead log, which holds copies of deleted rows. It gives up soon, since writers wait."""
    if engine.dialect.name == "sqlite":
        with engine.connect() as connection:
            connection.detach()
            connection.exec_driver_sql("PRAGMA busy_timeout = 200")
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def _postgres_engine(url: URL) -> Engine:
    from psycopg import Connection
    from psycopg.abc import Buffer
    from psycopg.types.string import StrDumperUnknown

    class TextWithoutNul(StrDumperUnknown):
        """PostgreSQL's text cannot hold a NUL, which SQLite's can and an address or a program's output may."""

        def dump(self, obj: str) -> Buffer | None:
            return super().dump(obj.replace("\0", "\N{REPLACEMENT CHARACTER}"))

    def configure(connection: Connection, _record: object) -> None:
        connection.adapters.register_dumper(str, TextWithoutNul)
        connection.execute(_POSTGRES_SESSION)
        connection.commit()

    url = url.set(drivername="postgresql+psycopg", query={**_POSTGRES_DEFAULTS, **url.query})
    engine = create_engine(url, client_encoding="utf8", pool_pre_ping=True, **_OPTIONS)
    event.listen(engine, "connect", configure)
    return engine
