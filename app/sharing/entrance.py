"""The port that the tunnel forwards to. It is a port of its own, so no header decides who counts as a visitor."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from socket import socket

import uvicorn
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from app.common.tunnelled import through_tunnel
from app.pages.urls import url_for

# A quick tunnel allows 200 requests in flight. Pages past this limit fetch their news, and leave room for the rest.
MAX_FOLLOWING_PAGES = 100


class TunnelEntrance:
    """Marks each request as tunnelled, and gives it the visitor's address in place of loopback."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._following = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Both services put the visitor last, after anything that the visitor sent.
        visitor = ",".join(Headers(scope=scope).getlist("x-forwarded-for")).rpartition(",")[2].strip()
        is_socket = scope["type"] == "websocket"
        scope["client"] = (visitor or "tunnel", 0)
        scope["scheme"] = "wss" if is_socket else "https"
        follows = is_socket and scope["path"] == url_for("live.follow_changes")
        if follows and self._following >= MAX_FOLLOWING_PAGES:
            await WebSocket(scope, receive, send).close()
            return
        self._following += follows
        try:
            with through_tunnel():
                await self.app(scope, receive, send)
        finally:
            self._following -= follows


class _EntranceServer(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.port = asyncio.Future[int]()

    async def startup(self, sockets: list[socket] | None = None) -> None:
        await super().startup(sockets)
        self.port.set_result(self.servers[0].sockets[0].getsockname()[1])

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # They are for the site's own server.


@asynccontextmanager
async def open_entrance(app: ASGIApp) -> AsyncIterator[int]:
    """Serve `app` on a free port of loopback, and yield the port. Afterwards, close every connection to it."""
    config = uvicorn.Config(
        TunnelEntrance(app),
        host="127.0.0.1",
        port=0,
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        # Longer than either program keeps an idle connection, or a request could meet one that is closing.
        timeout_keep_alive=120,
        timeout_graceful_shutdown=2,
    )
    server = _EntranceServer(config)
    serving = asyncio.create_task(server.serve())
    try:
        yield await asyncio.shield(server.port)
    finally:
        server.should_exit = True
        await serving
