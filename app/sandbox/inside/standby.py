"""Imports the SDK, waits to be told which file to run, and then runs it as `python FILE` would.

It declines a program for which the early import could make a difference, and Viva then starts that one cold.
app/sandbox/warm/box.py is the other end of the channel.
"""

import ast
import atexit
import gc
import importlib
import io
import json
import os
import site
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib.machinery import SourceFileLoader, all_suffixes
from pathlib import Path
from types import AsyncGeneratorType, CodeType, CoroutineType, GeneratorType, ModuleType
from typing import Any

CHANNEL = 3
READY, ACCEPTED = b"r", b"a"

_SDKS = ("mcp", "fastmcp")  # the second imports the first
_WORK = Path.cwd()
_FRAME_OF = {GeneratorType: "gi_frame", CoroutineType: "cr_frame", AsyncGeneratorType: "ag_frame"}


class ImportInputs:
    """The module names and the variables that an import looked up, whether or not it found them."""

    def __init__(self, module: str) -> None:
        self.modules = {"sitecustomize", *sys.modules}
        self.variables: set[str] = set()
        environment: Any = type(os.environ)
        read = environment.__getitem__

        def note_and_read(own: object, name: str) -> object:
            self.variables.add(name)
            return read(own, name)

        environment.__getitem__ = note_and_read
        sys.meta_path.insert(0, self)
        importlib.import_module(module)
        sys.meta_path.remove(self)
        environment.__getitem__ = read

    def find_spec(self, name: str, *_: object) -> None:
        self.modules.add(name)

    def would_find(self, path: Path) -> bool:
        """Return whether the import would have used this file or folder, had it been on `sys.path`."""
        is_module = path.is_dir() or path.suffix in all_suffixes()
        return path.suffix in (".dist-info", ".egg-info") or (is_module and path.name.split(".")[0] in self.modules)


def _opening(statements: Sequence[ast.stmt], folders: Sequence[Path]) -> Iterator[str | None]:
    """Yield the libraries that a program imports, in order, and None for each statement that does anything else."""
    for statement in statements:
        match statement:
            case ast.Expr(value=ast.Constant()):
                pass
            case ast.Try(body=body):
                yield from _opening(body, folders)
                yield None
            case ast.Import(names=aliases):
                for alias in aliases:
                    yield from _imported(alias.name, folders)
            case ast.ImportFrom(module=str(module), level=0):
                yield from _imported(module, folders)
            case _:
                yield None


def _imported(module: str, folders: Sequence[Path]) -> Iterator[str | None]:
    name = module.partition(".")[0]
    own = [path for folder in folders for path in folder.iterdir() if path.name.partition(".")[0] == name]
    if not own:
        yield name
    elif [path.name for path in own] == [f"{name}.py"]:
        yield from _opening(ast.parse(own[0].read_bytes()).body, folders)
    else:
        yield None


def compile_if_faithful(file: str, folders: Sequence[Path], inputs: ImportInputs) -> CodeType | None:
    """Compile a program whose first act is to import the SDK, and which would get the same SDK."""
    try:
        with warnings.catch_warnings(action="error"):
            source = Path(file).read_bytes()
            source.decode()  # `python FILE` refuses bytes that `compile` lets through
            first = next(name for name in _opening(ast.parse(source).body, folders) if name in (None, *_SDKS))
            if first and not any(inputs.would_find(path) for folder in folders for path in folder.iterdir()):
                return compile(source, file, "exec", dont_inherit=True)
    except (OSError, ValueError, SyntaxError, RecursionError, MemoryError, StopIteration):
        pass  # a cold start reports it in Python's own words
    return None


def _become(file: str, arguments: list[str], env: dict[str, str], python_path: list[str]) -> None:
    """Leave the interpreter as it would be at the first line of `python FILE`."""
    os.environ.update(env)
    sys.argv[:] = sys.orig_argv[1:] = arguments
    sys.path[:1] = python_path
    if python_path:
        sys.modules.pop("sitecustomize", None)
        site.execsitecustomize()
    sys.path.insert(0, str(Path(file).resolve().parent))
    main = ModuleType("__main__")
    vars(main).update({name: value for name, value in globals().items() if name.startswith("__")})
    vars(main).update(__doc__=None, __file__=file, __loader__=SourceFileLoader("__main__", file))
    sys.modules["__main__"] = sys.modules["__mp_main__"] = main
    vars(importlib.import_module("multiprocessing.process"))["ORIGINAL_DIR"] = str(Path.cwd())


def _thaw_if_needed() -> None:
    """Have the exit take the SDK apart after all, if that may be what frees something with work left to do."""
    if any(map(_acts_when_freed, gc.get_objects())):
        gc.unfreeze()


def _acts_when_freed(thing: Any) -> bool:
    kind = type(thing)  # not `isinstance`, which can run a proxy's code
    if kind in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
        with suppress(ValueError):  # it was closed or detached
            return not thing.closed and bool(thing.writable())
    if kind in _FRAME_OF:
        return getattr(thing, _FRAME_OF[kind]) is not None
    code = issubclass(kind, type) and getattr(vars(thing).get("__del__"), "__code__", None)
    return bool(code and Path(code.co_filename).is_relative_to(_WORK))


def wait_for_program() -> CodeType:
    atexit.register(_thaw_if_needed)
    gc.disable()
    inputs = ImportInputs("mcp")
    gc.collect()
    gc.freeze()  # taking these objects apart at the exit would take as long as the rest of a check
    gc.enable()
    with open(CHANNEL, "r+b", buffering=0) as channel:
        channel.write(READY)
        order = json.loads(channel.readall())
        os.chdir(order["cwd"])
        arguments, env = order["arguments"], order["env"]
        file = f"{Path.cwd()}/{arguments[0]}"
        named = env["PYTHONPATH"].split(":") if env.get("PYTHONPATH") else []
        python_path = list(dict.fromkeys(map(os.path.abspath, named)))
        folders = [Path(file).resolve().parent, *map(Path, python_path)]
        own_folders = [
            folder for folder in dict.fromkeys(folders) if not folder.is_relative_to(_WORK.parent / "helpers")
        ]
        if inputs.variables & env.keys() or not (code := compile_if_faithful(file, own_folders, inputs)):
            os._exit(0)
        _become(file, arguments, env, python_path)
        channel.write(ACCEPTED)
    return code


if __name__ == "__main__":
    program = wait_for_program()
    try:
        exec(program, vars(sys.modules["__main__"]))
    except BaseException as error:
        # A bare `raise` adds no frame, so Python reports the error and exits as if this file were not there.
        error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
        raise
