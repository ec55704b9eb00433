"""Serves the Python names of release 0.1.0 that have since moved, each with a DeprecationWarning.

A row of MOVED has one of these forms. Its left side is always the path that the release had.

    "app.old": "app.new"                      a module, or a package with all its modules, was renamed
    "app.old": ("app.one", "app.two")         a module was divided, whether or not a part of it remains
    "app.old:name": "app.new:other_name"      one name was moved or renamed
    "app.old:name": _adapter                  a function of this file builds what the name stood for

Nothing is imported until an old name is used.
"""

import sys
import warnings
from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any, NamedTuple

# Adapters. Each imports what it needs when it is called.


def _say_by_key(*key: str, **values: object) -> Any:
    """Word a message by the key that it had in a YAML file. Its catalog entry has that key as a comment."""
    from babel.messages.pofile import read_po

    from app.messages import CATALOGS, say, say_in_context

    for path in CATALOGS:
        for message in read_po(path.read_text(encoding="utf-8").splitlines()):
            if f"0.1.0: {' '.join(key)}" in message.auto_comments:
                return (partial(say_in_context, message.context) if message.context else say)(str(message.id), **values)
    raise KeyError(key[-1])


def _livecheck_say() -> object:
    return lambda key, /, **details: _say_by_key("livecheck", key, **details)


def _livecheck_case() -> object:
    class Case(resolve_name("app.livecheck.state:Case")):  # type: ignore[misc]
        def note(self, key: Any, /, **details: object) -> None:
            super().note(_say_by_key("livecheck", key, **details) if isinstance(key, str) else key)

    return Case


class _SandboxMessage(NamedTuple):
    ja: str
    en: str

    def get(self, lang: str) -> str:
        return self.ja if lang == "ja" else self.en


def _text_of() -> object:
    return lambda message: resolve_name("app.language:Text")(ja=message.ja, en=message.en)


# fmt: off
MOVED: dict[str, str | tuple[str, ...] | Callable[[], object]] = {
    # Modules at the root of app

    # app.accounts

    # app.bank

    # app.course

    # app.decks

    # app.doctor

    # app.grading

    # app.groups

    # app.home

    # app.hosting

    # app.interviews

    # app.jobs

    # app.livecheck
    "app.livecheck.case": "app.livecheck.state",
    "app.livecheck.case:Case": _livecheck_case,
    "app.livecheck.wording:say": _livecheck_say,

    # app.pages

    # app.plan

    # app.practice

    # app.quotas

    # app.sandbox
    "app.sandbox.errors:Message": lambda: _SandboxMessage,
    "app.sandbox:Message": lambda: _SandboxMessage,

    # app.speech

    # app.storage

    # app.tutor

    # app.workbench
    "app.workbench.projects.bench:text_of": _text_of,
}
# fmt: on


def _new_modules(old: str) -> tuple[str, ...]:
    """Return the modules that took over from `old`, by its own row or by the row of its package."""
    if isinstance(row := MOVED.get(old), str | tuple):
        return (row,) if isinstance(row, str) else row
    package, _, name = old.rpartition(".")
    return tuple(f"{new}.{name}" for new in _new_modules(package) if _exists(f"{new}.{name}")) if package else ()


def _exists(module: str) -> bool:
    """Return whether the module has a file, without importing its package."""
    package, _, _ = module.rpartition(".")
    folders = ["/".join([folder, *package.split(".")[1:]]) for folder in sys.modules["app"].__path__]
    return PathFinder.find_spec(module.rpartition(".")[2], folders) is not None


@cache
def _look_up(module: str, name: str) -> tuple[object, str]:
    """Return what an old name stands for, and the advice to give."""
    row = MOVED.get(f"{module}:{name}")
    if callable(row):
        return row(), "it has no direct replacement"
    if isinstance(row, str):
        return resolve_name(row), f"use {row.replace(':', '.')}"
    # `from package import module` also asks here first, and must go on to import the module.
    if not name.startswith("_") and not _exists(f"{module}.{name}") and not _new_modules(f"{module}.{name}"):
        for new in _new_modules(module):
            if name in (names := vars(import_module(new))):
                return names[name], f"use {new}.{name}"
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


def _old_attribute(module: str, name: str) -> object:
    value, advice = _look_up(module, name)
    warnings.warn(f"{module}.{name} is deprecated: {advice}", DeprecationWarning, stacklevel=2)
    return value


class _Loader(SourceFileLoader):
    """Loads a module as usual, or leaves it empty if its file is gone, and then adds its old names."""

    def exec_module(self, module: ModuleType) -> None:
        if self.path:
            super().exec_module(module)
        vars(module)["__getattr__"] = partial(_old_attribute, module.__name__)


class _Finder:
    """Hands the modules that MOVED mentions to _Loader."""

    def __init__(self) -> None:
        self._mentioned = {old.partition(":")[0] for old in MOVED}

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if not name.startswith("app.") or not (name in self._mentioned or _new_modules(name)):
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:  # A folder that holds only __pycache__ has no origin.
            return ModuleSpec(name, _Loader(name, ""), is_package=True)
        spec.loader = _Loader(name, spec.origin)
        return spec


def install() -> None:
    """Make the old names importable."""
    sys.meta_path.insert(0, _Finder())
