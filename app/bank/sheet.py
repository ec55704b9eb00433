"""A spreadsheet with a question in each row, as a deck."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from app.bank import drafting
from app.bank.cells import LOST_DATE, Row, UnreadableSheet, delimited_rows, workbook_rows
from app.bank.columns import NEEDED, find_header, has_header, is_header, positions
from app.bank.drafting import MAX_POINTS, MAX_QUESTIONS, MAX_TEXT_CHARS, written
from app.bank.key_points import LIST_MARK
from app.bank.problems import BankError, Problem
from app.bank.schema import Deck, Id, Part, Point, Question, Topic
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


def read_sheet(path: Path, data: bytes) -> Deck:
    """Read a spreadsheet as a deck named after its file. Raises a BankError that lists the faulty rows."""
    try:
        rows = _rows(path.suffix.lower(), data)
        table = _Table(find_header(rows), rows)
    except UnreadableSheet as error:
        raise BankError([_problem(path, error.cause, error.row)]) from None
    if problems := [_problem(path, cause, row) for row, cause in table.mistakes()]:
        raise BankError(problems[:_MAX_PROBLEMS])
    return table.deck(unicodedata.normalize("NFC", path.stem).strip() or "untitled")


def _problem(path: Path, cause: Text, row: int | None) -> Problem:
    if row is None:
        return Problem(path, cause.en, japanese=cause.ja)
    return Problem(path, cause.en, place=f"row {row}", japanese=say("row %(row)s: %(cause)s", row=row, cause=cause).ja)


def _rows(suffix: str, data: bytes) -> list[Row]:
    if suffix in (".csv", ".tsv", ".txt"):
        return delimited_rows(data, has_header)
    sheets = workbook_rows(data)
    tables = {name: rows for name, rows in sheets.items() if has_header(rows)}
    if len(tables) > 1:
        sheet_names = Text(ja="、".join(tables), en=", ".join(tables))
        raise UnreadableSheet(
            say("several sheets hold questions (%(names)s); hide all but one, or put them together", names=sheet_names)
        )
    return next(iter((tables or sheets).values()), [])


class _Table:
    def __init__(self, header: Row, rows: list[Row]) -> None:
        self.header, self.positions = header, positions(header)
        self.width = max(index for index, heading in enumerate(header.cells) if heading) + 1
        self.rows = [row for row in rows if row.number > header.number and self._says_something(row)]

    def cell(self, row: Row, column: str) -> str:
        index = self.positions.get(column, len(row.cells))
        return row.cells[index] if index < len(row.cells) else ""

    def id_in(self, row: Row) -> str:
        return unicodedata.normalize("NFKC", self.cell(row, "id"))

    def _says_something(self, row: Row) -> bool:
        """Return False for repeated headings, a row with only an id, and a code fence copied from a chat."""
        filled = {column for column in self.positions if self.cell(row, column)}
        is_blank = not filled or (filled == {"id"} and _is_id(self.id_in(row)))
        return not (is_blank or is_header(row) or "".join(row.cells) == "```")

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
        usual = max(len(self.header.cells), min(len(each.cells) for each in self.rows))
        last_needed = max(self.positions[column] for column in NEEDED)
        return len(row.cells) > usual and any(row.cells[last_needed + 1 :])

    def _mistakes_in(self, row: Row) -> Iterator[Text]:
        if any(row.cells[self.width :]) or self._may_be_shifted(row):
            yield say("there are more cells than headings; add a heading, or quote text that holds the separator")
            return
        if self.cell(row, "follow_up_answer") and not self.cell(row, "follow_up"):
            yield say("a follow-up's answer has no follow_up")
        for column, index in self.positions.items():
            if cause := _mistake_in_cell(self.cell(row, column), column, self.header.cells[index]):
                yield cause

    def deck(self, name: str) -> Deck:
        topics: dict[str, Topic] = {}
        questions: list[Question] = []
        taken = {self.id_in(row).casefold() for row in self.rows}
        topic = ""
        for number, row in enumerate(self.rows, 1):
            # Merged cells, and lists that name a topic once, leave the cells below it empty.
            topic = " ".join(self.cell(row, "topic").split()) or topic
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
        return Question(
            id=id,
            topic=topic.id,
            title=texts.get("title") or drafting.title_from(texts["question"]),
            prompt=texts["question"],
            answer=texts["answer"],
            points=_points(self.cell(row, "points"), lang) or drafting.points_of(texts["answer"]),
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
    """Split a cell into points, one a line. Semicolons and bars divide only a cell that is not already a list."""
    items = cell.split("\n") if "\n" in cell or cell.startswith("・") else _LISTED_ITEM.findall(cell)
    return [point for item in items if (point := LIST_MARK.sub("", item).strip())]


def _points(cell: str, lang: Lang) -> tuple[Point, ...]:
    return tuple(Point(id=f"p{number}", text=written(words, lang)) for number, words in enumerate(_listed(cell), 1))


def _follow_up(prompt: Text, answer: Text | None) -> Part:
    if answer is None:
        return drafting.unanswered(prompt)
    return Part(prompt=prompt, answer=answer, points=drafting.points_of(answer))
