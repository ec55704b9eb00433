"""Puts a program in a sandbox, and says how to start it."""

import json
import re
from contextlib import suppress
from pathlib import PurePosixPath
from typing import NamedTuple

from app.livecheck.project.declarations import build_outputs
from app.livecheck.project.description import start_of
from app.livecheck.project.fences import without_fence
from app.livecheck.project.files import BadProgram
from app.livecheck.project.program import Program, ProjectFiles
from app.livecheck.project.source_tree import SourceTree
from app.livecheck.project.traits import Endpoint, endpoint_in
from app.messages import say
from app.sandbox import Runtime, Sandbox

_USUAL_SERVERS = ("server.py", "server.js", "server.mjs")
# With `require`, Node loads another build of the SDK.
_IMPORTS_SDK = re.compile(r"""(?m)^[ \t]*(from|import) +(mcp|fastmcp)\b|\bfrom *["']@modelcontextprotocol/""")


class Launch(NamedTuple):
    """Everything needed to start a program in its sandbox."""

    box: Sandbox
    command: list[str]
    env: dict[str, str]
    cwd: str | None = None
    # Where its code says that it serves HTTP, if it does.
    endpoint: Endpoint = Endpoint()


async def install(box: Sandbox, program: Program, runtime: Runtime) -> Launch:
    start, code = start_of(program), program.code()
    files = program.files | {program.entry: without_fence(program.files[program.entry])}
    if program.entry.endswith(".ts") and not _is_commonjs(code):
        manifests = [str(folder / "package.json") for folder in PurePosixPath(program.entry).parents]
        nearest = next((name for name in manifests if name in files), "package.json")
        files[nearest] = _as_module(files.get(nearest, b"{}"))
    try:
        await box.put(files)
    except OSError as error:
        raise BadProgram(
            say("%(name)s cannot be read (%(reason)s).", name=program.entry, reason=error.strerror)
        ) from error
    env = dict(start.env)
    if start.python_path:
        env["PYTHONPATH"] = ":".join(str(box.work / folder) for folder in start.python_path)
    command = ["python", *start.python_arguments] if start.python_arguments else runtime.command(start.file)
    return Launch(box, [*command, *start.arguments], env, str(start.folder), endpoint_in(code))


def may_start_warm(program: Program) -> bool:
    """Return whether the program is run as a plain file, and imports an SDK that a warm sandbox has loaded."""
    is_plain = program.entry.endswith((".py", ".js", ".mjs")) and not start_of(program).python_arguments
    return is_plain and bool(_IMPORTS_SDK.search(program.code()))


def server_paths(client: Program, server: Program | None) -> set[str]:
    """Return each path in the client's project by which it may start a server, built or not."""
    project, start = ProjectFiles(client.files), start_of(client)
    folders = {PurePosixPath(), PurePosixPath(client.entry).parent, start.folder}
    paths = {str(folder / name) for folder in folders for name in _USUAL_SERVERS}
    entries = [entry for entry in project.entries("server") if entry not in project.tree.reached_from(client.entry)]
    if server:
        # A client is held to the server that was checked. It may have come as a project of its own.
        entries = [server.entry]
    tree = SourceTree(server.files) if server else project.tree
    paths |= {path for entry in entries for path in (entry, *build_outputs(tree, entry))}
    return paths - {client.entry}


def _is_commonjs(code: str) -> bool:
    return bool(re.search(r"\b(__dirname|__filename|require\(|require\.main)", code)) and "import.meta" not in code


def _as_module(package_json: bytes) -> bytes:
    """Set package.json's type to module, without which tsx does not run TypeScript as ESM."""
    with suppress(ValueError, TypeError, RecursionError):
        return json.dumps(json.loads(package_json) | {"type": "module"}).encode()
    return package_json
