"""The one reader for content files: YAML in, a validated model out."""

from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from app.bank.document import Document, Place
from app.bank.problems import BankError, Problem

Model = TypeVar("Model", bound=BaseModel)

_WANTS_TEXT = {"string_type", "literal_error", "enum"}
_WANTS_LIST = "should be a list, with - before each item"
_WANTS_BOOL = "should be true or false"
_CAUSES = {
    "missing": "is missing or empty",
    "string_type": 'should be text; put it in quotes if it holds ": " or starts with [ or {',
    "bool_type": _WANTS_BOOL,
    "bool_parsing": _WANTS_BOOL,
    "list_type": _WANTS_LIST,
    "tuple_type": _WANTS_LIST,
    "dict_type": "should be lines of key: value",
}


def read_content(path: Path, model: type[Model]) -> Model:
    """Read a YAML file as `model`, or raise a BankError that holds every problem found."""
    return validate(Document(path), model)


def validate(document: Document, model: type[Model]) -> Model:
    """`read_content` in two steps, for callers whose own checks need `document.problem`."""
    problems = list(document.problems)
    try:
        content = _build(document, model)
    except ValidationError as error:
        problems += [_explain(document, model, detail) for detail in error.errors() if not _is_echo(detail)]
    else:
        if not problems:
            return content
    slips = document.slips()
    explained = {slip.line for slip in slips}
    rest = [problem for problem in problems if problem.line not in explained]
    raise BankError(slips + sorted(rest, key=lambda problem: problem.line or 0))


def _build(document: Document, model: type[Model]) -> Model:
    """Validate, giving `3` or `true` back its spelling wherever the model wants text."""
    try:
        return model.model_validate(document.data)
    except ValidationError as error:
        for detail in error.errors():
            place = _place(document, detail)
            if place and detail["type"] in _WANTS_TEXT and place in document.spellings:
                _restore_spelling(document, place)
    return model.model_validate(document.data)


def _restore_spelling(document: Document, place: Place) -> None:
    parent = document.data
    for step in place[:-1]:
        parent = parent[step]
    # A repeated key can leave a spelling behind whose value is gone.
    if not isinstance(parent[place[-1]], str | list | dict):
        parent[place[-1]] = document.spellings[place]


def _is_echo(detail: ErrorDetails) -> bool:
    """Return whether pydantic calls a list too short only because its items were refused."""
    return detail["type"] == "too_short" and len(detail["input"]) >= detail["ctx"]["min_length"]


def _place(document: Document, detail: ErrorDetails) -> Place:
    """The error's location, without the names that pydantic adds for the members of a union."""
    place: Place = ()
    for step in detail["loc"]:
        if (*place, step) in document.lines:
            place = (*place, step)
    if detail["type"] == "missing" and place[-1:] != detail["loc"][-1:]:
        return (*place, detail["loc"][-1])
    return place


def _explain(document: Document, model: type[BaseModel], detail: ErrorDetails) -> Problem:
    place = _place(document, detail)
    match detail["type"]:
        case "extra_forbidden":
            keys = _keys_at(model, place[:-1])
            near = get_close_matches(str(place[-1]).strip().lower(), keys, n=1, cutoff=0.7)
            advice = f'did you mean "{near[0]}"?' if near else f"check its indentation, or use {', '.join(keys)}"
            cause = f"is not a known key here; {advice}"
        case "model_type":
            cause = f"should have keys indented under it: {', '.join(_keys_at(model, place))}"
        case "too_short":
            cause = f"needs at least {detail['ctx']['min_length']} in the list"
        case kind:
            cause = _CAUSES.get(kind) or detail["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return document.problem(place, cause)


def _keys_at(model: type[BaseModel], place: Place) -> list[str]:
    models = [model]
    for step in place:
        fields = [field for owner in models for name, field in owner.model_fields.items() if name == step]
        models = [inner for field in fields for inner in _models_in(field.annotation)] or models
    return list(dict.fromkeys(field.alias or name for owner in models for name, field in owner.model_fields.items()))


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
