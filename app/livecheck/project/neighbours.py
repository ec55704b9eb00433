"""Reads one named file together with the files around it that it needs."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path, PurePosixPath

from app.livecheck.project.declarations import HOST_FILES, MANIFESTS
from app.livecheck.project.files import MAX_BYTES, MAX_FILES, BadProgram, as_path, list_folder, read_folder
from app.livecheck.project.source_tree import SourceTree

# As far as src/package/commands/serve.py is from its project's folder.
MAX_LEVELS_UP = 3
MAX_LISTED = 5000

_LOCK_FILE = re.compile(r".*[.-]lock(\.json|\.yaml)?")


def root_of(file: Path) -> Path:
    """Return the folder of the project that a file is in: the nearest with a manifest, or else the file's own."""
    folders = [folder for folder in file.parents[: MAX_LEVELS_UP + 1] if not Path.home().is_relative_to(folder)]
    outside_package = next((folder for folder in folders if not (folder / "__init__.py").exists()), file.parent)
    return next((folder for folder in folders if _has_manifest(folder)), outside_package)


def read_with_neighbours(root: Path, entry: str, content: bytes) -> dict[str, bytes]:
    """Read the whole of a project. Any other folder, such as Downloads, gives only what the code imports or names."""
    if _has_manifest(root) and not Path.home().is_relative_to(root):
        with suppress(BadProgram, OSError):
            return dict(read_folder(root)) | {entry: content}
    around = _LazyFolder(root, entry, content)
    tree = SourceTree(around)
    named = {part for literal in tree.literals(entry) for part in as_path(literal).parts[-2:]}
    named |= {*MANIFESTS, *HOST_FILES, "tsconfig.json", *([".env"] if "dotenv" in tree.program_code(entry) else [])}
    folders = PurePosixPath(entry).parents

    def is_needed(path: PurePosixPath) -> bool:
        if path.name in (*MANIFESTS, *HOST_FILES) or _LOCK_FILE.fullmatch(path.name):
            return path.parent in folders
        steps = path.relative_to(next(folder for folder in folders if path.is_relative_to(folder))).parts
        return steps[0] in named

    files: dict[str, bytes] = {}
    room = MAX_BYTES - len(content)
    for name in [*tree.used_by(entry)[1:], *(name for name in around if is_needed(PurePosixPath(name)))]:
        if name not in files and len(files) < MAX_FILES - 1 and len(found := around[name]) <= room:
            files[name] = found
            room -= len(found)
    return files | {entry: content}


def _has_manifest(folder: Path) -> bool:
    return any((folder / name).is_file() for name in MANIFESTS)


class _LazyFolder(Mapping[str, bytes]):
    """A folder's files, each read when it is asked for. One that cannot be read is empty."""

    def __init__(self, root: Path, entry: str, content: bytes) -> None:
        self._entry, self._content = entry, content
        listed = {path.relative_to(root).as_posix(): path for path in islice(list_folder(root), MAX_LISTED)}
        self._paths = listed | {entry: root / entry}

    def __getitem__(self, name: str) -> bytes:
        if name == self._entry:
            return self._content
        with suppress(OSError), self._paths[name].open("rb") as file:
            return file.read(MAX_BYTES + 1)
        return b""

    def __contains__(self, name: object) -> bool:
        return name in self._paths

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)
