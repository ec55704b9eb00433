"""Connects to server.py in every way and in both eras, and prints what arrived as JSON."""

import asyncio
import json
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from importlib import import_module
from importlib.metadata import version
from typing import Any

import httpx2
import uvicorn
from mcp import Client, MCPError, StdioServerParameters, types
from mcp.client.streamable_http import streamable_http_client

FLAGS = {
    "http": {},
    "stateless": {"stateless_http": True},
    "json": {"json_response": True},
    "stateless-json": {"stateless_http": True, "json_response": True},
}
# The client waits only for messages that have an open channel.
TIMEOUT_SECONDS = 10


class RecordingClient:
    """Makes one connection and records which messages arrive."""

    def __init__(self, era: str) -> None:
        self.era = era
        self.arrived: set[str] = set()
        self.trace: list[str] = []
        self._has_session = False
        self._stream_opened = asyncio.Event()
        self._change_notified = asyncio.Event()

    async def over_stdio(self) -> None:
        await self._call_tools(StdioServerParameters(command=sys.executable, args=["server.py"]), two_way=True)

    async def over_http(self, url: str) -> None:
        async with httpx2.AsyncClient(event_hooks={"response": [self._trace_response]}, timeout=None) as http:
            await self._call_tools(streamable_http_client(url, http_client=http), two_way=False)

    async def _call_tools(self, server: Any, *, two_way: bool) -> None:
        async with AsyncExitStack() as stack:
            client = Client(
                server,
                mode="legacy" if self.era == "handshake" else "auto",
                sampling_callback=self._sample,
                message_handler=self._record_notification,
                log_level="info",
                validate_tool_results=False,
            )
            await stack.enter_async_context(client)
            if await self._call(client, "work"):
                self.arrived.add("result")
            if await self._call(client, "ask_by_request"):
                self.arrived.add("sampling")
            if self.era == "stateless":
                if await self._call(client, "ask_by_result"):
                    self.arrived.add("input-required")
                await stack.enter_async_context(client.listen(tools_list_changed=True))
            elif self._has_session:
                await asyncio.wait_for(self._stream_opened.wait(), TIMEOUT_SECONDS)
            await self._call(client, "change_tools")
            if two_way or self._has_session or self.era == "stateless":
                await asyncio.wait_for(self._change_notified.wait(), TIMEOUT_SECONDS)

    async def _call(self, client: Client, tool: str) -> bool:
        async def ignore(*_: Any, **__: Any) -> None:
            """A server sends progress only to those who ask for it."""

        self.trace.append(f"→ tools/call {tool}")
        try:
            result = await client.call_tool(tool, progress_callback=ignore)
        except MCPError as error:
            self.trace.append(f"← error {error.code}: {error.message}")
            return False
        self.trace.append("← isError" if result.is_error else "← result")
        return not result.is_error

    async def _trace_response(self, response: httpx2.Response) -> None:
        request, has_id = response.request, "mcp-session-id" in response.headers
        method = json.loads(request.content or "{}").get("method", "")
        kind = response.headers.get("content-type", "").partition(";")[0] if response.status_code == 200 else ""
        words = [request.method, method, str(response.status_code), kind, "Mcp-Session-Id" if has_id else ""]
        self.trace.append(f"  [{' '.join(filter(None, words))}]")
        self._has_session |= has_id
        if request.method == "GET":
            self._stream_opened.set()

    async def _record_notification(self, message: object) -> None:
        match message:
            case types.ProgressNotification():
                self.arrived.add("progress")
            case types.LoggingMessageNotification():
                self.arrived.add("log")
            case types.ToolListChangedNotification():
                self.arrived.add("list-changed")
                self._change_notified.set()
            case _:
                return
        self.trace.append(f"← {message.method}")

    async def _sample(self, context: object, params: types.CreateMessageRequestParams) -> types.CreateMessageResult:
        self.trace.append("← sampling/createMessage" if self.era == "handshake" else "← input_required")
        hello = types.TextContent(type="text", text="Hello.")
        return types.CreateMessageResult(role="assistant", content=hello, model="stub")


@asynccontextmanager
async def serving(flags: dict[str, bool]) -> AsyncIterator[str]:
    app = import_module("server").mcp.streamable_http_app(**flags)
    server = uvicorn.Server(uvicorn.Config(app, log_level="critical"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        running = asyncio.create_task(server.serve([listener]))
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"
        finally:
            server.should_exit = True
            await running


async def observe(era: str, setup: str) -> dict[str, Any]:
    client = RecordingClient(era)
    if setup == "stdio":
        await client.over_stdio()
    else:
        async with serving(FLAGS[setup]) as url:
            await client.over_http(url)
    return {"arrived": sorted(client.arrived), "trace": client.trace}


async def main() -> None:
    seen = {
        era: {setup: await observe(era, setup) for setup in ("stdio", *FLAGS)} for era in ("handshake", "stateless")
    }
    print(json.dumps({"sdk": version("mcp"), "eras": seen}))


if __name__ == "__main__":
    asyncio.run(main())
