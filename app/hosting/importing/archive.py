"""Reads an export's zip file within limits, and checks each row against today's model of its table."""

import io
import json
import math
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from pathlib import PurePosixPath
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pydantic import TypeAdapter
from sqlalchemy import Table
from sqlalchemy.exc import StatementError
from sqlmodel import SQLModel

from app.db import now
from app.hosting.export import FORMAT, Row
from app.messages import Refusal, say
from app.sandbox import SandboxError
from app.storage.outages import outage_behind

MB = 2**20
MAX_EXPORT_MB = 2000
MAX_FILES = 100_000
MAX_ROW_MB = 16
MAX_TABLE_ROWS = 50_000
MAX_RECORDS_MB = 128
"""Of the tables that are read whole. Projects and audio are read one at a time."""
_MAX_DIRECTORY_MB = 24
_EARLIEST = datetime(2020, 1, 1, tzinfo=UTC)
_DAMAGE = (ValueError, LookupError, TypeError, OverflowError, RecursionError, EOFError, BadZipFile, zlib.error)


class NotAnExport(Refusal):
    def __init__(self) -> None:
        super().__init__(
            say("This is not a whole export of Viva's. Choose the zip file that “Download your data” saved.")
        )


class TooLarge(Refusal):
    def __init__(self) -> None:
        limits = say(
            "This export is too large. The limits are %(size)s MB in all, %(records)s MB of answers and checks, "
            "and %(rows)s records of each kind.",
            size=format(MAX_EXPORT_MB, ","),
            records=MAX_RECORDS_MB,
            rows=format(MAX_TABLE_ROWS, ","),
        )
        super().__init__(limits, 413)


@contextmanager
def reporting_damage(part: str) -> Iterator[None]:
    """Turn what goes wrong with malformed data into a refusal that names the part of the export."""
    try:
        yield
    except (*_DAMAGE, SandboxError, StatementError) as error:
        if outage_behind(error):
            raise
        raise Refusal(say("Part of this export is damaged (%(part)s). Download it again.", part=part)) from error


class _BoundedReads(io.FileIO):
    """Refuses one huge read, which is how ZipFile loads a directory of any length."""

    is_bounded = True

    def read(self, size: int | None = -1, /) -> bytes:
        if self.is_bounded and (size or 0) > _MAX_DIRECTORY_MB * MB:
            raise TooLarge
        return super().read(size)


class ExportFile:
    """An open export. It may have been unpacked and zipped again inside a folder, as on a Mac."""

    def __init__(self, file: IO[bytes]) -> None:
        self._unread = MAX_EXPORT_MB * MB
        try:
            self._zip = ZipFile(source := _BoundedReads(file.fileno(), closefd=False))
        except (*_DAMAGE, OSError, NotImplementedError) as error:
            raise NotAnExport from error
        source.is_bounded = False
        members = self._zip.infolist()
        if len(members) > MAX_FILES or sum(member.file_size for member in members) > self._unread:
            raise TooLarge
        abouts = [path for member in members if (path := PurePosixPath(member.filename)).name == "export.json"]
        is_plain = all(one.compress_type in {ZIP_STORED, ZIP_DEFLATED} and not one.flag_bits & 1 for one in members)
        if not (abouts and is_plain):
            raise NotAnExport
        folder = min(abouts, key=lambda path: len(path.parts)).as_posix().removesuffix("export.json")
        self._members = {member.filename.removeprefix(folder): member for member in members}
        self._check_format()

    def _check_format(self) -> None:
        try:
            is_newer = json.loads(self.read("export.json", MB))["format"] > FORMAT
        except (*_DAMAGE, NotImplementedError) as error:
            raise NotAnExport from error
        if is_newer:
            raise Refusal(say("A newer Viva made this export. Update this one, then import it again."))

    def __contains__(self, name: str) -> bool:
        return name in self._members

    def size(self, name: str) -> int:
        return self._members[name].file_size if name in self else 0

    def read(self, name: str, most: int) -> bytes:
        """Return a file's content. Raise ValueError if it is larger than `most` bytes."""
        if self.size(name) > most:
            raise ValueError("too large")
        with self._open(name) as member:
            return member.read(most + 1)

    def lines(self, model: type[SQLModel]) -> Iterator[Row]:
        """Yield a table's rows as they were written. A table that an earlier version lacked has none."""
        if path_of(model) not in self:
            return
        with io.BufferedReader(self._open(path_of(model))) as member:  # type: ignore[type-var]
            while line := member.readline(MAX_ROW_MB * MB):
                if not isinstance(row := json.loads(line.decode(), parse_float=_finite, parse_constant=_finite), dict):
                    raise TypeError("not a row")
                if b"\\ud" in line.lower():  # Half of a surrogate pair can be neither stored nor shown.
                    row = json.loads(json.dumps(row, ensure_ascii=False).encode(errors="replace"))
                yield row

    def _open(self, name: str) -> IO[bytes]:
        self._unread -= self.size(name)  # Many rows can name one file.
        if self._unread < 0:
            raise TooLarge
        try:
            return self._zip.open(self._members[name])
        except (OSError, NotImplementedError) as error:
            raise BadZipFile from error


def _finite(number: str) -> float:
    if not math.isfinite(value := float(number)):
        raise ValueError("not a finite number")
    return value


def table_of(model: type[SQLModel]) -> Table:
    return SQLModel.metadata.tables[str(model.__tablename__)]


def path_of(model: type[SQLModel]) -> str:
    return f"tables/{model.__tablename__}.jsonl"


@cache
def _adapters(model: type[SQLModel]) -> dict[str, TypeAdapter[Any]]:
    return {name: TypeAdapter[Any](field.annotation or Any) for name, field in model.model_fields.items()}


def typed_row(model: type[SQLModel], written: Row) -> Row:
    """Return the row with a value of the right type for each column. One that was added since gets its default."""
    row = {}
    for name, adapter in _adapters(model).items():
        field = model.model_fields[name]
        value = (
            written[name] if name in written or field.is_required() else field.get_default(call_default_factory=True)
        )
        row[name] = _storable(adapter.validate_python(value))
    return row


def _storable(value: object) -> object:
    """Return a value that both databases can hold, or raise ValueError. A time to come is taken as now."""
    match value:
        case datetime() if value.tzinfo is None or value < _EARLIEST:
            raise ValueError("not a time that Viva writes")
        case datetime():
            return min(value, now())
        case int() | float() if not abs(value) < 2**31:
            raise ValueError("too large a number")
    return value
