"""A project's source files, and which of them import which. It uses patterns, because the code may not parse."""

import posixpath
import re
import sys
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import PurePosixPath
from typing import NamedTuple

RUNTIME_OF = {".py": "python"} | dict.fromkeys((".js", ".mjs", ".cjs", ".ts", ".mts", ".cts"), "node")
MAX_SEARCHED_BYTES = 200_000
MAX_IMPORTS = 200

_PYTHON_COMMENT = re.compile(r"(?m)(^|[ \t])#.*")
_NODE_COMMENT = re.compile(r"(?m)(^|[ \t])//.*|^[ \t]*/\*(?s:.*?)(\*/|\Z)")
_PYTHON_IMPORT = re.compile(
    r"(?m)^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+import[ \t]*(\([\w\s,]{0,2000}|.*)|import[ \t]+(.+))"
)
_NODE_IMPORT = re.compile(r"""\b(?:from|import|require)\s{0,9}\(?\s{0,9}["'](\.[^"'\n]{0,250})["']""")
_COMPUTED_IMPORT = re.compile(r"""import_module\(|__import__\(|spec_from_file|\b(import|require)\((?!\s{0,20}["'])""")
_LITERAL = re.compile(r"""(?=["'`}]([^"'`{}\n]{1,250})["'`])""")
_NODE_ENDINGS = ("", ".ts", ".js", ".mjs", ".cjs", "/index.ts", "/index.js")
# A folder of the project may well have one of these names, and is then not what the code imports.
_LIBRARIES = {"mcp", "fastmcp", *sys.stdlib_module_names}


class LocalImport(NamedTuple):
    file: str
    # The folder in which Python must look for it. None for a relative import.
    root: PurePosixPath | None = None


def runtime_of(name: str) -> str | None:
    return RUNTIME_OF.get(PurePosixPath(name).suffix.lower())


def join(folder: PurePosixPath, path: str) -> str:
    """Return the name in the project of a path that is written relative to `folder`."""
    return posixpath.normpath(folder / path.replace("\\", "/"))


class SourceTree:
    """Reads each file at most once, and only when it is asked about."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files
        self.names = sorted(filter(runtime_of, files))
        self.code = cache(self._code)
        self.imports = cache(self._imports)
        self.reached_from = cache(self._reached_from)

    def program_code(self, entry: str) -> str:
        """The code of `entry` and of all that it imports from the project."""
        return "\n".join(map(self.code, self.reached_from(entry)))[:MAX_SEARCHED_BYTES]

    def used_by(self, entry: str) -> list[str]:
        """The source files that may run when `entry` does, itself first."""
        reached = self.reached_from(entry)
        if not _COMPUTED_IMPORT.search(self.program_code(entry)):
            return reached
        return list(dict.fromkeys([*reached, *(name for name in self.names if runtime_of(name) == runtime_of(entry))]))

    def literals(self, entry: str) -> set[str]:
        """The short strings in a program, among which are the paths that it opens or starts."""
        return set(_LITERAL.findall(self.program_code(entry)))

    def _code(self, name: str) -> str:
        """A file's text, without comments and docstrings."""
        text = self.files[name][:MAX_SEARCHED_BYTES].decode("utf-8-sig", "replace").replace("\r", "")
        if runtime_of(name) == "python":
            return _PYTHON_COMMENT.sub("", '""'.join(text.split('"""')[::2]))
        return _NODE_COMMENT.sub("", text)

    def _reached_from(self, entry: str) -> list[str]:
        reached, seen = [entry], {entry}
        for name in reached:
            new = sorted({each.file for each in self.imports(name)} - seen)
            seen.update(new)
            reached += new
        return reached

    def _imports(self, name: str) -> list[LocalImport]:
        folder = PurePosixPath(name).parent
        if runtime_of(name) == "python":
            modules = list(dict.fromkeys(_python_modules(self.code(name))))[:MAX_IMPORTS]
            return [found for module in modules for found in self._find_module(module, folder)]
        paths = (join(folder, path) for path in _NODE_IMPORT.findall(self.code(name))[:MAX_IMPORTS])
        return [LocalImport(file) for file in map(self._find_script, paths) if file]

    def _find_module(self, module: str, folder: PurePosixPath) -> list[LocalImport]:
        """Return a module's file, and the `__init__.py` of each package on the way to it."""
        parts = module.lstrip(".").split(".")[:10]
        if dots := len(module) - len(module.lstrip(".")):
            roots = [folder, *folder.parents][dots - 1 : dots]
        elif parts[0] in _LIBRARIES:
            roots = [folder] if len(parts) == 1 else []
        else:
            roots = [root for above in [folder, *folder.parents][:6] for root in (above, above / "src")]
        for root in roots:
            start = f"{root}/".removeprefix("./")
            packages = [f"{start}{'/'.join(parts[:depth])}/__init__.py" for depth in range(len(parts), 0, -1)]
            plain = f"{start}{'/'.join(parts)}.py"
            if plain in self.files or packages[0] in self.files:
                return [LocalImport(file, None if dots else root) for file in (plain, *packages) if file in self.files]
        return []

    def _find_script(self, path: str) -> str | None:
        # TypeScript imports `a.ts` as `a.js`.
        names = (*(path + ending for ending in _NODE_ENDINGS), re.sub(r"\.([cm]?)js$", r".\1ts", path))
        return next((name for name in names if name in self.files and runtime_of(name)), None)


def _python_modules(code: str) -> Iterator[str]:
    """Yield each dotted name that an import statement may load."""
    for package, members, modules in _PYTHON_IMPORT.findall(code):
        names = re.findall(r"(?:^|[,(])\s{0,80}([\w.]+)", members or modules)
        if package:
            yield package
        yield from (package + name if not package.strip(".") else f"{package}.{name}" for name in names)
