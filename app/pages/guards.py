"""Middleware that protects every route."""

from fastapi import Request, Response
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from app.messages import Refusal, say
from app.pages.errors import explain, explain_on_form
from app.pages.urls import STATIC_PATH

MAX_REQUEST_MB = 64
MAX_REQUEST_BYTES = MAX_REQUEST_MB * 2**20

SECURITY_HEADERS = {
    # The editor and the terminal write their own style elements.
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    # Or Back would show a private page after the right to see it has ended.
    "Cache-Control": "no-store",
}


def is_cross_site(headers: Headers) -> bool:
    """Whether a browser sent this for another site's page. Other programs send neither header, and no cookies."""
    if "sec-fetch-site" in headers:
        return headers["sec-fetch-site"] not in {"same-origin", "none"}
    return "origin" in headers and headers["origin"].partition("://")[2] != headers.get("host")


def _rejection_response(request: Request) -> Response | None:
    if request.method not in {"GET", "HEAD"} and is_cross_site(request.headers):
        return explain(request, Refusal(say("This request came from another site, so Viva ignored it."), 403))
    if int(request.headers.get("content-length", 0)) > MAX_REQUEST_BYTES:
        text = say("That is too large to send. The limit is %(size)s MB. Choose a smaller file.", size=MAX_REQUEST_MB)
        return explain_on_form(request, Refusal(text, 413), unread=True)
    return None


class Guards:
    """Middleware that refuses cross-site and oversized requests, and adds the security headers."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if scope["path"].startswith(f"{STATIC_PATH}/"):
                    headers["Cache-Control"] = "private, no-cache"
                for name, value in SECURITY_HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["type"] == "websocket" and is_cross_site(Headers(scope=scope)):
            await WebSocket(scope, receive, send).close()
        elif scope["type"] == "http" and (refusal := _rejection_response(Request(scope))):
            await refusal(scope, receive, send_with_headers)
        else:
            await self.app(scope, receive, send_with_headers)
