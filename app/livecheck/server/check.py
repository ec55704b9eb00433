"""Checks a server: starts it, talks to it, stops it, and looks for the proof in its log."""

import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import anyio
from packaging.version import Version

from app.livecheck.diagnosis import failures
from app.livecheck.diagnosis.calls import excuse_needs, judge_explored_calls
from app.livecheck.diagnosis.logs import own_lines
from app.livecheck.diagnosis.proof import answered_calls, explain_unlogged, fresh_in, logged
from app.livecheck.diagnosis.stray_output import advise_of_unreached_prints, judge_stdout_writes
from app.livecheck.finding_codes import EXPLAINS_NO_PROOF, FindingCode
from app.livecheck.fresh_values import scalar_values
from app.livecheck.project.launch import Launch, install
from app.livecheck.project.traits import Endpoint
from app.livecheck.report.schema import CannotCheck, Proof, ToolReply
from app.livecheck.report.timeline import MAX_MESSAGE_CHARS, TimelineLine
from app.livecheck.server.scene import Scene
from app.livecheck.state import Case
from app.livecheck.transports import stdout_watch
from app.livecheck.transports.conversation import Conversation, Exchange, Unanswered
from app.livecheck.transports.process import RunningProgram, open_box_for, start
from app.messages import say
from app.sandbox import Runtime

_POLL_SECONDS = 0.02
_USUAL_PORT = 8000
# Before this version, the Python SDK crashes on a method that it does not know.
_FIRST_SDK_TO_SURVIVE_PROBE = Version("1.9.4")
_OLD_TRANSPORT = say("This server uses HTTP+SSE, which is deprecated. For a new server, use Streamable HTTP.")
_START_FAULTS = {
    FindingCode.IMPORT_ERROR,
    FindingCode.STARTUP_CRASH,
    FindingCode.EXITED_EARLY,
    FindingCode.LIMIT_EXCEEDED,
}


@asynccontextmanager
async def ready_server(case: Case, runtime: Runtime | None) -> AsyncIterator[tuple[Launch, Scene]]:
    """Put the candidate's server in a sandbox of its own, with everything that the task provides."""
    async with open_box_for(case, case.request.server, runtime) as box:
        if case.request.server and runtime:
            launch = await install(box, case.request.server, runtime)
        else:
            launch = Launch(box, case.request.command, box.env | dict(os.environ), str(Path.cwd()))
        scene = Scene(case, box)
        async with scene.set_up():
            launch.env.update(scene.env)
            if case.request.transport == "http":
                launch.env["PORT"] = str(_USUAL_PORT if box.confined else _free_port())
            yield launch, scene


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return int(spare.getsockname()[1])


async def check_server(case: Case, runtime: Runtime | None) -> bool:
    """Run the server, record its findings, and return whether it is proved."""
    async with ready_server(case, runtime) as (launch, scene):
        if runtime and runtime.name != "node" and case.request.transport == "stdio":
            launch = stdout_watch.watched(launch)
        run = _ServerRun(case, launch, scene)
        version = runtime and runtime.name != "node" and runtime.packages.get("mcp")
        is_fragile = bool(version and Version(version) < _FIRST_SDK_TO_SURVIVE_PROBE and failures.uses_sdk(case))
        await run.run(probe=not is_fragile)
        if is_fragile:
            return run.conclude_on_old_sdk(f"mcp {version}")
        if run.sdk_died_of_probe():
            run = _ServerRun(case, launch, scene)
            await run.run(probe=False)
            return run.conclude_on_old_sdk("→ server/discover")
        if run.may_have_died_of_probe():
            # Older servers can exit on a method they do not know, and still serve clients of their own era.
            run = _ServerRun(case, launch, scene)
            await run.run(probe=False)
            if case.protocol_version:
                case.findings.add(FindingCode.PROBE_CRASH, "exited", "→ server/discover")
        elif refusal := run.refusal_to_ask():
            # A server that sends requests of its own, as the older era has it, can do so only after a handshake.
            case.findings.observations.clear()
            run = _ServerRun(case, launch, scene)
            await run.run(probe=False)
            if not case.findings.has(FindingCode.NEVER_ASKED):
                case.findings.add(FindingCode.HANDSHAKE_ONLY, "asks", refusal.evidence)
        return run.conclude()


class _ServerRun:
    """One run of the server."""

    _server: RunningProgram

    def __init__(self, case: Case, launch: Launch, scene: Scene) -> None:
        self._case = case
        self._launch = launch
        self._scene = scene
        self._conversation = Conversation(case, "viva")
        self._cut: Unanswered | None = None
        self._excused: Exchange | None = None
        self._listens = False
        self._explored: list[Exchange] = []
        # The tools whose replies were no answers, and so prove nothing.
        self._unanswering: set[str] = set()

    async def run(self, *, probe: bool) -> None:
        case = self._case
        case.timeline.stage("started", "running")
        async with start(case, "server", self._launch) as self._server:
            await self._talk(probe=probe)
            if self._cut and not self._server.limit:
                self._listens = bool(await self._launch.box.ports())
            # Nothing tells an HTTP server to leave, so it is waited for only if it may be on its way out.
            waits = case.request.transport == "stdio" or (self._cut and not self._cut.silent)
            await self._server.stop(case.request.deadlines.exit if waits else 0)

    def sdk_died_of_probe(self) -> bool:
        """The same fault as `_FIRST_SDK_TO_SURVIVE_PROBE` foresees, where the SDK's version is not known."""
        is_cut_at_probe = self._cut and not self._conversation.answered
        return bool(is_cut_at_probe and "input_value='server/discover'" in failures.recent_stderr(self._server))

    def may_have_died_of_probe(self) -> bool:
        server, case = self._server, self._case
        died = self._cut and not self._cut.silent and not self._conversation.answered and not server.limit
        reads_input = case.request.command or any(w in case.findings.source("server") for w in ("stdin", "input("))
        is_suspect = case.request.transport == "stdio" and reads_input and not failures.uses_sdk(case)
        is_explained = (
            case.findings.faults()
            or failures.failed_to_import(server)
            or "SyntaxError" in failures.recent_stderr(server)
        )
        return bool(died and is_suspect and not is_explained and server.process.returncode != 127)

    def refusal_to_ask(self) -> Exchange | None:
        """Return the call that failed on a stateless connection because the server could not ask the client."""
        if self._case.era != "stateless" or not self._case.findings.has(FindingCode.NEVER_ASKED):
            return None
        return next((call for call in answered_calls(self._conversation.exchanges)[-1:] if call.refused), None)

    def conclude_on_old_sdk(self, evidence: str) -> bool:
        """Conclude, and add that the SDK crashes on the probe.

        The author's code is not at fault. But over stdio the official Python client gives up, so it is not proved.
        """
        case, is_proved = self._case, self.conclude()
        is_rejected = case.request.transport == "stdio"
        case.findings.add(FindingCode.PROBE_CRASH, "old-sdk", evidence, advice=True)
        return is_proved and not is_rejected

    def conclude(self) -> bool:
        case, server, timeline = self._case, self._server, self._case.timeline
        if case.request.command and server.process.returncode in (126, 127) and not self._conversation.answered:
            raise CannotCheck(
                say(
                    "The command %(name)s cannot be run. Check its spelling, and that it is installed.",
                    name=case.request.command[0],
                )
            )
        judge_stdout_writes(case, server.stdout_writes)
        if self._excused and self._cut and (self._cut.silent or server.limit):
            case.note(
                say(
                    "%(call)s did not finish within the limits. Viva's large number may be why, so this is no "
                    "fault. Give the schema a maximum.",
                    call=self._excused.label,
                )
            )
            timeline.stage("called", "skipped")
        elif self._cut:
            failures.diagnose_server(case, server, self._conversation, self._cut, listens=self._listens)
        else:
            failures.report_limit(case, server)
        failures.attach_tracebacks(case, server)
        if timeline.stages["started"].state == "running":
            has_started = self._conversation.answered or not case.findings.faults() & _START_FAULTS
            timeline.settle("started", has_started)
            timeline.stage("connected", "failed" if has_started else "skipped")
        timeline.fail_running()
        is_out_of_reach = excuse_needs(case)
        self._judge_explored()
        if case.protocol_version and not case.findings.faults() and not server.stdout_writes:
            advise_of_unreached_prints(case)

        if case.request.calls is not None:
            case.replies = [self._reply(one) for one in self._conversation.exchanges if one.method == "tools/call"]
            case.proofs = [proof for reply in case.replies for proof in reply.logged]
        else:
            # A task whose steps could not all be taken is not proved by the first of them.
            case.proofs = [] if is_out_of_reach and not self._explored else self._proofs()
        if answered_calls(self._conversation.exchanges):
            timeline.settle("logged", bool(case.proofs))
        if case.findings.has(FindingCode.OUT_OF_REACH) and not (case.proofs or case.findings.faults()):
            # The program did not fail these, since they could not be tried.
            for stage in [stage for stage in timeline.stages.values() if stage.state == "failed"]:
                timeline.stage(stage.name, "skipped")
        if server.was_killed and not case.proofs and not case.findings.faults():
            # The line with the proof may still have been waiting behind a flood.
            failures.report_flood(case, server)
        is_explained = case.findings.faults() or any(map(case.findings.has, EXPLAINS_NO_PROOF))
        if not case.proofs and not is_explained and case.request.calls is None:
            self._explain_lack_of_proof()
        return bool(case.proofs) and case.request.calls is None

    def _judge_explored(self) -> None:
        case, calls = self._case, self._explored
        self._unanswering = judge_explored_calls(case, calls, self._server.log)
        if FindingCode.TOOL_CRASH in case.findings.faults() or (
            calls and self._unanswering >= {c.target for c in calls}
        ):
            case.timeline.stage("called", "failed")
        elif calls and all(call.refused for call in calls):
            case.note(
                say(
                    "No call succeeded, as each was refused. Give a valid example as the schema's default or "
                    "examples, and Viva will try it."
                )
            )

    async def _talk(self, *, probe: bool) -> None:
        # The SDK takes about as long to import as a server does to start, so the two overlap.
        from app.livecheck.server.caller import Caller, converse
        from app.livecheck.server.exam import Exam
        from app.livecheck.server.explore import Explorer
        from app.livecheck.server.host import Host
        from app.livecheck.transports.http import RecordingHttpTransport
        from app.livecheck.transports.sse import RecordingSseTransport
        from app.livecheck.transports.stdio import stdio_transport

        case, server, conversation = self._case, self._server, self._conversation
        explorer = Explorer(case, conversation, lambda: bool(self._proofs()))
        exam, host = Exam(case, self._scene, explorer), Host(case, self._scene)
        if case.request.transport == "stdio":
            # An SDK always answers the probe. A server written by hand may ignore it, and starts quickly.
            patience = case.request.deadlines.start / (3 if case.request.command else 10)
            transport = stdio_transport(case, server, conversation, None if failures.uses_sdk(case) else patience)
            self._cut = await converse(case, transport, conversation, host, exam.run, probe=probe)
        elif port := await self._wait_for_port():
            # A task with steps asks for Streamable HTTP at /mcp. Any other server is met where it is.
            endpoint = self._launch.endpoint if case.task.open else Endpoint()
            kind = RecordingSseTransport if endpoint.is_sse else RecordingHttpTransport
            recorder = kind(case, conversation, self._launch.box, port, endpoint.path)
            if endpoint.is_sse:
                case.note(_OLD_TRANSPORT)
                probe = False

            async def script(caller: Caller) -> None:
                await exam.run(caller)
                await recorder.try_foreign_origin()
                await self._wait_for_late_log()

            self._cut = await converse(case, recorder.transport(), conversation, host, script, probe=probe)
        else:
            self._cut = Unanswered(silent=server.process.returncode is None)
        self._excused, self._explored = explorer.excused, explorer.calls

    async def _wait_for_port(self) -> int | None:
        self._server.read_stdout()
        # A stdio server leaves at once when its input ends, which is quicker to tell than a port that never opens.
        await self._server.process.stdin.aclose()
        with anyio.move_on_after(self._case.request.deadlines.start):
            while self._server.process.returncode is None:
                if ports := await self._launch.box.ports():
                    offered = int(self._launch.env["PORT"])
                    return offered if offered in ports else ports[0]
                await anyio.sleep(_POLL_SECONDS)
        return None

    async def _wait_for_late_log(self) -> None:
        with anyio.move_on_after(self._case.request.deadlines.exit / 3):
            while not self._proofs() and not self._case.findings.faults():
                await anyio.sleep(_POLL_SECONDS)

    def _own_log(self) -> list[TimelineLine]:
        return own_lines(self._server.log, self._case.findings.source("server"), self._case.fresh.drawn)

    def _proofs(self) -> list[Proof]:
        own_log, proofs = self._own_log(), dict[str, Proof]()
        for call in answered_calls(self._conversation.exchanges):
            values = [] if call.target in self._unanswering else fresh_in(self._case, call)
            for proof in logged(call, values, own_log):
                proofs.setdefault(proof.value, proof)
        return list(proofs.values())

    def _reply(self, call: Exchange) -> ToolReply:
        return ToolReply(
            tool=call.params["name"],
            arguments=call.arguments,
            outcome="unanswered" if not call.reply else "refused" if call.refused else "answered",
            text=(call.text or call.said.strip())[:MAX_MESSAGE_CHARS],
            logged=logged(call, list(scalar_values(call.arguments))[:20], self._own_log()),
        )

    def _explain_lack_of_proof(self) -> None:
        case, calls = self._case, answered_calls(self._conversation.exchanges)
        if any(fresh_in(case, call) for call in calls):
            explain_unlogged(case, calls, self._server, self._own_log())
            return
        source = case.findings.source("server")
        is_unread = "registerTool(" in source and "inputSchema:" not in source and " z." in source
        is_unread &= not any(tool.input_schema.get("properties") for tool in case.offer.tools)
        unnamed = case.request.command and not calls
        cause = "name-a-tool" if unnamed else "no-schema" if is_unread else "no-fresh-parameter"
        tools = "\n".join(one.evidence for one in self._conversation.exchanges if one.method == "tools/list")
        case.findings.add(FindingCode.NO_STDERR_PROOF, cause, tools)
