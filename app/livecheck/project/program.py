"""A candidate's program, read from a file, a folder or a zip."""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Self

from pydantic import BaseModel, ConfigDict

from app.livecheck.project.entry_point import Role, choose_runtime, find_entry, no_entry, runtime_of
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
from app.messages import say


class Program(BaseModel):
    """A project's files, the one to run, and its runtime."""

    model_config = ConfigDict(frozen=True, ser_json_bytes="base64", val_json_bytes="base64")

    # By relative path, with forward slashes.
    files: dict[str, bytes]
    entry: str
    runtime: str

    @classmethod
    def from_file(cls, name: str, content: bytes, *, role: Role = "server", runtime: str | None = None) -> Self:
        """Read one source file, or a zip."""
        if name.lower().endswith(".zip"):
            return cls.from_files(read_zip(content), role=role, runtime=runtime)
        name = as_path(name).name
        return cls.from_files({name: content}, entry=name, runtime=runtime)

    @classmethod
    def from_files(
        cls, files: Mapping[str, bytes], *, role: Role = "server", entry: str | None = None, runtime: str | None = None
    ) -> Self:
        """Read files given by relative path. Without `entry`, look for the file that starts a program of that role."""
        # A file that is not code is dropped for an unusable name, so that it cannot stop the check.
        names = [name for name in project_files(files) if is_usable_name(name) or runtime_of(name) or name == entry]
        kept = {checked_path(name): files[name] for name in names}
        refuse_if_large(len(kept), sum(map(len, kept.values())))
        if clash := next((p for name in kept for p in PurePosixPath(name).parents if str(p) in kept), None):
            raise bad_name(clash)
        if entry is None:
            kept = without_wrapper(kept)
            entry = find_entry(kept, role)
        elif (entry := checked_path(entry)) not in kept:
            raise no_entry(role)
        runtime = choose_runtime(entry, runtime)
        refuse_unless_text(entry, kept[entry])
        return cls(files=kept, entry=entry, runtime=runtime)

    @classmethod
    def from_path(cls, path: Path, *, role: Role = "server", runtime: str | None = None) -> Self:
        """Read a file, a zip or a folder on this machine."""
        try:
            if path.is_dir():
                return cls.from_files(dict(read_folder(path)), role=role, runtime=runtime)
            with path.open("rb") as file:
                limit = MAX_ZIP_BYTES if path.suffix.lower() == ".zip" else MAX_BYTES
                return cls.from_file(path.name, file.read(limit + 1), role=role, runtime=runtime)
        except FileNotFoundError:
            raise BadProgram(
                say("%(name)s was not found. Check its name and the folder you are in.", name=path)
            ) from None
        except OSError as error:
            raise BadProgram(say("%(name)s cannot be read (%(reason)s).", name=path, reason=error.strerror)) from error

    def sources(self) -> dict[str, str]:
        """The text of each source file, the entry first."""
        names = sorted((name for name in self.files if runtime_of(name)), key=lambda name: name != self.entry)
        return {name: self.files[name].decode("utf-8-sig", "replace") for name in names}
