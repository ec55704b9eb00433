"""Finds the line of a candidate's code that a finding is about. The verdict never depends on it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from urllib.parse import unquote

_PYTHON_FRAME = re.compile(r'File "([^"\n]+)", line (\d+)')
_OTHER_FRAME = re.compile(r"(/[^\s:()]+\.(?:py|[cm]?[jt]s)):(\d+)")
_WRITES_TO_STDOUT = re.compile(r"\b(p?print|input)\(|console\.(log|info|debug|table|dir)\(|\b(sys|process)\.stdout\b")
_GOES_ELSEWHERE = re.compile(r"stderr|\bfile *= *(?! |sys\.stdout)|stdout\.(flush|reconfigure|buffer\W*[,)])")
_SENDS_JSON = re.compile(r"jsonrpc|(dumps|stringify)\((message|msg|response|reply|res)\b")
_STARTS_A_SERVER = re.compile(r"StdioClientTransport|StdioServerParameters|\bClient\(")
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


def place_of_words(output: str, sources: dict[str, str]) -> SourceLine | None:
    """The line that has a sentence of `output` as a string of its own."""
    return next((place for place in _places(sources) if _holds_words_of(place, output, least=12)), None)


def noisy_places(noise: str, sources: dict[str, str], seen: Sequence[tuple[str, int]] = ()) -> list[SourceLine]:
    """Every line that may have written `noise` to stdout, the likeliest first. `seen` are known to have written."""
    # A client beside the server is meant to print.
    is_client = {file for file, source in list(sources.items())[1:] if _STARTS_A_SERVER.search(source)}
    ranked = []
    for place in _places(sources):
        writes, was_seen = _writes_to_stdout(place, sources), (place.file, place.line) in seen
        has_words = writes and _holds_words_of(place, noise)
        if was_seen or has_words or (writes and place.file not in is_client and not _SENDS_JSON.search(place.text)):
            ranked.append((not writes, not was_seen, not has_words, place))
    return [one[-1] for one in sorted(ranked, key=lambda one: one[:3])]


def noisy_place(noise: str, sources: dict[str, str]) -> SourceLine | None:
    return next(iter(noisy_places(noise, sources)), None)


def _holds_words_of(place: SourceLine, output: str, least: int = 1) -> bool:
    return any(len(words.strip()) >= least and words.strip() in output for words in _LITERAL.findall(place.text))


def _writes_to_stdout(place: SourceLine, sources: dict[str, str]) -> bool:
    if not _WRITES_TO_STDOUT.search(place.text):
        return False
    # A call may name its stream some lines further down.
    statement, *following = sources[place.file].split("\n", place.line + 10)[place.line - 1 : place.line + 10]
    while following and statement.count("(") > statement.count(")"):
        statement += following.pop(0)
    return not _GOES_ELSEWHERE.search(statement)
