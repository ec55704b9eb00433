"""Helpers for tables and queries."""

import secrets
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import JSON, Connection, Dialect, Enum, TypeDecorator, false, func, select
from sqlalchemy.dialects.postgresql import Insert, insert
from sqlmodel import Field, Session, SQLModel
from sqlmodel.sql.expression import SelectOfScalar

PAGE_SIZE = 20
Row = TypeVar("Row")

# Named constraints can be altered by later migrations, on SQLite too.
SQLModel.metadata.naming_convention = {
    "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "pk": "pk_%(table_name)s",
}


def now() -> datetime:
    return datetime.now(UTC)


def new_id() -> str:
    return secrets.token_hex(12)


def enum_column(kind: type[StrEnum]) -> Any:
    """Return a column type that reads back members of `kind`. It stores their values as plain text."""
    return Enum(kind, native_enum=False, length=None, values_callable=lambda members: [each.value for each in members])


def imported_column() -> Any:
    """Return the field that says that a row came from an export, so that this site has verified none of it."""
    return Field(default=False, sa_column_kwargs={"server_default": false()})


def upsert(table: type[SQLModel], **values: Any) -> Insert:
    """An INSERT that can be given an ON CONFLICT clause. The two databases spell it alike."""
    return insert(table).values(**values).execution_options(preserve_rowcount=True)


def one_page(session: Session, rows: SelectOfScalar[Row], number: int) -> tuple[Sequence[Row], bool]:
    """Return one page of rows, counted from 1, and whether another page follows."""
    found = session.exec(rows.offset((number - 1) * PAGE_SIZE).limit(PAGE_SIZE + 1)).all()
    return found[:PAGE_SIZE], len(found) > PAGE_SIZE


def acquire_lock(connection: Connection, name: str) -> None:
    """Hold the lock of this name until the transaction ends. Call it before reading what decides a write."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(name.encode()))))
    elif not connection.connection.in_transaction:
        # SQLite has one writer at a time, and sqlite3 opens a transaction only for a write.
        connection.exec_driver_sql("BEGIN IMMEDIATE")


@dataclass(frozen=True)
class Export:
    """A table's `__export__`, which says whose export its rows go into.

    Without one, a row is its user's: the one that its cascading foreign key to `user` names, or else the one who
    has the row that it cascades from.
    """

    through: Sequence[str] | None = None
    """Foreign key columns, any of which makes a row someone's. An empty list: nobody's, such as secrets."""
    without: Sequence[str] = ()
    """Columns that hold a secret, or somebody else's private words."""


class Validated(TypeDecorator[Any]):
    """A JSON column that is read back as `shape`, which is any type that pydantic knows."""

    impl = JSON(none_as_null=True)
    cache_ok = True

    def __init__(self, shape: Any) -> None:
        super().__init__()
        self.shape = shape
        self._adapter = TypeAdapter[Any](shape)

    def process_bind_param(self, value: Any, dialect: Dialect) -> Any:
        return None if value is None else self._adapter.dump_python(value, mode="json")

    def process_result_value(self, value: Any, dialect: Dialect) -> Any:
        return None if value is None else self._adapter.validate_python(value)
