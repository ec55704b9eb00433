"""Exports a deck as a file that can be imported again."""

import io
from collections.abc import Iterator, Sequence
from string import ascii_uppercase
from typing import Any

import yaml

from app.bank.cells import tidy
from app.bank.choices import answer_cell
from app.bank.columns import HEADINGS
from app.bank.drafting import NO_MODEL_ANSWER, points_of, title_from
from app.bank.excel_csv import excel_csv
from app.bank.schema import Deck, Question
from app.language import LANGUAGES, Lang

XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

_NARROW_COLUMNS = {"id": 8, "topic": 16, "title": 24}


def as_yaml(deck: Deck) -> bytes:
    """Export the whole deck as YAML."""
    content = _in_every_language(deck.model_dump(mode="json", exclude_defaults=True), deck.languages)
    return yaml.safe_dump(content, allow_unicode=True, sort_keys=False, width=120).encode()


def _in_every_language(value: Any, languages: Sequence[Lang]) -> Any:
    """Copy each text into the deck's other languages. A spreadsheet may mix them, but YAML needs all."""
    if isinstance(value, list):
        return [_in_every_language(item, languages) for item in value]
    if not isinstance(value, dict):
        return value
    if value.keys() <= set(LANGUAGES):
        return dict.fromkeys(languages, next(iter(value.values()))) | value
    return {key: item if key == "spoken" else _in_every_language(item, languages) for key, item in value.items()}


def as_csv(deck: Deck, lang: Lang) -> bytes:
    return excel_csv(_rows(deck, lang), lang)


def as_xlsx(deck: Deck, lang: Lang) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    for row in _rows(deck, lang):
        sheet.append(row)
    for letter, column, cells in zip(ascii_uppercase, HEADINGS, sheet.columns, strict=False):
        dimensions = sheet.column_dimensions[letter]
        # As text, so that neither what is here nor what is typed later becomes a formula or a date.
        dimensions.width, dimensions.number_format = _NARROW_COLUMNS.get(column, 48), "@"
        cells[0].font = Font(bold=True)
        for cell in cells:
            cell.data_type, cell.number_format, cell.alignment = "s", "@", Alignment(wrap_text=True, vertical="top")
    sheet.freeze_panes = "A2"
    workbook.save(file := io.BytesIO())
    return file.getvalue()


def _rows(deck: Deck, lang: Lang) -> Iterator[list[str]]:
    has_choices = any(question.choices for question in deck.questions)
    columns = [column for column in HEADINGS if has_choices or column != "choices"]
    yield [HEADINGS[column][0] if lang == "ja" else column for column in columns]
    topics = {topic.id: topic.title.get(lang) for topic in deck.topics}
    for question in deck.questions:
        cells = sheet_cells(question, lang) | {"topic": topics[question.topic]}
        yield [tidy(cells.get(column, "")) for column in columns]


def sheet_cells(question: Question, lang: Lang) -> dict[str, str]:
    """Return a question's cells, without those that importing fills in, so that they follow the teacher's next edit."""
    texts = {"question": question.prompt, "answer": question.answer, "explanation": question.explanation}
    if question.title != title_from(question.prompt):
        texts["title"] = question.title
    for follow_up in question.follow_ups[:1]:
        texts["follow_up"] = follow_up.prompt
        texts["follow_up_answer"] = None if follow_up.answer == NO_MODEL_ANSWER else follow_up.answer
    cells = {column: text.get(lang) for column, text in texts.items() if text} | {"id": question.id}
    if question.choices:
        choices = [choice.text.get(lang) for choice in question.choices]
        right = [choice.correct for choice in question.choices].index(True)
        cells |= {"choices": _as_list(choices), "answer": answer_cell(choices, right)}
    elif question.points != points_of(question.answer):
        cells["points"] = _as_list([point.text.get(lang) for point in question.points if point.essential])
    return cells


def _as_list(items: list[str]) -> str:
    return "\n".join(f"・{' '.join(item.split())}" for item in items)
