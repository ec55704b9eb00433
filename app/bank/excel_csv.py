"""Writes CSV that Excel opens correctly, in Japanese too."""

import csv
import io
import re
from collections.abc import Iterable

from app.language import Lang, Text

# Japanese Excel takes the full-width signs for formulas too.
_FORMULA = r"'*\s*[=+\-@＝＋－＠]"


def excel_csv(rows: Iterable[Iterable[str | int | Text]], lang: Lang) -> bytes:
    """Return rows as CSV with a byte order mark, without which Japanese Excel reads it as Shift_JIS."""
    file = io.StringIO()
    csv.writer(file).writerows(
        [_guarded(cell.get(lang) if isinstance(cell, Text) else cell) for cell in row] for row in rows
    )
    return file.getvalue().encode("utf-8-sig")


def _guarded(cell: str | int) -> str | int:
    return f"'{cell}" if isinstance(cell, str) and re.match(_FORMULA, cell) else cell


def unguarded(cell: str) -> str:
    """Remove the apostrophe that keeps a cell from being run as a formula."""
    return cell[1:] if re.match(f"'{_FORMULA}", cell) else cell
