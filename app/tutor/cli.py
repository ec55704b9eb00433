"""`viva mcp`. Its imports are inside the command, so that other commands start quickly."""

from pathlib import Path
from typing import Annotated, Literal

import typer

commands = typer.Typer()


@commands.command()
def mcp(
    data_dir: Annotated[Path | None, typer.Option(file_okay=False, help="The folder for the database.")] = None,
    lang: Annotated[Literal["ja", "en"], typer.Option(help="The language of the questions and answers.")] = "ja",
) -> None:
    """Serve Viva to an MCP client over stdio, as the owner of the data folder."""
    import logging
    from contextlib import suppress

    from app.site import Site
    from app.startup.commands import explaining_failures
    from app.storage.usage_lock import shared_use
    from app.tutor.server import build_server
    from app.tutor.service import Tutor
    from app.tutor.waiting import Jobs

    # This sends logs and errors to stderr, since stdout carries the protocol.
    with explaining_failures() as settings:
        logging.getLogger("app.tutor").setLevel(logging.INFO)
        site = Site(settings.model_copy(update={"data_dir": data_dir.expanduser()}) if data_dir else settings)
        with shared_use(site.settings, site.engine), Jobs(site) as jobs, suppress(KeyboardInterrupt):
            build_server(Tutor(site, lang), jobs).run("stdio")
