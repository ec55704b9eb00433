"""Tries the tools of the candidate's own terminal, which the real interview uses. Viva's runtimes do not count."""

import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from app.common.this_computer import local_dir, make_local_dir
from app.language import Text
from app.messages import say, say_in_context

System = Literal["macOS", "WSL2", "Linux"]

MIN_PYTHON = (3, 11)  # the MCP SDK's
MIN_NODE = (22, 19)  # MCP Inspector 2.x's
_MAX_SECONDS = 60
_MAX_SEEN_CHARS = 300
_WINDOWS_DRIVES = re.compile(r"/mnt/[a-z]/")
_CLAUDE_DESKTOP = ("Applications/Claude.app", "Users/*/Applications/Claude.app", "mnt/c/Users/*/AppData/Roaming/Claude")


class ToolResult(BaseModel):
    ok: bool
    seen: str
    """The tool's own words and its path. Empty if it is not installed."""


class ExamDayResult(BaseModel):
    checked_at: datetime
    system: System
    tools: dict[str, ToolResult]


@dataclass(frozen=True)
class Requirement:
    title: Text
    wanted: Text
    """What is needed, and how to see it by hand."""
    fixes: dict[System, Text]
    look: Callable[[], ToolResult]


def this_system() -> System:
    if sys.platform == "darwin":
        return "macOS"
    return "WSL2" if "microsoft" in platform.release().lower() else "Linux"


def save_result(data_dir: Path, result: ExamDayResult) -> None:
    (make_local_dir(data_dir) / "exam-day.json").write_text(result.model_dump_json(), "utf-8")


def saved_result(data_dir: Path) -> ExamDayResult | None:
    with suppress(OSError, ValidationError):
        return ExamDayResult.model_validate_json((local_dir(data_dir) / "exam-day.json").read_bytes())
    return None


def _run(program: str, *arguments: str) -> ToolResult:
    """Run a program that is on the user's PATH, leaving out Viva's own venv in case it is active."""
    own = Path(sys.prefix, "bin") if sys.prefix != sys.base_prefix else None
    path = os.pathsep.join(folder for folder in os.get_exec_path() if Path(folder) != own)
    if not (found := shutil.which(program, path=path)):
        return ToolResult(ok=False, seen="")
    if this_system() == "WSL2" and _WINDOWS_DRIVES.match(found):
        return ToolResult(ok=False, seen=f"Windows ({found})")
    try:
        done = subprocess.run(
            [found, *arguments],
            env=os.environ | {"PATH": path},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=_MAX_SECONDS,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return ToolResult(ok=False, seen=str(error)[:_MAX_SEEN_CHARS])
    first_line = (done.stdout.strip() or done.stderr.strip()).partition("\n")[0]
    return ToolResult(ok=done.returncode == 0, seen=f"{first_line[:_MAX_SEEN_CHARS]} ({found})".strip())


def _version(program: str, least: tuple[int, int] = (0, 0)) -> ToolResult:
    result = _run(program, "--version")
    number = re.search(r"(\d+)\.(\d+)", result.seen)
    return ToolResult(ok=result.ok and bool(number and tuple(map(int, number.groups())) >= least), seen=result.seen)


def _shell() -> ToolResult:
    shell = os.environ.get("SHELL", "")
    return _version(shell) if Path(shell).name in ("bash", "zsh") else ToolResult(ok=False, seen=shell)


def _venv() -> ToolResult:
    # Debian's Python has the module, and fails only when it comes to put pip in.
    # After a timeout, pip may still be writing there.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        if not (made := _run("python3", "-m", "venv", folder)).ok:
            return made
        pip = _run(f"{folder}/bin/python", "-m", "pip", "--version")
    return ToolResult(ok=pip.ok, seen=pip.seen.partition(" from ")[0])


def _ai_app() -> ToolResult:
    code = _version("claude")
    desktop = next((place for pattern in _CLAUDE_DESKTOP for place in Path("/").glob(pattern)), None)
    return code if code.ok or not desktop else ToolResult(ok=True, seen=f"Claude Desktop ({desktop})")


def _fixes(macos: Text, linux: Text, wsl: Text | None = None) -> dict[System, Text]:
    return {"macOS": macos, "WSL2": wsl or linux, "Linux": linux}


def _apt(package: str) -> Text:
    return say("On Ubuntu or Debian, run `sudo apt update && sudo apt install %(package)s`.", package=package)


def _change_shell(path: str) -> Text:
    return say("Run `chsh -s %(path)s`, and sign in to the computer again.", path=path)


_PYTHON_ON_MACOS = say("Run the installer from python.org, or `brew install python`. Then open a new terminal.")
_PYTHON_ON_LINUX = say(
    "On Ubuntu 24.04, Debian 12 or later, run `sudo apt update && sudo apt install python3`. An older system needs "
    "upgrading, or another Python from pyenv or uv."
)
_CLAUDE_CODE = "curl -fsSL https://claude.ai/install.sh | bash"
_CLAUDE_APPS = say("Install Claude Code with `%(line)s`, or Claude Desktop from claude.ai/download.", line=_CLAUDE_CODE)
_NODE_FIXES = _fixes(
    say("Run the LTS installer from nodejs.org, or `brew install node`. It comes with npm. Then open a new terminal."),
    say("The system's package is often too old. Install nvm as nodejs.org shows, and run `nvm install --lts`."),
    say("Install it inside WSL2, not on Windows: install nvm as nodejs.org shows, and run `nvm install --lts`."),
)

REQUIREMENTS = {
    "shell": Requirement(
        say_in_context("doctor", "Shell"),
        say("`echo $SHELL` should end in bash or zsh, which Viva's lessons are written for."),
        _fixes(_change_shell("/bin/zsh"), _change_shell("/bin/bash")),
        _shell,
    ),
    "python": Requirement(
        Text(en="Python"),
        say("`python3 --version` should show %(least)s or later.", least=".".join(map(str, MIN_PYTHON))),
        _fixes(_PYTHON_ON_MACOS, _PYTHON_ON_LINUX),
        partial(_version, "python3", MIN_PYTHON),
    ),
    "venv": Requirement(
        Text(en="venv"),
        say("`python3 -m venv .venv` should make a virtual environment that has pip."),
        _fixes(_PYTHON_ON_MACOS, _apt("python3-venv")),
        _venv,
    ),
    "node": Requirement(
        Text(en="Node.js"),
        say(
            "`node --version` should show %(least)s or later, which Inspector 2.x asks for.",
            least=".".join(map(str, MIN_NODE)),
        ),
        _NODE_FIXES,
        partial(_version, "node", MIN_NODE),
    ),
    "npm": Requirement(
        Text(en="npm"),
        say("`%(program)s --version` should show a version.", program="npm"),
        _NODE_FIXES,
        partial(_version, "npm"),
    ),
    "git": Requirement(
        Text(en="git"),
        say("`%(program)s --version` should show a version.", program="git"),
        _fixes(say("Run `xcode-select --install`."), _apt("git")),
        partial(_version, "git"),
    ),
    "ai-app": Requirement(
        say_in_context("doctor", "AI app"),
        say("`claude --version` should show a version, or Claude Desktop be installed. Sign in to it beforehand."),
        _fixes(_CLAUDE_APPS, say("Install Claude Code with `%(line)s`.", line=_CLAUDE_CODE), _CLAUDE_APPS),
        _ai_app,
    ),
}
