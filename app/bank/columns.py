"""The columns that a spreadsheet of questions may have, and finding them by their headings."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice

from app.bank.cells import HEADER_WITHIN_ROWS, Row, UnreadableSheet
from app.bank.choices import label_position
from app.messages import say

# An export writes the column's own name, or the first Japanese one.
HEADINGS = {
    "id": ("ID", "質問ID", "question id"),
    "topic": ("分野", "トピック", "テーマ", "topics"),
    "title": ("タイトル", "見出し"),
    "question": ("質問", "質問文", "問題", "問題文", "設問", "questions"),
    "answer": ("回答", "解答", "答え", "正解", "模範解答", "模範回答", "回答例", "解答例", "answers", "model answer"),
    "points": ("要点", "ポイント", "key points"),
    "follow_up": ("追加の質問", "追加質問", "follow-ups", "follow-up question"),
    "follow_up_answer": ("追加の質問の回答", "追加質問の回答"),
    "explanation": ("解説",),
    "choices": ("選択肢", "choice", "options", "option"),
}
NEEDED = ("question", "answer")

# Less certain headings, as patterns. Each counts only if no other column has one of the HEADINGS for the same thing.
_LIKELY = {
    "topic": "カテゴリー?|分類|ジャンル|単元|category|categories|section",
    "question": "q|問い?|prompt|(想定|面接)?(質問|問題|設問)の?(内容|事項|項目|本文|例)?|(interview)?question(text)?",
    "answer": (
        "a|ans|答|(想定|模範|期待する)?(回答|解答|答え|正解|正答)の?(内容|文|例|番号|記号)?"
        "|correct(answer|choice|option)?|(sample|expected|reference|right)answer|answer(text|key|number)"
    ),
}
_NUMBERED_CHOICE = re.compile(r"(?:選択肢|choice|option)(?:\d+|[a-zア-ン])")
_NOTE_MARKS = re.compile(r"[()\[\]【】〈〉《》<>/|\n※:・]| - ")
_NUMBER_NOTES = {"no", "number", "番号", "id"}
_NUMBERING = re.compile(r"(?:q|no|第|問|問題|質問|設問|question)?\W*(\d{1,4})(?:[-.]\d+)*問?\W*")


@dataclass(frozen=True)
class SheetLayout:
    """Where a sheet's headings are, and what each of its columns holds."""

    header_row: int
    """0 if the sheet has no headings."""
    columns: tuple[str, ...]
    """A key of HEADINGS for each column, or "" for one that is left out."""


def _plain(heading: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", heading).casefold())


_COLUMN_OF = {_plain(heading): column for column, others in HEADINGS.items() for heading in (column, *others)}


def exact_column(heading: str) -> str:
    """Return the column that a documented heading names, or ""."""
    return "choices" if _NUMBERED_CHOICE.fullmatch(plain := _plain(heading)) else _COLUMN_OF.get(plain, "")


def _likely_column(heading: str) -> str:
    """Return the one column that the parts of a heading name, as in 質問（必須） or "質問 / Question", or ""."""
    parts = {_plain(part) for part in _NOTE_MARKS.split(unicodedata.normalize("NFKC", heading[:200]))}
    named = {exact_column(part) for part in parts} - {""}
    named = named or {column for column, likely in _LIKELY.items() for part in parts if re.fullmatch(likely, part)}
    return named.pop() if len(named) == 1 and not ("question" in named and parts & _NUMBER_NOTES) else ""


def _named(row: Row) -> list[str]:
    columns = [exact_column(cell) or _likely_column(cell) for cell in row.cells]
    labels = [label_position(cell) for cell in row.cells]
    for index in range(1, len(columns)):
        # A, B, C or 1, 2, 3 are choices, and so is all that lies under a merged heading of choices.
        in_sequence = labels[index] and labels[index - 1] == (labels[index] or 0) - 1
        if in_sequence or (index in row.merged_left and columns[index - 1] == "choices"):
            columns[index - 1] = columns[index] = "choices"
    return columns


def is_header(row: Row) -> bool:
    return set(NEEDED) <= set(_named(row))


def is_exact_header(row: Row) -> bool:
    return set(NEEDED) <= set(map(exact_column, row.cells))


def has_header(rows: Iterable[Row]) -> bool:
    return any(map(is_header, islice(rows, HEADER_WITHIN_ROWS)))


def _likeliest_header(rows: list[Row]) -> Row | None:
    top = rows[:HEADER_WITHIN_ROWS]
    if headers := list(filter(is_header, top)):
        # Of headings that are merged over two rows, the second row has the details.
        return next((row for row in headers[1:2] if row.merged_above), headers[0])
    return next((row for row in top if set(NEEDED) & set(_named(row))), None)


def find_header(rows: list[Row]) -> Row:
    """Return the row of headings. Any rows above it are a title."""
    if header := _likeliest_header(rows):
        return header
    raise UnreadableSheet(
        say('no row has the headings "question" and "answer" (or 質問 and 回答), each in a cell of its own')
    )


def guess_layout(rows: list[Row]) -> SheetLayout:
    """Return the layout that the headings suggest. A needed column may be missing or repeated: see `positions`."""
    if (header := _likeliest_header(rows)) is None:
        return SheetLayout(rows[0].number if rows else 0, ())
    body = [row for row in rows if row.number > header.number and row.cells != header.cells]
    columns = _named(header)
    if sum(map(bool, header.cells)) > len(NEEDED):
        columns = ["" if one == "question" and _is_numbering(at, body) else one for at, one in enumerate(columns)]
    exact = {column for column, heading in zip(columns, header.cells, strict=True) if exact_column(heading)}
    for index, column in enumerate(columns):
        is_taken = column in exact or (column not in NEEDED and column in columns[:index])
        if is_taken and column != "choices" and not exact_column(header.cells[index]):
            columns[index] = ""
    return SheetLayout(header.number, tuple(columns))


def _is_numbering(index: int, body: list[Row]) -> bool:
    """Return whether a column only numbers the rows. Numbers that are all large, as 404 and 500 are, are content."""
    cells = [row.cell(index) for row in body if row.cell(index) and sum(map(bool, row.cells)) > 1]
    found = (_NUMBERING.fullmatch(unicodedata.normalize("NFKC", cell[:20]).casefold()) for cell in cells)
    numbers = [int(match[1]) for match in found if match]
    return len(numbers) > 0.75 * len(cells) and min(numbers) < 100


def positions(header: Row, columns: Sequence[str] | None = None) -> dict[str, int]:
    """Return each column's first index. Raises UnreadableSheet if a column is missing or repeated."""
    found: dict[str, int] = {}
    for index, column in enumerate(_named(header) if columns is None else columns):
        if column and found.setdefault(column, index) != index and column != "choices":
            cause = say(
                'the headings "%(first)s" and "%(second)s" both mean %(column)s; rename one',
                first=header.heading(found[column]),
                second=header.heading(index),
                column=column,
            )
            raise UnreadableSheet(cause, header.number)
    if missing := next((column for column in NEEDED if column not in found), None):
        cause = say(
            'the headings have no "%(column)s" (or %(japanese)s)', column=missing, japanese=HEADINGS[missing][0]
        )
        raise UnreadableSheet(cause, header.number)
    return found


def refuse_misspelt(header: Row, columns: Sequence[str]) -> None:
    """Raise UnreadableSheet if an unknown heading is nearly the name of a column that the sheet lacks."""
    absent = {_plain(column): column for column in HEADINGS if column not in columns}
    for heading, column in zip(header.cells, _named(header), strict=True):
        if not column and (near := get_close_matches(_plain(heading), absent, 1, 0.82)):
            cause = say(
                'the heading "%(heading)s" is not known; did you mean "%(nearest)s"?',
                heading=heading,
                nearest=absent[near[0]],
            )
            raise UnreadableSheet(cause, header.number)
