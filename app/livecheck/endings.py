"""Why a program stopped before its work was done."""

import re

from app.livecheck.conversation import Conversation, Unanswered
from app.livecheck.findings import recognise
from app.livecheck.fresh import plain
from app.livecheck.logs import first_traceback
from app.livecheck.running import Running
from app.livecheck.state import Case

_SDK = re.compile(r"@modelcontextprotocol/|^[ \t]*(from|import) +(mcp|fastmcp)\b", re.MULTILINE)


def uses_sdk(case: Case) -> bool:
    return bool(_SDK.search(case.findings.source("server")))


def last_words(program: Running, since: float = 0) -> str:
    return "\n".join(plain(line.text[:1000]).rstrip() for line in program.log[-200:] if line.time >= since)


def failed_to_import(program: Running) -> bool:
    return bool(program.process.returncode) and _tells_of_import(last_words(program))


def _tells_of_import(words: str) -> bool:
    known = recognise(words)
    return bool(known and known[0].get("code") == "import-error")


def report_limit(case: Case, program: Running) -> bool:
    if program.limit:
        case.findings.add("limit-exceeded", program.limit, f"limit: {program.limit}", program.party)
    return program.limit is not None


def attach_tracebacks(case: Case, server: Running) -> None:
    """Give each failed call the traceback that it caused, now that the whole log is in."""
    for seen in case.findings.observations.values():
        if seen.since is not None and not seen.error_output:
            seen.error_output = first_traceback([line for line in server.log if line.time >= seen.since])


def diagnose_server(case: Case, server: Running, conversation: Conversation, cut: Unanswered, *, listens: bool) -> None:
    """Call it once the server is stopped. `listens` is whether it had a port open."""
    findings, status = case.findings, server.process.returncode
    if conversation.derailed or report_limit(case, server):
        return
    last = conversation.exchanges[-1] if conversation.exchanges else None
    asked = f"→ {last.label}" if last else ""
    if (cut.silent or server.was_killed) and not (last and _was_dying(server, last.request.time)):
        _diagnose_silence(case, server, conversation, asked, listens=listens)
    elif conversation.answered and last:
        # The request may have been sent to a server that the one before had already brought down.
        since = max(one.request.time for one in conversation.exchanges if one.reply)
        words = last_words(server, last.request.time) or last_words(server, since)
        cause = "bad-input" if case.timeline.stages["bad-input"].state == "running" else "call"
        findings.add("crash-in-call", cause, f"{asked}\nexit {status}", error_output=words)
    else:
        _diagnose_start(case, server)


def _diagnose_start(case: Case, server: Running) -> None:
    """A program that catches its own error may print it on either stream, and may then exit with 0."""
    noise = case.findings.observations.get(("stdout-noise", "server"))
    printed = [noise.evidence] if noise else [line.text for line in server.printed[-5:]]
    words, status = "\n".join([*printed, last_words(server)]).strip("\n"), server.process.returncode
    if status == 0:
        code, cause = "exited-early", "no-http" if case.request.transport == "http" else "never-run"
    else:
        code, cause = "import-error" if _tells_of_import(words) else "startup-crash", "other"
    case.findings.add(code, cause, f"exit {status}", error_output=words)


def _was_dying(server: Running, since: float) -> bool:
    """After a fatal exception, the Python SDK lingers in silence until its input is closed."""
    traceback = first_traceback([line for line in server.log[: server.lines_before_stop] if line.time >= since])
    has_failed = bool(server.process.returncode) and not server.was_killed
    return "SystemExit" in last_words(server, since) or ("Traceback" in traceback and has_failed)


def _diagnose_silence(case: Case, server: Running, conversation: Conversation, asked: str, *, listens: bool) -> None:
    findings, deadlines = case.findings, case.request.deadlines
    noise = findings.observations.get(("stdout-noise", "server"))
    came_late = bool(conversation.exchanges and conversation.exchanges[-1].reply)
    if noise and re.search(r"jsonrpc'?: '2\.0'", noise.evidence) and not conversation.answered:
        noise.cause = "repr"
        return
    if case.request.transport == "http" and not listens:
        cause = "no-port"
    elif case.request.transport == "stdio" and listens:
        cause = "http-server"
        findings.drop("stdout-noise")
    elif came_late and not uses_sdk(case) and not case.protocol_version:
        cause = "flush"
    elif not conversation.answered and not uses_sdk(case) and "Content-Length" in findings.source("server"):
        findings.add("bad-framing", "header", asked)
        return
    else:
        cause = "call" if case.protocol_version else "start"
    seconds = deadlines.reply if case.protocol_version else deadlines.start
    findings.add("no-reply", cause, f"{asked}\n{last_words(server)[-500:]}".strip(), seconds=f"{seconds:.0f}")
