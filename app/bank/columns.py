"""The columns that a spreadsheet of questions may have, and finding them by their headings."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice

from app.bank.cells import Row, UnreadableSheet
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
}
NEEDED = ("question", "answer")

_HEADER_WITHIN_ROWS = 100


def _plain(heading: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", heading).casefold())


_COLUMN_OF = {_plain(heading): column for column, others in HEADINGS.items() for heading in (column, *others)}


def _named(row: Row) -> list[str | None]:
    return [_COLUMN_OF.get(_plain(cell)) for cell in row.cells]


def is_header(row: Row) -> bool:
    return set(NEEDED) <= set(_named(row))


def has_header(rows: Iterable[Row]) -> bool:
    return any(map(is_header, islice(rows, _HEADER_WITHIN_ROWS)))


def find_header(rows: list[Row]) -> Row:
    """Return the row of headings. Any rows above it are a title."""
    if has_header(rows):
        return next(filter(is_header, rows))
    for row in rows[:_HEADER_WITHIN_ROWS]:
        if set(NEEDED) & set(named := _named(row)):
            missing = next(column for column in NEEDED if column not in named)
            cause = say(
                'the headings have no "%(column)s" (or %(japanese)s)', column=missing, japanese=HEADINGS[missing][0]
            )
            raise UnreadableSheet(cause, row.number)
    raise UnreadableSheet(
        say('no row has the headings "question" and "answer" (or 質問 and 回答), each in a cell of its own')
    )


def positions(header: Row) -> dict[str, int]:
    """Return each known column's index. Other columns are ignored, unless their heading looks like a typo."""
    found: dict[str, int] = {}
    for index, column in enumerate(_named(header)):
        if column and found.setdefault(column, index) != index:
            first, second = header.cells[found[column]], header.cells[index]
            cause = say(
                'the headings "%(first)s" and "%(second)s" both mean %(column)s; rename one',
                first=first,
                second=second,
                column=column,
            )
            raise UnreadableSheet(cause, header.number)
    absent = {_plain(column): column for column in HEADINGS if column not in found}
    for heading in header.cells:
        if _plain(heading) not in _COLUMN_OF and (near := get_close_matches(_plain(heading), absent, 1, 0.82)):
            cause = say(
                'the heading "%(heading)s" is not known; did you mean "%(nearest)s"?',
                heading=heading,
                nearest=absent[near[0]],
            )
            raise UnreadableSheet(cause, header.number)
    return found
