"""Finds where a value that crossed the wire shows again: in a server's own log, or in what a client printed."""

import re
from collections.abc import Iterable, Sequence

from app.livecheck.finding_codes import FindingCode
from app.livecheck.fresh_values import has_number, mentions, numbers_in, scalar_values
from app.livecheck.report.schema import Proof
from app.livecheck.report.timeline import TimelineLine
from app.livecheck.state import Case
from app.livecheck.transports.conversation import Exchange, compact
from app.livecheck.transports.process import ProgramRun


def answered_calls(exchanges: Iterable[Exchange]) -> list[Exchange]:
    return [exchange for exchange in exchanges if exchange.method == "tools/call" and exchange.reply]


def fresh_in(case: Case, call: Exchange) -> list[str]:
    return case.fresh.within(compact(call.arguments))


def logged(call: Exchange, values: Iterable[str], own_log: Sequence[TimelineLine]) -> list[Proof]:
    """Return a proof for each of `values` that the log repeats after the call was sent."""
    later = [line for line in own_log if line.time >= call.request.time]
    lines = {value: next((line for line in later if mentions(line.text, value)), None) for value in values}
    return [proof_of(call, value, log=line.seq) for value, line in lines.items() if line]


def explain_unlogged(
    case: Case, calls: Sequence[Exchange], server: ProgramRun, own_log: Sequence[TimelineLine]
) -> None:
    """Record why no fresh value that these calls carried is in the server's own log."""
    lines = [line for line in own_log if line.time >= calls[0].request.time]
    if printed := [line for line in server.printed if case.fresh.within(line.text)]:
        cause, lines = "on-stdout", printed
    elif echoes := [line for line in server.log if case.fresh.within(line.text)]:
        cause, lines = "only-library", echoes
    else:
        cause = "other-lines" if lines else "no-log"
    asked = [f"→ {call.label}" for call in calls if fresh_in(case, call)][:1]
    case.findings.add(FindingCode.NO_STDERR_PROOF, cause, "\n".join(asked + [line.text.strip() for line in lines[:3]]))


def proof_of(call: Exchange, value: str, *, log: int | None = None, shown: int | None = None) -> Proof:
    return Proof(
        value=value[:200], request=call.request.seq, reply=call.answer and call.answer.seq, log=log, shown=shown
    )


def where_shown(call: Exchange, printed: Sequence[TimelineLine], client_source: str) -> tuple[str, TimelineLine] | None:
    """Find a part of the result that the client printed, and could not have taken from its own arguments."""
    later = [line for line in printed if call.answer and line.time >= call.answer.time]
    sent = compact(call.params.get("name")) + compact(call.arguments)
    whole = [
        text.strip() for text in [*call.text.splitlines(), *scalar_values(call.structured)] if re.search(r"\w", text)
    ]
    parts = [number for number in numbers_in(call.said) if not has_number(sent, number)]
    parts += [word for word in re.findall(r"[^\W\d]\w{3,}", call.text) if word not in sent + client_source]
    for value in [*whole[:20], *parts[:50]]:
        is_number = numbers_in(value) == [value]
        for line in later:
            if has_number(line.text, value) if is_number else mentions(line.text, value):
                return value, line
    return None
