"""Recognises storage failures, as opposed to bugs in Viva."""

import errno
import shutil
import sqlite3

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, OperationalError

from app.messages import Refusal, say

MIN_FREE_BYTES = 2**20
_POSTGRES_DISK_FULL = "53100"
_SQLITE_OUT_OF_REACH = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_READONLY,
}


def outage_behind(error: BaseException) -> Refusal | None:
    """Return what to tell the user, if sending the same again may work later."""
    if _is_full_disk(error):
        return Refusal(say("The disk of Viva's server is full, so this was not saved. Tell whoever runs it."), 507)
    if _is_out_of_reach(error):
        return Refusal(say("Viva cannot reach its database just now. What was saved is safe. Try again shortly."), 503)
    return None


def try_writing(connection: Connection) -> None:
    """Make a write that changes nothing, which fails here or at its commit during an outage."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
        return
    # One page can still fit in SQLite's log when the few of a sign-in cannot.
    if shutil.disk_usage(str(connection.engine.url.database)).free < MIN_FREE_BYTES:
        raise OSError(errno.ENOSPC, "The database's disk is full")
    connection.exec_driver_sql("PRAGMA user_version = 0")


def is_damage(error: DBAPIError) -> bool:
    """Return whether SQLite found its file corrupt, or not a database at all."""
    return _sqlite_code(error) in {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}


def _sqlite_code(error: DBAPIError) -> int:
    """Return SQLite's primary result code, without the extended part."""
    return getattr(error.orig, "sqlite_errorcode", 0) & 0xFF


def _is_full_disk(error: BaseException) -> bool:
    if isinstance(error, DBAPIError):
        return _sqlite_code(error) == sqlite3.SQLITE_FULL or getattr(error.orig, "sqlstate", "") == _POSTGRES_DISK_FULL
    return isinstance(error, OSError) and error.errno in {errno.ENOSPC, errno.EDQUOT}


def _is_out_of_reach(error: BaseException) -> bool:
    if not isinstance(error, DBAPIError):
        return False
    # sqlite3 calls a mistake in a query "operational" too.
    if isinstance(error.orig, sqlite3.Error):
        return _sqlite_code(error) in _SQLITE_OUT_OF_REACH
    return error.connection_invalidated or isinstance(error, OperationalError)
