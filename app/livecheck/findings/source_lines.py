"""Finds the line of a candidate's code that a finding is about. The verdict never depends on it."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

_PYTHON_FRAME = re.compile(r'File "([^"\n]+)", line (\d+)')
_OTHER_FRAME = re.compile(r"(/[^\s:()]+\.(?:py|[cm]?[jt]s)):(\d+)")
_WRITES_TO_STDOUT = re.compile(r"\b(p?print|input)\(|console\.(log|info|debug|table|dir)\(|\bstdout\b")
_LITERAL = re.compile(r"""["'`}]([^"'`{}$%\\]{3,})""")


class SourceLine(NamedTuple):
    file: str
    line: int
    text: str


def _places(sources: dict[str, str]) -> Iterator[SourceLine]:
    for file, source in sources.items():
        for number, text in enumerate(source.split("\n"), 1):
            if not text.lstrip().startswith(("#", "//")):
                yield SourceLine(file, number, text[:1000])


def find_place(pattern: str, sources: dict[str, str]) -> SourceLine | None:
    compiled = re.compile(pattern)
    return next((place for place in _places(sources) if compiled.search(place.text)), None)


def place_in_traceback(traceback: str, sources: dict[str, str]) -> SourceLine | None:
    """The innermost frame in the candidate's own files. Python prints it last, and Node first."""
    first_cause = traceback.split("The above exception was the direct cause")[0]
    others = _OTHER_FRAME.findall(first_cause)
    frames = _PYTHON_FRAME.findall(first_cause)[::-1] or (others[::-1] if "Traceback" in first_cause else others)
    for path, number in frames:
        if re.search(r"site-packages|node_modules|/lib/python", path):
            continue
        for file in sorted(sources, key=len, reverse=True):
            lines = sources[file].split("\n")
            if f"/{unquote(path)}".endswith(f"/{file}") and 0 < int(number[:9]) <= len(lines):
                return SourceLine(file, int(number), lines[int(number) - 1][:1000])
    return None


def noisy_place(noise: str, sources: dict[str, str]) -> SourceLine | None:
    """The line that printed `noise`: one that has its words, or else the only one that prints."""
    printing = [p for p in _places(sources) if _WRITES_TO_STDOUT.search(p.text) and "stderr" not in p.text]
    for place in printing:
        if any(words.strip() and words.strip() in noise for words in _LITERAL.findall(place.text)):
            return place
    return printing[0] if len(printing) == 1 else None
