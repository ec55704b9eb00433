"""Checks a server's JSON Schemas, and values against them. Both come from the server, so the work is bounded."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from jsonschema import Draft7Validator, Draft202012Validator, ValidationError, validators
from pydantic_core import SchemaError, SchemaValidator, core_schema
from referencing import Registry
from referencing.exceptions import Unresolvable

from app.livecheck.transports.conversation import as_object

MAX_STEPS = 50_000
_MAX_PROBLEM_CHARS = 200
# The one draft that the schemas of every SDK fit: it ignores later keywords, and allows tuples of either form.
_META = Draft7Validator(Draft7Validator.META_SCHEMA)
_DATE, _TIME = r"\d{4}-\d\d-\d\d", r"\d\d:\d\d:\d\d(\.\d+)?([Zz]|[+-]\d\d(:?\d\d)?)"
# The TypeScript clients enforce `format`. These accept all that they do.
_FORMATS = {
    "date": _DATE,
    "time": _TIME,
    "date-time": rf"{_DATE}[Tt\s]{_TIME}",
    "email": r"[^@\s]+@[^@\s]+",
    "uri": r"[A-Za-z][A-Za-z0-9+.-]*:\S*",
    "uuid": r"(urn:uuid:)?[0-9A-Fa-f-]{36}",
}
# These run Python's own patterns or compare every pair, in a time that steps do not measure.
_UNBOUNDED = ("patternProperties", "unevaluatedProperties", "unevaluatedItems", "uniqueItems")

Keyword = Callable[[Any, Any, Any, Any], Iterator[ValidationError]]


class _TooManySteps(Exception):
    pass


def schema_problem(schema: Any) -> str | None:
    """Return why this is no JSON Schema, if it is none."""
    root = as_object(schema)
    try:
        for part in (schema, *as_object(root.get("$defs")).values()):
            if error := next(_META.iter_errors(part), None):
                return _describe(error)
    except RecursionError:
        return None
    # JSON Schema allows `true` here, and the TypeScript clients do not.
    bare = (name for name, inner in as_object(root.get("properties")).items() if not isinstance(inner, dict))
    return next((f"properties.{name}: not an object"[:_MAX_PROBLEM_CHARS] for name in bare), None)


def mismatch(schema: dict[str, Any], value: Any) -> str | None:
    """Return how `value` breaks the schema. None if it fits, or if finding out would take too long."""
    steps = iter(range(MAX_STEPS))

    def counted(keyword: Keyword) -> Keyword:
        def check(validator: Any, argument: Any, instance: Any, around: Any) -> Iterator[ValidationError]:
            if next(steps, None) is None:
                raise _TooManySteps
            return keyword(validator, argument, instance, around)

        return check

    draft = Draft7Validator if "draft-07" in str(schema.get("$schema")) else Draft202012Validator
    keywords: dict[str, Any] = {**draft.VALIDATORS, "pattern": _pattern, "format": _format}
    bounded = validators.extend(draft, {name: counted(one) for name, one in keywords.items()})  # type: ignore[no-untyped-call]
    try:
        error = next(bounded(_bounded(schema), registry=Registry()).iter_errors(value), None)
    except Unresolvable as lost:
        return f"$ref: {lost.ref}"[:_MAX_PROBLEM_CHARS]
    except Exception:
        # Too many steps, or a keyword whose own value is of a kind that the library does not expect.
        return None
    return _describe(error) if error else None


def _bounded(schema: Any) -> Any:
    """The schema without unbounded keywords, and without `$schema`, which would bring back the usual validator."""
    if isinstance(schema, list):
        return [_bounded(inner) for inner in schema]
    if not isinstance(schema, dict):
        return schema
    dropped = {"$schema", *_UNBOUNDED, *(["additionalProperties"] if "patternProperties" in schema else [])}
    return {key: _bounded(inner) for key, inner in schema.items() if key not in dropped}


def _pattern(_: Any, pattern: str, instance: Any, __: Any) -> Iterator[ValidationError]:
    try:
        # Pydantic's engine takes linear time. It refuses a pattern that would need more.
        fits = SchemaValidator(core_schema.str_schema(pattern=pattern)).isinstance_python
    except SchemaError:
        return
    if isinstance(instance, str) and not fits(instance):
        yield ValidationError(f"{instance!r} does not match {pattern!r}")


def _format(_: Any, name: str, instance: Any, __: Any) -> Iterator[ValidationError]:
    if isinstance(instance, str) and name in _FORMATS and not re.fullmatch(_FORMATS[name], instance):
        yield ValidationError(f"{instance!r} is not a {name}")


def _describe(error: ValidationError) -> str:
    place = ".".join(map(str, error.absolute_path))
    return f"{place}: {error.message}".removeprefix(": ")[:_MAX_PROBLEM_CHARS]
