"""Reports the project's folder to Viva, as one line of JSON whenever it has changed or Viva asks.

It polls: a project is small, and the same code then works on macOS. Each line of input is a ticket, which the
next report repeats.
"""

import base64
import json
import os
import select
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

MAX_FILE_BYTES = 2 * 1024 * 1024
MAX_PROJECT_BYTES = 8 * 1024 * 1024
MAX_FILES = 1000
MAX_PATH_CHARACTERS = 400

_POLL_SECONDS = 0.25
_OMITTED = {"node_modules", "site-packages", ".venv", ".git", ".cache", ".npm"}
_CACHES = {"__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache"}
_SCRATCH_PREFIX = ".viva-"


class Seen(NamedTuple):
    stamp: tuple[int, int] | None
    content: bytes


class Tree:
    """What the project's folder holds just now. No link is followed."""

    def __init__(self, ignores: Callable[[Path, bool], bool]) -> None:
        self.ignores = ignores
        self.files: dict[str, os.stat_result] = {}
        self.folders: list[str] = []
        self.omitted: list[str] = []
        self.closed: list[str] = []
        waiting = [Path()]
        while waiting:
            folder = waiting.pop()
            try:
                waiting += [path for path in folder.iterdir() if self.note(path)]
            except (FileNotFoundError, NotADirectoryError):
                pass
            except OSError:
                self.closed.append(str(folder))

    def note(self, path: Path) -> bool:
        """Returns whether `path` is a folder to look into."""
        if path.name in _CACHES or path.name.startswith(_SCRATCH_PREFIX):
            return False
        with suppress(FileNotFoundError):
            is_folder = stat.S_ISDIR((status := path.lstat()).st_mode)
            if is_folder and (path.name in _OMITTED or _is_venv(path)):
                self.omitted.append(str(path))
            elif self.ignores(path, is_folder):
                return False
            elif is_folder:
                self.folders.append(str(path))
                return True
            else:
                self.files[str(path)] = status
        return False


class Watcher:
    def __init__(self) -> None:
        self.seen: dict[str, Seen] = {}

    def ignores(self, path: Path, is_folder: bool) -> bool:
        """Returns whether to leave `path` unread. `viva shell` overrides this and the next."""
        return False

    def npm_packages(self, node_modules: Path) -> dict[str, str]:
        return _npm_packages(node_modules)

    def look(self) -> dict[str, Any]:
        tree = Tree(self.ignores)
        # Files that are saved already keep their place when the project fills up.
        found = sorted(tree.files.items(), key=lambda item: (item[0] not in self.seen, item[0]))
        seen: dict[str, Seen] = {}
        unsaved = dict.fromkeys(_listed(tree.closed), "unreadable")
        room = MAX_PROJECT_BYTES
        for name, status in found:
            outcome = "project-full" if len(seen) >= MAX_FILES else self.read(name, status, room)
            if isinstance(outcome, Seen):
                seen[name] = outcome
                room -= len(outcome.content)
            elif len(unsaved) < MAX_FILES:
                unsaved[_printable(name)] = outcome
        before, self.seen = self.seen, seen
        return {
            "changed": {
                name: base64.b64encode(file.content).decode()
                for name, file in seen.items()
                if name not in before or before[name].content != file.content
            },
            "files": sorted(seen),
            "unsaved": unsaved,
            "executable": sorted(name for name, status in found if name in seen and status.st_mode & stat.S_IXUSR),
            "folders": _listed(tree.folders),
            "omitted": (omitted := _listed(tree.omitted)),
            "pip": {name: _pip_packages(Path(name)) for name in omitted if _is_venv(Path(name))},
            "npm": {name: self.npm_packages(Path(name)) for name in omitted if Path(name).name == "node_modules"},
        }

    def read(self, name: str, status: os.stat_result, room: int) -> Seen | str:
        """The file, or why it cannot be saved."""
        if not _is_nameable(name):
            return "bad-name"
        if not stat.S_ISREG(status.st_mode):
            return "not-a-file"
        if status.st_size > min(MAX_FILE_BYTES, room):
            return "too-large" if status.st_size > MAX_FILE_BYTES else "project-full"
        stamp = (status.st_ino, status.st_ctime_ns)
        if name in self.seen and self.seen[name].stamp == stamp:
            return self.seen[name]
        # Two writes within one tick of the clock have the same time, so a fresh stamp proves nothing.
        settled = time.time() - status.st_ctime > 1
        try:
            with os.fdopen(os.open(name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb") as file:
                return Seen(stamp if settled else None, file.read(status.st_size) or b"")
        except OSError:
            return "unreadable"


def _listed(names: list[str]) -> list[str]:
    return sorted(filter(_is_nameable, names))[:MAX_FILES]


def _is_venv(folder: Path) -> bool:
    return os.access(folder / "pyvenv.cfg", os.F_OK)


def _printable(name: str) -> str:
    text = os.fsencode(name).decode(errors="replace")
    return text if len(text) <= MAX_PATH_CHARACTERS else text[: MAX_PATH_CHARACTERS - 1] + "…"


def _is_nameable(name: str) -> bool:
    return _printable(name) == name


def _pip_packages(venv: Path) -> dict[str, str]:
    packages = {}
    with suppress(OSError):
        for info in sorted(venv.glob("lib/python*/site-packages/[0-9A-Za-z]*.dist-info")):
            if not (info / "direct_url.json").exists():  # that one came from a folder, not from the kit
                name, _, version = _printable(info.stem).partition("-")
                packages[name] = version
    return packages


def _npm_packages(node_modules: Path) -> dict[str, str]:
    with suppress(OSError, ValueError, LookupError, AttributeError, TypeError):  # anything may be in that file
        installed = json.loads((node_modules / ".package-lock.json").read_bytes())["packages"]
        return {
            place.removeprefix("node_modules/"): str(package["version"])
            for place, package in installed.items()
            if place.count("node_modules/") == 1 and "version" in package
        }
    return {}


def main() -> None:
    watcher = Watcher()
    previous = None
    ticket = 0
    while True:
        report = {**watcher.look(), "ticket": ticket}
        if report["changed"] or report != previous:
            print(json.dumps(report), flush=True)
        previous = {**report, "changed": {}}
        if select.select([sys.stdin], [], [], _POLL_SECONDS)[0]:
            if not (tickets := os.read(sys.stdin.fileno(), 65536).split()):
                return
            ticket = int(tickets[-1])


if __name__ == "__main__":
    main()
