"""Judges a stdio connection that a real host made and `viva tap` recorded, by the live check's own rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from app.common.masking import MASK
from app.language import Text
from app.livecheck.diagnosis import failures
from app.livecheck.diagnosis.calls import judge_explored_calls
from app.livecheck.diagnosis.logs import own_lines
from app.livecheck.diagnosis.proof import answered_calls, explain_unlogged, fresh_in, logged
from app.livecheck.finding_codes import FindingCode
from app.livecheck.findings.collector import Findings
from app.livecheck.fresh_values import FreshValues
from app.livecheck.report.schema import Party, Report, StageName, Verdict
from app.livecheck.report.timeline import CheckTimeline, TimelineLine
from app.livecheck.request import CheckRequest
from app.livecheck.server import judge
from app.livecheck.server.conformance import judge_conformance
from app.livecheck.server.definitions import judge_definitions, read_tool
from app.livecheck.state import Case
from app.livecheck.tasks import load_task
from app.livecheck.transports.conversation import Conversation, Exchange, Unanswered, as_object
from app.livecheck.transports.wire import LineSplitter, WireParser
from app.messages import say
from app.sandbox import LimitName

_CANNOT_RUN = (126, 127)  # a shell's statuses, and the tap's own
_STAGES: list[StageName] = ["started", "connected", "listed", "called", "logged"]
_SOURCES: dict[str, Party] = {"host": "client", "server": "server", "stderr": "server"}
_VERSION_IN_META = "io.modelcontextprotocol/protocolVersion"
# Other requests may stay open for good, as a subscription does, or be refused, as the probe may.
_MUST_ANSWER = ("initialize", "tools/list", "tools/call")
_MAX_JUDGED = 200


class RecordEntry(BaseModel):
    """One line of a record."""

    time: float
    kind: Literal["start", "text", "too-long", "full", "closed", "exit"]
    stream: Literal["host", "server", "stderr"] = "server"
    text: str = ""
    at: datetime | None = None
    status: int | None = None
    stopped: bool = False


class _RecordedTimeline(CheckTimeline):
    seconds = 0.0

    def now(self) -> float:
        return self.seconds


@dataclass
class _RecordedServer:
    party: Party = "server"
    status: int | None = None
    log: list[TimelineLine] = field(default_factory=list)
    printed: list[TimelineLine] = field(default_factory=list)
    lines_before_stop: int = 0
    was_killed: bool = False
    limit: LimitName | None = None


def judge_record(entries: Sequence[RecordEntry], fresh_values: Sequence[str]) -> Report:
    """Return the report of a connection, which may still be open. A proof needs one of `fresh_values` in a call."""
    replay = _Replay(fresh_values)
    for entry in entries:
        replay.play(entry)
    return replay.conclude()


class _Replay:
    def __init__(self, fresh_values: Sequence[str]) -> None:
        fresh = FreshValues()
        fresh.drawn = list(fresh_values)
        self._timeline = _RecordedTimeline()
        self._timeline.announce(_STAGES)
        findings = Findings({"server": None, "client": None})
        self._case = Case(CheckRequest(confined=False), load_task("any"), self._timeline, findings, fresh)
        self._conversation = Conversation(self._case, "client")
        self._server = _RecordedServer()
        self._parsers = {"host": WireParser(), "server": WireParser()}
        self._stderr = LineSplitter()
        self._closed: list[str] = []
        self._has_gap = False

    def play(self, entry: RecordEntry) -> None:
        case, self._timeline.seconds = self._case, entry.time
        match entry.kind:
            case "text":
                self._hear(entry.stream, entry.text)
                if MASK in entry.text and entry.stream != "host":
                    case.note(say("The server sent or logged what looks like a key. Only this record has it masked."))
            case "too-long" | "full":
                self._has_gap |= entry.stream != "stderr"
                self._timeline.add("omitted", _SOURCES[entry.stream], "…", keep=True)
                if entry.kind == "full":
                    case.note(say("This record is full. Have the app connect again, and a new one begins."))
            case "closed":
                self._closed.append(entry.stream)
            case "exit":
                for stream in _SOURCES:
                    self._hear(stream, None)
                self._server.status, self._server.was_killed = entry.status, entry.stopped
                self._timeline.add("exit", "server", f"exit {entry.status}", keep=True)

    def _hear(self, stream: str, text: str | None) -> None:
        """Put a stream's next text on the timeline, or with None, whatever it left without a newline."""
        if parser := self._parsers.get(stream):
            for piece in parser.flush() if text is None else parser.feed(text.encode()):
                self._conversation.hear(_SOURCES[stream], piece)
            return
        for line in self._stderr.flush() if text is None else self._stderr.feed(text.encode()):
            keep = bool(self._case.fresh.within(line))
            self._server.log.append(self._timeline.add("stderr", "server", line, keep=keep))

    def conclude(self) -> Report:
        case, server = self._case, self._server
        answered = [one for one in self._conversation.exchanges if one.reply]
        case.protocol_version = next(filter(None, map(_version_of, answered)), None)
        calls = [call for call in answered_calls(answered) if call.target]
        fresh_calls = [call for call in calls if fresh_in(case, call)][-_MAX_JUDGED:]
        for exchange in answered[:_MAX_JUDGED] + fresh_calls:
            self._judge(exchange)
        judge_definitions(case, case.offer.tools)
        self._prove(fresh_calls)
        if self._has_gap:
            case.findings.drop(FindingCode.WRONG_ID)
        elif server.status is not None:
            self._judge_end()
        failures.attach_tracebacks(case, server)

        reached = [answered, case.protocol_version, case.offer.tools, calls, case.proofs]
        for name, is_reached in zip(_STAGES, reached, strict=True):
            if is_reached:
                self._timeline.settle(name, True)
        if fresh_calls and not case.proofs:
            self._timeline.settle("logged", False)
        return self._report(has_fresh_call=bool(fresh_calls))

    def _judge(self, exchange: Exchange) -> None:
        case = self._case
        if exchange.method not in _MUST_ANSWER or (exchange.method == "tools/call" and not exchange.target):
            return
        judge_conformance(case, exchange)
        if exchange.method == "tools/call":
            judge.judge_explored(case, exchange)
        elif exchange.error is not None:
            judge.judge_refusal_of_valid(case, exchange)
        elif isinstance(listed := exchange.result.get("tools"), list):
            tools = [tool for tool in map(as_object, listed) if _is_readable(tool)]
            # A host may list them again, or page by page.
            case.offer.tools = list({tool.name: tool for tool in [*case.offer.tools, *map(read_tool, tools)]}.values())
            case.offer.output_schemas |= {
                tool["name"]: tool["outputSchema"] for tool in tools if "outputSchema" in tool
            }

    def _prove(self, calls: list[Exchange]) -> None:
        """Look for each call's fresh value in the log. The latest proof comes first."""
        case, log = self._case, self._server.log
        crashed = judge_explored_calls(case, calls, log)
        if need := case.findings.observations.get((FindingCode.OUT_OF_REACH, "server")):
            # Its explanation is about the sandbox, and there was none.
            case.findings.drop(need.code)
            case.note(
                say("The tool lacked a variable, a file or a service. An app passes on only the env that you set.")
            )
        own_log = own_lines(log, "", case.fresh.drawn)
        sound = [call for call in calls if call.target not in crashed]
        case.proofs = [proof for call in reversed(sound) for proof in logged(call, fresh_in(case, call), own_log)]
        if sound and not case.proofs:
            explain_unlogged(case, sound, self._server, own_log)

    def _judge_end(self) -> None:
        case, server, conversation = self._case, self._server, self._conversation
        waiting = [one for one in conversation.exchanges if not one.reply and one.method in _MUST_ANSWER]
        left_first = not server.was_killed and self._closed[:1] != ["host"]
        failed_alone = bool(server.status) and not server.was_killed
        if server.status in _CANNOT_RUN and not conversation.answered:
            self._timeline.settle("started", False)
            case.note(say("The server's command could not be run. Check its spelling, and give its full path."))
        elif (waiting or not conversation.answered) and (left_first or failed_alone):
            self._timeline.settle("called" if conversation.answered else "started", False)
            failures.diagnose_server(case, server, conversation, Unanswered(silent=False), listens=False)
        elif waiting and (waited := self._timeline.now() - waiting[-1].request.time) > case.request.deadlines.reply:
            # Advice only: a tool may be slow for good reason, and the user may have given up on it.
            cause, asked = "call" if conversation.answered else "start", f"→ {waiting[-1].label}"
            case.findings.add(FindingCode.NO_REPLY, cause, asked, advice=True, seconds=f"{waited:.0f}")

    def _report(self, *, has_fresh_call: bool) -> Report:
        case = self._case
        findings = case.findings.worded()
        has_fault = any(finding.severity == "fault" for finding in findings)
        verdict: Verdict = "failed" if has_fault else "proved" if case.proofs else "unproved"
        return Report(
            verdict=verdict,
            summary=_summary(verdict, is_waiting=self._conversation.answered and not has_fresh_call),
            findings=findings,
            notes=case.notes,
            task=case.task.id,
            subject="server",
            confined=False,
            era=case.era,
            protocol_version=case.protocol_version,
            seconds=self._timeline.now(),
            stages=list(self._timeline.stages.values()),
            fresh_values=case.fresh.within("\n".join(one.label for one in self._conversation.exchanges)),
            proofs=case.proofs,
            tools=case.offer.tools,
            definition_tokens=sum(tool.tokens for tool in case.offer.tools),
            events=self._timeline.events,
        )


def _version_of(exchange: Exchange) -> str | None:
    """Return the protocol's version, if this exchange shows that the two sides agreed on one."""
    asked = as_object(exchange.params.get("_meta")).get(_VERSION_IN_META)
    version = exchange.result.get("protocolVersion") if exchange.method == "initialize" else asked
    return version[:20] if isinstance(version, str) and exchange.error is None else None


def _is_readable(tool: dict[str, object]) -> bool:
    texts, schemas = (
        (tool.get("name"), tool.get("description") or ""),
        (tool.get("inputSchema"), tool.get("outputSchema", {})),
    )
    return all(isinstance(text, str) for text in texts) and all(isinstance(schema, dict) for schema in schemas)


def _summary(verdict: Verdict, *, is_waiting: bool) -> Text:
    if verdict == "failed":
        return say("There is a fault to fix.")
    if verdict == "proved":
        return say("The app and your server really talked. The fresh value shows in the server's own log.")
    if is_waiting:
        return say("The app has connected, and has not yet called a tool with the fresh value.")
    return say("No fault was found, but there is no proof yet.")
