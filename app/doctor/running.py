"""Trials of running code: the sandbox, and a real live check on each runtime."""

import asyncio
import subprocess

from app.doctor.result import State, TrialOptions, TrialResult
from app.messages import say
from app.resources import QUESTION_BANK
from app.sandbox import SandboxError, prepare_runtime, probe
from app.sandbox.agreement import runs_unconfined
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


def sandbox(visit: TrialOptions) -> TrialResult:
    if visit.settings.no_sandbox:
        return TrialResult(
            "note", say("turned off by --no-sandbox or VIVA_NO_SANDBOX, so your own code runs unconfined.")
        )
    if runs_unconfined(visit.settings):
        return TrialResult("note", say("none can run here, and you have agreed that your own code runs unconfined."))
    if error := asyncio.run(probe()):
        return _explained("note" if error.code == "unsupported-system" else "broken", error)
    return TrialResult("ok", say("started with bubblewrap"))


def node(visit: TrialOptions) -> TrialResult:
    try:
        path = find_node(visit.settings.cache_dir, lambda _: None)
    except SandboxError as error:
        return _not_prepared(visit, error)
    version = subprocess.check_output([path, "--version"], encoding="utf-8").strip()
    return TrialResult("ok", say("%(version)s (%(path)s)", version=version, path=path))


def runtime(name: str, visit: TrialOptions) -> TrialResult:
    from app.livecheck.engine import check
    from app.livecheck.project.program import Program
    from app.livecheck.report.schema import CannotCheck
    from app.livecheck.request import CheckRequest

    confined = not runs_unconfined(visit.settings)
    if confined and asyncio.run(probe()):
        return TrialResult("note", say("not tried, since there is no sandbox."))
    file = "server.mjs" if name == "node" else "server.py"
    source = _PYTHON_V1_SERVER if name == "python-v1" else (_SOLUTIONS / file).read_bytes()
    request = CheckRequest(task="add", server=Program.from_file(file, source, runtime=name), confined=confined)
    try:
        folder = prepare_runtime(name, visit.settings.cache_dir).folder
    except SandboxError as error:
        return _not_prepared(visit, error)
    damaged = say(
        "a sound sample server was not proved. Delete %(folder)s, and it will be prepared anew.", folder=folder
    )
    try:
        report = asyncio.run(check(request, visit.settings.cache_dir))
    except CannotCheck as error:
        return TrialResult("broken", damaged, error.text.en)
    if report.verdict != "proved":
        faults = [f"{each.code}: {each.evidence}" for each in report.findings if each.severity == "fault"]
        return TrialResult("broken", damaged, "\n".join(faults))
    return TrialResult("ok", say("proved a sample server in %(seconds).1f s", seconds=report.seconds))


def workbench_packages(visit: TrialOptions) -> TrialResult:
    if not visit.download:
        return TrialResult(
            "note", say("fetched on first use if not here yet. To make sure now, run this with --download.")
        )
    try:
        kit = prepare_kit(visit.settings.cache_dir)
    except SandboxError as error:
        return _explained("broken", error)
    return TrialResult("ok", say("downloaded (%(folder)s)", folder=kit.folder))


def _not_prepared(visit: TrialOptions, error: SandboxError) -> TrialResult:
    return _explained("note" if error.code == "offline" and not visit.download else "broken", error)


def _explained(state: State, error: SandboxError) -> TrialResult:
    return TrialResult(state, error.message, error.detail)
