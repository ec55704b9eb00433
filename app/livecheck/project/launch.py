"""Puts a program in a sandbox, and says how to start it."""

import json
import re
from contextlib import suppress
from pathlib import PurePosixPath
from typing import NamedTuple

from app.livecheck.project.files import BadProgram
from app.livecheck.project.program import Program
from app.messages import say
from app.sandbox import Runtime, Sandbox


class Launch(NamedTuple):
    """Everything needed to start a program in its sandbox."""

    box: Sandbox
    command: list[str]
    env: dict[str, str]
    cwd: str | None = None


async def install(box: Sandbox, program: Program, runtime: Runtime) -> Launch:
    files = dict(program.files)
    if program.entry.endswith(".ts"):
        files["package.json"] = _as_module(files.get("package.json", b"{}"))
    try:
        await box.put(files)
    except OSError as error:
        raise BadProgram(
            say("%(name)s cannot be read (%(reason)s).", name=program.entry, reason=error.strerror)
        ) from error
    if package := _package_of(program):
        module = ".".join(PurePosixPath(program.entry).relative_to(package.parent).with_suffix("").parts)
        return Launch(box, ["python", "-m", module], {"PYTHONPATH": f"{box.work}/{package.parent}"})
    return Launch(box, runtime.command(program.entry), {})


def _as_module(package_json: bytes) -> bytes:
    """Set package.json's type to module, without which tsx does not run TypeScript as ESM."""
    with suppress(ValueError, TypeError, RecursionError):
        return json.dumps(json.loads(package_json) | {"type": "module"}).encode()
    return package_json


def _package_of(program: Program) -> PurePosixPath | None:
    """The Python package around the entry, if the entry imports from it and so must run as its module."""
    folders = [folder for folder in PurePosixPath(program.entry).parents if f"{folder}/__init__.py" in program.files]
    if program.entry.endswith(".py") and folders:
        imports_it = rf"(?m)^[ \t]*(from \.|(from|import) {re.escape(folders[-1].name)}\b)"
        if re.search(imports_it, program.sources()[program.entry]):
            return folders[-1]
    return None
