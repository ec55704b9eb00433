"""The `viva bank` commands. Heavy imports stay inside each, so that other commands start fast."""

import json
from collections.abc import Callable, Sequence, Sized
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from app.bank.problems import BankError, Problem

if TYPE_CHECKING:
    from app.bank.schema import Deck, Question

commands = typer.Typer(help="List and check the question bank.", no_args_is_help=True)

Bank = Annotated[
    Path | None,
    typer.Option("--bank", metavar="PATH", help="A spreadsheet, YAML file or folder, in place of the built-in decks."),
]


def _glossary_terms() -> Sized:
    from app.bank.glossary import load_glossary

    return load_glossary().terms


built_in_content: dict[str, Callable[[], Sized]] = {"glossary term": _glossary_terms}
"""What `check` loads besides decks, by the name of one item. app.cli adds the kinds that this package cannot import."""


@commands.command("list")
def list_questions(
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False, bank: Bank = None
) -> None:
    """List every question."""
    try:
        decks = _load(bank)
    except BankError as error:
        _fail(error.problems)
    questions = [(deck, question) for deck in decks for question in deck.questions]
    if as_json:
        typer.echo(json.dumps([_summary(*pair) for pair in questions], ensure_ascii=False, indent=2))
        return
    for deck, question in questions:
        title = " / ".join(question.title.get(lang) for lang in deck.languages)
        typer.echo(f"{deck.id}  {question.id:<6}  {question.topic:<8}  {title}")


@commands.command()
def check(bank: Bank = None) -> None:
    """Name the file, place and cause of every mistake. Exits 1 if there is one."""
    problems: list[Problem] = []
    try:
        for deck in _load(bank):
            typer.echo(f"{deck.id}: {_count(len(deck.questions), 'question')} in {' and '.join(deck.languages)}")
    except BankError as error:
        problems += error.problems
    if bank is None:
        for noun, load in built_in_content.items():
            try:
                typer.echo(_count(len(load()), noun))
            except BankError as error:
                problems += error.problems
    if problems:
        _fail(problems)
    typer.echo("No mistakes found.")


def _load(bank: Path | None) -> list["Deck"]:
    """Read the decks, and name on stderr the columns of spreadsheets that were left out or guessed."""
    from app.bank.decks import BUILT_IN, find_decks, load_decks
    from app.bank.document import read_bytes
    from app.bank.sheet import column_notes, is_sheet

    decks = load_decks(bank or BUILT_IN)
    for path in find_decks(bank or BUILT_IN):
        if is_sheet(path) and not path.is_dir():
            for note in column_notes(path, read_bytes(path)):
                typer.echo(note, err=True)
    return list(decks.values())


def _summary(deck: "Deck", question: "Question") -> dict[str, Any]:
    choices = [choice.model_dump(include={"text", "correct"}) for choice in question.choices]
    return {
        "deck": deck.id,
        **question.model_dump(include={"id", "topic", "title", "prompt"}),
        "follow_ups": [{"prompt": follow_up.prompt.model_dump()} for follow_up in question.follow_ups],
        **({"choices": choices} if choices else {}),
    }


def _fail(problems: Sequence[Problem]) -> NoReturn:
    typer.echo(f"{BankError(problems)}\n{_count(len(problems), 'mistake')} found.", err=True)
    raise typer.Exit(1)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
