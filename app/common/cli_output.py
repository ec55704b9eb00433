"""Command-line output in both languages, and settings with a readable error."""

from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from app.language import Text
    from app.settings import Settings


def tell(text: "Text", *, err: bool = False) -> None:
    typer.echo(f"{text.get('ja')}\n{text.get('en')}", err=err)


def stop(text: "Text") -> typer.Exit:
    tell(text, err=True)
    return typer.Exit(2)


def read_settings() -> "Settings":
    # Imported here, so that `viva --help` and the other commands start quickly.
    from pydantic import ValidationError

    from app.settings import Settings

    try:
        return Settings()
    except ValidationError as error:
        from app.messages import say

        first = error.errors()[0]
        name = f"VIVA_{first['loc'][0]}".upper()
        raise stop(say("%(name)s is wrong: %(reason)s.", name=name, reason=first["msg"])) from None
