"""Reads the JSON lines that `viva grade` and `viva eval` take."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from app.bank.decks import INTERVIEW
from app.bank.drafting import NO_MODEL_ANSWER
from app.bank.schema import Deck, Part
from app.grading.grade import MAX_ANSWER_CHARS
from app.language import Lang

_MAX_PROBLEMS = 20
_AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


class BadAnswerFile(Exception):
    """Its message has one problem a line."""


class _Line(BaseModel):
    question: str = Field(coerce_numbers_to_str=True)
    deck: str | None = None
    theme: str | None = None
    part: Annotated[Literal["main", "follow_up"], _AnyCase]
    lang: Annotated[Lang, _AnyCase]
    text: str = Field(max_length=MAX_ANSWER_CHARS)


class _Label(BaseModel):
    score: int = Field(ge=0, le=3)


@dataclass(frozen=True)
class Answer:
    line: int
    question: str
    part_name: str
    part: Part
    lang: Lang
    text: str
    label: int | None


def read_answers(path: Path, decks: Mapping[str, Deck], *, labelled: bool) -> list[Answer]:
    """Every answer in the file, or a BadAnswerFile that names the bad lines."""
    try:
        # Not splitlines(): JSON may hold other line separators inside a string.
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except OSError as error:
        raise BadAnswerFile(f"{path}: cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise BadAnswerFile(f"{path}: is not UTF-8 text; save it as UTF-8") from None
    answers: list[Answer] = []
    problems: list[str] = []
    for number, line in enumerate(lines, start=1):
        if len(problems) == _MAX_PROBLEMS:
            problems.append(f"{path}: not read from line {number} on")
            break
        try:
            if line.strip():
                answers.append(_read_line(number, line, decks, labelled))
        except ValueError as error:
            problems.append(f"{path}: line {number}: {_cause(error)}")
    if problems or not answers:
        raise BadAnswerFile("\n".join(problems) or f"{path}: holds no answers")
    return answers


def _read_line(number: int, line: str, decks: Mapping[str, Deck], labelled: bool) -> Answer:
    given = _Line.model_validate_json(line)
    label = _Label.model_validate_json(line).score if labelled else None
    wanted = given.question.strip().casefold()
    found = {
        deck.id: question
        for deck in decks.values()
        for question in deck.questions
        if given.deck in (None, deck.id) and question.id.casefold() == wanted
    }
    name = json.dumps(given.question, ensure_ascii=False)
    if not found:
        place = f' in the deck "{given.deck}"' if given.deck else ""
        raise ValueError(f"there is no question {name}{place}; `viva bank list` shows them all")
    if len(found) > 1 and INTERVIEW not in found:
        raise ValueError(f'several decks have a question {name}; add "deck" with one of {", ".join(found)}')
    question = found.get(INTERVIEW) or next(iter(found.values()))
    if given.part == "follow_up" and not question.follow_ups:
        raise ValueError(f"the question {name} has no follow-up")
    part = question if given.part == "main" else question.follow_ups[0]
    if given.theme and given.theme not in (themes := question.themes.titles if question.themes else {}):
        raise ValueError(f'the question {name} has no theme "{given.theme}"; it has {", ".join(themes) or "none"}')
    if given.theme and given.part == "main":
        part = question.on_theme(given.theme)
    if part.answer == NO_MODEL_ANSWER:
        raise ValueError(f"the follow-up of {name} has no answer to mark against; add a follow_up_answer column")
    return Answer(number, question.id, given.part, part, given.lang, given.text, label)


def _cause(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    causes = []
    for detail in error.errors():
        if not detail["loc"]:
            where = detail["msg"].replace("line 1 ", "")
            causes.append(f"each line should be one whole JSON object ({where})")
        elif detail["type"] == "missing":
            causes.append(f'"{detail["loc"][0]}" is missing')
        else:
            causes.append(f'"{detail["loc"][0]}" {detail["msg"].removeprefix("Input ").removeprefix("String ")}')
    return "; ".join(causes)
