"""Parses the bytes of a pipe into JSON-RPC messages and any other text that was written there."""

import json
import re
from itertools import islice
from typing import Any, Literal, NamedTuple

Message = dict[str, Any]

_HEADER = re.compile(r"Content-(Length: *\d+|Type: *\S+.*)\s*$", re.IGNORECASE)
_OPENING = re.compile(r'\{\s*"(jsonrpc|id|result|error|method|params)"')
_MAX_OPENINGS = 50
_DECODER = json.JSONDecoder()


class WirePiece(NamedTuple):
    kind: Literal["message", "noise", "multiline", "header", "no-newline"]
    text: str
    # A badly framed message is still read, so that one mistake does not show up as several.
    message: Message | None = None


class LineSplitter:
    """Splits a stream of bytes into lines of text."""

    def __init__(self) -> None:
        self._rest = bytearray()

    def feed(self, chunk: bytes) -> list[str]:
        whole, newline, rest = chunk.rpartition(b"\n")
        if not newline:
            self._rest += rest
            return []
        text = _decode(self._rest + whole)
        self._rest = bytearray(rest)
        return [line.removesuffix("\r") for line in text.split("\n")]

    def peek(self) -> str:
        return _decode(self._rest)

    def flush(self) -> list[str]:
        return self.feed(b"\n") if self._rest else []


class WireParser:
    def __init__(self) -> None:
        self._lines = LineSplitter()
        # The lines so far of what may be a pretty-printed message.
        self._block: list[str] = []

    def feed(self, chunk: bytes) -> list[WirePiece]:
        return [piece for line in self._lines.feed(chunk) for piece in self._read(line)]

    def awaits_newline(self) -> bool:
        """Whether a whole message has come, but not the end of its line."""
        return any(piece.message for piece in split_line(self._lines.peek()))

    def flush(self) -> list[WirePiece]:
        """Return what is left, once no more bytes are coming."""
        pieces = [piece for line in self._lines.flush() for piece in self._read(line)] + self._release()
        return [piece._replace(kind="no-newline") if piece.kind == "message" else piece for piece in pieces]

    def _read(self, line: str) -> list[WirePiece]:
        if line.rstrip() == "{" and not self._block:
            self._block.append(line)
            return []
        if not self._block:
            return [WirePiece("header", line)] if _HEADER.match(line) else split_line(line)
        if line.startswith("{") and any(piece.message for piece in split_line(line)):
            return self._release() + split_line(line)
        self._block.append(line)
        return self._release() if line.startswith("}") else []

    def _release(self) -> list[WirePiece]:
        text, self._block = "\n".join(self._block), []
        return [piece._replace(kind="multiline") if piece.message else piece for piece in split_line(text)]


def split_line(line: str) -> list[WirePiece]:
    """Split a line into its messages and any other text on it."""
    whole = _message_at(line, len(line) - len(line.lstrip()))
    if whole and not line[whole[1] :].strip():
        return [WirePiece("message", line.strip(), whole[0])]
    pieces: list[WirePiece] = []
    done = 0
    for opening in islice(_OPENING.finditer(line), _MAX_OPENINGS):
        if opening.start() >= done and (found := _message_at(line, opening.start())) and "jsonrpc" in found[0]:
            if line[done : opening.start()].strip():
                pieces.append(WirePiece("noise", line[done : opening.start()]))
            follows_another = bool(pieces and pieces[-1].message)
            done = found[1]
            pieces.append(
                WirePiece("no-newline" if follows_another else "message", line[opening.start() : done], found[0])
            )
    if line[done:].strip():
        pieces.append(WirePiece("noise", line[done:]))
    return pieces


def _message_at(line: str, start: int) -> tuple[Message, int] | None:
    if not line.startswith("{", start):
        return None
    try:
        value, end = _DECODER.raw_decode(line, start)
        if re.search(r"\\u[dD][89a-fA-F]", line):
            # Half of a surrogate pair is valid JSON, but cannot be stored.
            value = json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
    except (ValueError, RecursionError):
        return None
    is_message = "jsonrpc" in value or ("id" in value and not value.keys().isdisjoint(("result", "error", "method")))
    return (value, end) if is_message else None


def _decode(raw: bytearray) -> str:
    return raw.decode("utf-8", "replace").replace("\0", "\ufffd")
