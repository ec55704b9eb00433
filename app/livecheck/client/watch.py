"""Follows a running client, and judges what it did."""

import re

import anyio

from app.livecheck.client.bridge import Bridge
from app.livecheck.diagnosis import failures
from app.livecheck.diagnosis.logs import own_lines
from app.livecheck.diagnosis.proof import answered_calls, logged, proof_of, where_shown
from app.livecheck.finding_codes import FindingCode
from app.livecheck.fresh_values import has_number, scalar_values
from app.livecheck.report.schema import Proof, StageName
from app.livecheck.state import Case
from app.livecheck.transports.conversation import PROBE, Exchange, as_object
from app.livecheck.transports.process import RunningProgram
from app.messages import say

_POLL_SECONDS = 0.05
_MAX_COMPARED = 20
_VERSION_KEY = "io.modelcontextprotocol/protocolVersion"
_IMPORTS_SERVER = re.compile(
    r"cannot import name .* from 'server'|module 'server' has no|server\.m?js' does not provide"
)
_LATER_STAGES: tuple[StageName, ...] = ("client-connected", "client-called", "client-shown")
_NEVER_ENDED = say(
    "The client did not end after showing the result, so Viva stopped it. Close the connection when you are done."
)
_FAILED_LATER = say("The client showed the result and then ended with an error. Look at the end of its log.")


class ClientWatch:
    def __init__(self, case: Case, client: RunningProgram, bridge: Bridge, number: int | None) -> None:
        """`number` is what the reference server answers. A pair has none."""
        self._case = case
        self._client = client
        self._connections = bridge.connections
        self._number = number

    async def wait(self) -> None:
        """Wait until the client ends, shows a result or runs out of time, and then stop it."""
        deadlines, seen = self._case.request.deadlines, 0
        with anyio.move_on_after(deadlines.client) as deadline:
            while self._client.process.returncode is None and not self._is_derailed():
                if seen < len(self._case.timeline.events) and self._show_progress():
                    break
                seen = len(self._case.timeline.events)
                with anyio.move_on_after(_POLL_SECONDS):
                    await self._client.process.wait()
        await self._client.stop(0 if deadline.cancelled_caught else deadlines.exit)

    def conclude(self) -> bool:
        """Record the findings and proofs, and return whether the client is proved."""
        case, client, timeline = self._case, self._client, self._case.timeline
        self._show_progress()
        for connection in self._connections:
            failures.report_limit(case, connection.server)
            if skipped := _skipped_handshake(connection.conversation.exchanges):
                case.findings.add(FindingCode.NO_HANDSHAKE, "skipped", skipped.evidence, "client")
        shown = self._shown()
        if not failures.report_limit(case, client) and not shown:
            self._diagnose()
        elif shown and client.process.returncode:
            case.note(_NEVER_ENDED if client.was_killed else _FAILED_LATER)
        timeline.settle("client-started", has_started := not case.findings.has(FindingCode.IMPORT_ERROR, "client"))
        if has_started and not shown:
            timeline.stage(next(name for name in _LATER_STAGES if timeline.stages[name].state != "passed"), "failed")
        proofs = [proof for _, proof in shown] if self._number else self._also_logged(shown)
        case.proofs += proofs
        return bool(proofs)

    def _exchanges(self) -> list[Exchange]:
        return [exchange for connection in self._connections for exchange in connection.conversation.exchanges]

    def _is_derailed(self) -> bool:
        return any(connection.conversation.derailed for connection in self._connections)

    def _calls(self) -> list[Exchange]:
        """The answered calls that count: of the task's tool, or of any that the candidate's own server has."""
        calls = answered_calls(self._exchanges())
        if self._number:
            wanted = self._case.task.client_tool
            return [call for call in calls if not call.refused and wanted in (None, call.params.get("name"))]
        return [call for call in calls if self._case.offer.tool(str(call.params.get("name")))]

    def _shown(self) -> list[tuple[Exchange, Proof]]:
        if not (calls := self._calls()[:_MAX_COMPARED]):
            return []
        source = self._case.findings.source("client")
        output = self._client.printed + own_lines(self._client.log, source)
        if self._number:
            lines = [line for line in output if has_number(line.text, self._number)]
            return [(calls[0], proof_of(calls[0], str(self._number), shown=line.seq)) for line in lines[:1]]
        found = [(call, where_shown(call, output, source)) for call in calls]
        return [(call, proof_of(call, place[0], shown=place[1].seq)) for call, place in found if place]

    def _show_progress(self) -> bool:
        """Update the stages, and return whether the client has shown a result."""
        timeline = self._case.timeline
        if self._connections:
            timeline.stage("client-started", "passed")
        for exchange in self._exchanges():
            if exchange.reply and exchange.error is None:
                timeline.stage("client-connected", "passed")
                stamp = as_object(exchange.params.get("_meta")).get(_VERSION_KEY)
                if self._number and (version := exchange.result.get("protocolVersion") or stamp):
                    self._case.protocol_version = str(version)[:20]
        if self._calls():
            timeline.stage("client-called", "passed")
        if is_shown := bool(self._shown()):
            timeline.stage("client-shown", "passed")
        return is_shown

    def _also_logged(self, shown: list[tuple[Exchange, Proof]]) -> list[Proof]:
        """The proofs of those calls that the candidate's server logged."""
        source = self._case.findings.source("server")
        own_log = [line for connection in self._connections for line in own_lines(connection.server.log, source)]
        proofs = []
        for call, proof in shown:
            if values := list(scalar_values(call.arguments))[:_MAX_COMPARED]:
                lines = [one.log for one in logged(call, values, own_log)]
            else:
                lines = [line.seq for line in own_log if line.time >= call.request.time]
            proofs += [proof.model_copy(update={"log": seq}) for seq in lines[:1]]
        if shown and not proofs:
            call = shown[0][0]
            self._case.timeline.stage("client-called" if call.refused else "logged", "failed")
            if call.refused:
                self._case.findings.add(FindingCode.NO_STDERR_PROOF, "pair-refused", call.evidence, "client")
            else:
                self._case.findings.add(FindingCode.NO_STDERR_PROOF, "pair", call.evidence)
        return proofs

    def _diagnose(self) -> None:
        case, client = self._case, self._client
        crash = failures.recent_stderr(client) if client.process.returncode and not client.was_killed else ""
        printed = "\n".join(line.text for line in client.printed[-5:] + ([] if crash else client.log[-5:]))
        sent = [exchange for exchange in self._exchanges() if exchange.method == "tools/call"]
        if client.was_killed and not self._is_derailed() and not case.findings.has(FindingCode.NO_HANDSHAKE, "client"):
            case.findings.add(FindingCode.LIMIT_EXCEEDED, "time", f"{case.request.deadlines.client:g} s", "client")
        if not sent:
            self._diagnose_no_call(crash, printed)
        elif not self._calls() and all(call.reply for call in sent):
            offered = case.task.client_tool if self._number else ", ".join(tool.name for tool in case.offer.tools)
            cause = "invalid" if self._number and sent[0].error is not None else "wrong-tool"
            cause = cause if sent[0].params.get("name") else "no-name"
            case.findings.add(FindingCode.NO_CALL, cause, sent[0].evidence, "client", tool=offered)
        elif not crash and all(call.reply and not re.search(r"\w", call.text) for call in sent):
            case.note(
                say(
                    "The result had no text, so there is no telling whether the client showed it. Call a tool "
                    "that returns some."
                )
            )
        else:
            cause = "crash" if crash else "unread" if client.was_killed or not sent[0].reply else "not-printed"
            evidence = f"{sent[0].evidence}\n{printed}".strip()
            case.findings.add(FindingCode.RESULT_NOT_SHOWN, cause, evidence, "client", error_output=crash)

    def _diagnose_no_call(self, crash: str, printed: str) -> None:
        findings, client, exchanges = self._case.findings, self._client, self._exchanges()
        ending = "stopped by Viva" if client.was_killed else f"exit {client.process.returncode}"
        if _IMPORTS_SERVER.search(crash):
            findings.add(FindingCode.NO_CALL, "in-process", crash[-500:], "client")
        elif crash and failures.failed_to_import(client):
            findings.add(FindingCode.IMPORT_ERROR, "other", ending, "client", error_output=crash)
        else:
            cause = "crash" if crash else "hang" if client.was_killed else "stopped" if exchanges else "no-wire"
            evidence = [*(f"→ {exchange.method}" for exchange in exchanges[:5]), printed, ending]
            findings.add(FindingCode.NO_CALL, cause, "\n".join(filter(None, evidence)), "client", error_output=crash)


def _skipped_handshake(exchanges: list[Exchange]) -> Exchange | None:
    for exchange in exchanges:
        if exchange.method == "initialize":
            break
        if exchange.method not in (PROBE, "ping") and _VERSION_KEY not in as_object(exchange.params.get("_meta")):
            return exchange
    return None
