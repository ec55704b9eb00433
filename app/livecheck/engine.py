"""Runs a check from request to report. This is the live check's only entry point."""

import asyncio
import os
from collections.abc import Callable
from functools import cache
from itertools import accumulate
from pathlib import Path

from app.language import Text
from app.livecheck.client.check import check_client
from app.livecheck.findings.collector import Findings
from app.livecheck.project.program import Program
from app.livecheck.report.schema import CannotCheck, CheckEvent, Report, StageName, Tool, Verdict
from app.livecheck.report.timeline import CheckTimeline
from app.livecheck.request import CheckRequest
from app.livecheck.server.check import check_server
from app.livecheck.state import Case
from app.livecheck.tasks import Task, load_task, task_names
from app.messages import say
from app.sandbox import Runtime, SandboxError, prepare_runtime

_SERVER_STAGES: list[StageName] = ["started", "connected", "listed", "called", "logged", "bad-input"]
_CLIENT_STAGES: list[StageName] = ["client-started", "client-connected", "client-called", "client-shown"]
_STAGES = {"server": _SERVER_STAGES, "client": _CLIENT_STAGES, "pair": _SERVER_STAGES + _CLIENT_STAGES}
_NAME_CHARS = 200
_ALL_TOOLS_CHARS = 200_000


async def check(request: CheckRequest, cache_dir: Path, on_event: Callable[[CheckEvent], None] | None = None) -> Report:
    """Run a check, and call `on_event` with each event as it happens. Raises CannotCheck."""
    _refuse_if_unclear(request)
    deadlines = request.deadlines.for_load(os.getloadavg()[0] / (os.cpu_count() or 1))
    request = request.model_copy(update={"deadlines": deadlines})
    findings = Findings({"server": request.server, "client": request.client})
    case = Case(request, _task(request.task), CheckTimeline(on_event), findings)
    case.timeline.announce(_STAGES[request.subject])
    try:
        is_proved = await _run(case, cache_dir)
    except* (SandboxError, CannotCheck) as group:
        error: BaseException = group
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, SandboxError):
            error = CannotCheck(error.message)
        raise error from group
    case.timeline.close()
    return _report(case, is_proved=is_proved)


def _refuse_if_unclear(request: CheckRequest) -> None:
    if not (request.server or request.client or request.command) or (request.server and request.command):
        raise CannotCheck(
            say("Name what to check: one server file or folder, --client FILE, or --no-sandbox -- COMMAND.")
        )
    if request.command and request.confined:
        raise CannotCheck(
            say("A command runs outside the sandbox. For your own code only, use viva check --no-sandbox -- COMMAND.")
        )
    if request.client and request.transport == "http":
        raise CannotCheck(say("Clients are checked over stdio. Check an HTTP server on its own."))
    if request.subject == "client" and (request.tools or request.calls is not None):
        raise CannotCheck(say("Tools can be named only when a server is checked."))


@cache
def _task(name: str) -> Task:
    if name not in task_names():
        raise CannotCheck(
            say("There is no task called '%(name)s'. Choose from %(known)s.", name=name, known=", ".join(task_names()))
        )
    return load_task(name)


async def _run(case: Case, cache_dir: Path) -> bool:
    request = case.request
    server_runtime = await _runtime(case, request.server, cache_dir) if request.server else None
    is_proved = request.subject == "client" or await check_server(case, server_runtime)
    if request.client and case.findings.faults():
        case.note(say("The client was not run, because the server has a fault. Fix the server first."))
    elif request.client:
        runtime = await _runtime(case, request.client, cache_dir)
        is_proved &= await check_client(case, request.client, runtime, server_runtime)
    return is_proved


async def _runtime(case: Case, program: Program, cache_dir: Path) -> Runtime:
    loop = asyncio.get_running_loop()

    def show_progress(_: Text) -> None:
        loop.call_soon_threadsafe(case.timeline.stage, "preparing", "running")

    runtime = await asyncio.to_thread(prepare_runtime, program.runtime, cache_dir, show_progress)
    if "preparing" in case.timeline.stages:
        case.timeline.stage("preparing", "passed")
    return runtime


def _report(case: Case, *, is_proved: bool) -> Report:
    request, findings = case.request, case.findings.worded()
    has_fault = any(finding.severity == "fault" for finding in findings)
    verdict: Verdict = "failed" if has_fault else "proved" if is_proved else "unproved"
    if not request.confined:
        case.note(say("This check ran unconfined, with no sandbox."))
    program = request.server or request.client
    return Report(
        verdict=verdict,
        summary=_summary(request, verdict),
        findings=findings,
        notes=case.notes,
        task=case.task.id,
        subject=request.subject,
        transport=request.transport,
        runtime=program.runtime if program else None,
        confined=request.confined,
        era=case.era,
        protocol_version=case.protocol_version,
        seconds=round(case.timeline.now(), 3),
        stages=sorted(case.timeline.stages.values(), key=lambda stage: stage.name != "preparing"),
        fresh_values=[
            value
            for value in case.fresh.drawn
            if any(value in e.text for e in case.timeline.events if e.kind == "wire")
        ],
        proofs=case.proofs,
        tools=_trimmed_to_fit(case.offer.tools),
        definition_tokens=sum(tool.tokens for tool in case.offer.tools),
        resources=[uri[:_NAME_CHARS] for uri in case.offer.resources],
        resource_templates=[uri[:_NAME_CHARS] for uri in case.offer.templates],
        prompts=[name[:_NAME_CHARS] for name in case.offer.prompts],
        replies=case.replies,
        events=case.timeline.events,
    )


def _summary(request: CheckRequest, verdict: Verdict) -> Text:
    if verdict == "failed":
        return say("There is a fault to fix.")
    if request.calls is not None:
        return say("Viva did as you asked. This does not judge the task.")
    if verdict == "unproved":
        return say("No fault was found, but there is no proof yet.")
    if request.subject == "server":
        return say("The server really answered. A value drawn on the spot shows in its own log.")
    if request.subject == "client":
        return say("The client really called the server. It printed the number that the server drew on the spot.")
    return say("Client and server really talked. The server logged the call, and the client printed its result.")


def _trimmed_to_fit(tools: list[Tool]) -> list[Tool]:
    """Return the tools, with only a name and a cost for those past the report's size limit."""
    sizes = accumulate(len(tool.model_dump_json()) for tool in tools)
    return [
        tool if size <= _ALL_TOOLS_CHARS else Tool(name=tool.name[:_NAME_CHARS], tokens=tool.tokens)
        for tool, size in zip(tools, sizes, strict=True)
    ]
