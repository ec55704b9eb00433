"""A spreadsheet's file as rows of text. What the rows mean is for app.bank.sheet."""

import csv
import io
import re
import unicodedata
import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Any
from zipfile import ZipFile

from charset_normalizer import from_bytes

from app.bank.excel_csv import unguarded
from app.language import Text
from app.messages import say

MAX_ROWS = 50_000
MAX_COLUMNS = 52
MAX_UNPACKED_MB = 20

LOST_DATE = "#DATE!"
"""Stands for a cell such as 1-2 or 16:9, which Excel took for a date or a time."""

# Japanese Excel gives these formats by number alone. openpyxl does not know them, and would read a count of days.
_JAPANESE_FORMATS = {
    **dict.fromkeys((27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58), "yyyy/m/d"),
    **dict.fromkeys((32, 33), "h:mm"),
    **dict.fromkeys((34, 52, 55), "yyyy/m"),
    **dict.fromkeys((35, 53, 56), "m/d"),
}

_INVISIBLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\u200b\ud800-\udfff\ufeff\ufffe\uffff]")


class UnreadableSheet(Exception):
    def __init__(self, cause: Text, row: int | None = None) -> None:
        self.cause, self.row = cause, row


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet shows it, however many lines its cells have."""
    cells: list[str]


def tidy(text: str) -> str:
    """Remove the invisible characters that copying and pasting leave, and normalise line breaks."""
    lines = _INVISIBLE.sub("", unicodedata.normalize("NFC", text)).replace("\xa0", " ").splitlines()
    return "\n".join(line.rstrip() for line in lines).strip()


def _filled(rows: Iterable[list[str]]) -> Iterator[Row]:
    size = 0
    for number, cells in enumerate(rows, 1):
        # A workbook stores a repeated text once, so its own size says little.
        size += sum(map(len, cells))
        if number > MAX_ROWS or size > MAX_UNPACKED_MB * 10**6:
            cause = say("the sheet is too large from here on; copy the questions to a new one")
            raise UnreadableSheet(cause, number)
        if any(cells) and any(cells := [tidy(cell) for cell in cells]):
            yield Row(number, cells)


def delimited_rows(data: bytes, has_header: Callable[[Iterable[Row]], bool]) -> list[Row]:
    """Split by whichever of comma, tab and semicolon gives a header, and else by commas."""
    # By default, text with many symbols is refused as garbled.
    decoded = from_bytes(data, cp_isolation=["utf_8", "cp932", "utf_16"], threshold=1, preemptive_behaviour=False)
    # Accented letters in UTF-8 are valid Shift_JIS too, and can rank higher as that. The reverse does not happen.
    if (best := min(decoded, key=lambda match: "utf_8" not in match.could_be_from_charset, default=None)) is None:
        raise UnreadableSheet(say('the text is neither UTF-8 nor Shift_JIS; save it as "CSV UTF-8" or as .xlsx'))
    text = str(best)
    delimiter = next((each for each in ",\t;" if has_header(_filled(_split(text, each, strict=False)))), ",")
    return list(_filled(_split(text, delimiter, strict=True)))


def _split(text: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    number = 1
    try:
        for cells in csv.reader(
            io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict
        ):
            # What lies past the last column stays, as one cell, so that it is noticed.
            yield [*map(unguarded, cells[:MAX_COLUMNS]), "".join(cells[MAX_COLUMNS:])]
            number += 1
    except csv.Error:
        if strict:
            cause = say(
                'a cell that starts with " does not end with one, or is far too long; inside quotes, write " as ""'
            )
            raise UnreadableSheet(cause, number) from None


def workbook_rows(data: bytes) -> dict[str, list[Row]]:
    """Return the rows of each visible sheet, by its name."""
    import openpyxl  # Slow to import, and most commands read no workbook.
    from openpyxl.styles.numbers import BUILTIN_FORMATS

    BUILTIN_FORMATS.update(_JAPANESE_FORMATS)

    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()) > MAX_UNPACKED_MB * 10**6:
            raise UnreadableSheet(
                say(
                    "the workbook unpacks to over %(megabytes)s MB; copy the questions to a new one",
                    megabytes=MAX_UNPACKED_MB,
                )
            )
        # It warns of styles and drop-down lists that it would not save again.
        with warnings.catch_warnings(action="ignore"):
            workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            shown = (sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible")
            return {sheet.title: list(_filled(_sheet_cells(sheet))) for sheet in shown}
    except UnreadableSheet:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file.
        raise UnreadableSheet(
            say("this is not an .xlsx workbook, or it is damaged or has a password; save it again as .xlsx or CSV")
        ) from None


def _sheet_cells(sheet: Any) -> Iterator[list[str]]:
    from openpyxl.utils.escape import unescape

    # Some programs write a size that is too small.
    sheet.reset_dimensions()
    for row in sheet.iter_rows(max_col=MAX_COLUMNS):
        yield ["" if cell.value is None else unescape(_as_typed(cell.value, cell.number_format)) for cell in row]


def _as_typed(value: object, number_format: str) -> str:
    """Return a cell as it was typed, although Excel stored it as a number or a date."""
    match value:
        case bool():
            return str(value).upper()
        case int() | float() if number_format.endswith("%"):
            return f"{value * 100:.15g}%"
        case int() | float() if re.fullmatch(r"0+(\.0+)?", number_format):
            return f"{value:0{len(number_format)}.{len(number_format.partition('.')[2])}f}"
        case int() | float():
            return f"{value:.15g}"
        case datetime() if {"y", "d"} <= set(number_format.lower()):
            return str(value).removesuffix(" 00:00:00")
        case datetime() | time() | timedelta():
            return LOST_DATE
        case _:
            return str(value)
