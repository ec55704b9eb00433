"""Sends requests with the SDK's client, and reads each outcome from the recorded messages."""

import math
from collections.abc import Awaitable, Callable
from typing import Any

import anyio
from mcp import Client
from mcp.client import Transport
from mcp.shared.exceptions import MCPError
from mcp_types import METHOD_NOT_FOUND, UNSUPPORTED_PROTOCOL_VERSION, Implementation, PaginatedRequestParams
from pydantic import ValidationError

from app.livecheck.finding_codes import FindingCode
from app.livecheck.server.conformance import judge_conformance
from app.livecheck.server.definitions import read_tool
from app.livecheck.server.host import Host
from app.livecheck.server.judge import judge_refusal_of_valid
from app.livecheck.state import Case
from app.livecheck.transports.conversation import Conversation, Exchange, Unanswered
from app.messages import say

MAX_PAGES = 200
MAX_LISTED = 1000


class Caller:
    def __init__(self, case: Case, client: Client, conversation: Conversation, host: Host) -> None:
        self.host = host
        self._case = case
        self._client = client
        self._session = client.session
        self._declared = client.server_capabilities
        self._conversation = conversation
        self._opening = conversation.exchanges[-1]

    async def call(self, tool: str, arguments: dict[str, Any]) -> Exchange:
        async def ignore(*_: Any, **__: Any) -> None:
            """Do nothing. Progress is read from the recording, but a server sends it only if there is a callback."""

        if self.host.abilities():
            # It answers what an `input_required` result asks, and calls again.
            return await self._ask(self._client.call_tool(tool, arguments, progress_callback=ignore))
        return await self._ask(
            self._session.call_tool(tool, arguments, progress_callback=ignore, allow_input_required=True)
        )

    async def read(self, uri: str) -> Exchange:
        return await self._ask(self._session.read_resource(uri, allow_input_required=True))

    async def prompt(self, name: str, arguments: dict[str, Any]) -> Exchange:
        as_text = {key: str(value) for key, value in arguments.items()}
        return await self._ask(self._session.get_prompt(name, as_text, allow_input_required=True))

    async def list_offer(self) -> None:
        """Ask for each kind of thing that the server declares."""
        offer, session = self._case.offer, self._session
        if self._declared.tools is not None:
            tools = await self._list(session.list_tools, "tools")
            offer.tools = [read_tool(tool) for tool in tools]
            offer.output_schemas = {tool["name"]: tool["outputSchema"] for tool in tools if "outputSchema" in tool}
        if self._declared.resources is not None:
            offer.resources = [one["uri"] for one in await self._list(session.list_resources, "resources")]
            templates = await self._list(session.list_resource_templates, "resourceTemplates")
            offer.templates = [one["uriTemplate"] for one in templates]
        if self._declared.prompts is not None:
            offer.prompts = {
                prompt["name"]: [argument["name"] for argument in prompt.get("arguments") or []]
                for prompt in await self._list(session.list_prompts, "prompts")
            }

    def last_reply(self, *methods: str) -> Exchange:
        """The latest exchange of one of these methods, or else the one that opened the connection."""
        exchanges = self._conversation.exchanges
        return next((one for one in reversed(exchanges) if one.method in methods), self._opening)

    async def _list(self, method: Callable[..., Awaitable[object]], key: str) -> list[dict[str, Any]]:
        listed: list[dict[str, Any]] = []
        cursors: list[str] = []
        while len(cursors) < MAX_PAGES and len(listed) < MAX_LISTED:
            page = await self._ask(method(params=PaginatedRequestParams(cursor=cursors[-1]) if cursors else None))
            # A server with resources may well have no templates.
            if page.error is not None and (key == "tools" or page.error.get("code") != METHOD_NOT_FOUND):
                judge_refusal_of_valid(self._case, page)
            if page.error is not None or page.malformed:
                return listed
            # An empty cursor is a cursor like any other.
            cursor, entries = page.result.get("nextCursor"), page.result[key]
            if cursor in cursors and entries == listed[len(listed) - len(entries) :]:
                self._case.findings.add(FindingCode.PROTOCOL_ERROR, "endless-list", page.evidence, advice=True)
                return listed
            listed += entries
            if cursor is None and len(listed) <= MAX_LISTED:
                return listed
            cursors.append(str(cursor))
        self._case.offer.is_cut_short = True
        self._case.note(
            say(
                "%(method)s is longer than Viva reads, so only its first %(count)s entries were looked at.",
                method=page.method,
                count=min(len(listed), MAX_LISTED),
            )
        )
        return listed[:MAX_LISTED]

    async def _ask(self, request: Awaitable[object]) -> Exchange:
        exchanges, complaint = self._conversation.exchanges, None
        known = len(exchanges)
        with anyio.move_on_after(self._case.request.deadlines.reply) as deadline:
            try:
                await request
            except MCPError:
                pass
            except (ValidationError, RuntimeError) as error:
                complaint = error
        rounds = [one for one in exchanges[known:] if one.method == exchanges[known].method]
        if not rounds or rounds[-1].reply is None or self._conversation.derailed:
            raise Unanswered(silent=deadline.cancelled_caught)
        exchange = rounds[-1]
        judge_conformance(self._case, exchange, complaint)
        return exchange


async def converse(
    case: Case,
    transport: Transport,
    conversation: Conversation,
    host: Host,
    script: Callable[[Caller], Awaitable[None]],
    *,
    probe: bool,
) -> Unanswered | None:
    """Connect in whichever era the server speaks, and run `script`. Return what interrupted it, if anything did."""
    client = Client(
        transport,
        mode="auto" if probe else "legacy",
        client_info=Implementation(name="viva", version="1"),
        validate_tool_results=False,
        cache=None,
        **host.abilities(),
    )
    cut_short, is_connected = None, False
    with anyio.move_on_after(case.request.deadlines.start) as deadline:
        try:
            async with client:
                deadline.deadline, is_connected = math.inf, True
                case.protocol_version = client.protocol_version
                judge_conformance(case, conversation.exchanges[-1])
                try:
                    await script(Caller(case, client, conversation, host))
                except Unanswered as unanswered:
                    cut_short = unanswered
        except Exception as error:
            if is_connected:
                raise
            return _failed_to_connect(case, conversation, error)
    return Unanswered(silent=True) if deadline.cancelled_caught else cut_short


def _failed_to_connect(case: Case, conversation: Conversation, error: BaseException) -> Unanswered | None:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if conversation.derailed or not conversation.exchanges or not (last := conversation.exchanges[-1]).reply:
        return Unanswered(silent=False)
    if isinstance(error, ValidationError | RuntimeError):
        judge_conformance(case, last, error)
    elif last.error is not None and (
        last.method == "initialize" or last.error.get("code") == UNSUPPORTED_PROTOCOL_VERSION
    ):
        judge_refusal_of_valid(case, last)
    else:
        return Unanswered(silent=False)
    return None
