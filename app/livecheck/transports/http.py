"""A recording Streamable HTTP transport for the SDK's client. It reaches one port of one sandbox, and no more."""

import re
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from typing import Any

import anyio
import httpcore2
import httpx2
from anyio.abc import SocketStream
from mcp.client.streamable_http import streamable_http_client

from app.livecheck.finding_codes import FindingCode
from app.livecheck.state import Case
from app.livecheck.transports.conversation import Conversation, Exchange
from app.livecheck.transports.process import STREAM_CLOSED
from app.livecheck.transports.wire import LineSplitter, WirePiece, split_line
from app.sandbox import Sandbox, SandboxError

PATH = "/mcp"
FOREIGN_ORIGIN = "https://another-site.invalid"
_MAX_BYTES = 4_000_000
_NETWORK_ERRORS = (httpcore2.NetworkError, httpcore2.ProtocolError, SandboxError, OSError, *STREAM_CLOSED)


class _Stream(httpcore2.AsyncNetworkStream):
    def __init__(self, socket: SocketStream) -> None:
        self._socket = socket

    async def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        with suppress(anyio.EndOfStream):
            return await self._socket.receive(max_bytes)
        return b""

    async def write(self, buffer: bytes, timeout: float | None = None) -> None:
        if buffer:
            await self._socket.send(buffer)

    async def aclose(self) -> None:
        await self._socket.aclose()


class _SandboxNetwork(httpcore2.AsyncNetworkBackend):
    def __init__(self, box: Sandbox, port: int) -> None:
        self._box, self._port = box, port

    async def connect_tcp(self, *_: Any, **__: Any) -> _Stream:
        return _Stream(await SocketStream.from_socket(await self._box.connect(self._port)))


class _EventStream(httpx2.AsyncByteStream):
    """Server-sent events, recorded as they pass."""

    def __init__(self, response: httpcore2.Response, recorder: "RecordingHttpTransport") -> None:
        self._response, self._recorder = response, recorder

    async def __aiter__(self) -> AsyncIterator[bytes]:
        lines, data = LineSplitter(), list[str]()
        async for chunk in self._recorder.read(self._response):
            for line in lines.feed(chunk):
                if line.startswith("data:"):
                    data.append(line.removeprefix("data:"))
                elif not line:
                    self._recorder.hear("\n".join(data))
                    data.clear()
            yield chunk

    async def aclose(self) -> None:
        await self._response.aclose()


class RecordingHttpTransport(httpx2.AsyncBaseTransport):
    def __init__(self, case: Case, conversation: Conversation, box: Sandbox, port: int, path: str = PATH) -> None:
        self.url = f"http://127.0.0.1:{port}{path}"
        self._case = case
        self._conversation = conversation
        self._pool = httpcore2.AsyncConnectionPool(
            network_backend=_SandboxNetwork(box, port), max_keepalive_connections=0
        )
        self._received = 0
        self._redirected: dict[bytes, Exchange | None] = {}
        # The last request that opened a connection, to send again from a foreign origin.
        self._opening: httpx2.Request | None = None

    @asynccontextmanager
    async def transport(self) -> AsyncIterator[tuple[Any, Any]]:
        """Open the SDK's read and write streams, whose types it does not make public."""
        async with (
            httpx2.AsyncClient(transport=self, trust_env=False, headers={"Accept-Encoding": "identity"}) as client,
            streamable_http_client(
                self.url, http_client=client, terminate_on_close=False, keep_open_on_network_error=True
            ) as streams,
        ):
            yield streams

    async def try_foreign_origin(self) -> None:
        if self._opening:
            self._opening.headers["Origin"] = FOREIGN_ORIGIN
            with suppress(httpx2.TransportError), anyio.move_on_after(self._case.request.deadlines.reply):
                response = await self._send(self._opening, f" (Origin: {FOREIGN_ORIGIN})")
                await response.aclose()
                if response.status < 300:
                    self._case.findings.add(
                        FindingCode.ORIGIN_UNCHECKED, "served", f"Origin: {FOREIGN_ORIGIN} → {response.status}"
                    )

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        body = await request.aread()
        exchange = self._redirected.pop(body) if body in self._redirected else self._conversation.say(body.decode())
        response = await self._send(request)
        headers = httpx2.Headers(response.headers)
        if exchange and response.status < 300 and exchange.method in ("initialize", "server/discover"):
            self._opening = request
        # A client reads no body after a 202.
        has_body = response.status < 300 and response.status != 202
        if has_body and headers.get("content-type", "").startswith("text/event-stream"):
            return self._streamed(response)
        try:
            content = b"".join([chunk async for chunk in self.read(response)])
        finally:
            await response.aclose()
        if response.status in (307, 308):
            self._redirected[body] = exchange
        elif exchange:
            text = content.decode("utf-8", "replace")
            is_json = headers.get("content-type", "").startswith("application/json")
            if has_body and is_json and any(piece.message for piece in split_line(text)):
                self.hear(text)
            else:
                self._conversation.refuse_by_http(exchange, response.status, text)
        return httpx2.Response(response.status, headers=headers, stream=httpx2.ByteStream(content))

    async def aclose(self) -> None:
        await self._pool.aclose()

    async def read(self, response: httpcore2.Response) -> AsyncIterator[bytes]:
        try:
            async for chunk in response.aiter_stream():
                self._received += len(chunk)
                if self._received > _MAX_BYTES:
                    self._case.findings.add(FindingCode.LIMIT_EXCEEDED, "output", f"HTTP: {self._received} bytes")
                    raise httpx2.ReadError("too much output")
                yield chunk
        except _NETWORK_ERRORS as error:
            raise httpx2.ReadError(str(error)) from error

    def hear(self, text: str) -> None:
        for piece in _messages(text):
            self._conversation.hear("server", piece)

    def _streamed(self, response: httpcore2.Response) -> httpx2.Response:
        return httpx2.Response(response.status, headers=response.headers, stream=_EventStream(response, self))

    async def _send(self, request: httpx2.Request, remark: str = "") -> httpcore2.Response:
        # A name is never looked up, whatever the address says.
        address = f"http://127.0.0.1{request.url.raw_path.decode()}"
        sent = httpcore2.Request(request.method, address, headers=request.headers.raw, content=request.content)
        try:
            response = await self._pool.handle_async_request(sent)
        except _NETWORK_ERRORS as error:
            raise httpx2.ConnectError(str(error)) from error
        path = re.sub(r"[^!-~]", "?", request.url.path)
        self._case.timeline.add("http", "viva", f"{request.method} {path}{remark} → {response.status}")
        return response


def _messages(text: str) -> Iterable[WirePiece]:
    return (piece for piece in split_line(text.replace("\0", "")) if piece.message)
