"""Reads the names and versions of the packages that a program declares. No setting in those files is read."""

import json
import posixpath
import re
import sys
import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import Any

import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from app.livecheck.project import lock_files
from app.livecheck.project.source_tree import SourceTree
from app.sandbox.runtimes.dependencies import Dependencies, Installer, is_exact, is_from_index
from app.sandbox.runtimes.prepare import PACKAGES

MAX_LINE_CHARS = 400

_TYPESCRIPT = (".ts", ".mts", ".cts", ".tsx")
_REQUIREMENTS = re.compile(r"requirements?(\.txt){1,2}", re.IGNORECASE)  # Notepad adds a second .txt
_PYTHON_IMPORT = re.compile(r"(?m)^[ \t]*(?:from[ \t]+(\w[\w.]*)[ \t]+import\b|import[ \t]+(\w[\w., \t]*))")
_NODE_IMPORT = re.compile(r"""\b(?:from|import|require)\s{0,9}\(?\s{0,9}["']((?:@[\w.-]+/)?\w[\w.-]*)["'/]""")
_INLINE_METADATA = re.compile(r"(?m)^# /// script[ \t]*\n((?:#(?! ///).*\n)*)# ///")  # PEP 723
_ELSEWHERE = re.compile(r"^(-e|--editable)\b|^[.~/\\]|^\w:|://|^(git\+|git@|file:)|\.(whl|zip|tar\.gz)$|^[\w.-]+/")
_PLACES = {"git", "url", "path", "file", "workspace"}
_MALFORMED = (ValueError, TypeError, AttributeError, LookupError, RecursionError, yaml.YAMLError)


def read_dependencies(files: Mapping[str, bytes], entry: str) -> Dependencies:
    """Return what the program that starts at `entry` declares, in the nearest folder at or above it that declares any.

    Development and optional packages count only if the program imports them. This never raises.
    """
    reader = _Reader(files, "pip" if entry.lower().endswith(".py") else "npm")
    imports = _imports(files, entry, reader.installer)
    if reader.installer == "pip" and reader.read_script(entry):
        return reader.result(imports)
    read = reader.read_python_folder if reader.installer == "pip" else reader.read_node_folder
    for folder in PurePosixPath(entry).parents:
        read(folder)
        if reader.wanted or reader.optional or reader.refused:
            break
    return reader.result(imports)


def read_install_command(installer: Installer, packages: Iterable[str], files: Mapping[str, bytes]) -> Dependencies:
    """Return what a `pip install` or `npm install` asks for, from its arguments and the files that it reads."""
    reader = _Reader(files, installer)
    if installer == "pip":
        for name in files:
            reader.read_requirements(name)
        for package in packages:
            reader.add_requirement(package, reader.wanted)
    else:
        reader.read_node_folder(PurePosixPath())
        reader.wanted = reader.optional | reader.wanted
        for package in packages:
            name, _, versions = package[1:].partition("@")
            reader.locked.pop(name := package[:1] + name, None)
            reader.add(name, versions, reader.wanted)
    return reader.result(())


def declared_python_runtime(dependencies: Dependencies) -> str | None:
    """Return `python` or `python-v1` if the declaration allows only that generation of the SDK."""
    if version := dependencies.locked.get("mcp"):
        return "python-v1" if version.startswith(("0.", "1.")) else "python"
    named = re.findall(r"\d+(?:\.\d+)*", dependencies.wanted.get("mcp", ""))
    tried = [*named, PACKAGES["python"]["mcp"], PACKAGES["python-v1"]["mcp"]]
    is_old = {version.partition(".")[0] in ("0", "1") for version in tried if dependencies.allows("mcp", version)}
    return None if len(is_old) != 1 else "python-v1" if is_old.pop() else "python"


def _imports(files: Mapping[str, bytes], entry: str, installer: Installer) -> tuple[str, ...]:
    """Return what this program imports from outside the project. Its tests and its other programs do not count."""
    used = SourceTree(files).used_by(entry)
    code = "\n".join(files[name].decode("utf-8-sig", "replace") for name in used)
    if installer == "npm":
        loader = {"tsx"} if any(name.endswith(_TYPESCRIPT) for name in files) else set()
        return tuple(sorted({*_NODE_IMPORT.findall(code), *loader}))
    named = (each for found in _PYTHON_IMPORT.findall(code) for each in "".join(found).split(","))
    modules = {re.split(r"[.\s]", each.strip())[0] for each in named}
    paths = [PurePosixPath(name) for name in used]
    local = {path.parent.name if path.stem == "__init__" else path.stem for path in paths}
    return tuple(sorted(modules - local - sys.stdlib_module_names - {""}))


class _Reader:
    """Collects declarations from a project's files."""

    def __init__(self, files: Mapping[str, bytes], installer: Installer) -> None:
        self.files = files
        self.installer = installer
        self.wanted: dict[str, str] = {}
        self.optional: dict[str, str] = {}
        self.refused: list[str] = []
        self.locked: dict[str, str] = {}
        self._unreadable: list[str] = []
        self._read: list[str] = []

    def result(self, imports: tuple[str, ...]) -> Dependencies:
        code = Dependencies(installer=self.installer, imports=imports)
        wanted = {name: versions for name, versions in self.optional.items() if code.is_imported(name)} | self.wanted
        declared = Dependencies(
            installer=self.installer,
            wanted={name: wanted[name] for name in sorted(wanted.keys() - set(self.refused))},
            refused=tuple(dict.fromkeys(self.refused)),
            unreadable=tuple(self._unreadable),
            imports=code.imports,
            files=tuple(self._read),
        )
        # A version that the declaration has since ruled out is no longer locked.
        locked = (
            each for each in self.locked.items() if is_exact(self.installer, *each) and not declared.excludes(*each)
        )
        return declared.model_copy(update={"locked": dict(sorted(locked))})

    def add(self, name: str, versions: str, to: dict[str, str]) -> None:
        if is_from_index(self.installer, name, versions):
            to[name] = versions
        else:
            self.refused.append(_shown(name))

    def add_requirement(self, line: str, to: dict[str, str]) -> None:
        if re.fullmatch(r"((-e|--editable)[ =]*)?\./?(\[.*\])?", line):  # the project itself
            return
        is_named_address = re.match(r"([\w.-]+)\s*(\[[^]]*\])?\s*@", line) and not line.startswith("git@")
        if _ELSEWHERE.search(line) and not is_named_address:
            egg = re.search(r"#egg=([\w.-]+)", line)
            self.refused.append(canonicalize_name(egg[1]) if egg else _shown(line))
            return
        try:
            requirement = Requirement(line[:MAX_LINE_CHARS])
            if requirement.marker and not requirement.marker.evaluate():
                return
        except _MALFORMED:
            self._unreadable.append(_shown(line))
            return
        name = canonicalize_name(requirement.name)
        if requirement.url:
            self.refused.append(name)
            return
        earlier = Requirement(name + to.get(name, ""))
        extras = ",".join(sorted(requirement.extras | earlier.extras))
        self.add(name, (f"[{extras}]" if extras else "") + str(requirement.specifier & earlier.specifier), to)

    def read_script(self, entry: str) -> bool:
        """Read a script's inline metadata, and return whether it has any."""
        if not (block := _INLINE_METADATA.search(self._text(entry))):
            return False
        with self._reading(entry):
            metadata = tomllib.loads(re.sub(r"(?m)^# ?", "", block[1]))
            self._add_all(metadata.get("dependencies", []), self.wanted)
            self._refuse_sources(metadata)
        self._read_lock(f"{entry}.lock", lock_files.from_toml)
        return True

    def read_python_folder(self, folder: PurePosixPath) -> None:
        if (name := str(folder / "pyproject.toml")) in self.files:
            with self._reading(name):
                self._read_pyproject(tomllib.loads(self._text(name)))
        if (name := str(folder / "Pipfile")) in self.files:
            with self._reading(name):
                self._add_table(tomllib.loads(self._text(name)).get("packages", {}), self.wanted)
        # Where both name a package, requirements.txt is usually the one that was frozen from a working set.
        declared, self.wanted = self.wanted, {}
        for path in map(PurePosixPath, self.files):
            if path.parent == folder and _REQUIREMENTS.fullmatch(path.name):
                self.read_requirements(str(path))
        self.wanted = declared | self.wanted
        for above in (folder, *folder.parents) if self.wanted else ():
            for name, parse in lock_files.PYTHON.items():
                self._read_lock(str(above / name), parse)

    def read_requirements(self, name: str) -> None:
        if name in self._read:
            return
        with self._reading(name):
            for whole in self._text(name).replace("\\\n", " ").split("\n"):
                line = " ".join(re.split(r"(?:^|\s)#|\s--(?:hash|config-settings)", whole, maxsplit=1)[0].split())
                if included := re.fullmatch(r"(?:-r|--requirement)[ =]*(.+)", line):
                    path = posixpath.normpath(PurePosixPath(name).parent / included[1].replace("\\", "/"))
                    if path in self.files:
                        self.read_requirements(path)
                    else:
                        self._unreadable.append(_shown(line))
                elif line and (not line.startswith("-") or _ELSEWHERE.match(line)):
                    self.add_requirement(line, self.wanted)

    def read_node_folder(self, folder: PurePosixPath) -> None:
        if (name := str(folder / "package.json")) not in self.files:
            return
        with self._reading(name):
            manifest = json.loads(self._text(name))
            for section in ("devDependencies", "peerDependencies", "optionalDependencies", "dependencies"):
                for package, versions in (manifest.get(section) or {}).items():
                    if section == "dependencies" or is_from_index("npm", package, versions.strip()):
                        self.add(package, versions.strip(), self.wanted if section == "dependencies" else self.optional)
        declared = self.optional | self.wanted
        for above in (folder, *folder.parents):
            for name, parse in lock_files.NODE.items():
                self._read_lock(str(above / name), lambda text, parse=parse: parse(text, declared))  # type: ignore[misc]

    def _read_pyproject(self, document: dict[str, Any]) -> None:
        project, poetry = document.get("project", {}), document.get("tool", {}).get("poetry", {})
        self._add_all(project.get("dependencies", []), self.wanted)
        for group in (
            *project.get("optional-dependencies", {}).values(),
            *document.get("dependency-groups", {}).values(),
        ):
            self._add_all([line for line in group if isinstance(line, str)], self.optional)
        self._add_table(poetry.get("dependencies", {}), self.wanted)
        for group in poetry.get("group", {}).values():
            self._add_table(group.get("dependencies", {}), self.optional)
        self._refuse_sources(document)

    def _add_all(self, lines: list[str], to: dict[str, str]) -> None:
        if not isinstance(lines, list):
            raise TypeError
        for line in lines:
            self.add_requirement(line.strip(), to)

    def _add_table(self, table: dict[str, Any], to: dict[str, str]) -> None:
        """Add the entries of a Poetry or Pipenv table."""
        for name, value in table.items():
            entry = value[-1] if isinstance(value, list) else value
            entry = {"version": entry} if isinstance(entry, str) else entry
            if entry.keys() & _PLACES:
                self.refused.append(_shown(canonicalize_name(name)))
            elif name != "python":
                extras, marker = ",".join(entry.get("extras", [])), entry.get("markers")
                line = f"{name}[{extras}]{_from_poetry(entry.get('version', '*'))}" + (f"; {marker}" if marker else "")
                self.add_requirement(line, self.optional if entry.get("optional") else to)

    def _refuse_sources(self, document: dict[str, Any]) -> None:
        """Refuse what uv would take from elsewhere, since the index may have a stranger's package of that name."""
        for name, sources in document.get("tool", {}).get("uv", {}).get("sources", {}).items():
            if any(source.keys() & _PLACES for source in (sources if isinstance(sources, list) else [sources])):
                self.refused.append(_shown(canonicalize_name(name)))

    def _read_lock(self, name: str, parse: Callable[[str], dict[str, str]]) -> None:
        if name in self.files and not self.locked:
            with self._reading(name):
                self.locked = {package: str(version) for package, version in parse(self._text(name)).items()}

    def _text(self, name: str) -> str:
        # PowerShell's `pip freeze >` writes UTF-16. Only comments are ever outside ASCII.
        content = self.files[name]
        return re.sub(r"\r\n?", "\n", content.decode(json.detect_encoding(content), "replace"))

    @contextmanager
    def _reading(self, name: str) -> Iterator[None]:
        self._read.append(name)
        try:
            yield
        except _MALFORMED:
            self._unreadable.append(name)


def _shown(text: str) -> str:
    """Shorten a declaration for a message, without any password in its address."""
    return "".join(filter(str.isprintable, re.sub(r"//[^/@\s]*@", "//", text[:MAX_LINE_CHARS])))[:80]


def _from_poetry(constraint: str) -> str:
    """Translate Poetry's `^1.2`, `~1.2`, `1.2` and `*` to the standard form. Of alternatives, the last is taken."""
    parts = []
    for operator, version in re.findall(r"([<>=!~^]*)\s*(\d[\w.*+]*)", constraint.rpartition("|")[2]):
        numbers = [int(number) for number in re.findall(r"\d+", version)[:3]]
        if operator in ("^", "~"):
            first_nonzero = next((place for place, number in enumerate(numbers) if number), len(numbers) - 1)
            raised = first_nonzero if operator == "^" else min(1, len(numbers) - 1)
            parts.append(f">={version},<{'.'.join(map(str, [*numbers[:raised], numbers[raised] + 1]))}")
        else:
            parts.append(("==" if operator in ("", "=") else operator) + version)
    return ",".join(parts)
