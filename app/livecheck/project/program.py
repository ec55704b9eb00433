"""A candidate's project, read from a file, a folder or a zip, and each program in it."""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Self

from pydantic import BaseModel, ConfigDict

from app.language import Text
from app.livecheck.project.entry_point import EntryFinder, choose_runtime
from app.livecheck.project.files import (
    MAX_BYTES,
    MAX_ZIP_BYTES,
    BadProgram,
    as_path,
    bad_name,
    checked_path,
    is_usable_name,
    project_files,
    read_folder,
    read_zip,
    refuse_if_large,
    refuse_unless_text,
    without_wrapper,
)
from app.livecheck.project.neighbours import read_with_neighbours, root_of
from app.livecheck.project.source_tree import SourceTree, runtime_of
from app.livecheck.project.traits import Role
from app.livecheck.report.schema import Subject
from app.messages import say


class Program(BaseModel):
    """A project's files, the one to run, and its runtime. `description.describe` works out the rest from these."""

    model_config = ConfigDict(frozen=True, ser_json_bytes="base64", val_json_bytes="base64")

    # By relative path, with forward slashes.
    files: dict[str, bytes]
    entry: str
    runtime: str
    # The folder to start in, if the user chose one.
    folder: str | None = None

    @classmethod
    def from_file(cls, name: str, content: bytes, *, role: Role = "server", runtime: str | None = None) -> "Program":
        """Read one source file, or a zip."""
        return ProjectFiles.from_upload({name: content}).program(role, runtime=runtime)

    @classmethod
    def from_files(
        cls, files: Mapping[str, bytes], *, role: Role = "server", entry: str | None = None, runtime: str | None = None
    ) -> "Program":
        """Read files given by relative path. Without `entry`, look for the file that starts a program of that role."""
        project = ProjectFiles(files, entry)
        return (project if entry else ProjectFiles(without_wrapper(project.files))).program(role, runtime=runtime)

    @classmethod
    def from_path(cls, path: Path, *, role: Role = "server", runtime: str | None = None) -> "Program":
        """Read a zip, a folder, or a file and its neighbours, on this machine."""
        return ProjectFiles.from_path(path).program(role, runtime=runtime)

    def code(self) -> str:
        """The code of the entry and of what it imports, without comments, to search for signs in."""
        return SourceTree(self.files).program_code(self.entry)

    def sources(self) -> dict[str, str]:
        """The text of each source file that the program uses, the entry first."""
        names = SourceTree(self.files).used_by(self.entry)
        return {name: self.files[name].decode("utf-8-sig", "replace") for name in names}


class ProjectFiles:
    """A project's files, at the paths that their author gave them. It may hold both a server and a client."""

    def __init__(self, files: Mapping[str, bytes], named: str | None = None, location: Path | None = None) -> None:
        """`named` is the file that the user pointed at, and `location` the project's folder on this machine."""
        # A file that is not code is dropped for an unusable name, so that it cannot stop the check.
        names = [name for name in project_files(files) if is_usable_name(name) or runtime_of(name) or name == named]
        self.files = {checked_path(name): files[name] for name in names}
        refuse_if_large(len(self.files), sum(map(len, self.files.values())))
        if clash := next((p for name in self.files for p in PurePosixPath(name).parents if str(p) in self.files), None):
            raise bad_name(clash)
        self.named = named and checked_path(named)
        self.location = location
        self.tree = SourceTree(self.files)

    @classmethod
    def from_upload(cls, sent: Mapping[str, bytes]) -> Self:
        """Read one source file, one zip, or the files of a folder."""
        if len(sent) == 1:
            [(name, content)] = sent.items()
            if not name.lower().endswith(".zip"):
                return cls({as_path(name).name: content}, as_path(name).name)
            sent = read_zip(content)
        return cls(without_wrapper(cls(sent).files))

    @classmethod
    def from_path(cls, path: Path) -> Self:
        """Read a zip, a folder, or a file and its neighbours, on this machine."""
        try:
            if path.is_dir():
                return cls(dict(read_folder(path)), location=path.resolve())
            with path.open("rb") as file:
                content = file.read((MAX_ZIP_BYTES if path.suffix.lower() == ".zip" else MAX_BYTES) + 1)
            if not runtime_of(path.name):
                return cls.from_upload({path.name: content})
            placed = path.parent.resolve() / path.name
            root = root_of(placed)
            entry = placed.relative_to(root).as_posix()
            return cls(read_with_neighbours(root, entry, content), entry, root)
        except FileNotFoundError:
            raise BadProgram(
                say("%(name)s was not found. Check its name and the folder you are in.", name=path)
            ) from None
        except OSError as error:
            raise BadProgram(say("%(name)s cannot be read (%(reason)s).", name=path, reason=error.strerror)) from error

    @cached_property
    def _finder(self) -> EntryFinder:
        return EntryFinder(self.tree)

    def entries(self, role: Role) -> list[str]:
        """Return the files that start a program of this role, the likeliest first."""
        return self._finder.programs(role)

    @property
    def subject(self) -> Subject:
        """What there is to check. Code that shows no role is taken for a server."""
        if self.named:
            return "client" if self.named in self.entries("client") else "server"
        if not self._has("client"):
            return "server"
        return "pair" if self._has("server") else "client"

    def _has(self, role: Role) -> bool:
        """Code that is too broken to show its role still counts by its name."""
        return bool(self.entries(role)) or any(re.fullmatch(rf"(src/)?{role}\.\w+", name) for name in self.tree.names)

    def program(
        self, role: Role, *, entry: str | None = None, runtime: str | None = None, folder: str | None = None
    ) -> Program:
        """Return the project's server or client. Viva chooses whatever is not given."""
        entry = checked_path(entry) if entry else self.named or self._finder.entry(role, runtime)
        if entry not in self.files:
            known = ", ".join((self.entries(role) or self.tree.names)[:5])
            raise BadProgram(say("The project has no file %(name)s. It has %(known)s.", name=entry, known=known or "-"))
        runtime = choose_runtime(self.tree, entry, runtime)
        refuse_unless_text(entry, self.files[entry])
        if folder and as_path(folder) not in PurePosixPath(entry).parents:
            raise BadProgram(
                say(
                    "%(name)s cannot be started from %(folder)s. Choose a folder that holds it.",
                    name=entry,
                    folder=folder,
                )
            )
        return Program(files=self.files, entry=entry, runtime=runtime, folder=folder and str(as_path(folder)))


def same_file_twice() -> Text:
    return say("A pair needs two files, such as server.py and client.py. Write both, or choose which is which.")
