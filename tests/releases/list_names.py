"""Print the public names of the importable `app`, one a line: module, name, then arguments or fields.

names-0.1.0.txt is what this printed for that release. It never changes.
"""

import ast
import inspect
import pkgutil
from enum import Enum
from importlib import import_module
from logging import Logger

from pydantic import BaseModel


def arguments(thing):
    """Return a model's fields, an enum's members, or a callable's arguments with * before the keyword-only ones."""
    if inspect.isclass(thing) and issubclass(thing, BaseModel):
        return ["*", *thing.model_fields]
    if inspect.isclass(thing) and issubclass(thing, Enum):
        return ["*", *thing.__members__]
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return []
    by_position = [one.name for one in parameters if one.kind < one.KEYWORD_ONLY]
    return [*by_position, "*", *(one.name for one in parameters if one.kind >= one.KEYWORD_ONLY)]


def defined_in(node):
    for statement in node.body:
        if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield statement.name, statement
        elif isinstance(statement, ast.Assign | ast.AnnAssign) and isinstance(node, ast.Module):
            for target in getattr(statement, "targets", None) or [statement.target]:
                yield from ((name.id, None) for name in ast.walk(target) if isinstance(name, ast.Name))


def names_of(module):
    names = dict.fromkeys(getattr(module, "__all__", [])) | dict(defined_in(ast.parse(inspect.getsource(module))))
    for name, definition in names.items():
        thing = getattr(module, name)
        if name.startswith("_") or isinstance(thing, Logger):
            continue
        yield [name, *(arguments(thing) if definition else [])]
        if isinstance(definition, ast.ClassDef):
            for method in dict(defined_in(definition)):
                if not method.startswith("_"):
                    yield [f"{name}.{method}", *arguments(getattr(thing, method))]


if __name__ == "__main__":
    for found in pkgutil.walk_packages(import_module("app").__path__, "app."):
        # Left out: programs that run in the sandbox, and request handlers, which are used by their URL.
        if not ({"inside", "helpers"} & {*found.name.split(".")} or found.name.endswith("routes")):
            for words in names_of(import_module(found.name)):
                print(" ".join([found.name, *words]).removesuffix(" *"))
