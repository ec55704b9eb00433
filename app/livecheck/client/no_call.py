"""Works out why a client made no call that counts, and whether that is its fault or a limit of the check."""

import json
import re
from collections.abc import Sequence

from app.language import Text
from app.livecheck.client.stand_in_model import StandInModel
from app.livecheck.diagnosis import failures
from app.livecheck.finding_codes import FindingCode
from app.livecheck.project.traits import home_path_in, is_an_app
from app.livecheck.state import Case
from app.livecheck.transports.conversation import Exchange
from app.livecheck.transports.process import RunningProgram
from app.messages import say

_IMPORTS_SERVER = re.compile(
    r"cannot import name .* from 'server'|module 'server' has no|server\.m?js' does not provide"
)
_SESSION = re.compile(r"(?m)^[ \t]*([\w.]+)(?:: *[\w |]+)? *= *ClientSession\(")
_READS_KEYBOARD = re.compile(r"(?<![\w.])input[(,]|\b(process|sys)\.stdin\b|\bstdin as\b")
_END_OF_INPUT = re.compile(r"EOFError|ERR_USE_AFTER_CLOSE|unsettled top-level await")
_OWN_MISTAKE = re.compile(r"(Syntax|Indentation|Name|Reference)Error")
_NEEDS_SERVICE = re.compile(
    r"Connection ?[Ee]rror|ConnectError|name resolution|ENOTFOUND|EAI_AGAIN|fetch failed|[Cc]redentials|stand-in model"
    r"|NoRegionError|KeyError: '[A-Z_]+'"
)


def malformed_call(exchanges: Sequence[Exchange]) -> tuple[str, Exchange] | None:
    """Return the first call that no official server accepts, with the cause."""
    for call in (exchange for exchange in exchanges if exchange.method == "tools/call"):
        if not isinstance(call.params.get("name"), str):
            return "no-name", call
        if not isinstance(call.params.get("arguments"), dict | None):
            return "arguments-not-object", call
        if "arguments" not in call.params and call.params.keys() & {"args", "params", "parameters", "input"}:
            return "arguments-misnamed", call
    return None


def as_sent(call: Exchange) -> str:
    return f"→ {call.request.text}" + (f"\n← {json.dumps(call.error, ensure_ascii=False)}" if call.error else "")


def report_no_call(
    case: Case, client: RunningProgram, exchanges: Sequence[Exchange], model: StandInModel | None, *, is_derailed: bool
) -> None:
    """Record why a client that has ended never sent `tools/call`."""
    findings, source = case.findings, case.findings.source("client")
    crash, printed = last_words(client)
    ending = "stopped by Viva" if client.was_killed else f"exit {client.process.returncode}"
    evidence = "\n".join(filter(None, [*(f"→ {exchange.method}" for exchange in exchanges[:5]), printed, ending]))
    has_run = bool(exchanges or printed or crash or client.was_killed or client.limit)
    if _IMPORTS_SERVER.search(crash):
        findings.add(FindingCode.NO_CALL, "in-process", crash[-500:], "client")
    elif crash and failures.failed_to_import(client):
        findings.add(FindingCode.IMPORT_ERROR, "other", ending, "client", error_output=crash)
    elif not any(exchange.reply for exchange in exchanges[1:]) and _has_unentered_session(source):
        findings.add(FindingCode.NO_CALL, "session-not-entered", evidence, "client")
    elif not _OWN_MISTAKE.search(crash) and (excuse := _needs_its_author(case, exchanges)):
        case.note(excuse)
    elif model and model.refusal:
        findings.add(FindingCode.NO_CALL, "model-refused", model.refusal, "client")
    elif model and model.asked_for and not crash:
        findings.add(FindingCode.NO_CALL, "model-ignored", evidence, "client", call=model.asked_for)
    elif model and has_run and not model.asked_for and (not crash or _NEEDS_SERVICE.search(crash)):
        cause = "no-tools-for-model" if model.requests else "model-not-asked"
        findings.add(FindingCode.NO_CALL, cause, f"{evidence}\n{crash[-500:]}".strip(), "client", advice=True)
    elif not model and has_run and _READS_KEYBOARD.search(source) and (not crash or _END_OF_INPUT.search(crash)):
        findings.add(FindingCode.NO_CALL, "keyboard", evidence, "client", advice=True)
    elif not failures.report_limit(case, client):
        if not is_derailed:
            report_overtime(case, client)
        hang = "sdk-hang" if failures.uses_sdk(case, "client") else "hang"
        cause = "crash" if crash else hang if client.was_killed else "stopped" if exchanges else "no-wire"
        findings.add(FindingCode.NO_CALL, cause, evidence, "client", error_output=crash)


def _needs_its_author(case: Case, exchanges: Sequence[Exchange]) -> Text | None:
    """Return what the client lacked, if that is something that only its author or their computer has."""
    code = case.request.programs["client"].code()
    if is_an_app(code):
        return say(
            "This client is an app that waits for someone to use it, and Viva cannot. To have it checked, add a "
            "short script that connects, calls a tool and prints the result."
        )
    if not exchanges and (path := home_path_in(code)):
        return say(
            "This client names `%(path)s`, which is only on your computer. To have it checked, take the server's "
            "path from the command line, or give it relative to the project.",
            path=path,
        )
    return None


def report_overtime(case: Case, client: RunningProgram) -> None:
    if client.was_killed and not case.findings.has(FindingCode.NO_HANDSHAKE, "client"):
        case.findings.add(FindingCode.LIMIT_EXCEEDED, "time", f"{case.request.deadlines.client:g} s", "client")


def last_words(client: RunningProgram) -> tuple[str, str]:
    """Return the error output that the client crashed with, if it did, and the last lines that it printed."""
    crash = failures.recent_stderr(client) if client.process.returncode and not client.was_killed else ""
    return crash, "\n".join(line.text for line in client.printed[-5:] + ([] if crash else client.log[-5:]))


def _has_unentered_session(source: str) -> bool:
    names = map(re.escape, _SESSION.findall(source)[:20])
    return any(not re.search(rf"(with +|, *|context\(\s*){name}\b|{name}\.__aenter__", source) for name in names)
