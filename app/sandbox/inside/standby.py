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
from importlib.machinery import SourceFileLoader, all_suffixes
from pathlib import Path
from types import CodeType, ModuleType

CHANNEL = 3
READY, ACCEPTED = b"r", b"a"

_SDKS = ("mcp", "fastmcp")  # the second imports the first
_WORK = Path.cwd()


class ImportInputs:
    """The module names and the variables that an import looked up, whether or not it found them."""

    def __init__(self, module: str) -> None:
        self.modules = {"sitecustomize", *sys.modules}
        self.variables: set[str] = set()
        environment = type(os.environ)
        read = environment.__getitem__
        environment.__getitem__ = lambda own, key: self.variables.add(key) or read(own, key)  # type: ignore[method-assign, assignment, func-returns-value]
        sys.meta_path.insert(0, self)
        importlib.import_module(module)
        sys.meta_path.remove(self)
        environment.__getitem__ = read  # type: ignore[method-assign]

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
    """Have the exit take the SDK apart after all, if the program has left a stream to flush or a `__del__` to run.

    The SDK's objects may be all that holds them.
    """
    made = gc.get_objects()
    finalizers = (getattr(vars(kind).get("__del__"), "__code__", None) for kind in made if type(kind) is type)
    has_finalizer = any(code and Path(code.co_filename).is_relative_to(_WORK) for code in finalizers)
    if has_finalizer or any(type(each) in (io.TextIOWrapper, io.BufferedWriter) and _is_open(each) for each in made):
        gc.unfreeze()


def _is_open(stream: io.IOBase) -> bool:
    try:
        return not stream.closed and stream.writable()
    except ValueError:  # it was detached
        return False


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
