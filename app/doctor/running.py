"""Trials of running code: the sandbox, and a real live check on each runtime."""

import asyncio
import subprocess

from app.doctor.result import Result, State, Visit, found
from app.resources import QUESTION_BANK
from app.sandbox import SandboxError, prepare_runtime, probe
from app.sandbox.runtimes.node import find_node
from app.sandbox.workspace.kit import prepare_kit

_SOLUTIONS = QUESTION_BANK / "tasks/add/solutions"
_PYTHON_V1_SERVER = b"""
import sys
from mcp.server.fastmcp import FastMCP

mcp = FastMCP("calculator")

@mcp.tool(description="Add two numbers.")
def add(a: float, b: float) -> float:
    print("add", a, b, file=sys.stderr)
    return a + b

mcp.run()
"""


def sandbox(visit: Visit) -> Result:
    if visit.settings.no_sandbox:
        return found("note", "unconfined")
    if error := asyncio.run(probe()):
        return _explained("note" if error.code == "unsupported-system" else "broken", error)
    return found("ok", "sandbox")


def node(visit: Visit) -> Result:
    try:
        path = find_node(visit.settings.cache_dir, lambda _: None)
    except SandboxError as error:
        return _not_prepared(visit, error)
    version = subprocess.check_output([path, "--version"], encoding="utf-8").strip()
    return found("ok", "node", version=version, path=path)


def runtime(name: str, visit: Visit) -> Result:
    from app.livecheck.engine import check
    from app.livecheck.project.program import Program
    from app.livecheck.report.schema import CannotCheck
    from app.livecheck.request import CheckRequest

    confined = not visit.settings.no_sandbox
    if confined and asyncio.run(probe()):
        return found("note", "needs-sandbox")
    file = "server.mjs" if name == "node" else "server.py"
    source = _PYTHON_V1_SERVER if name == "python-v1" else (_SOLUTIONS / file).read_bytes()
    request = CheckRequest(task="add", server=Program.from_file(file, source, runtime=name), confined=confined)
    try:
        folder = prepare_runtime(name, visit.settings.cache_dir).folder
        report = asyncio.run(check(request, visit.settings.cache_dir))
    except SandboxError as error:
        return _not_prepared(visit, error)
    except CannotCheck as error:
        return Result("broken", error.text)
    if report.verdict != "proved":
        faults = [f"{each.code}: {each.evidence}" for each in report.findings if each.severity == "fault"]
        return found("broken", "runtime", "\n".join(faults), folder=folder)
    return found("ok", "runtime", seconds=report.seconds)


def workbench_packages(visit: Visit) -> Result:
    if not visit.download:
        return found("note", "kit")
    try:
        kit = prepare_kit(visit.settings.cache_dir)
    except SandboxError as error:
        return _explained("broken", error)
    return found("ok", "kit", folder=kit.folder)


def _not_prepared(visit: Visit, error: SandboxError) -> Result:
    return _explained("note" if error.code == "offline" and not visit.download else "broken", error)


def _explained(state: State, error: SandboxError) -> Result:
    return Result(state, error.message, error.detail)
