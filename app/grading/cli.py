"""The marking commands. Heavy imports stay inside each one, so that the others start fast."""

from pathlib import Path
from typing import Annotated

import typer

from app.bank.cli import Bank

commands = typer.Typer()

# JSON allows these inside a string, but some readers end a line at them.
_OTHER_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


@commands.command("grade")
def grade(
    file: Annotated[Path, typer.Argument(help="JSON lines with question, part, lang and text.")], bank: Bank = None
) -> None:
    """Mark answers, and print one JSON line for each."""
    from app.grading.batch import mark_file

    for _, marked in mark_file(file, bank, labelled=False):
        typer.echo(marked.model_dump_json().translate(_OTHER_LINE_BREAKS))


@commands.command("eval")
def evaluate(
    file: Annotated[Path, typer.Argument(help="The lines that grade takes, each with a score from 0 to 3.")],
    bank: Bank = None,
) -> None:
    """Mark labelled answers, and print how well the marks agree with the labels."""
    from app.grading.batch import mark_file, summary

    typer.echo("\n".join(summary(list(mark_file(file, bank, labelled=True)))))
