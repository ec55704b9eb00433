"""Works out why a program stopped or went silent before its work was done."""

import re

from app.livecheck.diagnosis.logs import first_traceback
from app.livecheck.finding_codes import FindingCode
from app.livecheck.findings.collector import recognise
from app.livecheck.fresh_values import without_colours
from app.livecheck.report.schema import Party
from app.livecheck.state import Case
from app.livecheck.transports.conversation import Conversation, Unanswered
from app.livecheck.transports.process import ProgramRun

_SDK = re.compile(r"@modelcontextprotocol/|^[ \t]*(from|import) +(mcp|fastmcp)\b", re.MULTILINE)
_STARTS_THE_SERVER = re.compile(r"^[^#/\n]*((mcp|app|[sS]erver)\.(run|connect)|serveStdio)\(", re.MULTILINE)
_STARTS_A_CHILD = re.compile(r"subprocess\.\w+\(|create_subprocess_\w+\(|os\.(system|popen)\(")
# No honest log of a check's few calls is as long as this.
_FLOOD_LINES, _FLOOD_CHARS = 5000, 1_000_000
_ALIKE_LINES = 200


def uses_sdk(case: Case, party: Party = "server") -> bool:
    return bool(_SDK.search(case.findings.source(party)))


def recent_stderr(program: ProgramRun, since: float = 0) -> str:
    return "\n".join(without_colours(line.text[:1000]).rstrip() for line in program.log[-200:] if line.time >= since)


def failed_to_import(program: ProgramRun) -> bool:
    return bool(program.status) and _tells_of_import(recent_stderr(program))


def _tells_of_import(words: str) -> bool:
    known = recognise(words)
    return bool(known and known.words.get("code") == FindingCode.IMPORT_ERROR)


def report_limit(case: Case, program: ProgramRun) -> bool:
    if program.limit and not report_flood(case, program):
        case.findings.add(FindingCode.LIMIT_EXCEEDED, program.limit, f"limit: {program.limit}", program.party)
    return program.limit is not None


def report_flood(case: Case, program: ProgramRun) -> bool:
    """Record a flood on stderr, if there was one. It can show as any limit, since Node queues it in memory."""
    log = program.log
    size = sum(len(line.text) + 1 for line in log)
    # A loop that never yields gets no more than one pipeful out of Node, so that is told by its sameness.
    is_repetitive = (
        len(log) >= _ALIKE_LINES and len({re.sub(r"\d+", "", line.text[:100]) for line in log[-_ALIKE_LINES:]}) <= 5
    )
    is_flood = len(log) > _FLOOD_LINES or size > _FLOOD_CHARS or is_repetitive
    if is_flood:
        last_lines = "\n".join(line.text[:200] for line in log[-4:])
        case.findings.add(FindingCode.LIMIT_EXCEEDED, "stderr", last_lines, program.party, lines=len(log))
    return is_flood


def attach_tracebacks(case: Case, server: ProgramRun) -> None:
    """Give each failed call the traceback that it caused, now that the whole log is in."""
    for seen in case.findings.observations.values():
        if seen.since is not None and not seen.error_output:
            seen.error_output = first_traceback([line for line in server.log if line.time >= seen.since])


def diagnose_server(
    case: Case, server: ProgramRun, conversation: Conversation, cut: Unanswered, *, listens: bool
) -> None:
    """Record why a stopped server did not answer. `listens` is whether it had a port open."""
    findings, status = case.findings, server.status
    if conversation.derailed or report_limit(case, server):
        return
    last = conversation.exchanges[-1] if conversation.exchanges else None
    asked = f"→ {last.label}" if last else ""
    if (cut.silent or server.was_killed) and not (last and _was_dying(server, last.request.time)):
        _diagnose_silence(case, server, conversation, asked, listens=listens)
    elif conversation.answered and last:
        # The request may have been sent to a server that the one before had already brought down.
        since = max(one.request.time for one in conversation.exchanges if one.reply)
        words = recent_stderr(server, last.request.time) or recent_stderr(server, since)
        bad_input = case.timeline.stages.get("bad-input")
        cause = "bad-input" if bad_input and bad_input.state == "running" else "call"
        findings.add(FindingCode.CRASH_IN_CALL, cause, f"{asked}\nexit {status}", error_output=words)
    else:
        _diagnose_start(case, server)


def _diagnose_start(case: Case, server: ProgramRun) -> None:
    """Record why the server ended before its first reply.

    A program that catches its own error may print it on either stream, and may then exit with 0.
    """
    noise = case.findings.observations.get((FindingCode.STDOUT_NOISE, "server"))
    printed = [noise.evidence] if noise else [line.text for line in server.printed[-5:]]
    words, status = "\n".join([*printed, recent_stderr(server)]).strip("\n"), server.status
    if status == 0:
        cause = "not-reached" if _STARTS_THE_SERVER.search(case.findings.source("server")) else "never-run"
        code, cause = FindingCode.EXITED_EARLY, "no-http" if case.request.transport == "http" else cause
    else:
        code, cause = FindingCode.IMPORT_ERROR if _tells_of_import(words) else FindingCode.STARTUP_CRASH, "other"
    case.findings.add(code, cause, f"exit {status}", error_output=words)


def _was_dying(server: ProgramRun, since: float) -> bool:
    """Return whether the server had already crashed.

    After a fatal exception, the Python SDK lingers in silence until its input is closed.
    """
    traceback = first_traceback([line for line in server.log[: server.lines_before_stop] if line.time >= since])
    has_failed = bool(server.status) and not server.was_killed
    return "SystemExit" in recent_stderr(server, since) or ("Traceback" in traceback and has_failed)


def _diagnose_silence(case: Case, server: ProgramRun, conversation: Conversation, asked: str, *, listens: bool) -> None:
    findings, deadlines = case.findings, case.request.deadlines
    noise = findings.observations.get((FindingCode.STDOUT_NOISE, "server"))
    came_late = bool(conversation.exchanges and conversation.exchanges[-1].reply)
    if noise and re.search(r"jsonrpc'?: '2\.0'", noise.evidence) and not conversation.answered:
        noise.cause = "repr"
        return
    if report_flood(case, server):
        return
    source = findings.source("server")
    if case.request.transport == "http" and not case.protocol_version:
        cause = "http" if listens else "no-port"
    elif case.request.transport == "stdio" and listens:
        cause = "http-server"
        findings.drop(FindingCode.STDOUT_NOISE)
    elif came_late and not uses_sdk(case) and not case.protocol_version:
        cause = "flush"
    elif not conversation.answered and not uses_sdk(case) and "Content-Length" in source:
        findings.add(FindingCode.BAD_FRAMING, "header", asked)
        return
    elif came_late and case.era == "handshake" and _STARTS_A_CHILD.search(source) and "stdin=" not in source:
        cause = "child-stdin"
    else:
        cause = "call" if case.protocol_version else "start"
    seconds = deadlines.reply if case.protocol_version else deadlines.start
    since = conversation.exchanges[-1].request.time if case.protocol_version else 0
    words = recent_stderr(server, since) if cause in ("call", "start", "http", "no-port") else ""
    findings.add(FindingCode.NO_REPLY, cause, asked, error_output=words, seconds=f"{seconds:.0f}")
