"""Tells a tool's refusal, which is an answer, from a crash and from a need that the sandbox cannot meet."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from app.livecheck.diagnosis.logs import tracebacks
from app.livecheck.finding_codes import FindingCode
from app.livecheck.fresh_values import scalar_values
from app.livecheck.report.timeline import TimelineLine
from app.livecheck.state import Case
from app.livecheck.transports.conversation import Exchange

# What Python and Node say by themselves, where an SDK passes on the message without a traceback.
_RUNTIME_ERROR = re.compile(
    r"Cannot (read|set) propert|Cannot destructure|is not iterable|object is not \w+|object has no attribute"
    r"|unsupported operand type|can't multiply sequence|not supported between instances|index out of range"
    r"|indices must be|division by zero|not enough values to unpack|\[Errno \d+\]|ENOENT|no such table"
    r"|can only concatenate"
    r"|No module named|Cannot find (module|package)|Error (executing|calling) tool \S+: '[^']+'$"
)
_USES_THE_OUTSIDE = re.compile(r"https?://|environ|getenv")
_WINDOWS_ONLY = re.compile(r"attribute '(startfile|windll|CREATE_\w+)'")
_SDK_PREFIX = re.compile(r"^Error (executing|calling) tool \S+")
_RAISED_ON_PURPOSE = re.compile(r"\s*(.*: )?(raise|assert|throw)\b|.*\b(throw|new \w*Error)\b")
# What a need of something outside the sandbox is first taken for.
_MISTAKEN_FOR = {
    FindingCode.STARTUP_CRASH,
    FindingCode.EXITED_EARLY,
    FindingCode.CRASH_IN_CALL,
    FindingCode.NO_REPLY,
    FindingCode.PROTOCOL_ERROR,
    FindingCode.HTTP_ERROR,
    FindingCode.WRONG_RESULT,
}


class _Failure(NamedTuple):
    call: Exchange
    traceback: str
    # A `bug` fails whatever the arguments are. A `crash` may be down to the sandbox, or to those that Viva made up.
    kind: Literal["need", "bug", "crash", "answer"]


def excuse_needs(case: Case) -> bool:
    """Turn each fault that comes of the sandbox's limits into advice. Return whether there was one."""
    excused = [
        seen
        for seen in case.findings.observations.values()
        if seen.code in _MISTAKEN_FOR and seen.party == "server" and _is_need(case, seen.error_output, seen.said)
    ]
    for seen in excused:
        case.findings.drop(seen.code)
        case.findings.drop(FindingCode.ERROR_UNEXPLAINED)
        case.findings.add(
            FindingCode.OUT_OF_REACH, "other", seen.evidence, error_output=seen.error_output, said=seen.said
        )
    return bool(excused)


def judge_explored_calls(case: Case, calls: Sequence[Exchange], log: Sequence[TimelineLine]) -> set[str]:
    """Record each tool that gave no answer to any of these valid calls, and return their names."""
    answered = [call for call in calls if call.reply and not call.malformed]
    traces = tracebacks(log) if any(call.failed for call in answered) else []
    by_tool = defaultdict[str, list[_Failure]](list)
    for call, following in zip(answered, [*answered[1:], None], strict=False):
        end = following.request.time if following else float("inf")
        traceback = next((one.text for one in traces if call.request.time <= one.time < end), "")
        by_tool[call.target].append(_Failure(call, traceback, _kind(case, call, traceback)))

    unanswering = set()
    for tool, failures in by_tool.items():
        kinds = {failure.kind for failure in failures}
        if "answer" in kinds:
            continue
        unanswering.add(tool)
        call, traceback, kind = min(failures, key=lambda failure: ("need", "bug", "crash").index(failure.kind))
        for echo in (FindingCode.ERROR_UNEXPLAINED, FindingCode.ERROR_NOT_FLAGGED):
            if (seen := case.findings.observations.get((echo, "server"))) and seen.evidence.startswith(f"→ {tool}("):
                case.findings.drop(echo)
        is_fault = kind == "bug"
        case.findings.add(
            FindingCode.OUT_OF_REACH if kind == "need" else FindingCode.TOOL_CRASH,
            "other" if kind == "need" else "always" if is_fault else "perhaps",
            call.evidence,
            advice=not is_fault,
            error_output=traceback,
            said=call.text,
            tool=tool,
        )
    return unanswering


def _kind(case: Case, call: Exchange, traceback: str) -> Literal["need", "bug", "crash", "answer"]:
    if not call.failed:
        return "answer"
    if _is_need(case, traceback, call.text):
        return "need"
    known = case.findings.recognise(traceback or call.text)
    message = _SDK_PREFIX.sub("", call.text).strip(": ")
    place = case.findings.place_of(traceback)
    if _RAISED_ON_PURPOSE.match(place.text) if place else message and message in case.findings.source("server"):
        return "answer"
    if known and known.words.get("bug"):
        particulars = " ".join(known.details.values())
        if case.fresh.within(particulars):
            # A calculator that evaluates its argument finds no such name.
            return "answer"
        # Nothing is what a program often has left of a failed request or an unset variable.
        may_be_outside = "NoneType" in particulars and _USES_THE_OUTSIDE.search(case.findings.source("server"))
        return "crash" if may_be_outside or _WINDOWS_ONLY.search(particulars) else "bug"
    # An error that names the value, as a KeyError does, is a refusal in effect.
    told = "\n".join([message, *(line for line in traceback.splitlines() if re.match(r" *[\w.]+Error: ", line))])
    if case.fresh.within(told) or any(told.endswith(f": {value}") for value in scalar_values(call.arguments)):
        return "answer"
    escaped = message in traceback if traceback else _RUNTIME_ERROR.search(call.text)
    return "crash" if escaped else "answer"


def _is_need(case: Case, *outputs: str) -> bool:
    known = case.findings.recognise("\n".join(outputs))
    if not known or known.words.get("code") != FindingCode.OUT_OF_REACH:
        return False
    # A task that hands over variables names them, so another name is the program's mistake.
    return not (known.words.get("variable") and case.task.env)
