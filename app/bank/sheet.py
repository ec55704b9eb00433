"""A spreadsheet with a question in each row, as a deck."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from app.bank import drafting
from app.bank.cells import LOST_DATE, Row, UnreadableSheet, delimited_rows, workbook_rows
from app.bank.choices import as_choices, find_right_choice
from app.bank.columns import (
    NEEDED,
    SheetLayout,
    exact_column,
    find_header,
    guess_layout,
    has_header,
    is_exact_header,
    positions,
    refuse_misspelt,
)
from app.bank.drafting import MAX_POINTS, MAX_QUESTIONS, MAX_TEXT_CHARS, written
from app.bank.key_points import LIST_MARK
from app.bank.problems import BankError, Problem
from app.bank.schema import Deck, Id, Part, Point, Question, Topic
from app.bank.sheet_rows import question_rows
from app.language import Lang, Text
from app.messages import say

SUFFIXES = (".csv", ".tsv", ".xlsx")
OTHER_SUFFIXES = (".txt", ".xlsm", ".xls", ".ods", ".numbers")
"""Read or explained when such a file is named, and passed over in a folder."""

_MAX_PROBLEMS = 20
_ID = TypeAdapter(Id)
_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|REF!|VALUE!|DIV/0!|NUM!|ERROR!|N/A)")
# Between the semicolons and bars that are not inside `code`.
_LISTED_ITEM = re.compile(r"(?:`[^`]*`|[^;|；｜])+")


class SheetColumn(NamedTuple):
    """A column that has text in it, and what it is read as."""

    position: int
    heading: str
    holds: str
    """A key of HEADINGS, or "" if it is left out."""
    example: str


def is_sheet(path: Path) -> bool:
    return path.suffix.lower() in (*SUFFIXES, *OTHER_SUFFIXES)


def read_rows(path: Path, data: bytes) -> list[Row]:
    """Return the rows of the file's one sheet of questions. Raises a BankError if the file cannot be read."""
    try:
        return _rows(path.suffix.lower(), data)
    except UnreadableSheet as error:
        raise BankError([_problem(path, error.cause, error.row)]) from None


def columns_of(rows: list[Row], layout: SheetLayout) -> list[SheetColumn]:
    header, holds = _header_of(rows, layout), dict(enumerate(layout.columns))
    body = [row for row in rows if row.number > header.number]
    # A section's title is a poor example of a column.
    body.sort(key=lambda row: sum(map(bool, row.cells)) == 1)
    examples = {index: cell for row in reversed(body) for index, cell in enumerate(row.cells) if cell}
    shown = sorted({*examples, *(index for index, heading in enumerate(header.cells) if heading)})
    return [SheetColumn(at, header.heading(at), holds.get(at, ""), examples.get(at, "")) for at in shown]


def column_notes(path: Path, data: bytes) -> Iterator[str]:
    """Name each column that is left out, or whose meaning was guessed."""
    rows = read_rows(path, data)
    for column in columns_of(rows, guess_layout(rows)):
        if not column.holds:
            yield f'{path}: the column "{column.heading}" is left out'
        elif not exact_column(column.heading):
            yield f'{path}: the column "{column.heading}" is read as {column.holds}'


def written_ids(rows: list[Row], layout: SheetLayout | None) -> set[str]:
    """Return what the sheet's column of ids holds."""
    table = _Table(rows, layout)
    return set(map(table.id_in, table.rows)) - {""}


def _header_of(rows: list[Row], layout: SheetLayout) -> Row:
    return next((row for row in rows if row.number == layout.header_row), Row(layout.header_row, []))


def read_sheet(path: Path, data: bytes, layout: SheetLayout | None = None) -> Deck:
    """Read a spreadsheet as a deck named after its file. Raises a BankError that lists the faulty rows.

    Without a `layout`, the columns are found by their headings.
    """
    rows = read_rows(path, data)
    try:
        table = _Table(rows, layout)
    except UnreadableSheet as error:
        raise BankError([_problem(path, error.cause, error.row)]) from None
    if problems := [_problem(path, cause, row) for row, cause in table.mistakes()]:
        raise BankError(problems[:_MAX_PROBLEMS])
    return table.deck(unicodedata.normalize("NFC", path.stem).strip() or "untitled")


def _problem(path: Path, cause: Text, row: int | None) -> Problem:
    if not row:
        return Problem(path, cause.en, japanese=cause.ja)
    return Problem(path, cause.en, place=f"row {row}", japanese=say("row %(row)s: %(cause)s", row=row, cause=cause).ja)


def _rows(suffix: str, data: bytes) -> list[Row]:
    if suffix in (".csv", ".tsv", ".txt"):
        return delimited_rows(data, has_header)
    sheets = workbook_rows(data)
    tables = {name: rows for name, rows in sheets.items() if has_header(rows)}
    tables = {name: rows for name, rows in tables.items() if any(map(is_exact_header, rows))} or tables
    if len(tables) > 1:
        sheet_names = Text(ja="、".join(tables), en=", ".join(tables))
        raise UnreadableSheet(
            say("several sheets hold questions (%(names)s); hide all but one, or put them together", names=sheet_names)
        )
    return max((tables or sheets).values(), key=len, default=[])


class _Table:
    def __init__(self, rows: list[Row], chosen: SheetLayout | None) -> None:
        layout = chosen or guess_layout(rows)
        self.header = header = _header_of(rows, layout) if chosen else find_header(rows)
        self.positions = positions(header, layout.columns)
        self.choice_columns = [index for index, column in enumerate(layout.columns) if column == "choices"]
        self.was_chosen = chosen is not None
        if not chosen:
            refuse_misspelt(header, layout.columns)
        found = list(question_rows(header, rows, self.positions))
        self.topics = {row.number: topic for topic, row in found}
        self.rows = [row for _, row in found if not self._is_blank(row)]

    def cell(self, row: Row, column: str) -> str:
        return row.cell(self.positions.get(column))

    def id_in(self, row: Row) -> str:
        return unicodedata.normalize("NFKC", self.cell(row, "id"))

    def _is_blank(self, row: Row) -> bool:
        """Return whether a row has nothing but an id, and what a merged topic repeats."""
        filled = {column for column in self.positions if self.cell(row, column)}
        if self.positions.get("topic") in row.merged_above:
            filled.discard("topic")
        return not filled or (filled == {"id"} and _is_id(self.id_in(row)))

    def _choices(self, row: Row) -> list[str]:
        """Return a row's choices, from a column for each or from one cell that lists them."""
        cells = [row.cell(index) for index in self.choice_columns]
        return [] if not any(cells) else _listed(cells[0]) if len(cells) == 1 else cells

    @cached_property
    def _answer_styles(self) -> set[bool]:
        """For the rows that can be read only one way, whether the answer is a label rather than a choice's text."""
        found = (find_right_choice(self.cell(row, "answer"), self._choices(row)) for row in self.rows)
        return {right.by_text is None for right in found if right.count(None) == 1}

    def _right_choices(self, row: Row) -> set[int]:
        """Return the choices that the answer may mean. Where 2 is both a label and a choice, other rows decide."""
        right = find_right_choice(self.cell(row, "answer"), self._choices(row))
        if len(right.indexes) > 1 and len(self._answer_styles) == 1:
            return right.indexes - {right.by_text if True in self._answer_styles else right.by_label}
        return right.indexes

    def mistakes(self) -> Iterator[tuple[int, Text]]:
        if not self.rows:
            yield self.header.number, say("no question follows the headings")
        if len(self.rows) > MAX_QUESTIONS:
            cause = say(
                "a deck can have %(most)s questions; move this row and the rest to another file", most=MAX_QUESTIONS
            )
            yield self.rows[MAX_QUESTIONS].number, cause
            return
        first_with: dict[str, int] = {}
        for row in self.rows:
            yield from ((row.number, cause) for cause in self._mistakes_in(row))
            if (id := self.id_in(row)) and (first := first_with.setdefault(id.casefold(), row.number)) != row.number:
                cause = say('row %(first)s has the id "%(id)s" too', first=first, id=id)
                yield row.number, cause

    def _may_be_shifted(self, row: Row) -> bool:
        """Return whether the row's cells may have moved one column to the right.

        An unquoted separator moves text into an optional column, and may push only an empty cell off the end.
        """
        headed = {index for index, heading in enumerate(self.header.cells) if heading} | self.header.merged_left
        if any(row.cells[max(headed) + 1 :]):
            return True
        usual = max(len(self.header.cells), min(len(each.cells) for each in self.rows))
        last_needed = max(self.positions[column] for column in NEEDED)
        return len(row.cells) > usual and any(row.cells[last_needed + 1 :])

    def _mistakes_in(self, row: Row) -> Iterator[Text]:
        if not self.was_chosen and self._may_be_shifted(row):
            yield say("there are more cells than headings; add a heading, or quote text that holds the separator")
            return
        if self.cell(row, "follow_up_answer") and not self.cell(row, "follow_up"):
            yield say("a follow-up's answer has no follow_up")
        cells = {index: column for column, index in self.positions.items()}
        for index, column in (cells | dict.fromkeys(self.choice_columns, "choices")).items():
            if cause := _mistake_in_cell(row.cell(index), column, self.header.heading(index)):
                yield cause
        if self.cell(row, "answer") and (choices := self._choices(row)):
            yield from self._mistakes_in_choices(row, choices)

    def _mistakes_in_choices(self, row: Row, choices: list[str]) -> Iterator[Text]:
        answer = self.cell(row, "answer")[:40]
        if sum(map(bool, choices)) < 2:
            yield say("there is only one choice; write one in each column, or one on each line of the cell")
        elif not (right := self._right_choices(row)):
            yield say('"%(answer)s" is not the number, letter or text of one of the choices', answer=answer)
        elif len(right) > 1:
            yield say('"%(answer)s" is one choice\'s label and another\'s text; write, say, "choice 2"', answer=answer)

    def deck(self, name: str) -> Deck:
        topics: dict[str, Topic] = {}
        questions: list[Question] = []
        taken = {self.id_in(row).casefold() for row in self.rows}
        for number, row in enumerate(self.rows, 1):
            topic = self.topics[row.number]
            if topic.casefold() not in topics:
                id = drafting.id_from(topic or "general", [each.id for each in topics.values()])
                topics[topic.casefold()] = Topic(id=id, title=written(topic) if topic else drafting.OTHER_TOPIC)
            taken.add(id := self.id_in(row) or drafting.numbered_id("q", number, taken))
            questions.append(self._question(row, id, topics[topic.casefold()]))
        title = Text(**{lang: name for question in questions for lang in drafting.languages_of(question.prompt)})
        return Deck(id=drafting.id_from(name), title=title, topics=tuple(topics.values()), questions=tuple(questions))

    def _question(self, row: Row, id: str, topic: Topic) -> Question:
        lang = drafting.language_of(self.cell(row, "question"))
        texts = {column: written(words, lang) for column in self.positions if (words := self.cell(row, column))}
        choices = as_choices(listed, self._right_choices(row).pop(), lang) if (listed := self._choices(row)) else ()
        if right := next((choice.text for choice in choices if choice.correct), None):
            points: tuple[Point, ...] = (Point(id="choice", text=right),)
        else:
            points = _points(self.cell(row, "points"), lang) or drafting.points_of(texts["answer"])
        return Question(
            id=id,
            topic=topic.id,
            title=texts.get("title") or drafting.title_from(texts["question"]),
            prompt=texts["question"],
            answer=right or texts["answer"],
            points=points,
            choices=choices,
            explanation=texts.get("explanation"),
            follow_ups=(_follow_up(texts["follow_up"], texts.get("follow_up_answer")),) if "follow_up" in texts else (),
        )


def _is_id(words: str) -> bool:
    try:
        return bool(_ID.validate_python(unicodedata.normalize("NFKC", words)))
    except ValidationError:
        return False


def _mistake_in_cell(words: str, column: str, heading: str) -> Text | None:
    if not words:
        return say('"%(heading)s" is empty', heading=heading) if column in NEEDED else None
    if len(words) > MAX_TEXT_CHARS:
        return say('"%(heading)s" is over %(most)s characters long', heading=heading, most=format(MAX_TEXT_CHARS, ","))
    if words == LOST_DATE or _SPREADSHEET_ERROR.fullmatch(words):
        return say(
            '"%(heading)s" was taken for a date, a time or a formula by the spreadsheet; type it again, '
            "with ' in front",
            heading=heading,
        )
    if column == "id" and not _is_id(words):
        return say('"%(heading)s" should be up to 64 letters, digits, _, - or ., with no spaces', heading=heading)
    if column == "points" and re.fullmatch(r"[\d.,]+\s*(?:点|pts?|points?)?", words):
        return say(
            '"%(heading)s" is a number, but the column is for what a good answer says; if it holds marks, rename it',
            heading=heading,
        )
    if column == "points" and len(_listed(words)) > MAX_POINTS:
        return say('"%(heading)s" lists more than %(most)s points', heading=heading, most=MAX_POINTS)
    return None


def _listed(cell: str) -> list[str]:
    """Split a cell into items, one a line. Semicolons and bars divide only a cell that is not already a list."""
    items = cell.split("\n") if "\n" in cell or cell.startswith("・") else _LISTED_ITEM.findall(cell)
    return [point for item in items if (point := LIST_MARK.sub("", item).strip())]


def _points(cell: str, lang: Lang) -> tuple[Point, ...]:
    return tuple(Point(id=f"p{number}", text=written(words, lang)) for number, words in enumerate(_listed(cell), 1))


def _follow_up(prompt: Text, answer: Text | None) -> Part:
    if answer is None:
        return drafting.unanswered(prompt)
    return Part(prompt=prompt, answer=answer, points=drafting.points_of(answer))
