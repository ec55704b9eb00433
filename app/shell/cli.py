"""`viva shell`. Its imports are inside the commands, so that other commands start quickly."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import wraps
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from app.common.cli_output import read_settings
from app.livecheck.cli import check as ordinary_check

if TYPE_CHECKING:
    from app.shell.local.control import SessionFacts
    from app.shell.local.speaker import Speaker

SESSION_VARIABLE = "VIVA_SHELL"
"""Inside a recorded shell, it names the session's private folder."""

commands = typer.Typer()
check_commands = typer.Typer()

Language = Annotated[Literal["ja", "en"] | None, typer.Option(help="By default the locale's.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]


@contextmanager
def _speaking(lang: Literal["ja", "en"] | None) -> Iterator["Speaker"]:
    """Give the block a speaker of the user's language. If it is refused, print why and exit with status 2."""
    from pydantic import ValidationError

    from app.language import language_of_locale
    from app.livecheck.report.schema import CannotCheck
    from app.messages import Refusal, say
    from app.shell.local.speaker import Speaker

    speaker = Speaker(lang or language_of_locale())
    try:
        yield speaker
        return
    except (Refusal, CannotCheck) as refusal:
        why = refusal.text
    except ValidationError as error:
        why = say(
            "%(value)s is not valid here. Copy the whole line again.", value=repr(error.errors()[0]["input"])[:80]
        )
    except OSError as error:
        why = say("A file or folder cannot be used: %(reason)s.", reason=error)
    speaker.tell(why, err=True)
    raise typer.Exit(2)


@contextmanager
def _inside() -> Iterator[tuple["SessionFacts", "Speaker"]]:
    """Like `_speaking`, for a command that works only inside a recorded shell."""
    from app.shell.local.control import tell_session

    with _speaking(None):
        session = tell_session("look")
    with _speaking(session.lang) as speaker:
        yield session, speaker


@commands.callback(invoke_without_command=True)
def shell(
    context: typer.Context,
    build: Annotated[str | None, typer.Option(metavar="ID", help="The build, as its page names it.")] = None,
    task: Annotated[str | None, typer.Option(metavar="NAME", help="Start a new build of this task.")] = None,
    yes: Yes = False,
    lang: Language = None,
) -> None:
    """Open your own shell in this folder, and record a build for the Viva on this computer."""
    if context.invoked_subcommand:
        return
    if build and task:
        raise typer.BadParameter("Give either --build or --task.")
    from app.shell.local.joining import Joiner
    from app.shell.protocol import LocalRequest

    with _speaking(lang) as speaker:
        wanted = LocalRequest(build=build, task=task)
        raise typer.Exit(Joiner(read_settings().data_dir, speaker, ask=not yes).join_here(wanted))


@commands.command()
def join(
    address: str,
    code: str,
    fingerprint: Annotated[
        str | None, typer.Option(metavar="SHA256", help="Trust the self-signed certificate that has this one.")
    ] = None,
    yes: Yes = False,
    lang: Language = None,
) -> None:
    """Record a build for another Viva, with the address and the code that its page shows."""
    from app.shell.local.joining import Joiner
    from app.shell.protocol import JoiningCode

    with _speaking(lang) as speaker:
        given = JoiningCode(code=code)
        raise typer.Exit(Joiner(read_settings().data_dir, speaker, ask=not yes).join(address, given, fingerprint))


@commands.command()
def send(
    address: Annotated[str | None, typer.Argument(help="A group's Viva's new address, if it has changed.")] = None,
    lang: Language = None,
) -> None:
    """Send what a shell recorded but could not send before it ended."""
    from app.messages import say
    from app.shell.local.joining import send_left_behind

    with _speaking(lang) as speaker:
        if not send_left_behind(read_settings().data_dir, speaker, address):
            raise typer.Exit(1)
        speaker.tell(say("Nothing is waiting to be sent."))


@commands.command()
def task() -> None:
    """Show the task again, or the current step of a guided build."""
    from app.shell.local.connection import connected
    from app.shell.protocol import BuildBrief

    with _inside() as (session, speaker), connected(session.access, speaker.lang) as viva:
        speaker.show_task(viva.ask("/brief", BuildBrief))


def _change_state(order: Literal["pause", "resume"]) -> None:
    from app.messages import say
    from app.shell.local.control import tell_session

    words = {
        "recording": say("This terminal and its folder are being recorded."),
        "paused": say("Paused. This terminal records nothing until you run `viva shell resume`."),
        "stopped": say("Recording has stopped. You can go on using this shell, or leave it with exit."),
    }
    with _inside() as (_, speaker):
        speaker.tell(words[tell_session(order).state])


@commands.command()
def pause() -> None:
    """Stop recording this terminal and its folder for now."""
    _change_state("pause")


@commands.command()
def resume() -> None:
    """Go on recording."""
    _change_state("resume")


@commands.command()
def delete(yes: Yes = False) -> None:
    """End the recording, and delete the build's commands, output and files from Viva."""
    from app.messages import say
    from app.shell.local.connection import connected
    from app.shell.local.control import tell_session

    with _inside() as (session, speaker), connected(session.access, speaker.lang) as viva:
        question = say(
            "Delete this build's commands, output and files from Viva? Its live checks and your folder stay."
        )
        if not (yes or speaker.agrees(question, by_default=False)):
            raise typer.Exit(1)
        tell_session("discard")
        viva.ask("/erase", type(None), method="POST")
        speaker.tell(say("The record has been deleted, and recording has stopped."))


@commands.command()
def offer(
    server: Annotated[str | None, typer.Argument(help="The server's file, for your own environment.")] = None,
    no_sandbox: Annotated[bool, typer.Option("--no-sandbox", help="Run it in your own environment.")] = False,
) -> None:
    """Call your server with the value that the examiner offered."""
    from app.shell.local.checking import ShellChecker
    from app.shell.local.connection import connected

    with _inside() as (session, speaker), connected(session.access, speaker.lang) as viva:
        raise typer.Exit(ShellChecker(session, viva, speaker).run_offer(server, own_environment=no_sandbox))


@check_commands.command("check")
@wraps(ordinary_check)
def _check(**options: Any) -> None:
    if SESSION_VARIABLE in os.environ:
        _check_the_build(options)
    ordinary_check(**options)


def _check_the_build(options: dict[str, Any]) -> None:
    """Run `viva check` as a check of the recorded build and exit, or return if it is not one."""
    from app.shell.local.checking import CheckOptions, ShellChecker
    from app.shell.local.connection import connected
    from app.shell.local.control import current_session

    if session := current_session():
        with _speaking(options["lang"] or session.lang) as speaker, connected(session.access, speaker.lang) as viva:
            status = ShellChecker(session, viva, speaker).check(CheckOptions(**options))
        if status is not None:
            raise typer.Exit(status)
