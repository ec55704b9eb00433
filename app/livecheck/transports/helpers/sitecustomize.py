"""Tells Viva which lines of a Python server write to stdout. Python loads it at the start, from PYTHONPATH.

The wire does not show them all: SDK 1.x drops buffered text at exit, and 2.x points stdout at stderr while it serves.
What is written, and when it is flushed, stay as they were.
"""

import builtins
import json
import os
import sys
from contextlib import suppress
from typing import Any

MAX_LINES = 20
MAX_CHARS = 300

# Taken out, so that a child process, whose stdout is its own, is left alone.
_mark = os.environ.pop("VIVA_STDOUT_MARK", None)
_told: set[tuple[str, int, bool]] = set()
_print = builtins.print


def _tell(text: str) -> None:
    frame: Any = sys._getframe()
    work = __file__.rpartition("/helpers/")[0] + "/work/"
    while frame.f_back and not frame.f_code.co_filename.startswith(work):
        frame = frame.f_back
    file, line = frame.f_code.co_filename.removeprefix(work), frame.f_lineno
    key = (file, line, "jsonrpc" in text)
    if text.strip() and key not in _told and len(_told) < MAX_LINES:
        _told.add(key)
        written = [file, line, text[:MAX_CHARS], os.path.sameopenfile(1, 2)]
        os.write(2, f"{_mark}{json.dumps(written)}\n".encode())


def _watch(stream: Any) -> None:
    with suppress(AttributeError, OSError, TypeError, ValueError):
        if stream.fileno() == 1 and "write" not in vars(stream):
            write = stream.write

            def watched(text: str) -> Any:
                with suppress(Exception):
                    _tell(text)
                return write(text)

            stream.write = watched


def _watched_print(*values: Any, **options: Any) -> None:
    # A program may have wrapped stdout anew, as many do to choose its encoding.
    _watch(sys.stdout)
    _print(*values, **options)


if _mark:
    _watch(sys.stdout)
    builtins.print = _watched_print
