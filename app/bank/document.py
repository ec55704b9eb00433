"""One YAML file as plain values that remember their lines."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

import yaml

from app.bank.problems import BankError, Problem
from app.messages import say

MAX_BYTES = 2_000_000
MAX_DEPTH = 30

Place = tuple[str | int, ...]

_CONSTANTS = {"true": True, "false": False, "null": None}
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,30})(\.[0-9]+)?")
_QUOTE_IT = "put the text in quotes, or under | on a line of its own"
_SLIPS = {
    re.compile(r"```"): "a Markdown code fence was copied with the YAML; delete this line",
    re.compile(r" *\t"): "the line is indented with a tab; use spaces",
    re.compile(r"[ -]*(?:\w+:)?[\u3000\xa0]"): "a full-width or no-break space stands where a plain space is needed",
    re.compile(r"[ -]*[a-z_]+ *："): "the colon after the key is full-width (：); type : and a space",
    re.compile(r"[ -]*[a-z_]+:[^\s/]"): "a space is missing after the key's colon",
}


class Document:
    """A parsed YAML file that knows the line of each value.

    It is built from the parser's events: PyYAML's loaders drop lines and repeated keys, and read `no` as false.

    Only what JSON would type is typed: numbers, true, false and null. A key with nothing after it is left out.
    """

    def __init__(self, path: Path, data: bytes | None = None) -> None:
        self.path = path
        self.data: Any = None
        self.problems: list[Problem] = []
        self.lines: dict[Place, int] = {}
        self.spellings: dict[Place, str] = {}
        """How each value that is not text was written."""
        self._text = _decode(path, read_bytes(path) if data is None else data)
        self._prose_lines: set[int] = set()
        self._events: Iterator[yaml.Event] = yaml.parse(self._text, yaml.CBaseLoader)
        try:
            self._read_root()
        except yaml.MarkedYAMLError as error:
            raise BankError(self._explain(error)) from None
        if self.data is None:
            raise BankError([Problem(path, "the file is empty")])

    def problem(self, place: Place, cause: str) -> Problem:
        """A problem at `place`, on the line of the nearest thing that is written there."""
        line = next(self.lines[place[:n]] for n in range(len(place), -1, -1) if place[:n] in self.lines)
        name = self.data.get("id") if isinstance(self.data, dict) else None
        steps = [str(step + 1) if isinstance(step, int) else step for step in place]
        return Problem(self.path, cause, line, " > ".join([name, *steps] if isinstance(name, str) else steps))

    def slips(self, last_line: int | None = None) -> list[Problem]:
        """Find typos that are hard to see, and that YAML reports as something else."""
        return [
            Problem(self.path, cause, number)
            for number, line in enumerate(self._text.split("\n")[:last_line], 1)
            for slip, cause in _SLIPS.items()
            if number not in self._prose_lines and slip.match(line)
        ]

    def _read_root(self) -> None:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                if not self.lines:
                    self.data = self._read(event, ())
                elif not _is_blank(event):
                    raise self._refusal(event, "a second document starts after ---; a file holds only one")

    def _read(self, event: yaml.Event, place: Place) -> Any:
        self.lines.setdefault(place, _line(event))
        if len(place) > MAX_DEPTH:
            raise self._refusal(event, f"the values are nested more than {MAX_DEPTH} deep")
        # Anchors and tags would swallow the first word of a text without a sign.
        if getattr(event, "anchor", None) or getattr(event, "tag", None):
            raise self._refusal(event, f"a value cannot start with *, & or !; {_QUOTE_IT}")
        if isinstance(event, yaml.ScalarEvent):
            return self._read_scalar(event, place)
        if isinstance(event, yaml.SequenceStartEvent):
            return [self._read(item, (*place, index)) for index, item in enumerate(self._children())]
        return self._read_mapping(place)

    def _children(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _read_mapping(self, place: Place) -> dict[str, Any]:
        mapping = {}
        seen: dict[str, int] = {}
        for key in self._children():
            if not isinstance(key, yaml.ScalarEvent):
                raise self._refusal(key, f"a key must be a plain word; if this is text, {_QUOTE_IT}")
            if key.value in seen:
                cause = f'the key "{key.value}" is already given on line {seen[key.value]}'
                self.problems.append(Problem(self.path, cause, _line(key)))
            self.lines[*place, key.value] = seen[key.value] = _line(key)
            event = next(self._events)
            if not _is_blank(event):
                mapping[key.value] = self._read(event, (*place, key.value))
        return mapping

    def _read_scalar(self, event: yaml.ScalarEvent, place: Place) -> str | float | None:
        text = event.value
        if event.style:
            assert event.end_mark
            self._prose_lines.update(range(_line(event) + 1, event.end_mark.line + 1))
            return text
        if number := _NUMBER.fullmatch(text):
            self.spellings[place] = text
            return float(text) if number[1] else int(text)
        if text in _CONSTANTS:
            self.spellings[place] = text
            return _CONSTANTS[text]
        return text or None

    def _refusal(self, event: yaml.Event, cause: str) -> BankError:
        return BankError([Problem(self.path, cause, _line(event))])

    def _explain(self, error: yaml.MarkedYAMLError) -> list[Problem]:
        assert error.problem_mark
        line = error.problem_mark.line + 1
        context, detail = error.context or "", error.problem or ""
        # An open quote swallows the lines after it, so what looks like a slip there may be prose.
        if "quoted scalar" not in context and (slips := self.slips(last_line=line)):
            return slips
        if error.context_mark and context.startswith("while scanning"):
            line = error.context_mark.line + 1
        if "quoted scalar" in context and "escape" in detail:
            cause = "a backslash inside double quotes starts an escape; use single quotes"
        elif "quoted scalar" in context:
            cause = "the quote that opens here is never closed"
        elif "mapping values" in detail:
            cause = f'the line is indented too far, or its text holds ": "; in that case {_QUOTE_IT}'
        elif "cannot start any token" in detail:
            cause = f"a value cannot start with `, @ or %; {_QUOTE_IT}"
        else:
            cause = f"this is not valid YAML ({detail}); check the indentation, colons and quotes here and just above"
        return [Problem(self.path, cause, line)]


def _line(event: yaml.Event) -> int:
    assert event.start_mark
    return event.start_mark.line + 1


def _is_blank(event: yaml.Event) -> bool:
    return isinstance(event, yaml.ScalarEvent) and not (event.value or event.style or event.anchor or event.tag)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return read_within_limit(path, file)
    except OSError as error:
        raise BankError([Problem(path, f"cannot be read: {error.strerror}")]) from None


def read_within_limit(path: Path, file: BinaryIO) -> bytes:
    if len(data := file.read(MAX_BYTES + 1)) > MAX_BYTES:
        limit = f"{MAX_BYTES // 1_000_000} MB"
        cause = say("the file is over the limit of %(limit)s", limit=limit)
        raise BankError([Problem(path, cause.en, japanese=cause.ja)])
    return data


def _decode(path: Path, data: bytes) -> str:
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        cause = "the file's encoding is not UTF-8 (it may be Shift_JIS or UTF-16); save it again as UTF-8"
        raise BankError([Problem(path, cause, error.object.count(b"\n", 0, error.start) + 1)]) from None
    if control := yaml.reader.Reader.NON_PRINTABLE.search(text):
        cause = f"there is a control character (U+{ord(control[0]):04X}); remove it, and save as plain UTF-8 text"
        raise BankError([Problem(path, cause, text.count("\n", 0, control.start()) + 1)])
    return text
