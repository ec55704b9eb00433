"""Closes every event stream and socket when its user's right to it ends.

Signing out, a new password and deleting the account close them all, with no code in the route. A route whose
resource can be taken away also passes its access check to `recheck_while_open`.
"""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from contextlib import suppress

import anyio
from fastapi import status
from fastapi.concurrency import run_in_threadpool
from sqlalchemy.exc import DBAPIError, SQLAlchemyError
from sqlmodel import Session
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.accounts.models import Purpose, User
from app.accounts.service import digest_of, user_with_token, valid_digests
from app.accounts.signed_in import SESSION_COOKIE
from app.live.sockets import starts_event_stream
from app.messages import Refusal
from app.pages.dependencies import site_of
from app.site import Site

logger = logging.getLogger(__name__)

RECHECK_SECONDS = 1.0


def recheck_while_open(connection: HTTPConnection, check: Callable[[Session, User], object]) -> None:
    """Close this stream or socket as soon as `check` raises Refusal."""
    connection.state.access_check = check


def has_access(connection: HTTPConnection) -> bool:
    """Return whether the browser is still signed in, and passes the route's check if it gave one."""
    try:
        with site_of(connection).sessions() as session:
            user = user_with_token(session, connection.cookies.get(SESSION_COOKIE, ""), Purpose.BROWSER)
            if user and (check := getattr(connection.state, "access_check", None)):
                check(session, user)
            return user is not None
    except Refusal:
        return False
    except DBAPIError:
        return True  # No right can be taken away during an outage, and a terminal should outlast one.
    except Exception:
        logger.exception("An access check failed, so its connection is closed")
        return False


class _SignedInBrowsers:
    """Knows which open connections are still signed in, from one query for all of them in each RECHECK_SECONDS."""

    def __init__(self) -> None:
        self.watched: dict[object, str] = {}
        """Each connection's token digest."""
        self._valid: set[str] = set()
        self._read_at = -math.inf

    async def includes(self, site: Site, digest: str) -> bool:
        if time.monotonic() - self._read_at >= RECHECK_SECONDS:
            self._read_at = time.monotonic()
            self._valid = await run_in_threadpool(self._read, site, set(self.watched.values()))
        return digest in self._valid

    @staticmethod
    def _read(site: Site, digests: set[str]) -> set[str]:
        with suppress(SQLAlchemyError), site.sessions() as session:
            return valid_digests(session, digests, Purpose.BROWSER)
        return set()


class CloseWhenAccessEnds:
    """Middleware that checks each open stream and socket every RECHECK_SECONDS."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._signed_in = _SignedInBrowsers()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await _WatchedConnection(scope, receive, send, self._signed_in).run(self.app)


class _WatchedConnection:
    def __init__(self, scope: Scope, receive: Receive, send: Send, signed_in: _SignedInBrowsers) -> None:
        self._scope, self._receive, self._send = scope, receive, send
        self._signed_in = signed_in
        self._route = anyio.CancelScope()
        self._watcher: asyncio.Task[None] | None = None
        self._closed = False

    async def run(self, app: ASGIApp) -> None:
        # A task group would wrap the route's errors, which are handled by their type.
        try:
            with self._route:
                await app(self._scope, self._receive_while_open, self._send_while_open)
        finally:
            if self._watcher:
                self._watcher.cancel()
                self._signed_in.watched.pop(self, None)

    async def _receive_while_open(self) -> Message:
        message = await self._receive()
        if self._closed and message["type"] == "websocket.receive":
            return {"type": "websocket.disconnect", "code": status.WS_1008_POLICY_VIOLATION}
        return message

    async def _send_while_open(self, message: Message) -> None:
        if self._closed:
            return
        is_last_body = message["type"] == "http.response.body" and not message.get("more_body")
        self._closed = is_last_body or message["type"] == "websocket.close"
        await self._send(message)
        if starts_event_stream(message) or message["type"] == "websocket.accept":
            self._watcher = asyncio.create_task(self._watch())

    async def _wait_until_access_ends(self) -> None:
        connection = HTTPConnection(self._scope)
        digest = self._signed_in.watched[self] = digest_of(connection.cookies.get(SESSION_COOKIE, ""))
        needs_only_sign_in = not hasattr(connection.state, "access_check")
        await anyio.sleep(RECHECK_SECONDS)
        while await run_in_threadpool(has_access, connection):
            await anyio.sleep(RECHECK_SECONDS)
            while needs_only_sign_in and await self._signed_in.includes(site_of(connection), digest):
                await anyio.sleep(RECHECK_SECONDS)

    async def _watch(self) -> None:
        await self._wait_until_access_ends()
        with suppress(OSError):  # The browser has just left.
            if self._scope["type"] == "websocket":
                # The route then sees a disconnect, and can still save its work.
                await self._send_while_open({"type": "websocket.close", "code": status.WS_1008_POLICY_VIOLATION})
            else:
                await self._send_while_open({"type": "http.response.body"})
                self._route.cancel()
