"""Everything of one user's, as a zip file. docs/hosting.md describes its layout."""

import json
from collections.abc import Iterator
from datetime import UTC, tzinfo
from importlib.metadata import version
from pathlib import Path
from typing import IO, Any
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from pydantic_core import to_jsonable_python
from sqlalchemy import JSON, LargeBinary, Table, type_coerce
from sqlalchemy import select as select_columns
from sqlmodel import Session, col, select

from app.accounts.models import User
from app.db import Validated, now
from app.hosting.export_page import PAGE, readable_page
from app.hosting.ownership import belongs_to, export_rules, owning_keys
from app.interviews.models import Mock, Turn
from app.language import Lang
from app.practice.models import Attempt, Recording, State
from app.practice.recordings import playable_bytes, recorded_bytes
from app.practice.service import is_visible
from app.storage.schema import revision_of

FORMAT = 1
# They are written as whole recordings.
AUDIO_TABLES = {"audio_chunk", "playback"}
SUFFIXES = {"audio/webm": "webm", "audio/ogg": "ogg", "audio/mp4": "m4a", "audio/mpeg": "mp3", "audio/wav": "wav"}

Row = dict[str, Any]


def write_export(
    session: Session, user: User, file: IO[bytes], local_dir: Path | None = None, lang: Lang = "ja", zone: tzinfo = UTC
) -> None:
    """Write the zip. `local_dir` is the folder of the owner's files about this computer."""
    counts = {}
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for table in export_rules():
            if table.name not in AUDIO_TABLES and (owning_keys(table) or table.name == "user"):
                counts[table.name] = _write_table(archive, table, _rows(session, user, table))
        _write_audio(archive, session, user)
        archive.writestr(PAGE, readable_page(session, user, archive.namelist(), lang, zone))
        if local_dir:
            for path in sorted(filter(Path.is_file, local_dir.rglob("*"))):
                archive.write(path, path.relative_to(local_dir.parent))
        about = {
            "format": FORMAT,
            "viva": version("mcp-viva"),
            "revision": revision_of(session.connection()),
            "exported_at": now().isoformat(),
            "rows": counts,
        }
        archive.writestr("export.json", json.dumps(about, indent=2))


def _rows(session: Session, user: User, table: Table) -> Iterator[Row]:
    asked = _asked_turns(session, user, table) if table.name == Turn.__tablename__ else {}
    # JSON as it is stored: parsing it into models only to write it out again would be most of the work.
    columns = [
        type_coerce(column, JSON).label(column.name) if isinstance(column.type, Validated) else column
        for column in table.columns
        if column.name not in export_rules()[table].without
    ]
    theirs = select_columns(*columns).where(belongs_to(user.id, table)).order_by(*table.primary_key)
    # No marks or model answers for a question that is unanswered, or whose mock or quiz is still going on.
    if table.name == "mark":
        withheld = select(Attempt.id).where(Attempt.user_id == user.id, ~is_visible())
        theirs = theirs.where(table.c.attempt_id.not_in(withheld))
    for row in session.connection().execute(theirs.execution_options(yield_per=50)).mappings():
        is_open = table.name == "attempt" and (row["withheld"] or row["state"] == State.DRAFT)
        shown = {"asked": {"prompt": row["asked"]["prompt"]}} if is_open else asked.get(row.get("id"), {})
        yield dict(row) | shown


def _asked_turns(session: Session, user: User, table: Table) -> dict[str | None, Row]:
    """Return what each opened turn of the user's released mocks asked, which is no longer a secret."""
    released = select(Turn).join(Mock).where(belongs_to(user.id, table), col(Mock.released_at).is_not(None))
    opened = session.exec(released.where(col(Turn.opened_at).is_not(None)))
    return {turn.id: {name: getattr(turn, name) for name in Turn.__export__.without} for turn in opened}


def _write_table(archive: ZipFile, table: Table, rows: Iterator[Row]) -> int:
    lines = []
    binary = [column.name for column in table.columns if isinstance(column.type, LargeBinary)]
    for row in rows:
        for name in binary:
            if row.get(name) is not None:
                path = _path_for(table, row, name if len(binary) > 1 else None)
                archive.writestr(path, row[name])
                row[name] = path
        lines.append(json.dumps(to_jsonable_python(row), ensure_ascii=False) + "\n")
    archive.writestr(f"tables/{table.name}.jsonl", "".join(lines).encode(errors="backslashreplace"))
    return len(lines)


def _path_for(table: Table, row: Row, column: str | None) -> str:
    """Return the path in the zip for a binary value. It is the row's key, made safe to unpack on any system."""
    key = "/".join(str(row[part.name]) for part in table.primary_key)
    parts = [part.replace("\\", quote("\\")) for part in key.split("/") if part.strip(".")]
    return "/".join(filter(None, ["files", table.name, *parts, column]))


def _write_audio(archive: ZipFile, session: Session, user: User) -> None:
    kept = select(Recording).join(Attempt).where(Attempt.user_id == user.id, ~col(Recording.audio_deleted))
    for recording in session.exec(kept).all():
        copies = {"audio": playable_bytes(session, recording)}
        if recording.seconds is not None:  # Until then, what is played is what was recorded.
            copies["audio/as-recorded"] = recorded_bytes(session, recording), recording.media_type
        for folder, (data, media_type) in copies.items():
            archive.writestr(f"{folder}/{recording.id}.{SUFFIXES.get(media_type, 'bin')}", data, ZIP_STORED)
