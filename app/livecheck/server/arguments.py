"""Generates arguments for a tool that Viva knows only by its schema."""

import re
import secrets
import string
import uuid
from typing import Any

from app.livecheck.fresh_values import INTEGERS, WORD_LENGTH, FreshValues
from app.livecheck.transports.conversation import as_object

Schema = dict[str, Any]

_MAX_VALUES = 200
_FORMATS = {
    "date": "2026-01-15",
    "date-time": "2026-01-15T09:30:00Z",
    "time": "09:30:00Z",
    "duration": "PT1S",
    "ipv4": "127.0.0.1",
    "ipv6": "::1",
    # The .invalid domain never resolves.
    "email": "{}@example.invalid",
    "hostname": "{}.invalid",
    "uri": "https://example.invalid/{}",
    "url": "https://example.invalid/{}",
}
_ATOM = re.compile(r"(\[(?:\\.|[^\]])+\]|\\.|[^\\\[(){}|*+?])(?:\{(\d{1,2})(,\d{0,4})?\}|([*+?]))?")
_CHARACTERS = string.ascii_letters + string.digits
# As many as three capital letters give. A value less surprising than that proves nothing.
_ENOUGH_CHOICES = 26**3


class ArgumentGenerator:
    """Makes one set of arguments.

    It takes the schema's own suggestions, the `turn`-th of each, unless told to put in fresh words or numbers.
    """

    def __init__(
        self, schema: Schema, fresh: FreshValues, *, turn: int = 0, words: bool = False, numbers: bool = False
    ):
        self.most_suggestions = 0
        self.passed_over_word = False
        self.passed_over_number = False
        self.used_large_number = False
        self._root, self._fresh, self._turn, self._words, self._numbers = schema, fresh, turn, words, numbers
        self._values_left = _MAX_VALUES
        self.arguments = self._object(self._resolve(schema), 0)

    def _resolve(self, schema: Any) -> Schema:
        """The schema with a reference followed, and one branch of a union chosen."""
        resolved = as_object(schema)
        for _ in range(5):
            inner: Any = None
            if isinstance(reference := resolved.get("$ref"), str):
                inner = self._root
                for step in reference.split("/")[1:]:
                    inner = as_object(inner).get(step)
            for key in ("anyOf", "oneOf", "allOf"):
                branches = [branch for branch in _as_list(resolved.get(key)) if as_object(branch).get("type") != "null"]
                inner = branches[0] if branches else inner
            rest = {key: value for key, value in resolved.items() if key not in ("$ref", "anyOf", "oneOf", "allOf")}
            resolved = as_object(inner) | rest
        return resolved

    def _object(self, schema: Schema, depth: int) -> dict[str, Any]:
        made = {}
        for name, inner in as_object(schema.get("properties")).items():
            inner, before = self._resolve(inner), len(self._fresh.drawn)
            value = self._value(inner, depth + 1)
            drew = len(self._fresh.drawn) > before
            if name in _as_list(schema.get("required")) or (drew and (self._words or self._numbers)):
                made[name] = value
            elif drew:
                self.passed_over_word = True
            elif "required" not in schema and "default" not in inner and "type" in inner:
                # A hand-written schema often leaves `required` out.
                made[name] = value
            elif inner.get("enum") or inner.get("examples"):
                made[name] = value
        return made

    def _value(self, schema: Schema, depth: int) -> Any:
        self._values_left -= 1
        if depth > 5 or self._values_left < 0:
            return None
        if "const" in schema:
            return schema["const"]
        if options := _as_list(schema.get("enum")):
            return self._suggested(options)
        kind = kind_of(schema)
        suggestions = [one for one in [schema.get("default"), *_as_list(schema.get("examples"))] if one is not None]
        is_number = kind in ("integer", "number")
        if is_number and not self._numbers:
            self.passed_over_number = True
        if suggestions and not (self._numbers if is_number else self._words or self._numbers):
            self.passed_over_word |= not is_number
            self.passed_over_number |= kind in ("array", "object")
            return self._suggested(suggestions)
        if is_number:
            return self._number(schema, kind)
        if kind == "array":
            parts = _as_list(schema.get("prefixItems")) or _as_list(schema.get("items"))
            count = int(min(max(_bound(schema, "minItems", 0), 2), _bound(schema, "maxItems", 20), 20))
            return [self._value(self._resolve(part), depth + 1) for part in parts or [schema.get("items")] * count]
        if kind == "object":
            if "properties" in schema:
                return self._object(schema, depth)
            return {"key": self._value(self._resolve(schema.get("additionalProperties")), depth + 1)}
        return self._turn % 2 == 1 if kind == "boolean" else self._string(schema)

    def _suggested(self, options: list[Any]) -> Any:
        self.most_suggestions = max(self.most_suggestions, len(options))
        return options[self._turn % len(options)]

    def _number(self, schema: Schema, kind: str) -> float:
        margin = 1 if kind == "integer" else 0.001
        low = max(_bound(schema, "minimum", -1e15), _bound(schema, "exclusiveMinimum", -1e15) + margin)
        high = min(_bound(schema, "maximum", 1e15), _bound(schema, "exclusiveMaximum", 1e15) - margin)
        step = max(int(_bound(schema, "multipleOf", 1)), 1)
        first = -(-int(max(low, INTEGERS.start)) // step) * step
        large = range(first, int(min(high, first + step * len(INTEGERS))) + 1, step)
        if self._numbers and len(large) >= 1000:
            self.used_large_number = True
            return self._fresh.integer(large)
        modest = min(max(2 * step, low), high)
        return int(modest) if kind == "integer" or modest == int(modest) else modest

    def _string(self, schema: Schema) -> str:
        form = str(schema.get("format"))
        if form == "uuid":
            value = str(uuid.uuid4())
            self._fresh.claim(value[-12:])
            return value
        if form in _FORMATS:
            return _FORMATS[form].format(self._fresh.word()) if "{}" in _FORMATS[form] else _FORMATS[form]
        longest = int(max(min(_bound(schema, "maxLength", 1000), 1000), 0))
        if isinstance(pattern := schema.get("pattern"), str) and (made := self._matching(pattern, longest)):
            return made
        if longest < 4:
            return self._matching(f"[A-Z]{{{longest}}}", longest) or ""
        word = self._fresh.word(min(longest, WORD_LENGTH))
        return word.ljust(int(min(_bound(schema, "minLength", 0), longest)), "x")

    def _matching(self, pattern: str, longest: int) -> str | None:
        """Generate a string for a pattern without groups. The pattern is never run, since it could take for ever."""
        body = pattern.removeprefix("^").removesuffix("$")
        if len(body) > 200 or _ATOM.sub("", body):
            return None
        picks: list[tuple[str, int]] = []
        for atom, least, most, repeat in _ATOM.findall(body):
            try:
                fitting = re.findall(atom.replace("[[", r"[\["), _CHARACTERS) or re.findall(
                    atom, string.punctuation + " "
                )
            except (re.error, FutureWarning):
                return None
            ceiling = int(most[1:] or 99) if most else int(least or (99 if repeat in ("*", "+") else 1))
            count = max(int(least or 1), min(ceiling, 8 if len(fitting) > 1 else 1, longest - len(picks)))
            picks += [(secrets.choice(fitting), len(fitting)) for _ in range(count if fitting else 0)]
        value = "".join(character for character, _ in picks)
        for run in re.finditer("[0-9A-Za-z]{1,12}", value):
            choices = 1
            for _, among in picks[run.start() : run.end()]:
                choices *= among
            if choices >= (10**6 if run[0].isdigit() else _ENOUGH_CHOICES):
                self._fresh.claim(run[0])
        return value


def kind_of(schema: Schema) -> str:
    kinds = [kind for kind in _as_list(schema.get("type")) or [schema.get("type")] if kind and kind != "null"]
    return str(kinds[0]) if kinds else "object" if "properties" in schema else "string"


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _bound(schema: Schema, key: str, otherwise: float) -> float:
    value = schema.get(key)
    return value if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e15 else otherwise
