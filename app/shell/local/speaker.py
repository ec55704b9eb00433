"""Talks to the user of `viva shell`, in their language."""

from dataclasses import dataclass

import typer
from rich.console import Console
from rich.markdown import Markdown

from app.language import Lang, Text
from app.shell.protocol import BuildBrief


@dataclass(frozen=True)
class Speaker:
    lang: Lang

    def tell(self, *texts: Text, err: bool = False) -> None:
        for text in texts:
            typer.echo(text.get(self.lang), err=err)

    def show_task(self, brief: BuildBrief) -> None:
        typer.secho(f"\n{brief.title.get(self.lang)}\n", bold=True)
        # Markdown can spell a control character as an entity.
        statement = "\n\n".join(text.get(self.lang) for text in brief.statement).replace("&#", "&amp;#")
        Console().print(Markdown(statement, hyperlinks=False))
        typer.echo()

    def agrees(self, question: Text, *, by_default: bool) -> bool:
        answer = input(f"{question.get(self.lang)} [{'Y/n' if by_default else 'y/N'}] ").strip().lower()
        return answer in ("y", "yes", "ｙ", "はい") if answer else by_default
