"""Explains the failures that come of the workbench being offline, which pip and npm would blame on the package."""

import re

from app.language import Text
from app.messages import say
from app.sandbox.workspace.kit import OFFERED


def _not_offered(installer: str) -> Text:
    """Return the hint for a missing package. Both languages are shown together, so only the second has the list."""
    hint = say(
        "That package or version is not offered in this offline workbench. Check its spelling against this list."
    )
    return Text(ja=hint.ja, en=f"{hint.en}\r\n{installer}: {', '.join(OFFERED[installer])}")


_ACTIVATE = "python3 -m venv .venv && source .venv/bin/activate"
_HINTS = {
    re.compile("No matching distribution found"): _not_offered("pip"),
    re.compile("not offered in Viva|No matching version found"): _not_offered("npm"),
    re.compile("Could not find an activated virtualenv|No module named pip"): say(
        "Make and activate a virtual environment first: %(command)s", command=_ACTIVATE
    ),
}
_INSTALLERS = re.compile(r"\b(pip3?|npm|npx)\b")


def on_screen(note: Text) -> str:
    """Return a note from Viva as a terminal shows it, in both languages."""
    return f"\x1b[33m[Viva] {note.ja}\r\n[Viva] {note.en}\x1b[0m\r\n"


def hint_for(line: str, output: str) -> str:
    """Return the hint, in both languages, for the command `line` that printed `output`. Usually it is empty."""
    if _INSTALLERS.search(line):
        for sign, hint in _HINTS.items():
            if sign.search(output):
                return on_screen(hint)
    return ""
