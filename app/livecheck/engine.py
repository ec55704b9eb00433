"""Runs a check from request to report. This is the live check's only entry point."""

import asyncio
import os
import re
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import cache
from itertools import accumulate
from pathlib import Path

from app.language import Text
from app.livecheck.client.check import check_client
from app.livecheck.finding_codes import FindingCode
from app.livecheck.findings.collector import Findings
from app.livecheck.project.description import dependencies_of, describe, start_of
from app.livecheck.project.program import Program, same_file_twice
from app.livecheck.project.runtimes import runtime_for
from app.livecheck.project.source_tree import SourceTree
from app.livecheck.project.traits import Role, Transport, connects_only_by_url
from app.livecheck.project.unsupported import refuse_if_runtime_lacks, refuse_if_version_differs, refuse_other_platform
from app.livecheck.report.schema import CannotCheck, CheckEvent, ProgramDescription, Report, StageName, Tool, Verdict
from app.livecheck.report.timeline import CheckTimeline
from app.livecheck.request import CheckRequest
from app.livecheck.server.check import check_server
from app.livecheck.state import Case
from app.livecheck.tasks import Task, load_task, task_names
from app.messages import say
from app.sandbox import Runtime, SandboxError, WarmPool

_SERVER_STAGES: list[StageName] = ["started", "connected", "listed", "called", "logged", "bad-input"]
_CLIENT_STAGES: list[StageName] = ["client-started", "client-connected", "client-called", "client-shown"]
_STAGES = {"server": _SERVER_STAGES, "client": _CLIENT_STAGES, "pair": _SERVER_STAGES + _CLIENT_STAGES}
_STDIO_CLIENTS_ONLY = say(
    "Viva checks clients over stdio only, so it cannot run one that connects by HTTP. To have the client "
    "checked, let it start its server over stdio."
)
_NAME_CHARS = 200
_ALL_TOOLS_CHARS = 200_000


async def check(
    request: CheckRequest,
    cache_dir: Path,
    on_event: Callable[[CheckEvent], None] | None = None,
    *,
    pool: WarmPool | None = None,
) -> Report:
    """Run a check, and call `on_event` with each event as it happens. Raises CannotCheck.

    The sandboxes of `pool` must have `stdout_watch.helper_files`.
    """
    _refuse_if_unclear(request)
    _refuse_if_unsupported(request)
    chosen = None if request.transport == "auto" else request.transport
    described = [describe(one, role, chosen, request.environments.get(role)) for role, one in request.programs.items()]
    transport = chosen or (described[0].transport if request.server else "stdio")
    deadlines = request.deadlines.for_load(os.getloadavg()[0] / (os.cpu_count() or 1))
    request = request.model_copy(update={"deadlines": deadlines, "transport": transport})
    findings = Findings({"server": request.server, "client": request.client})
    case = Case(request, _task(request.task), CheckTimeline(on_event), findings, pool=pool)
    case.timeline.announce(_STAGES[request.subject])
    try:
        is_proved = await _run(case, cache_dir, may_try_http=chosen is None)
    except* (SandboxError, CannotCheck) as group:
        error: BaseException = group
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, SandboxError):
            error = CannotCheck(error.message)
        raise error from group
    case.timeline.close()
    return _report(case, described, is_proved=is_proved)


def _refuse_if_unclear(request: CheckRequest) -> None:
    if not (request.server or request.client or request.command) or (request.server and request.command):
        raise CannotCheck(
            say("Name what to check: one server file or folder, --client FILE, or --no-sandbox -- COMMAND.")
        )
    if request.command and request.confined:
        raise CannotCheck(
            say("A command runs outside the sandbox. For your own code only, use viva check --no-sandbox -- COMMAND.")
        )
    if request.environments and request.confined:
        raise CannotCheck(say("Your own environment can be used only with --no-sandbox."))
    if request.server and request.server == request.client:
        raise CannotCheck(same_file_twice())
    if request.subject == "client" and (request.tools or request.calls is not None):
        raise CannotCheck(say("Tools can be named only when a server is checked."))


def _refuse_if_unsupported(request: CheckRequest) -> None:
    for program in request.programs.values():
        refuse_other_platform(SourceTree(program.files), program.entry)
    if request.client and request.transport == "http":
        raise CannotCheck(say("Clients are checked over stdio. Check an HTTP server on its own."))


@cache
def _task(name: str) -> Task:
    if name not in task_names():
        raise CannotCheck(
            say("There is no task called '%(name)s'. Choose from %(known)s.", name=name, known=", ".join(task_names()))
        )
    return load_task(name)


async def _run(case: Case, cache_dir: Path, *, may_try_http: bool) -> bool:
    server, client = case.request.server, case.request.client
    async with AsyncExitStack() as stack:
        server_runtime = await _runtime(case, "server", cache_dir, stack) if server else None
        is_proved = case.request.subject == "client" or await check_server(case, server_runtime)
        if may_try_http and _listened_instead(case):
            case.note(say("The server opened a port and did not answer over stdio, so Viva checked it over HTTP."))
            case.request = case.request.model_copy(update={"transport": "http"})
            case.findings.observations.clear()
            case.timeline.announce(_SERVER_STAGES)
            is_proved = await check_server(case, server_runtime)
        if server and server_runtime:
            _refuse_if_viva_is_at_fault(case, "server", server_runtime)
            _report_launcher(case, server)
        if not client:
            return is_proved
        if case.findings.faults():
            case.note(say("The client was not run, because the server has a fault. Fix the server first."))
            return False
        if case.request.transport == "http" or connects_only_by_url(client.code()):
            case.note(_STDIO_CLIENTS_ONLY)
            return False
        runtime = await _runtime(case, "client", cache_dir, stack)
        is_proved &= await check_client(case, client, runtime, server_runtime)
        _refuse_if_viva_is_at_fault(case, "client", runtime)
        return is_proved


async def _runtime(case: Case, role: Role, cache_dir: Path, stack: AsyncExitStack) -> Runtime:
    loop, request = asyncio.get_running_loop(), case.request

    def show_progress(step: Text) -> None:
        loop.call_soon_threadsafe(case.timeline.stage, "preparing", "running", step)

    preparing = runtime_for(
        request.programs[role],
        request.environments.get(role),
        cache_dir,
        show_progress,
        may_install=request.may_install,
        confined=request.confined,
    )
    runtime = await asyncio.to_thread(stack.enter_context, preparing)
    if "preparing" in case.timeline.stages:
        case.timeline.stage("preparing", "passed")
    for note in runtime.notes:
        case.note(note)
    return runtime


def _listened_instead(case: Case) -> bool:
    silence = case.findings.observations.get((FindingCode.NO_REPLY, "server"))
    return silence is not None and silence.cause == "http-server"


def _refuse_if_viva_is_at_fault(case: Case, role: Role, runtime: Runtime) -> None:
    if role in case.request.environments:
        return
    for seen in case.findings.observations.values():
        if (seen.party, seen.severity) == (role, "fault"):
            program, output = case.request.programs[role], f"{seen.evidence}\n{seen.error_output}"
            refuse_if_runtime_lacks(output, SourceTree(program.files), runtime.packages, dependencies_of(program))
            if seen.code == FindingCode.IMPORT_ERROR:
                refuse_if_version_differs(output, dependencies_of(program), runtime.packages)


def _report_launcher(case: Case, server: Program) -> None:
    """Say that the server needs `mcp run`. That is a fault if its own client starts it with `python`."""
    start, client = start_of(server), case.request.client
    if start.never_run and case.protocol_version:
        is_enough = not client or bool(re.search(r"""mcp["'][^;]{0,80}["']run["']|argv""", client.code()))
        case.findings.add(
            FindingCode.NEEDS_LAUNCHER,
            "no-run",
            start.shown,
            advice=is_enough,
            name=start.never_run,
            command=start.shown,
            file=start.file,
        )


def _report(case: Case, described: list[ProgramDescription], *, is_proved: bool) -> Report:
    request, findings = case.request, case.findings.worded()
    has_fault = any(finding.severity == "fault" for finding in findings)
    verdict: Verdict = "failed" if has_fault else "proved" if is_proved else "unproved"
    transport: Transport = "http" if request.transport == "http" else "stdio"
    if request.environments:
        case.note(say("This result is from your own environment, with its packages and no sandbox."))
    elif not request.confined:
        case.note(say("This check ran unconfined, with no sandbox."))
    program = request.server or request.client
    return Report(
        verdict=verdict,
        summary=_summary(request, verdict),
        findings=findings,
        notes=case.notes,
        task=case.task.id,
        subject=request.subject,
        transport=transport,
        runtime=program.runtime if program else None,
        programs=[one.model_copy(update={"transport": transport}) for one in described],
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
