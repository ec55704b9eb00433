"""Builds a form from a tool's schema, and a call from that form. The schema may be malformed."""

import json
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic_core import from_json

from app.livecheck.report.schema import Tool
from app.livecheck.request import Call
from app.messages import BadRequest, Refusal, say

MAX_CHARS = 20_000
MAX_FIELDS = 100

Kind = Literal["string", "number", "integer", "choice", "json"]


@dataclass(frozen=True)
class Field:
    name: str
    kind: Kind
    required: bool
    description: str
    choices: list[Any]
    # What a value looks like, as it would be typed.
    example: str

    @property
    def labels(self) -> list[str]:
        return [_as_typed(choice) for choice in self.choices]

    def value(self, typed: str) -> Any:
        if self.kind == "string":
            return typed.replace("\r\n", "\n")
        if self.kind == "choice":
            by_place = {str(place): choice for place, choice in enumerate(self.choices)}
            if typed not in by_place:
                raise Refusal(say("Choose a value for “%(name)s”.", name=self.name))
            return by_place[typed]
        if self.kind == "json":
            try:
                return _parse(typed)
            except ValueError:
                wrong = say('Write “%(name)s” as JSON, such as [1, 2], {"key": "value"} or "text".', name=self.name)
                raise Refusal(wrong) from None
        return self._number(typed)

    def _number(self, typed: str) -> int | float:
        try:
            # A Japanese keyboard types full-width digits, and a long-vowel mark for the minus.
            number = _parse(unicodedata.normalize("NFKC", typed).replace("ー", "-").replace("−", "-"))
        except ValueError:
            number = None
        if type(number) is int or (type(number) is float and self.kind == "number"):
            return number
        if self.kind == "integer":
            raise Refusal(say("Enter a whole number for “%(name)s”, such as 42.", name=self.name))
        raise Refusal(say("Enter a number for “%(name)s”, such as 42 or 3.5.", name=self.name))


def fields_of(tool: Tool) -> list[Field]:
    required = _as(list, tool.input_schema.get("required"))
    properties = list(_as(dict, tool.input_schema.get("properties")).items())[:MAX_FIELDS]
    return [_field(name, _unwrapped(schema, tool.input_schema), name in required) for name, schema in properties]


def call_from(tool: Tool, typed: Sequence[str]) -> Call:
    """Build a call from form values, in the order of `fields_of`. An empty optional field is not sent."""
    fields = fields_of(tool)
    if len(typed) != len(fields):
        raise BadRequest
    if sum(map(len, typed)) > MAX_CHARS:
        raise Refusal(say("The values are too long. The limit is %(most)s characters.", most=MAX_CHARS))
    filled = [(field, text) for field, text in zip(fields, typed, strict=True) if text or field.required]
    return Call(tool=tool.name, arguments={field.name: field.value(text) for field, text in filled})


def _parse(typed: str) -> Any:
    value = from_json(typed, allow_inf_nan=False)
    # 1e999 is valid JSON, but it is read as an infinity, which cannot be written back.
    json.dumps(value, allow_nan=False)
    return value


def _as(kind: type, value: Any) -> Any:
    return value if isinstance(value, kind) else kind()


def _unwrapped(schema: Any, root: dict[str, Any]) -> dict[str, Any]:
    """Return the schema without the wrappers that SDKs put around optional values and enums."""
    simple: dict[str, Any] = _as(dict, schema)
    options = [one for one in _as(list, simple.get("anyOf")) if one != {"type": "null"}]
    if len(options) == 1:
        simple = _as(dict, options[0]) | simple
    referred = _as(str, simple.get("$ref")).removeprefix("#/$defs/")
    whole: dict[str, Any] = _as(dict, _as(dict, root.get("$defs")).get(referred)) | simple
    types = [one for one in _as(list, whole.get("type")) if one != "null"]
    if len(types) == 1:
        whole["type"] = types[0]
    return whole


def _field(name: str, schema: dict[str, Any], required: bool) -> Field:
    declared = schema.get("type")
    choices = _as(list, schema.get("enum")) or ([True, False] if declared == "boolean" else [])
    kind: Kind = "choice" if choices else declared if declared in ("string", "number", "integer") else "json"
    shape: list[Any] = [[]] if declared == "array" else [{}] if declared == "object" else []
    samples = [one for one in (schema.get("default"), *_as(list, schema.get("examples")), *shape) if one is not None]
    example = (
        "" if not samples else json.dumps(samples[0], ensure_ascii=False) if kind == "json" else _as_typed(samples[0])
    )
    return Field(name, kind, required, _as(str, schema.get("description")), choices, example)


def _as_typed(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
