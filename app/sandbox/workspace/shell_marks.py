"""Separates a terminal's output from the marks that inside/marks.bash puts around each command, and follows them."""

import codecs
import re
import termios
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

_OPENING = "\x1b]7770;"
_MAX_LINE = 4096
_MARK = re.compile(rf"\x1b\]7770;(start|prompt|muted);([0-9]{{1,3}});([^\x07\x1b]{{0,{_MAX_LINE}}})\x07")
_UNFINISHED = re.compile(rf"\x1b\]7770;[^\x07\x1b]{{0,{_MAX_LINE + 16}}}")
_LOCAL_FLAGS = 3  # their place in what tcgetattr returns


class ShellMark(NamedTuple):
    kind: str  # start, prompt, or muted for a prompt with echo off
    status: int  # of the command before the mark
    line: str


class ShellMarkReader:
    """Takes bytes cut anywhere, and gives whole characters and whole marks. It holds back one mark at most."""

    def __init__(self, errors: str = "replace") -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors)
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


@dataclass(frozen=True)
class CommandStarted:
    line: str


@dataclass(frozen=True)
class CommandFinished:
    line: str
    status: int
    excused: bool = False
    """It failed only because a restart had left the virtual environment inactive."""


class CommandTracker:
    """Turns a shell's marks into the starts and ends of commands."""

    def __init__(self) -> None:
        self._running: str | None = None
        self._muted = False

    def hides_input(self, terminal: int) -> bool:
        """Return whether what is typed now on the terminal with this file descriptor is a secret.

        A line editor also turns echo off, to draw the line itself, but unlike a password prompt it reads key by key.
        """
        flags = termios.tcgetattr(terminal)[_LOCAL_FLAGS]
        return self._muted or bool(flags & termios.ICANON and not flags & termios.ECHO)

    def follow(self, mark: ShellMark) -> Iterator[CommandStarted | CommandFinished]:
        line = "" if self._muted else mark.line
        if mark.kind == "start":
            yield from self._finish(mark.status)  # lines that were pasted together have no prompt between them
            yield from self._start(line)
        else:
            if self._running is None:  # a syntax error has no start
                yield from self._start(line)
            yield from self._finish(mark.status)
            self._muted = mark.kind == "muted"

    def _start(self, line: str) -> Iterator[CommandStarted]:
        if line:
            self._running = line
            yield CommandStarted(line)

    def _finish(self, status: int) -> Iterator[CommandFinished]:
        if (line := self._running) is not None:
            self._running = None
            yield CommandFinished(line, status)
