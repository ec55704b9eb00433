"""A spreadsheet's file as rows of text. What the rows mean is for app.bank.sheet."""

import csv
import io
import re
import unicodedata
import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from itertools import islice
from typing import Any
from xml.etree.ElementTree import iterparse
from zipfile import ZipFile

from charset_normalizer import from_bytes

from app.bank.excel_csv import unguarded
from app.language import Text
from app.messages import say

MAX_ROWS = 50_000
MAX_COLUMNS = 52
MAX_UNPACKED_MB = 20
HEADER_WITHIN_ROWS = 100

LOST_DATE = "#DATE!"
"""Stands for a cell such as 1-2 or 16:9, which Excel took for a date or a time."""

# Japanese Excel gives these formats by number alone. openpyxl does not know them, and would read a count of days.
_JAPANESE_FORMATS = {
    **dict.fromkeys((27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58), "yyyy/m/d"),
    **dict.fromkeys((32, 33), "h:mm"),
    **dict.fromkeys((34, 52, 55), "yyyy/m"),
    **dict.fromkeys((35, 53, 56), "m/d"),
}

_LAST_EXCEL_ROW = 1_048_576
_DELIMITERS = ",\t;"
# Windows-1252 can be valid Shift_JIS, as "What’s" is for "What痴". That gives no kana, and only kanji inside words.
_SURELY_JAPANESE = re.compile(r"[\u2010-\u30ff！-～]|(?<![A-Za-z])[一-鿿ｦ-ﾟ]{2}(?![A-Za-z])|\b[一-鿿]\b")
_INVISIBLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\u200b\ud800-\udfff\ufeff\ufffe\uffff]")


class UnreadableSheet(Exception):
    def __init__(self, cause: Text, row: int | None = None) -> None:
        self.cause, self.row = cause, row


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet shows it, however many lines its cells have."""
    cells: list[str]
    merged_above: frozenset[int] = frozenset()
    """The cells that are merged with the one above. They repeat its text."""
    merged_left: frozenset[int] = frozenset()
    """The cells that are merged with the one to their left. They are empty."""

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""

    def heading(self, index: int) -> str:
        """Return the name of a column under this row of headings: its heading, or else its letter."""
        return " ".join(self.cell(index).split()) or column_letter(index)


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def tidy(text: str) -> str:
    """Remove the invisible characters that copying and pasting leave, and normalise line breaks."""
    lines = _INVISIBLE.sub("", unicodedata.normalize("NFC", text)).replace("\xa0", " ").splitlines()
    return "\n".join(line.rstrip() for line in lines).strip()


def _filled(rows: Iterable[list[str]]) -> Iterator[Row]:
    size = count = 0
    for number, cells in enumerate(rows, 1):
        if not any(cells):
            continue
        # A workbook stores a repeated text once, so its own size says little.
        size, count = size + sum(map(len, cells)), count + 1
        if count > MAX_ROWS or size > MAX_UNPACKED_MB * 10**6:
            cause = say("the sheet is too large from here on; copy the questions to a new one")
            raise UnreadableSheet(cause, number)
        if any(cells := [tidy(cell) for cell in cells]):
            yield Row(number, cells)


def delimited_rows(data: bytes, has_header: Callable[[Iterable[Row]], bool]) -> list[Row]:
    """Split by whichever of comma, tab and semicolon gives a header, or else the most cells."""
    # By default, text with many symbols is refused as garbled.
    decoded = from_bytes(data, cp_isolation=["utf_8", "cp932", "utf_16"], threshold=1, preemptive_behaviour=False)
    # Accented letters in UTF-8 are valid Shift_JIS too, and can rank higher as that. The reverse does not happen.
    best = min(decoded, key=lambda match: "utf_8" not in match.could_be_from_charset, default=None)
    text = str(best)
    if best is None or (best.could_be_from_charset == ["cp932"] and not _SURELY_JAPANESE.search(text)):
        cause = say(
            "the text's encoding is neither UTF-8 nor Shift_JIS, and may be Western Excel's Windows-1252; "
            'save it as "CSV UTF-8" or as .xlsx'
        )
        raise UnreadableSheet(cause)

    def rank(delimiter: str) -> tuple[bool, int]:
        top = list(islice(_filled(_split(text, delimiter, strict=False)), HEADER_WITHIN_ROWS))
        return (True, 0) if has_header(top) else (False, sum(len(row.cells) for row in top))

    delimiter = max(_DELIMITERS, key=rank)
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
            return {sheet.title: _with_merges(list(_filled(_sheet_cells(sheet))), sheet) for sheet in shown}
    except UnreadableSheet:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file.
        raise UnreadableSheet(
            say("this is not an .xlsx workbook, or it is damaged or has a password; save it again as .xlsx or CSV")
        ) from None


def _sheet_cells(sheet: Any) -> Iterator[list[str]]:
    from openpyxl.utils.escape import unescape

    def text_of(cell: Any) -> str:
        return "" if cell.value is None else unescape(_as_typed(cell.value, cell.number_format))

    # Some programs write a size that is too small.
    sheet.reset_dimensions()
    last = None
    for row in sheet.iter_rows(max_row=_LAST_EXCEL_ROW, max_col=MAX_COLUMNS):
        # Every row that the file omits is the same object, and there may be a million.
        yield [] if row is last else [text_of(cell) for cell in row]
        last = row


def _merged_ranges(sheet: Any) -> Iterator[Any]:
    """Yield a sheet's merged ranges. openpyxl reads them only in the mode that builds every cell of each range."""
    from openpyxl.worksheet.cell_range import CellRange

    with sheet._get_source() as source:
        for _, element in iterparse(source):
            if element.tag.endswith("}mergeCell"):
                yield CellRange(element.attrib["ref"])
            element.clear()


def _with_merges(rows: list[Row], sheet: Any) -> list[Row]:
    numbers = [row.number for row in rows]
    budget = MAX_ROWS * 10  # Only a damaged file, whose ranges overlap, can need more.
    for merged in _merged_ranges(sheet):
        first, end = bisect_left(numbers, merged.min_row), bisect_right(numbers, merged.max_row)
        if (budget := budget - (end - first)) < 0:
            raise ValueError("too many merged cells")
        if (left := merged.min_col - 1) >= MAX_COLUMNS or merged.min_row not in numbers[first : first + 1]:
            continue
        covered = range(left + 1, min(merged.max_col, MAX_COLUMNS))
        rows[first] = replace(rows[first], merged_left=rows[first].merged_left.union(covered))
        for index in range(first + 1, end):
            rows[index].cells[left] = rows[first].cells[left]
            rows[index] = replace(rows[index], merged_above=rows[index].merged_above | {left})
    return rows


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
