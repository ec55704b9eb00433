"""Removes the Markdown fence that comes along when code is copied from a chat or an article."""

import re

_OPENING = re.compile(rb"(?:\xef\xbb\xbf)?(\s*+)(`{3,}+|~{3,}+)[^`\n]*+")
_STRAY_CLOSING = re.compile(rb"\n`{3,}+\s*+\Z")


def without_fence(source: bytes) -> bytes:
    """Return the code inside the fence, with each line still at its own number."""
    if not (opening := _OPENING.match(source)):
        return _STRAY_CLOSING.sub(b"\n", source)
    code = source[opening.end() :]
    # A docstring may hold a fence of its own, so the last one closes.
    closings = list(re.finditer(rb"(?m)^" + opening[2] + rb"[ \t\r]*+$", code))
    return opening[1] + (code[: closings[-1].start()] if closings else code)


def is_fenced(source: bytes) -> bool:
    return without_fence(source) != source
