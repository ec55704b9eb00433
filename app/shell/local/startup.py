"""Says how to start the user's own shell so that it marks its commands and shows that it is recorded."""

import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from app.messages import Refusal, say
from app.sandbox import inside
from app.shell.cli import SESSION_VARIABLE

RecordingState = Literal["recording", "paused", "stopped"]

_HOOKS = Path(__file__).with_name("hooks")
# The hooks know these too, to take the previous one out of the prompt.
_BADGES: dict[RecordingState, str] = {"recording": "[REC]", "paused": "[PAUSED]", "stopped": "[NOT RECORDING]"}


def users_shell() -> str:
    """Return the path of the user's shell if it is bash or zsh, and otherwise of one of those."""
    own = os.environ.get("SHELL", "")
    for name in (own if Path(own).name in ("bash", "zsh") else "bash", "bash", "zsh"):
        if found := shutil.which(name):
            return found
    raise Refusal(say("viva shell needs bash or zsh, and found neither. Install one of them."))


class ShellStartup:
    """A shell's command and environment. Its hooks, and `viva` for its PATH, go in the private folder `scratch`."""

    def __init__(self, shell: str, scratch: Path, variables: Mapping[str, str]) -> None:
        self._scratch = scratch
        self.env = {**os.environ, **variables, SESSION_VARIABLE: str(scratch)}
        (scratch / "bin").mkdir()
        (scratch / "bin" / "viva").symlink_to(Path(sys.argv[0]).absolute())
        if Path(shell).name == "zsh":
            shutil.copy(_HOOKS / "zshenv", scratch / ".zshenv")
            self.env |= {"ZDOTDIR": str(scratch), "VIVA_ZDOTDIR": os.environ.get("ZDOTDIR", "")}
            self.command = [shell, "-i"]
        else:
            shutil.copy(Path(inside.__file__).with_name("marks.bash"), scratch)
            self.command = [shell, "--rcfile", str(_HOOKS / "bashrc"), "-i"]
        self.show("recording")

    def show(self, state: RecordingState) -> None:
        """Put the state's badge in the prompts from now on."""
        partial = self._scratch / "next-badge"
        partial.write_text(f"{_BADGES[state]}\n", encoding="utf-8")
        partial.replace(self._scratch / "badge")
