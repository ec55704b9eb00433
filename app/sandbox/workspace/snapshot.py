"""A workspace's files as Viva knows them, from the reports of a watcher that it cannot trust."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Base64Bytes, BaseModel, Field

from app.language import Text
from app.messages import say
from app.sandbox.confinement.box import checked_name
from app.sandbox.confinement.limits import MB
from app.sandbox.errors import SandboxError
from app.sandbox.inside.watcher import MAX_FILE_BYTES, MAX_FILES, MAX_PATH_CHARACTERS, MAX_PROJECT_BYTES

__all__ = [
    "MAX_FILES",
    "MAX_FILE_BYTES",
    "MAX_PROJECT_BYTES",
    "UNSAVED",
    "Manifest",
    "ProjectPath",
    "ProjectSnapshot",
    "WatcherReport",
]

_MAX_MANIFEST_CHARACTERS = 2 * MB

Reason = Literal["too-large", "project-full", "not-a-file", "bad-name", "unreadable"]
Packages = Literal["restoring", "ready", "failed"]

UNSAVED: dict[Reason, Text] = {
    "too-large": say("A file over %(megabytes)s MB cannot be saved.", megabytes=MAX_FILE_BYTES // MB),
    "project-full": say(
        "It cannot be saved: a project holds %(files)s files and %(megabytes)s MB at most. Delete "
        "what you do not need.",
        files=MAX_FILES,
        megabytes=MAX_PROJECT_BYTES // MB,
    ),
    "not-a-file": say("Links and other special files are not saved."),
    "bad-name": say("It cannot be saved: its name is too long or is not UTF-8. Rename it."),
    "unreadable": say("It cannot be saved without permission to read it. Give that with `chmod u+rX`."),
}


def _inside_the_project(name: str) -> str:
    try:
        if checked_name(name) == name:
            return name
    except SandboxError:
        pass
    raise ValueError("not a plain path inside the project")


ProjectPath = Annotated[str, Field(max_length=MAX_PATH_CHARACTERS), AfterValidator(_inside_the_project)]
_Paths = Annotated[list[ProjectPath], Field(max_length=MAX_FILES)]


class Manifest(BaseModel):
    """What a restart needs beside the files' contents. Packages are listed by the folder that holds them."""

    executable: _Paths = []
    folders: _Paths = []
    pip: dict[ProjectPath, dict[str, str]] = {}
    npm: dict[ProjectPath, dict[str, str]] = {}


class WatcherReport(Manifest):
    """One line from inside/watcher.py."""

    ticket: int
    files: _Paths
    changed: dict[ProjectPath, Base64Bytes]
    omitted: _Paths
    unsaved: Annotated[dict[ProjectPath | Literal["."], Reason], Field(max_length=MAX_FILES)]


@dataclass(frozen=True)
class ProjectSnapshot:
    files: Mapping[str, bytes]
    manifest: str
    packages: Packages = "ready"
    folders: tuple[str, ...] = ()
    omitted: tuple[str, ...] = ()  # folders that are there but are not saved, such as node_modules
    unsaved: Mapping[str, Text] = field(default_factory=dict)

    def after(self, report: WatcherReport, packages: Packages) -> Self:
        """The project that `report` describes. Raises ValueError if no honest watcher would have sent it."""
        known = {**self.files, **report.changed}
        if not known.keys() >= set(report.files):
            raise ValueError("a file without its contents")
        files = {name: known[name] for name in report.files}
        sizes = [len(content) for content in files.values()]
        if sum(sizes) > MAX_PROJECT_BYTES or max(sizes, default=0) > MAX_FILE_BYTES:
            raise ValueError("more than a project may hold")
        # A file that can no longer be saved keeps its last saved version, within a bound of its own.
        room = MAX_PROJECT_BYTES
        closed = {name for name, reason in report.unsaved.items() if reason == "unreadable"}
        for name in sorted(self.files.keys() - files.keys()):
            present = name in report.unsaved or not closed.isdisjoint(map(str, PurePosixPath(name).parents))
            if present and (room := room - len(self.files[name])) >= 0:
                files[name] = self.files[name]

        # Half-restored folders must not replace the list of what belongs in them.
        installed = Manifest.model_validate_json(self.manifest) if packages == "restoring" else report
        manifest = Manifest(
            executable=report.executable, folders=report.folders, pip=installed.pip, npm=installed.npm
        ).model_dump_json()
        if len(manifest) > _MAX_MANIFEST_CHARACTERS:
            raise ValueError("more than a manifest may hold")
        unsaved = {name: UNSAVED[reason] for name, reason in report.unsaved.items()}
        return type(self)(files, manifest, packages, tuple(report.folders), tuple(report.omitted), unsaved)
