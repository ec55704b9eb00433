"""Lets requests in one at a time, pages first.

Python runs one thread at a time. When many share it, each is slowed by all the others, the one that holds SQLite's
write lock too, and a busy site gets less done than a quiet one.
"""

import asyncio
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.pages.urls import STATIC_PATH

MAX_TURN_SECONDS = 0.15
"""A request that takes longer is probably waiting for something. It goes on, and the next one is let in."""
PAGES_LEAD_SECONDS = 8.0
"""A page goes ahead of the saves and refreshes that came up to this long before it. Nobody is watching those."""


def _is_urgent(scope: Scope) -> bool:
    """Whether it is a page, or has the highest urgency of RFC 9218, as a spoken conversation's requests do."""
    headers = Headers(scope=scope)
    is_a_page = headers.get("accept", "").startswith("text/html") and "hx-request" not in headers
    return is_a_page or headers.get("priority", "").startswith("u=0")


def _skips_the_queue(scope: Scope) -> bool:
    # The page of a refused form is fetched inside the form's own request, which has had its turn.
    return (
        scope["type"] == "lifespan" or scope["path"].startswith(STATIC_PATH) or "form_error" in scope.get("state", {})
    )


class RequestQueue:
    """Middleware. A request's turn ends when its response starts, or after MAX_TURN_SECONDS."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._is_free = True
        self._waiting: list[tuple[float, int, Callable[[], None]]] = []
        self._arrivals = count()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if _skips_the_queue(scope):
            await self.app(scope, receive, send)
            return
        loop, started, has_turn = asyncio.get_running_loop(), asyncio.Event(), False

        def start_turn() -> None:
            nonlocal has_turn
            has_turn = True
            loop.call_later(MAX_TURN_SECONDS, end_turn)
            started.set()

        def end_turn() -> None:
            nonlocal has_turn
            if has_turn:
                has_turn = False
                self._is_free = True
                self._let_in()

        async def end_turn_and_send(message: Message) -> None:
            end_turn()
            await send(message)

        place = loop.time() - (PAGES_LEAD_SECONDS if _is_urgent(scope) else 0)
        heappush(self._waiting, (place, next(self._arrivals), start_turn))
        self._let_in()
        await started.wait()
        await self.app(scope, receive, end_turn_and_send)

    def _let_in(self) -> None:
        if self._is_free and self._waiting:
            self._is_free = False
            _, _, start_turn = heappop(self._waiting)
            start_turn()
