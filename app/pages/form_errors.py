"""Shows a refused form again on the page that it came from, with the reason and what was typed.

A route only has to raise Refusal. The page is rendered as on a reload, and static/js/forms.js fills the form in.
"""

from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from fastapi import Request, Response
from starlette.datastructures import Headers
from starlette.types import Message, Receive, Scope, Send

from app.language import Text
from app.messages import Refusal

_FORM_TYPES = ("application/x-www-form-urlencoded", "multipart/form-data")
_CONNECTION_KEYS = ("type", "asgi", "http_version", "scheme", "server", "client", "root_path")


@dataclass(frozen=True)
class FormError:
    """What base.html shows, and hands to forms.js."""

    text: Text
    typed: list[tuple[str, str]]
    """Each field's name and value, except for files and passwords."""


def came_from_form(request: Request) -> bool:
    """Return whether a form on one of this site's pages sent the request."""
    is_form = request.method == "POST" and request.headers.get("content-type", "").startswith(_FORM_TYPES)
    return is_form and "referer" in request.headers


class FormPageResponse(Response):
    """The referring page, with the refusal's status. `fallback` is sent if that page no longer opens."""

    def __init__(self, request: Request, refusal: Refusal, fallback: Response, *, unread: bool = False) -> None:
        super().__init__(status_code=refusal.status)
        self._request = request
        self._refusal = refusal
        self._fallback = fallback
        self._unread = unread

    async def _typed(self) -> list[tuple[str, str]]:
        if self._unread:
            return []
        async with self._request.form() as form:
            return [(key, value) for key, value in form.multi_items() if isinstance(value, str) and key != "password"]

    async def _page_scope(self) -> Scope:
        request, page = self._request, urlsplit(self._request.headers["referer"])
        return {key: request.scope[key] for key in _CONNECTION_KEYS if key in request.scope} | {
            "method": "GET",
            "path": unquote(page.path),
            "query_string": page.query.encode(),
            "headers": [(name, value) for name, value in request.headers.raw if not name.startswith(b"content-")],
            "state": {"form_error": FormError(self._refusal.text, await self._typed())},
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        opened = False

        async def send_if_page(message: Message) -> None:
            nonlocal opened
            if message["type"] == "http.response.start":
                is_html = Headers(raw=message["headers"]).get("content-type", "").startswith("text/html")
                opened = is_html and message["status"] == 200
                message["status"] = self.status_code
            if opened:
                await send(message)

        await self._request.app(await self._page_scope(), receive, send_if_page)
        if not opened:
            await self._fallback(scope, receive, send)
