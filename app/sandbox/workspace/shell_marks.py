"""Separates a terminal's output from the marks that inside/bashrc puts around each command."""

import codecs
import re
from typing import NamedTuple

_OPENING = "\x1b]7770;"
_MAX_LINE = 4096
_MARK = re.compile(rf"\x1b\]7770;(start|prompt|muted);([0-9]{{1,3}});([^\x07\x1b]{{0,{_MAX_LINE}}})\x07")
_UNFINISHED = re.compile(rf"\x1b\]7770;[^\x07\x1b]{{0,{_MAX_LINE + 16}}}")


class ShellMark(NamedTuple):
    kind: str  # start, prompt, or muted for a prompt with echo off
    status: int  # of the command before the mark
    line: str


class ShellMarkReader:
    """Takes bytes cut anywhere, and gives whole characters and whole marks. It holds back one mark at most."""

    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._held = ""

    def feed(self, chunk: bytes) -> list[str | ShellMark]:
        text = self._held + self._decoder.decode(chunk)
        tail = text[text.rfind("\x1b") :]
        self._held = tail if _OPENING.startswith(tail) or _UNFINISHED.fullmatch(tail) else ""
        text = text.removesuffix(self._held)
        items: list[str | ShellMark] = []
        position = 0
        for found in _MARK.finditer(text):
            items += [
                text[position : found.start()],
                ShellMark(found[1], int(found[2]), found[3].replace("\r\n", "\n")),
            ]
            position = found.end()
        return [item for item in (*items, text[position:]) if item]
