"""The `viva check` command. Heavy imports stay inside it, so that other commands start fast."""

import json
import os
import sys
from collections.abc import Sized
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple

import typer

from app.common.gc_tuning import freezing_gc

if TYPE_CHECKING:
    from app.livecheck.project.traits import Role
    from app.livecheck.report.schema import CheckEvent
    from app.livecheck.request import CheckRequest

commands = typer.Typer()


class ProgramChoices(NamedTuple):
    """What the flags choose in Viva's place."""

    entry: str | None
    client_entry: str | None
    runtime: str | None
    folder: str | None


def built_in_tasks() -> Sized:
    from app.livecheck.tasks import load_tasks

    return load_tasks()


@commands.command()
@freezing_gc()
def check(
    server: Annotated[
        list[str] | None,
        typer.Argument(metavar="[SERVER | -- COMMAND...]", help="A server's file, folder or zip.", show_default=False),
    ] = None,
    client: Annotated[Path | None, typer.Option(help="A client, checked with SERVER or else with Viva's own.")] = None,
    task: Annotated[str, typer.Option(metavar="NAME", help="What the program should do, such as add.")] = "any",
    runtime: Annotated[
        str | None, typer.Option(metavar="NAME", help="python, python-v1 or node. By default the project decides.")
    ] = None,
    transport: Annotated[Literal["auto", "stdio", "http"], typer.Option(help="By default the code decides.")] = "auto",
    tool: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Call only this tool. Repeatable.")] = None,
    no_sandbox: Annotated[bool, typer.Option("--no-sandbox", help="Run your own code unconfined.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the whole report as JSON.")] = False,
    timeline: Annotated[bool, typer.Option("--timeline", help="Also print each message and log line.")] = False,
    lang: Annotated[Literal["ja", "en"] | None, typer.Option(help="By default the locale's.")] = None,
    entry: Annotated[
        str | None, typer.Option(metavar="FILE", help="The file of SERVER's folder or zip to run.")
    ] = None,
    client_entry: Annotated[str | None, typer.Option(metavar="FILE", help="The same for --client.")] = None,
    cwd: Annotated[str | None, typer.Option(metavar="FOLDER", help="The project's folder to start in.")] = None,
) -> None:
    """Prove that an MCP server or client works. Exits 0 if proved, 1 if not, and 2 if it could not check."""
    import asyncio
    import logging

    from app.language import language_of_locale
    from app.livecheck import engine
    from app.livecheck.report.printing import describe
    from app.livecheck.report.schema import CannotCheck

    language = lang or language_of_locale()
    # What the SDK has to say about a faulty server is in the report.
    logging.disable()

    def show_preparing(event: "CheckEvent") -> None:
        if event.stage and (event.stage.name, event.stage.state) == ("preparing", "running"):
            typer.echo(event.stage.title.get(language), err=True)

    try:
        cache_dir, unconfined_by_setting = _settings()
        choices = ProgramChoices(entry, client_entry, runtime, cwd)
        request = build_request(server or [], client, choices, confined=not (no_sandbox or unconfined_by_setting))
        request = request.model_copy(update={"task": task, "transport": transport, "tools": tool or []})
        report = asyncio.run(engine.check(request, cache_dir, show_preparing))
    except CannotCheck as refusal:
        typer.echo(refusal.text.get(language), err=True)
        if as_json:
            typer.echo(json.dumps({"error": refusal.text.model_dump()}, ensure_ascii=False))
        raise typer.Exit(2) from None
    finally:
        logging.disable(logging.NOTSET)
    typer.echo(report.model_dump_json(indent=2) if as_json else describe(report, language, timeline=timeline))
    raise typer.Exit(0 if report.verdict == "proved" else 1)


def _settings() -> tuple[Path, bool]:
    from pydantic import ValidationError

    from app.livecheck.report.schema import CannotCheck
    from app.messages import say
    from app.sandbox.agreement import runs_unconfined
    from app.settings import Settings

    try:
        settings = Settings()
    except ValidationError as error:
        raise CannotCheck(
            say(
                "The environment variable %(name)s has a wrong value.",
                name=f"VIVA_{error.errors()[0]['loc'][0]}".upper(),
            )
        ) from None
    return settings.cache_dir, runs_unconfined(settings)


def build_request(words: list[str], client: Path | None, choices: ProgramChoices, *, confined: bool) -> "CheckRequest":
    from app.livecheck.project.program import ProjectFiles
    from app.livecheck.project.runtimes import find_environment
    from app.livecheck.request import CheckRequest

    is_command = bool(words) and (len(words) > 1 or _follows_dashes(words[0], confined=confined))
    request = CheckRequest(command=words if is_command else [], confined=confined)
    entries: dict[Role, str | None] = {"server": choices.entry, "client": choices.client_entry}
    projects: dict[Role, ProjectFiles] = {}
    if words and not is_command:
        project = ProjectFiles.from_path(Path(words[0]))
        is_client = choices.entry in project.entries("client") if choices.entry else project.subject == "client"
        if is_client and not client:
            projects["client"], entries["client"] = project, choices.entry or choices.client_entry
        else:
            projects = dict.fromkeys(("server", "client") if choices.client_entry else ("server",), project)
    if client:
        projects["client"] = ProjectFiles.from_path(client)
    for role, project in projects.items():
        program = project.program(role, entry=entries[role], runtime=choices.runtime, folder=choices.folder)
        setattr(request, role, program)
        if not confined and project.location and (found := find_environment(project.location, program)):
            request.environments[role] = found
    return request


def _follows_dashes(word: str, *, confined: bool) -> bool:
    """Return whether `word` came after `--`, which tells the command `./server.py` from the file."""
    is_file = os.path.exists(word)  # noqa: PTH110 (Path's raises on a long name)
    return sys.argv[-2:] == ["--", word] and not (confined and is_file)
