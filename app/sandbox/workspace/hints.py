"""Explains the failures that come of the workbench being offline or restarted, which are not the user's mistakes."""

import re
import shlex
from collections.abc import Collection
from dataclasses import dataclass

from app.language import Text
from app.messages import say
from app.sandbox.workspace.kit import OFFERED


def _not_offered(installer: str) -> Text:
    """Return the hint for a missing package. Both languages are shown together, so only the second has the list."""
    hint = say("That package or version is not offered in this offline workbench. These are always available:")
    return Text(ja=hint.ja, en=f"{hint.en}\r\n{installer}: {', '.join(OFFERED[installer])}")


_ACTIVATE = "python3 -m venv .venv && source .venv/bin/activate"
_NEEDS_VENV = re.compile("Could not find an activated virtualenv|No module named pip")
_HINTS = {
    re.compile("No matching distribution found"): _not_offered("pip"),
    re.compile("not offered in Viva|No matching version found"): _not_offered("npm"),
    _NEEDS_VENV: say("Make and activate a virtual environment first: %(command)s", command=_ACTIVATE),
}
_INSTALLERS = re.compile(r"\b(pip3?|npm|npx)\b")
_MISSING = re.compile(r"No module named '?(\w+)|([\w-]+): command not found")


@dataclass(frozen=True)
class RestoredVenv:
    """A virtual environment that came back after a restart, in a shell that has not activated it."""

    folder: str
    packages: Collection[str]

    @property
    def reminder(self) -> Text:
        command = f"source {shlex.quote(f'{self.folder}/bin/activate')}"
        return say(
            "The workbench has restarted, so activate the virtual environment again: %(command)s", command=command
        )

    def is_activated_by(self, line: str, output: str) -> bool:
        return "bin/activate" in line and not re.search("activate: (No such file|Permission denied)", output)

    def explains(self, line: str, output: str) -> bool:
        """Return whether the command failed for lack of something that is installed here."""
        missing = {module or program for module, program in _MISSING.findall(output)}
        # python-dotenv is imported as dotenv, and pydantic-core as pydantic_core.
        names = {name for package in self.packages for name in (package.replace("-", "_"), *package.split("-"))}
        return f"{self.folder}/bin/" not in line and bool(missing & names or _NEEDS_VENV.search(output))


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
