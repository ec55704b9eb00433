"""Turns an uploaded file into a preview. A spreadsheet is kept meanwhile, so that its columns can be assigned."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from sqlmodel import Session, delete, select

from app.accounts.models import User
from app.bank import sheet
from app.bank.cells import MAX_COLUMNS, Row
from app.bank.columns import HEADINGS, NEEDED, SheetLayout, guess_layout
from app.bank.document import read_within_limit
from app.bank.problems import BankError
from app.decks import library
from app.decks.models import SheetUpload, StoredDeck
from app.messages import BadRequest, NotFound, Refusal, say

_HEADER_ROWS_OFFERED = 8


@dataclass(frozen=True)
class ColumnsForm:
    """What the form that assigns a sheet's columns shows."""

    upload_id: str
    header_row: int
    top_rows: list[Row]
    columns: list[sheet.SheetColumn]

    @property
    def left_out(self) -> list[str]:
        return [column.heading for column in self.columns if not column.holds]


def store_sheet(session: Session, user: User, path: Path, file: BinaryIO) -> SheetUpload:
    """Store a spreadsheet in place of the user's last one."""
    data = read_within_limit(path, file)
    library.discard_preview(session, user)
    session.add(upload := SheetUpload(owner_id=user.id, name=str(path), data=data))
    return upload


def get_upload(session: Session, user: User, upload_id: str) -> SheetUpload:
    if upload := session.exec(select(SheetUpload).filter_by(id=upload_id, owner_id=user.id)).first():
        return upload
    raise NotFound


def preview_sheet(session: Session, upload: SheetUpload) -> StoredDeck:
    """Read the sheet with its current layout, and store the preview under the upload's id."""
    session.exec(delete(StoredDeck).filter_by(id=upload.id, is_preview=True))
    if upload.layout:
        _check_layout(upload.layout)
    deck = sheet.read_sheet(Path(upload.name), upload.data, upload.layout)
    return library.store_preview(session, StoredDeck(id=upload.id, owner_id=upload.owner_id, content=deck))


def assign_columns(upload: SheetUpload, header_row: int, positions: Sequence[int], holds: Sequence[str]) -> None:
    if len(positions) != len(holds) or not set(holds) <= {*HEADINGS, ""}:
        raise BadRequest
    chosen = dict(zip(positions, holds, strict=True))
    upload.layout = SheetLayout(header_row, tuple(chosen.get(index, "") for index in range(MAX_COLUMNS + 1)))


def _check_layout(layout: SheetLayout) -> None:
    if not set(NEEDED) <= set(layout.columns):
        raise Refusal(say("Choose the column of the questions and the column of the model answers."))
    if any(layout.columns.count(column) > 1 for column in HEADINGS if column != "choices"):
        raise Refusal(say("Two columns have the same use. Only choices can take several columns."))


def columns_form(upload: SheetUpload | None) -> ColumnsForm | None:
    """Return the form for an upload, or None if it has no columns to choose between."""
    if upload is None:
        return None
    try:
        rows = sheet.read_rows(Path(upload.name), upload.data)
    except BankError:
        return None
    layout = upload.layout or guess_layout(rows)
    top = [row for place, row in enumerate(rows) if place < _HEADER_ROWS_OFFERED or row.number == layout.header_row]
    columns = sheet.columns_of(rows, layout)
    return ColumnsForm(upload.id, layout.header_row, top, columns) if len(columns) > 1 else None
