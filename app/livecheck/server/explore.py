"""Calls the tools, resources and prompts of a server that no task describes."""

import re
from collections.abc import Callable
from typing import Any

from app.livecheck.report.schema import Tool
from app.livecheck.server import judge
from app.livecheck.server.arguments import ArgumentGenerator
from app.livecheck.server.caller import Caller
from app.livecheck.state import Case
from app.livecheck.transports.conversation import Conversation, Exchange, Unanswered
from app.messages import say

MAX_TOOLS = 30
_MAX_TURNS = 4
_MAX_OF_OTHER_KINDS = 5


class Explorer:
    def __init__(self, case: Case, conversation: Conversation, is_proved: Callable[[], bool]) -> None:
        # A call that is taking long for a reason that Viva gave it.
        self.excused: Exchange | None = None
        # The calls so far, all with arguments that fit their schema.
        self.calls: list[Exchange] = []
        self._case = case
        self._conversation = conversation
        self._is_proved = is_proved
        self._began = case.timeline.now()

    async def run(self, caller: Caller) -> dict[str, dict[str, Any]]:
        """Call each tool, and return the arguments of its first call."""
        case, request = self._case, self._case.request
        tools = [tool for tool in case.offer.tools if tool.name in request.tools or not request.named_tools_only]
        if tools:
            case.note(say("The tools' results were not checked."))
        wants_numbers = [tool for tool in tools[:MAX_TOOLS] if await self._try_ordinary(caller, tool)]
        if not request.named_tools_only or len(case.task.needs) > 1:
            await self._read_the_rest(caller)
        # A large number may be a count or a delay, so it is sent only while there is no proof.
        for tool in wants_numbers:
            if not self._is_proved() and tool.name not in self._slow_tools():
                await self._call(caller, tool, ArgumentGenerator(tool.input_schema, case.fresh, numbers=True))
        if len({call.params["name"] for call in self.calls}) < len(tools):
            case.note(say("Some tools were not called, because there are many or they are slow. Name one with --tool."))
        return {call.params["name"]: call.arguments for call in reversed(self.calls) if not call.progress}

    def _slow_tools(self) -> set[str]:
        return {call.params["name"] for call in self.calls if call.progress}

    async def _try_ordinary(self, caller: Caller, tool: Tool) -> bool:
        """Call it with what its schema suggests, and with fresh words. Returns whether it takes numbers."""
        schema, fresh = tool.input_schema, self._case.fresh
        first = ArgumentGenerator(schema, fresh)
        await self._call(caller, tool, first)
        for turn in range(1, min(first.most_suggestions, _MAX_TURNS)):
            await self._call(caller, tool, ArgumentGenerator(schema, fresh, turn=turn))
        if first.passed_over_word:
            await self._call(caller, tool, ArgumentGenerator(schema, fresh, words=True))
        return first.passed_over_number

    async def _call(self, caller: Caller, tool: Tool, generator: ArgumentGenerator) -> None:
        is_late = self._case.timeline.now() - self._began > self._case.request.deadlines.total / 2
        if is_late or any(
            (call.params["name"], call.arguments) == (tool.name, generator.arguments) for call in self.calls
        ):
            return
        try:
            exchange = await caller.call(tool.name, generator.arguments)
        except Unanswered as unanswered:
            exchange = self._conversation.exchanges[-1]
            if not (unanswered.silent and exchange.progress):
                self.excused = exchange if generator.used_large_number else None
                raise
            self._case.note(
                say(
                    "%(call)s was still at work and reporting progress, so Viva went on without its result.",
                    call=exchange.label,
                )
            )
        self.calls.append(exchange)
        if exchange.reply:
            judge.judge_explored(self._case, exchange)

    async def _read_the_rest(self, caller: Caller) -> None:
        case, offer = self._case, self._case.offer
        certain = [await caller.read(uri) for uri in offer.resources[:_MAX_OF_OTHER_KINDS]]
        for template in offer.templates[:_MAX_OF_OTHER_KINDS]:
            await caller.read(re.sub(r"\{[^}]*\}", "1", re.sub(r"\{[?&#][^}]*\}", "", template)))
        for name, arguments in list(offer.prompts.items())[:_MAX_OF_OTHER_KINDS]:
            exchange = await caller.prompt(name, dict.fromkeys(arguments, "1"))
            certain += [] if arguments else [exchange]
        for exchange in certain:
            if exchange.refused:
                judge.judge_refusal_of_valid(case, exchange)
