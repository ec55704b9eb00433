"""The `viva tap` command. `app.launcher` starts its usual forms directly."""

from typing import Annotated

import typer

commands = typer.Typer()


@commands.command(context_settings={"allow_interspersed_args": False})
def tap(command: Annotated[list[str], typer.Argument(help="The server's own command, after --.")]) -> None:
    """Run a stdio server for an AI app, pass every byte through, and record it for Viva's page."""
    from app.tap.relay import run_tap

    run_tap(command)
