"""The messages of one connection: each request with its reply, and what broke the protocol's rules."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from app.livecheck.finding_codes import FindingCode
from app.livecheck.report.schema import Party
from app.livecheck.report.timeline import TimelineLine
from app.livecheck.state import Case
from app.livecheck.transports.wire import Message, WirePiece, split_line

PROBE = "server/discover"
_MAX_REMEMBERED = 2000
_CONTENT_KEYS = {"resources/read": "contents", "prompts/get": "messages"}
_READS_AS_ERROR = re.compile(
    r"""^\W{0,4}(\w*error|\w*exception|failed|failure|invalid|unknown|unable|cannot|could not|not found"""
    r"""|an error occurred)\b(?!["']: (null|false))"""
    r"|^\W{0,4}(エラー|失敗|不正|無効)|^.{0,80}(must be (a |an )?(number|integer|string)|(not found|is required)\W*$)"
    r"|^.{0,60}(見つかりません|に失敗|失敗しました|できませんでした|エラーが発生|数値を(指定|入力))",
    re.IGNORECASE,
)


@dataclass
class Exchange:
    """One request and its reply."""

    method: str
    params: dict[str, Any]
    request: TimelineLine
    reply: Message | None = None
    answer: TimelineLine | None = None
    # The `progress` of each notification that came before the reply.
    progress: list[Any] = field(default_factory=list)
    # The SDK could not read the result, and a finding says so.
    malformed: bool = False
    # Set when HTTP itself turned the request down.
    http_status: int | None = None

    @property
    def result(self) -> dict[str, Any]:
        return as_object(as_object(self.reply).get("result"))

    @property
    def error(self) -> dict[str, Any] | None:
        return as_object(self.reply["error"]) if self.reply and self.reply.get("error") is not None else None

    @property
    def refused(self) -> bool:
        return self.error is not None or self.result.get("isError") is True

    @property
    def failed(self) -> bool:
        """Whether it was refused, or its text reads as an error all the same."""
        return self.refused or bool(_READS_AS_ERROR.search(self.text[:300].strip()))

    @property
    def arguments(self) -> dict[str, Any]:
        return as_object(self.params.get("arguments"))

    @property
    def blocks(self) -> list[dict[str, Any]]:
        """The content of a tool's result, a resource or a prompt."""
        found = self.result.get(_CONTENT_KEYS.get(self.method, "content"))
        blocks = [as_object(block) for block in found] if isinstance(found, list) else []
        blocks = [as_object(block.get("content")) for block in blocks] if self.method == "prompts/get" else blocks
        return [as_object(block.get("resource")) or block for block in blocks]

    @property
    def text(self) -> str:
        if self.error is not None:
            return str(self.error.get("message", ""))
        return "\n".join(str(block["text"]) for block in self.blocks if block.get("text") is not None)

    @property
    def structured(self) -> Any:
        content = self.result.get("structuredContent")
        return None if content in ({}, {"result": None}) else content

    @property
    def said(self) -> str:
        """The text and the structured content."""
        return self.text if self.structured is None else f"{self.text}\n{compact(self.structured)}"

    @property
    def target(self) -> str:
        """The tool, prompt or resource that was asked for."""
        return str(self.params.get("name") or self.params.get("uri") or "")

    @property
    def label(self) -> str:
        if self.method == "tools/call" and self.target:
            return f"{self.target}({compact(self.arguments)})"
        return f"{self.method} {self.target}".strip()

    @property
    def evidence(self) -> str:
        if self.http_status:
            return f"→ {self.label}\n← HTTP {self.http_status} {self.text}"
        reply = self.reply and {key: value for key, value in self.result.items() if key not in ("_meta", "resultType")}
        return f"→ {self.label}" + ("" if reply is None else f"\n← {compact(self.error or reply)}")


class Unanswered(Exception):
    """The conversation cannot go on. `silent` tells a missed deadline from a closed connection."""

    def __init__(self, *, silent: bool) -> None:
        super().__init__()
        self.silent = silent


class Conversation:
    def __init__(self, case: Case, asker: Party) -> None:
        self.exchanges: list[Exchange] = []
        # The replies can no longer be followed, and a finding says why.
        self.derailed = False
        self._case = case
        self._asker = asker
        self._pending: dict[str, Exchange] = {}
        self._sent: list[Message] = []

    @property
    def answered(self) -> bool:
        return any(exchange.reply for exchange in self.exchanges)

    def has_sent(self, method: str) -> bool:
        return any(message["method"] == method for message in self._sent)

    def say(self, text: str) -> Exchange | None:
        """Record a message that Viva sends. If it is a request, return its exchange."""
        known = len(self.exchanges)
        if text:
            self._from_asker(json.loads(text), text)
        return self.exchanges[-1] if len(self.exchanges) > known else None

    def refuse_by_http(self, exchange: Exchange, status: int, body: str) -> None:
        exchange.http_status = status
        message = next((piece.message for piece in split_line(body) if piece.message), None)
        error = as_object(as_object(message).get("error")) or {"message": body[:500].replace("\0", "")}
        exchange.reply = {"error": error}
        if message:
            exchange.answer = self._record("server", body.replace("\0", ""), exchange.method)
        self._case.watch_for_secret(body, "result")

    def hear(self, source: Party, piece: WirePiece) -> Message | None:
        """Record what `source` wrote, and return the message in it, if there is one."""
        findings, message = self._case.findings, piece.message
        if source == "server" and message and self._is_printed_log(message):
            piece, message = WirePiece("noise", piece.text), None
        if piece.kind == "noise":
            findings.add(FindingCode.STDOUT_NOISE, "print", piece.text, source)
        elif piece.kind != "message":
            findings.add(FindingCode.BAD_FRAMING, piece.kind, piece.text, source)
            self.derailed = True
        if message is None:
            self._case.timeline.add("stdout", source, piece.text)
        elif source == "server":
            self._from_server(message, piece.text)
        else:
            self._from_asker(message, piece.text)
        if source == "server":
            self._case.watch_for_secret(piece.text, "result")
        return message

    def _is_printed_log(self, message: Message) -> bool:
        """Return whether this is a debug print: an echo of a request, or a record that merely has an `id`."""
        answers = "method" not in message and _key(message.get("id")) in self._pending
        return message in self._sent[-5:] or not ("jsonrpc" in message or answers)

    def _from_asker(self, message: Message, text: str) -> None:
        line = self._record(self._asker, text, message.get("method"))
        if "method" in message and len(self._sent) < _MAX_REMEMBERED:
            self._sent.append(message)
            if "id" in message:
                exchange = Exchange(str(message["method"]), as_object(message.get("params")), line)
                self.exchanges.append(exchange)
                self._pending[_key(message["id"])] = exchange

    def _from_server(self, message: Message, text: str) -> None:
        if "method" in message and not ("result" in message or "error" in message):
            self._record("server", text, message["method"])
            # The SDK uses a request's id as its progress token.
            params = as_object(message.get("params"))
            working = self._pending.get(_key(params.get("progressToken")))
            if message["method"] == "notifications/progress" and working:
                working.progress.append(params.get("progress"))
        elif exchange := self._pending.pop(_key(message.get("id")), None):
            exchange.reply, exchange.answer = message, self._record("server", text, exchange.method)
        else:
            self._record("server", text, None)
            self._stray(message, text)

    def _stray(self, reply: Message, text: str) -> None:
        if any(exchange.reply == reply for exchange in self.exchanges[-2:]) and self._case.findings.has(
            FindingCode.STDOUT_NOISE
        ):
            # A debug print of the reply was taken for the reply.
            return
        to_notification = reply.get("id") is None and any("id" not in sent for sent in self._sent)
        asked = [sent for sent in self._sent if ("id" not in sent) == to_notification][-1:]
        evidence = "".join(f"→ {compact({k: v for k, v in sent.items() if k != 'params'})}\n" for sent in asked)
        self._case.findings.add(
            FindingCode.WRONG_ID, "notification" if to_notification else "other", f"{evidence}← {text}"
        )
        self.derailed |= not to_notification

    def _record(self, source: Party, text: str, method: object) -> TimelineLine:
        keep = bool(self._case.fresh.within(text))
        return self._case.timeline.add("wire", source, text, method=str(method) if method else None, keep=keep)


def as_object(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _key(request_id: Any) -> str:
    """Return a request id as a key. The id 1 equals the id 1.0, but not "1"."""
    return compact(request_id).removesuffix(".0")
