"""Follows a running client, and judges what it did."""

import re

import anyio

from app.livecheck.client import no_call
from app.livecheck.client.bridge import Bridge
from app.livecheck.client.chat import Chat, type_question, type_quit
from app.livecheck.diagnosis import failures
from app.livecheck.diagnosis.logs import own_lines
from app.livecheck.diagnosis.proof import answered_calls, logged, proof_of, where_shown
from app.livecheck.finding_codes import FindingCode
from app.livecheck.fresh_values import has_number, scalar_values
from app.livecheck.report.schema import Proof, StageName
from app.livecheck.state import Case
from app.livecheck.transports.conversation import PROBE, Conversation, Exchange, as_object
from app.livecheck.transports.process import RunningProgram
from app.messages import say

_POLL_SECONDS = 0.05
_MAX_COMPARED = 20
_VERSION_KEY = "io.modelcontextprotocol/protocolVersion"
_OPENING_FIELDS = {"protocolVersion", "capabilities", "clientInfo"}
_TOO_EARLY = re.compile(r"[Ii]nitiali[sz]|^Invalid request parameters$")
_LATER_STAGES: tuple[StageName, ...] = ("client-connected", "client-called", "client-shown")
_NEVER_ENDED = say(
    "The client did not end after showing the result, so Viva stopped it. Close the connection when you are done."
)
_FAILED_LATER = say("The client showed the result and then ended with an error. Look at the end of its log.")


class ClientWatch:
    def __init__(
        self, case: Case, client: RunningProgram, bridge: Bridge, number: int | None, chat: Chat | None = None
    ) -> None:
        """`number` is what the reference server answers. A pair has none."""
        self._case = case
        self._client = client
        self._connections = bridge.connections
        self._number = number
        self._chat = chat

    async def wait(self) -> None:
        """Wait until the client ends, shows a result or runs out of time, and then stop it."""
        deadlines = self._case.request.deadlines
        with anyio.move_on_after(deadlines.client) as deadline:
            async with anyio.create_task_group() as typing:
                if self._chat:
                    typing.start_soon(type_question, self._case, self._chat, self._client, lambda: bool(self._calls()))
                else:
                    await self._client.process.stdin.aclose()
                await self._follow()
                typing.cancel_scope.cancel()
            if self._chat:
                await type_quit(self._case, self._client)
        await self._client.stop(0 if deadline.cancelled_caught else deadlines.exit)

    async def _follow(self) -> None:
        seen = 0
        while self._client.process.returncode is None and not self._is_derailed():
            if seen < len(self._case.timeline.events) and self._show_progress():
                break
            seen = len(self._case.timeline.events)
            with anyio.move_on_after(_POLL_SECONDS):
                await self._client.process.wait()

    def conclude(self) -> bool:
        """Record the findings and proofs, and return whether the client is proved."""
        case, client, timeline = self._case, self._client, self._case.timeline
        self._show_progress()
        shown = self._shown()
        for connection in self._connections:
            failures.report_limit(case, connection.server)
            self._judge_handshake(connection.conversation, is_shown=bool(shown))
        if not shown:
            self._diagnose()
        elif self._chat:
            pass  # it would go on chatting, so how it ended is Viva's doing
        elif not failures.report_limit(case, client) and client.process.returncode:
            case.note(_NEVER_ENDED if client.was_killed else _FAILED_LATER)
        timeline.settle("client-started", has_started := not case.findings.has(FindingCode.IMPORT_ERROR, "client"))
        if has_started and not shown:
            timeline.stage(next(name for name in _LATER_STAGES if timeline.stages[name].state != "passed"), "failed")
        proofs = [proof for _, proof in shown] if self._number else self._also_logged(shown)
        case.proofs += proofs
        return bool(proofs)

    def _judge_handshake(self, conversation: Conversation, *, is_shown: bool) -> None:
        findings, exchanges = self._case.findings, conversation.exchanges
        opening = next((exchange for exchange in exchanges if exchange.method == "initialize"), None)
        if (skipped := _skipped_handshake(exchanges)) and opening:
            evidence = f"{skipped.evidence}\n→ initialize"
            findings.add(FindingCode.NO_HANDSHAKE, "not-awaited", evidence, "client", advice=is_shown)
        elif skipped:
            findings.add(FindingCode.NO_HANDSHAKE, "skipped", skipped.evidence, "client")
        elif opening and opening.error and not opening.params.keys() >= _OPENING_FIELDS:
            findings.add(FindingCode.NO_HANDSHAKE, "incomplete", no_call.as_sent(opening), "client")
        elif opening and opening is not exchanges[-1] and not conversation.has_sent("notifications/initialized"):
            # Some servers go on without it. As a fault it explains a refusal, and as advice it hides nothing.
            is_refused = exchanges[-1].error is not None and bool(_TOO_EARLY.search(exchanges[-1].text))
            if is_shown or is_refused:
                evidence = "\n".join(f"→ {exchange.method}" for exchange in exchanges[:5])
                findings.add(FindingCode.NO_HANDSHAKE, "unfinished", evidence, "client", advice=not is_refused)

    def _exchanges(self) -> list[Exchange]:
        return [exchange for connection in self._connections for exchange in connection.conversation.exchanges]

    def _is_derailed(self) -> bool:
        return any(connection.conversation.derailed for connection in self._connections)

    def _calls(self) -> list[Exchange]:
        """The answered calls that count: of the task's tool, or of any that the candidate's own server has."""
        calls = [call for call in answered_calls(self._exchanges()) if not no_call.malformed_call([call])]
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
        crash, printed = no_call.last_words(client)
        sent = [exchange for exchange in self._exchanges() if exchange.method == "tools/call"]
        model = self._chat.model if self._chat else None
        if not sent:
            no_call.report_no_call(case, client, self._exchanges(), model, is_derailed=self._is_derailed())
            return
        if malformed := no_call.malformed_call(sent):
            case.findings.add(FindingCode.NO_CALL, malformed[0], no_call.as_sent(malformed[1]), "client")
            return
        if failures.report_limit(case, client):
            return
        if not (self._is_derailed() or model):
            no_call.report_overtime(case, client)
        if not self._calls() and all(call.reply for call in sent):
            offered = case.task.client_tool if self._number else ", ".join(tool.name for tool in case.offer.tools)
            cause = "invalid" if self._number and sent[0].error is not None else "wrong-tool"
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
            cause = "chat" if model and model.requests and not crash else cause
            evidence = f"{sent[0].evidence}\n{printed}".strip()
            case.findings.add(FindingCode.RESULT_NOT_SHOWN, cause, evidence, "client", error_output=crash)


def _skipped_handshake(exchanges: list[Exchange]) -> Exchange | None:
    for exchange in exchanges:
        if exchange.method == "initialize":
            break
        if exchange.method not in (PROBE, "ping") and _VERSION_KEY not in as_object(exchange.params.get("_meta")):
            return exchange
    return None
