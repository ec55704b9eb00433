"""Sorts the rows under a spreadsheet's headings into questions, section titles and rows to skip."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest

from app.bank.cells import Row
from app.bank.columns import is_exact_header

_SECTION_TITLE = re.compile(
    r"(?:第?\s*[\d一二三四五六七八九十]+\s*[章節部回週課](?!\w*[はのをに])|[■□◆◇●▼★]|#+ |【[^】]*】$"
    r"|(?:chapter|section|part|unit|lesson|week|day)\s*\d+\b)[^?。]*(?<!か)(?<!\.)",
    re.IGNORECASE,
)
_ONE_LINE_COLUMNS = ("id", "topic", "title")


def question_rows(header: Row, rows: Sequence[Row], positions: Mapping[str, int]) -> Iterator[tuple[str, Row]]:
    """Yield each row that may hold a question, with its topic: its own, or the last topic or section above it."""
    topic = ""
    for row in _joined([row for row in rows if row.number > header.number], positions):
        if section := _section_title(row, positions):
            topic = section
        elif not (is_exact_header(row) or row.cells == header.cells or "".join(row.cells) == "```"):
            topic = row.cell(positions.get("topic")) or topic
            yield " ".join(topic.split()), row


def _joined(rows: Sequence[Row], positions: Mapping[str, int]) -> list[Row]:
    """Join the rows that one question's cell is merged over, a line for each."""
    kept = {positions.get(column) for column in _ONE_LINE_COLUMNS}
    joined: list[Row] = []
    for row in rows:
        if not (joined and positions["question"] in row.merged_above):
            joined.append(row)
            continue
        pairs = enumerate(zip_longest(joined[-1].cells, row.cells, fillvalue=""))
        cells = [old if at in kept or at in row.merged_above else f"{old}\n{new}".strip() for at, (old, new) in pairs]
        joined[-1] = replace(joined[-1], cells=cells)
    return joined


def _section_title(row: Row, positions: Mapping[str, int]) -> str | None:
    """Return the text of a row that only starts a section. A question that lacks its answer is not one."""
    own = [index for index, cell in enumerate(row.cells) if cell and index not in row.merged_above]
    if len(own) != 1 or positions["answer"] in row.merged_above:
        return None
    title = row.cells[own[0]]
    is_merged = not row.merged_left.isdisjoint((positions["question"], positions["answer"]))
    is_worded_as_one = _SECTION_TITLE.fullmatch(unicodedata.normalize("NFKC", title))
    return title if is_merged or is_worded_as_one or own[0] == positions.get("topic") else None
