"""Decides which of a project's files to run, and on which runtime."""

import json
import re
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Literal

from app.livecheck.project.files import BadProgram
from app.messages import say

Role = Literal["server", "client"]

RUNTIMES = ("python", "python-v1", "node")
RUNTIME_OF = {".py": "python"} | dict.fromkeys((".js", ".mjs", ".cjs", ".ts", ".mts", ".cts"), "node")

_STARTS_ITSELF: dict[Role, re.Pattern[bytes]] = {
    "server": re.compile(
        rb"\.run\(|\.run_\w+\(|stdio_server|serveStdio|ServerTransport|\.listen\(|(sys|process)\.stdin"
    ),
    "client": re.compile(rb"\bClient(Session)?\(|stdio_client|ClientTransport|Popen\(|spawn\("),
}


def runtime_of(name: str) -> str | None:
    return RUNTIME_OF.get(PurePosixPath(name).suffix.lower())


def choose_runtime(entry: str, chosen: str | None) -> str:
    usual = runtime_of(entry)
    if chosen and chosen not in RUNTIMES:
        raise BadProgram(
            say("There is no runtime called '%(name)s'. Choose from %(known)s.", name=chosen, known=", ".join(RUNTIMES))
        )
    if not usual:
        raise BadProgram(
            say(
                "The suffix of %(name)s names no language that Viva runs. Use one of %(known)s or .zip.",
                name=entry,
                known=" ".join(RUNTIME_OF),
            )
        )
    if chosen and not chosen.startswith(usual):
        raise BadProgram(
            say(
                "%(name)s does not run on %(runtime)s. Choose %(usual)s, or correct the suffix.",
                name=entry,
                runtime=chosen,
                usual=usual,
            )
        )
    return chosen or usual


def _declared_entries(files: Mapping[str, bytes]) -> set[str]:
    """Return the paths in package.json's `main`, `bin` and start script."""
    try:
        package = json.loads(files["package.json"])
        ways_in = json.dumps([package.get("main"), package.get("bin"), package.get("scripts", {}).get("start")])
    except (KeyError, ValueError, AttributeError):
        return set()
    return {word.removeprefix("./") for word in re.findall(r"[\w./-]+", ways_in)}


def find_entry(files: Mapping[str, bytes], role: Role) -> str:
    declared = _declared_entries(files)
    other = "client" if role == "server" else "server"
    usual = [role, "main", "__main__", "index", "app"]

    def rank(name: str) -> tuple[int, ...]:
        path = PurePosixPath(name)
        return (
            bool(re.search(rf"(^|[/_.-])(tests?|spec|d)[/_.-]|{other}[^/]*$", name)) and role not in path.stem,
            name not in declared,
            not _STARTS_ITSELF[role].search(files[name]),
            b"__main__" not in files[name] and path.stem != "__main__",
            len(path.parts),
            usual.index(path.stem) if path.stem in usual else len(usual) + (role not in path.stem),
        )

    ranked = sorted((name for name in files if runtime_of(name) and not name.endswith("__init__.py")), key=rank)
    if not ranked or (len(ranked) > 1 and rank(ranked[0]) == rank(ranked[1])):
        raise no_entry(role)
    return ranked[0]


def no_entry(role: Role) -> BadProgram:
    return BadProgram(
        say(
            "It is not clear which file to run. Name the one that starts the program %(role)s.py, "
            "%(role)s.mjs or %(role)s.ts.",
            role=role,
        )
    )
