"""Making an exercise's changes to a set of files."""

from collections.abc import Mapping
from functools import cache

from app.resources import QUESTION_BANK
from app.workbench.exercises.schema import FileChanges

FOLDERS = QUESTION_BANK / "exercises" / "folders"


class DoesNotApply(Exception):
    pass


@cache
def _folder(name: str) -> dict[str, bytes]:
    root = FOLDERS / name
    if not root.is_dir():
        raise DoesNotApply(f'there is no folder "{name}" in {FOLDERS}')
    files = (path for path in root.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def changed(files: Mapping[str, bytes], changes: FileChanges) -> dict[str, bytes]:
    result = {**files, **(_folder(changes.folder) if changes.folder else {})}
    result |= {path: text.encode() for path, text in changes.files.items()}
    for edit in changes.edits:
        if (times := result.get(edit.file, b"").count(edit.old.encode())) != 1:
            raise DoesNotApply(f"{edit.old!r} should be in {edit.file} once, but is there {times} times")
        result[edit.file] = result[edit.file].replace(edit.old.encode(), edit.new.encode())
    return result
