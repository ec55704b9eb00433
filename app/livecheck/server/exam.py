"""Tests a connected server: follows the task's steps or explores its tools, and then sends bad input."""

import re
from typing import Any

from app.livecheck.finding_codes import FindingCode
from app.livecheck.report.schema import Tool
from app.livecheck.server import judge
from app.livecheck.server.caller import Caller
from app.livecheck.server.definitions import judge_definitions
from app.livecheck.server.explore import Explorer
from app.livecheck.server.scene import Scene, render
from app.livecheck.state import Case
from app.livecheck.tasks import TaskStep
from app.livecheck.transports.conversation import Exchange, as_object, compact

_MAX_TOOLS_GIVEN_BAD_INPUT = 5
_REGISTERS_A_TOOL = re.compile(r"^[^#/\n]*\.(tool|registerTool)\(", re.MULTILINE)
_LISTS = {"resource": "resources/list", "template": "resources/templates/list", "prompt": "prompts/list"}


class Exam:
    def __init__(self, case: Case, scene: Scene, explorer: Explorer) -> None:
        self._case = case
        self._scene = scene
        self._explorer = explorer
        self._first_calls: dict[str, dict[str, Any]] = {}

    async def run(self, caller: Caller) -> None:
        case, timeline = self._case, self._case.timeline
        timeline.stage("started", "passed")
        timeline.stage("connected", "passed")
        timeline.stage("listed", "running")
        faults = case.findings.faults()
        await caller.list_offer()
        follows_steps = self._follows_steps()
        if not case.findings.faults() & {FindingCode.PROTOCOL_ERROR, FindingCode.HTTP_ERROR}:
            self._require_offer(caller, follows_steps)
        judge_definitions(case, [t for t in case.offer.tools if t.name in case.request.tools or not case.request.tools])
        timeline.settle(
            "listed", is_listed := self._no_new_fault(faults) and not case.findings.has(FindingCode.OUT_OF_REACH)
        )
        if not is_listed or case.request.calls == []:
            return

        timeline.stage("called", "running")
        faults = case.findings.faults()
        if case.request.calls:
            for call in case.request.calls:
                await caller.call(call.tool, call.arguments)
        elif follows_steps:
            await self._take_steps(caller)
        else:
            self._first_calls = await self._explorer.run(caller)
        timeline.settle("called", is_called := self._no_new_fault(faults))

        if is_called and self._first_calls:
            timeline.stage("bad-input", "running")
            faults = case.findings.faults()
            await self._give_bad_input(caller)
            timeline.settle("bad-input", self._no_new_fault(faults))

    def _no_new_fault(self, before: set[FindingCode]) -> bool:
        # These are wrong wherever they happen, and do not stop the conversation.
        return self._case.findings.faults() - before <= {
            FindingCode.STDOUT_NOISE,
            FindingCode.WRONG_ID,
            FindingCode.SECRET_LEAKED,
        }

    def _step_tools(self) -> list[str]:
        return list(dict.fromkeys(step.tool for step in self._case.task.steps if step.tool))

    def _follows_steps(self) -> bool:
        task, request = self._case.task, self._case.request
        if (
            not task.steps
            or request.calls is not None
            or (request.tools and set(request.tools) != set(self._step_tools()))
        ):
            return False
        return not task.open or all(self._is_offered(step) for step in task.steps)

    def _is_offered(self, step: TaskStep) -> bool:
        offer = self._case.offer
        if step.tool:
            tool = self._tool(step.tool)
            return bool(tool and self._named_for(tool, step.arguments).keys() <= _parameters(tool).keys())
        if step.prompt:
            return step.prompt in offer.prompts and step.arguments.keys() <= set(offer.prompts[step.prompt])
        shapes = [re.sub(r"\{[^}]*\}+", "{}", uri) for uri in (str(step.resource), *offer.resources, *offer.templates)]
        return shapes[0] in shapes[1:]

    def _require_offer(self, caller: Caller, follows_steps: bool) -> None:
        case, offer = self._case, self._case.offer
        listed = {
            "tool": offer.tools,
            "resource": offer.resources,
            "template": offer.templates,
            "prompt": offer.prompts,
        }
        listing = caller.last_reply("tools/list")
        wanted = case.request.tools + (self._step_tools() if follows_steps else [])
        if not offer.tools and (wanted or len(case.task.needs) > 1 or not any(listed.values())):
            source = case.findings.source("server")
            cause = "not-in-time" if _REGISTERS_A_TOOL.search(source) else "none"
            cause = "undeclared" if listing.method != "tools/list" and "tools/list" in source else cause
            case.findings.add(FindingCode.TOOL_MISSING, cause, listing.evidence)
        elif missing := [name for name in wanted if not self._tool(name)]:
            names = ", ".join(f'"name": {compact(tool.name)}' for tool in offer.tools)
            if offer.is_cut_short:
                case.findings.add(FindingCode.OUT_OF_REACH, "long-list", "→ tools/list", tool=missing[0])
            else:
                case.findings.add(FindingCode.TOOL_MISSING, "name", f"→ tools/list\n← … {names} …", tool=missing[0])
        elif case.request.calls is None and (kinds := [k for k in case.task.needs if k != "tool" and not listed[k]]):
            case.findings.add(FindingCode.TOOL_MISSING, kinds[0], caller.last_reply(_LISTS[kinds[0]]).evidence)

    def _tool(self, name: str) -> Tool | None:
        found = (self._case.offer.tool(one) for one in (name, *self._case.task.aliases.get(name, ())))
        return next(filter(None, found), None)

    def _named_for(self, tool: Tool, arguments: dict[str, Any]) -> dict[str, Any]:
        """The arguments, under the names that this tool knows them by."""
        known, aliases = _parameters(tool), self._case.task.aliases
        return {
            next((one for one in (name, *aliases.get(name, ())) if one in known), name): value
            for name, value in arguments.items()
        }

    async def _take_steps(self, caller: Caller) -> None:
        faults = self._case.findings.faults()
        for step in self._case.task.steps:
            for _ in range(step.repeat):
                await self._take(caller, step, self._scene.draw(step.values))
                # What follows a wrong answer would only repeat it.
                if not step.refused and not self._no_new_fault(faults):
                    return
            faults = self._case.findings.faults()
        caller.host.begin()

    async def _take(self, caller: Caller, step: TaskStep, values: dict[str, Any]) -> None:
        caller.host.begin(step, values)
        arguments, api_calls = render(step.arguments, values), len(self._scene.api_answers)
        if step.tool and (tool := self._tool(step.tool)):
            arguments = self._named_for(tool, arguments)
            if not self._first_calls.get(tool.name):
                self._first_calls[tool.name] = arguments
            exchange = await caller.call(tool.name, arguments)
        elif step.prompt:
            exchange = await caller.prompt(step.prompt, arguments)
        else:
            exchange = await caller.read(render(step.resource, values))

        outside = render(step.outside, values)
        if outside and await self._escaped(exchange, outside):
            cause = "read" if outside in exchange.said else "written"
            self._case.findings.add(
                FindingCode.PATH_ESCAPE, cause, exchange.evidence, why=step.refused or exchange.label
            )
        elif not caller.host.judge_questions(step, exchange):
            return
        elif step.refused:
            # A server may also make an unsafe name safe, and use that.
            advice = bool(outside and not exchange.refused and not judge.reads_as_refusal(exchange))
            if not (outside and self._case.findings.has(FindingCode.PATH_ESCAPE)):
                judge.judge_must_refuse(
                    self._case, exchange, step.refused, tool_failure=step.tool_failure, advice=advice
                )
        elif not (step.may_refuse and exchange.refused):
            faults = self._case.findings.faults()
            self._judge_result(step, values, exchange, self._scene.api_answers[api_calls:])
            if self._no_new_fault(faults):
                await caller.host.judge_notifications(step, exchange)

    def _judge_result(self, step: TaskStep, values: dict[str, Any], exchange: Exchange, api_answers: list[int]) -> None:
        case, contains = self._case, render(step.contains, values)
        api = api_answers if case.task.api else None
        judge.judge_expected(case, exchange, render(step.numbers, values), [] if step.rule else contains, api)
        if exchange.refused or exchange.malformed:
            return
        if step.rule:
            judge.judge_rule(case, exchange, step.rule, contains, render(step.lacks, values))
        if step.mime_type and exchange.blocks:
            judge.judge_type(case, exchange, step.mime_type)

    async def _escaped(self, exchange: Exchange, outside: str) -> bool:
        return outside in exchange.said or await self._scene.was_changed(outside)

    async def _give_bad_input(self, caller: Caller) -> None:
        with_arguments = [(name, arguments) for name, arguments in self._first_calls.items() if arguments]
        for name, arguments in with_arguments[:_MAX_TOOLS_GIVEN_BAD_INPUT]:
            mistyped = {key: 12 if isinstance(value, str) else "abc" for key, value in arguments.items()}
            # Where nothing is required, no arguments at all would be a valid call.
            tool = self._tool(name)
            needs_some = self._case.task.steps or (tool and tool.input_schema.get("required"))
            for bad in (mistyped, {}) if needs_some else (mistyped,):
                judge.judge_success(self._case, await caller.call(name, bad))
        if not self._case.request.named_tools_only:
            plausible = {
                key: "x" if isinstance(v, str) else 1 for key, v in next(iter(self._first_calls.values())).items()
            }
            judge.judge_success(self._case, await caller.call("no_such_tool", plausible))


def _parameters(tool: Tool) -> dict[str, Any]:
    return as_object(tool.input_schema.get("properties"))
