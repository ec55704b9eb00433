"""The `viva transcribe` command. Heavy imports stay inside it, so that other commands start fast."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from app.language import Lang

if TYPE_CHECKING:
    from app.speech.transcriber import Transcriber

commands = typer.Typer()


@commands.command()
def transcribe(
    files: Annotated[list[Path], typer.Argument(help="Recordings: WebM, Ogg, MP4, WAV, MP3 or FLAC.", readable=False)],
    lang: Annotated[Lang, typer.Option(help="The language spoken.", case_sensitive=False)] = "ja",
) -> None:
    """Transcribe recordings on this machine, and print one JSON line for each."""
    from app.common.cli_output import read_settings
    from app.common.model_store import ModelUnavailable
    from app.speech import weights
    from app.speech.transcriber import Transcriber

    settings = read_settings()
    transcriber = Transcriber(settings)
    failed = False
    try:
        if not weights.is_ready(settings):
            _fetch(transcriber, settings.speech_model)
        for file in files:
            line = _transcribe(transcriber, file, lang)
            if "error" in line:
                failed = True
                typer.echo(f"{file}: {line['error']}", err=True)
            typer.echo(json.dumps({"file": typer.format_filename(file), **line}, ensure_ascii=False).encode())
    except ModelUnavailable as error:
        typer.echo(f"{error}\nCheck the connection, or set VIVA_SPEECH_MODEL to a folder that holds it.", err=True)
        raise typer.Exit(2) from error
    raise typer.Exit(1 if failed else 0)


def _fetch(transcriber: "Transcriber", name: str) -> None:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    console.print(f"Preparing {name}. This happens once.", markup=False, highlight=False)
    with Progress(console=console) as bar:
        task = bar.add_task("Downloading", total=1)
        transcriber.load(lambda fraction: bar.update(task, completed=fraction))


def _transcribe(transcriber: "Transcriber", file: Path, lang: Lang) -> dict[str, Any]:
    from rich.console import Console
    from rich.text import Text

    from app.speech.audio import UndecodableAudio
    from app.speech.transcript import delivery

    try:
        with Console(stderr=True).status(Text(file.name)) as status:
            progress = transcriber.advance(
                file.read_bytes(),
                lang,
                final=True,
                on_piece=lambda so_far: status.update(Text(f"{file.name}: {so_far.seconds:.0f} s done")),
            )
    except OSError as error:
        return {"text": "", "error": error.strerror}
    except UndecodableAudio as error:
        return {"text": "", "error": str(error)}
    spoken = delivery(progress, lang)
    return {"text": progress.text, **progress.model_dump(), "delivery": spoken and spoken.model_dump()}
