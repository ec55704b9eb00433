"""Serves HTTP on a sandbox's own loopback, to programs that are not trusted."""

import asyncio
import io
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

import anyio
import h11

MAX_CONNECTIONS = 16
MAX_BODY_BYTES = 4_000_000
_TRANSFER_SECONDS = 30


class LoopbackRequest(NamedTuple):
    method: str
    target: str
    headers: dict[str, str]  # by lower-case name
    body: bytes


class LoopbackReply(NamedTuple):
    status: int
    body: bytes | Path
    content_type: str = "application/json"


_MALFORMED = LoopbackReply(400, b'{"error": "not valid HTTP: a URL must be percent-encoded"}')

Responder = Callable[[LoopbackRequest], Awaitable[LoopbackReply]]


def address_of(listener: socket.socket) -> str:
    return f"http://127.0.0.1:{listener.getsockname()[1]}"


@asynccontextmanager
async def serving(listener: socket.socket, respond: Responder) -> AsyncIterator[str]:
    """Answer one request on each connection until the block ends, and close the listener. Yields its address."""
    free = anyio.Semaphore(MAX_CONNECTIONS)

    async def answer(connection: socket.socket) -> None:
        with connection, suppress(OSError):
            try:
                await _answer(connection, respond)
            except h11.ProtocolError:
                await _send(connection, _MALFORMED)
        free.release()

    async def accept() -> None:
        async with anyio.create_task_group() as group:
            while True:
                await free.acquire()
                connection, _ = await asyncio.get_running_loop().sock_accept(listener)
                group.start_soon(answer, connection)

    with listener:
        listener.setblocking(False)
        # Not a task group, which would wrap the caller's own exceptions.
        server = asyncio.create_task(accept())
        try:
            yield address_of(listener)
        finally:
            server.cancel()
            with anyio.CancelScope(shield=True):
                await asyncio.wait([server])


async def _answer(connection: socket.socket, respond: Responder) -> None:
    loop, parser = asyncio.get_running_loop(), h11.Connection(h11.SERVER)
    head, body = None, bytearray()
    with anyio.fail_after(_TRANSFER_SECONDS):
        while not isinstance(event := parser.next_event(), h11.EndOfMessage):
            if isinstance(event, h11.ConnectionClosed) or len(body) > MAX_BODY_BYTES:
                return
            if isinstance(event, h11.Request):
                head = event
            elif isinstance(event, h11.Data):
                body += event.data
            else:
                parser.receive_data(await loop.sock_recv(connection, 65_536))
    if head:
        headers = {name.decode(): value.decode("utf-8", "replace") for name, value in head.headers}
        reply = await respond(LoopbackRequest(head.method.decode(), head.target.decode(), headers, bytes(body)))
        await _send(connection, reply)


async def _send(connection: socket.socket, reply: LoopbackReply) -> None:
    loop = asyncio.get_running_loop()
    body = reply.body.open("rb") if isinstance(reply.body, Path) else io.BytesIO(reply.body)
    with body, anyio.fail_after(_TRANSFER_SECONDS):
        head = (
            f"HTTP/1.1 {reply.status} {HTTPStatus(reply.status).phrase}\r\nContent-Type: {reply.content_type}\r\n"
            f"Content-Length: {body.seek(0, io.SEEK_END)}\r\nConnection: close\r\n\r\n"
        )
        body.seek(0)
        await loop.sock_sendall(connection, head.encode())
        while chunk := body.read(1 << 20):
            await loop.sock_sendall(connection, chunk)
