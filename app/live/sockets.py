"""Lets a page follow any event stream through a WebSocket at the stream's own address.

Some proxies, such as Cloudflare's quick tunnel, hold an event stream back until it ends, but pass a WebSocket on.
The route sees an ordinary GET, so its access rules apply unchanged. static/js/stream.js is the other half.
"""

from contextlib import suppress

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

SUBPROTOCOL = "viva-events"


def starts_event_stream(message: Message) -> bool:
    is_start = message["type"] == "http.response.start"
    return is_start and Headers(raw=message["headers"]).get("content-type", "").startswith("text/event-stream")


class StreamsOverSockets:
    """Middleware that answers a socket which asks for SUBPROTOCOL with its route's events, one in each message."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if SUBPROTOCOL in scope.get("subprotocols", ()):
            await _SocketAsRequest(receive, send).run(self.app, scope)
        else:
            await self.app(scope, receive, send)


class _SocketAsRequest:
    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive, self._send_to_socket = receive, send
        self._is_open = False

    async def run(self, app: ASGIApp, scope: Scope) -> None:
        request = {
            **scope,
            "type": "http",
            "method": "GET",
            "scheme": "https" if scope["scheme"] == "wss" else "http",
            # Under this version a streaming response listens for the reader leaving, even while it sends nothing.
            "asgi": {"version": "3.0", "spec_version": "2.3"},
        }
        await app(request, self._receive_as_request, self._send_as_messages)
        await self._send({"type": "websocket.close"})

    async def _send(self, message: Message) -> None:
        with suppress(OSError):  # The browser has just left, which the route learns from `receive`.
            await self._send_to_socket(message)

    async def _receive_as_request(self) -> Message:
        while (message := await self._receive())["type"] == "websocket.receive":
            pass
        self._is_open &= message["type"] == "websocket.connect"
        return {"type": "http.request" if message["type"] == "websocket.connect" else "http.disconnect"}

    async def _send_as_messages(self, message: Message) -> None:
        if starts_event_stream(message):
            self._is_open = True
            await self._send({"type": "websocket.accept", "subprotocol": SUBPROTOCOL})
        elif self._is_open and message.get("body"):
            await self._send({"type": "websocket.send", "text": bytes(message["body"]).decode()})
