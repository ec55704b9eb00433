"""Reads the tap's records, and keeps the fresh values that the page has asked for."""

import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from pydantic import ValidationError

from app.livecheck.fresh_values import FreshValues
from app.livecheck.recorded import RecordEntry, judge_record
from app.livecheck.report.schema import Report
from app.tap.recorder import MAX_RECORDS, make_records_dir, record_paths, records_dir

# Earlier values are kept so that their records keep their proofs.
_MAX_VALUES = 50
_VALUES_FILE = "fresh-values.txt"


@dataclass(frozen=True)
class TapRecord:
    """One connection between a host and a server."""

    id: str
    command: str
    started_at: datetime
    report: Report


def fresh_values(data_dir: Path) -> list[str]:
    """Return the values that were drawn, oldest first. The first call draws one."""
    return _saved_values(data_dir) or draw_value(data_dir)


def draw_value(data_dir: Path) -> list[str]:
    """Draw a new value, and return them all. It is a number, which a tool can take as a string too."""
    fresh = FreshValues()
    fresh.drawn = _saved_values(data_dir)[-_MAX_VALUES:]
    fresh.integer()
    (make_records_dir(data_dir) / _VALUES_FILE).write_text("\n".join(fresh.drawn), "utf-8")
    return fresh.drawn


def _saved_values(data_dir: Path) -> list[str]:
    with suppress(FileNotFoundError):
        return (records_dir(data_dir) / _VALUES_FILE).read_text("utf-8").split()
    return []


def read_records(data_dir: Path, values: list[str]) -> list[TapRecord]:
    """Return the connections, newest first, each judged against `values`."""
    records = []
    for path in record_paths(data_dir):
        with suppress(FileNotFoundError):  # A new tap removes the oldest record.
            records.append(_read(path, path.stat().st_size, tuple(values)))
    return [record for record in records if record]


def delete_records(data_dir: Path) -> None:
    shutil.rmtree(records_dir(data_dir), ignore_errors=True)


# An open page asks again and again, and a record changes only by growing.
@lru_cache(MAX_RECORDS + 4)
def _read(path: Path, size: int, values: tuple[str, ...]) -> TapRecord | None:
    entries = []
    for line in path.read_bytes()[:size].split(b"\n"):
        with suppress(ValidationError):  # The last line may be half written.
            entries.append(RecordEntry.model_validate_json(line))
    if not (entries and entries[0].at):
        return None
    return TapRecord(path.stem, entries[0].text, entries[0].at, judge_record(entries, values))
