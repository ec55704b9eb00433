"""The `viva doctor` command. Heavy imports stay inside it, so that other commands start fast."""

from typing import Annotated, Literal

import typer

commands = typer.Typer()


@commands.command()
def doctor(
    lang: Annotated[
        Literal["ja", "en"] | None,
        typer.Option(help="The report's language. By default, the locale's.", case_sensitive=False),
    ] = None,
    download: Annotated[bool, typer.Option("--download", help="Fetch all that first use would.")] = False,
    claude: Annotated[
        bool, typer.Option("--claude", help="Have Claude, or your own language model, mark one sample answer.")
    ] = False,
    exam_day: Annotated[
        bool, typer.Option("--exam-day", help="Try your own shell, Python, Node, git and AI app instead.")
    ] = False,
) -> None:
    """Try each part of Viva, and say how to fix what does not work. Exits 1 if something is broken."""
    from pydantic import ValidationError

    from app.doctor.display import examine, examine_for_exam_day, show
    from app.doctor.result import TrialResult
    from app.language import language_of_locale
    from app.messages import say
    from app.settings import Settings

    lang = lang or language_of_locale()
    try:
        settings = Settings()
    except ValidationError as error:
        for mistake in error.errors():
            name = f"VIVA_{mistake['loc'][0]}".upper()
            show(
                "settings",
                TrialResult(
                    "broken",
                    say("%(name)s has a wrong value. Correct it, or run `unset %(name)s`.", name=name),
                    mistake["msg"],
                ),
                lang,
            )
        raise typer.Exit(1) from None
    if exam_day:
        raise typer.Exit(0 if examine_for_exam_day(settings, lang) else 1)
    raise typer.Exit(0 if examine(settings, lang, download=download, claude=claude) else 1)
