"""Converts files to and from the editor's text, and merges its changes with those made in a terminal."""

import re
from difflib import SequenceMatcher

MAX_EDITABLE_KB = 300

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_LINE_END = re.compile(r"\r\n?")


def as_text(content: bytes | None) -> str | None:
    """Return a file's text with LF line ends, or None if the editor cannot show it."""
    if content is None or len(content) > MAX_EDITABLE_KB * 1024 or b"\0" in content:
        return None
    try:
        return _LINE_END.sub("\n", content.decode())
    except UnicodeDecodeError:
        return None


def as_content(text: str, replacing: bytes | None) -> bytes:
    """Encode the editor's text, keeping Windows line ends if the file had them."""
    windows = replacing and 0 < replacing.count(b"\r\n") == replacing.count(b"\n")
    return (text.replace("\n", "\r\n") if windows else text).encode()


def merge(base: str, ours: str, theirs: str) -> str | None:
    """Return `base` with the changes of both sides, or None if they changed the same line differently."""
    lines = _LINE.findall(base)
    merged: list[str] = []
    done = 0
    for start, end, replacement in sorted({*_changes(lines, ours), *_changes(lines, theirs)}):
        if start < done:
            return None
        merged += [*lines[done:start], *replacement]
        done = end
    merged += lines[done:]
    # A last line with no end would run into what the other side added after it.
    return "".join([line.removesuffix("\n") + "\n" for line in merged[:-1]] + merged[-1:])


def _changes(lines: list[str], changed: str) -> list[tuple[int, int, tuple[str, ...]]]:
    new = _LINE.findall(changed)
    steps = SequenceMatcher(None, lines, new).get_opcodes()
    return [(start, end, tuple(new[first:last])) for kind, start, end, first, last in steps if kind != "equal"]
