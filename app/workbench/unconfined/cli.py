"""The `viva unconfined` command."""

from typing import Annotated

import typer

from app.common.cli_output import stop, tell
from app.startup.commands import explaining_failures

commands = typer.Typer()


@commands.command()
def unconfined(withdraw: Annotated[bool, typer.Option("--withdraw", help="Take the agreement back.")] = False) -> None:
    """Agree to run your own code unconfined where no sandbox can run. A running Viva needs no restart."""
    from app.messages import say
    from app.sandbox import agreement
    from app.workbench.unconfined import question

    with explaining_failures() as settings:
        if withdraw:
            agreement.withdraw(settings)
            tell(say("The agreement is withdrawn."))
        elif not question.has_terminal():
            raise stop(say("This asks you a question, so run it in a terminal."))
        elif not question.ask(settings):
            raise typer.Exit(1)
