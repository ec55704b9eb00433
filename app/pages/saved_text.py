"""The server's half of keeping typed text: versioned saves, and receipts for forms. See static/js/drafts/store.js."""

import re
from collections.abc import Collection
from typing import Annotated

from fastapi import Form
from starlette.datastructures import MutableHeaders, QueryParams
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.messages import Refusal, say

Replaces = Annotated[list[str], Form(default_factory=list)]
"""The versions that a save builds on. A version is named by its text, so no field needs a counter of its own."""


class TextConflict(Refusal):
    """A save would replace text that its sender has not seen."""

    def __init__(self, saved_text: str) -> None:
        super().__init__(
            say("This text was changed in another tab or on another device. Choose which version to keep."), 409
        )
        self.saved_text = saved_text


def is_among(text: str, versions: Collection[str]) -> bool:
    """Return whether `text` is one of `versions`, apart from what forms and saving change: line ends and spaces."""
    return _plain(text) in map(_plain, versions)


def _plain(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text.replace("\0", "")).strip()


def require_seen(saved: str, new: str, replaces: Collection[str]) -> None:
    """Refuse to replace text that the sender has not seen. A save that names no version replaces anything."""
    if replaces and _plain(saved) and not is_among(saved, [new, *replaces]):
        raise TextConflict(saved)


class FormReceipts:
    """Confirms a form that was posted with ?receipt=ID by setting a cookie, so that its local copies can go."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        receipt = QueryParams(scope["query_string"]).get("receipt", "") if scope.get("method") == "POST" else ""

        async def send_with_receipt(message: Message) -> None:
            # A form that was accepted redirects, and one that was refused does not.
            if message.get("status") == 303:
                MutableHeaders(scope=message).append("set-cookie", f"viva_receipt={receipt}; Path=/; SameSite=Lax")
            await send(message)

        await self.app(scope, receive, send_with_receipt if re.fullmatch(r"[0-9-]{1,40}", receipt) else send)
