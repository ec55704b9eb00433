"""A recording transport for the deprecated HTTP+SSE transport, which many tutorials still teach."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import httpx2
from mcp.client.sse import sse_client

from app.livecheck.transports.http import RecordingHttpTransport


class RecordingSseTransport(RecordingHttpTransport):
    """Every reply comes on one stream, which a GET opens. A POST is only acknowledged.

    No foreign `Origin` is tried, because a second GET would end the first stream on most such servers.
    """

    @asynccontextmanager
    async def transport(self) -> AsyncIterator[tuple[Any, Any]]:
        def client(*_: object, **__: object) -> httpx2.AsyncClient:
            return httpx2.AsyncClient(transport=self, trust_env=False, headers={"Accept-Encoding": "identity"})

        async with sse_client(self.url, httpx_client_factory=client) as streams:
            yield streams

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        body = await request.aread()
        exchange = self._conversation.say(body.decode()) if body else None
        response = await self._send(request)
        if request.method == "GET" and response.status < 300:
            return self._streamed(response)
        await response.aclose()
        if exchange and response.status >= 400:
            self._conversation.refuse_by_http(exchange, response.status, "")
        return httpx2.Response(response.status, headers=response.headers)
