"""Reads how a project says that it is started: package.json, pyproject.toml and a host's mcp.json.

Only a file of the project, its arguments and its variables are taken. No declared command is ever run.
"""

import json
import re
import shlex
import tomllib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from typing import Any

from app.livecheck.project.source_tree import SourceTree, join, runtime_of

HOST_FILES = (".mcp.json", "mcp.json", "claude_desktop_config.json")
MANIFESTS = ("package.json", "pyproject.toml", "requirements.txt", "Pipfile")
BUILD_FOLDERS = ("dist", "build", "out", "lib")
MAX_DECLARED = 20

# The scripts of package.json that start the program, the likeliest first.
_START_SCRIPTS = re.compile(r"(start|serve|server|client|dev)(:.*)?")
# These describe the author's computer.
_HOST_VARIABLES = {"PATH", "HOME", "PYTHONPATH", "PYTHONHOME", "NODE_PATH", "NODE_OPTIONS", "VIRTUAL_ENV", "TMPDIR"}
_MALFORMED = (ValueError, TypeError, AttributeError, LookupError, RecursionError)


@dataclass(frozen=True)
class Declared:
    """One way to start a program, as one of the project's files gives it."""

    entry: str
    arguments: Sequence[str] = ()
    env: dict[str, str] = field(default_factory=dict)
    # The function that a script of pyproject.toml calls.
    function: str | None = None
    # `mcp` or `fastmcp`, if its `run` command starts the file.
    launcher: str | None = None


def declared_starts(tree: SourceTree) -> list[Declared]:
    """Return the declarations, those of a host's configuration first. A malformed file declares nothing more."""
    readers: dict[str, Callable[[SourceTree, PurePosixPath, bytes], Iterator[Declared]]] = {
        **dict.fromkeys(HOST_FILES, _from_host_file),
        "package.json": _from_package_json,
        "pyproject.toml": _from_pyproject,
    }
    found: list[Declared] = []
    for name, read in readers.items():
        for path in [PurePosixPath(file) for file in tree.files if f"/{file}".endswith(f"/{name}")][:MAX_DECLARED]:
            with suppress(*_MALFORMED):
                found.extend(read(tree, path, tree.files[str(path)]))
    return found


def project_folder(tree: SourceTree, entry: str) -> PurePosixPath | None:
    """Return the nearest folder at or above `entry` that has a manifest."""
    folders = PurePosixPath(entry).parents
    return next((folder for folder in folders if any(str(folder / name) in tree.files for name in MANIFESTS)), None)


def build_outputs(tree: SourceTree, source: str) -> list[str]:
    """Return the paths at which `tsc` or a bundler usually writes a TypeScript file."""
    path = PurePosixPath(source)
    if not path.suffix.endswith("ts"):
        return []
    root = project_folder(tree, source) or PurePosixPath()
    parts = path.with_suffix(path.suffix.replace("ts", "js")).relative_to(root).parts
    tails = {parts, parts[1:] or parts}
    return [str(root.joinpath(*parts)), *(str(root.joinpath(out, *tail)) for out in BUILD_FOLDERS for tail in tails)]


def sources_of_outputs(tree: SourceTree) -> dict[str, str]:
    """Return each TypeScript file by the paths of its output, whether that has been built or not."""
    return {output: source for source in reversed(tree.names) for output in build_outputs(tree, source)}


def _from_package_json(tree: SourceTree, path: PurePosixPath, content: bytes) -> Iterator[Declared]:
    package = json.loads(content)
    scripts, commands = package.get("scripts") or {}, package.get("bin") or {}
    starts = sorted(filter(_START_SCRIPTS.fullmatch, scripts), key=lambda name: name != "start")
    files = [commands] if isinstance(commands, str) else list(commands.values())
    # Of `tsc && node build/index.js`, the last command is the program.
    lines = [shlex.split(scripts[name][:1000].rpartition("&&")[2]) for name in starts[:MAX_DECLARED]]
    sources = sources_of_outputs(tree)
    for words in [*lines, *([file] for file in [*files[:MAX_DECLARED], package.get("main") or ""])]:
        if declared := _from_command(tree, path, words, sources):
            yield declared


def _from_pyproject(tree: SourceTree, path: PurePosixPath, content: bytes) -> Iterator[Declared]:
    document = tomllib.loads(content.decode("utf-8-sig"))
    tables = (document.get("project", {}), document.get("tool", {}).get("poetry", {}))
    for target in [target for table in tables for target in table.get("scripts", {}).values()][:MAX_DECLARED]:
        module, _, function = target.partition(":")
        if entry := _module_file(tree, path.parent, module.strip(), "__init__"):
            yield Declared(entry, function=function.strip() or None)


def _from_host_file(tree: SourceTree, path: PurePosixPath, content: bytes) -> Iterator[Declared]:
    document = json.loads(content)
    servers: dict[str, Any] = document.get("mcpServers") or document["servers"]
    sources = sources_of_outputs(tree)
    for server in list(servers.values())[:MAX_DECLARED]:
        words = [str(word) for word in [server.get("command", ""), *server.get("args", [])][:MAX_DECLARED]]
        if declared := _from_command(tree, path, words, sources):
            variables = {name: str(value) for name, value in server.get("env", {}).items()}
            yield replace(declared, env=declared.env | {k: v for k, v in variables.items() if _is_usable(k, v)})


def _from_command(tree: SourceTree, path: PurePosixPath, words: list[str], sources: dict[str, str]) -> Declared | None:
    """Find the project's file in a command line. What follows it are the program's own arguments."""
    # An editor keeps its mcp.json in a hidden folder of the project.
    folder = path.parent.parent if path.parent.name.startswith(".") else path.parent
    for at, word in enumerate(words[:MAX_DECLARED]):
        before = words[:at]
        if before[-1:] == ["-m"]:
            entry = _module_file(tree, folder, word, "__main__")
        else:
            entry = _named_file(tree, folder, re.sub(r"(?<=\.py):\w+$", "", word), sources)
        if entry:
            commands = [PurePosixPath(each).name for each in before]
            launcher = next((name for name in ("fastmcp", "mcp") if f" {name} run " in f" {' '.join(commands)} "), None)
            settings = (each.partition("=") for each in before if "=" in each)
            env = {name: value for name, _, value in settings if _is_usable(name, value)}
            arguments = [each for each in words[at + 1 :] if each.isprintable()]
            return Declared(entry, arguments, env, launcher=launcher)
    return None


def _named_file(tree: SourceTree, folder: PurePosixPath, word: str, sources: dict[str, str]) -> str | None:
    """Return the source file that a path means. The start of an absolute path is the author's own, and is ignored."""
    parts = word[-500:].replace("\\", "/").split("/")
    is_absolute = bool(re.match(r"[/~$%]|\w:", word))
    for start in range(len(parts) if is_absolute else 1):
        name = join(folder, "/".join(parts[start:]))
        if name in sources or (name in tree.files and runtime_of(name)):
            return sources.get(name, name)
    return None


def _module_file(tree: SourceTree, folder: PurePosixPath, module: str, in_package: str) -> str | None:
    stem = module.replace(".", "/")
    files = (f"{stem}.py", f"{stem}/{in_package}.py")
    names = (join(root, name) for root in (folder, folder / "src") for name in files)
    return next((name for name in names if name in tree.files), None)


def _is_usable(name: str, value: str) -> bool:
    is_plain = name.isidentifier() and value.isprintable() and "${" not in value
    return is_plain and name not in _HOST_VARIABLES
