"""A candidate's program, from the forms in which people bring one."""

import io
import json
import os
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict

from app.livecheck.report import CannotCheck
from app.messages import say

Role = Literal["server", "client"]

MAX_BYTES = 5_000_000
MAX_FILES = 500
# An archive may carry installed packages, which are left out unread.
MAX_ZIP_BYTES = 100_000_000

RUNTIMES = ("python", "python-v1", "node")
RUNTIME_OF = {".py": "python"} | dict.fromkeys((".js", ".mjs", ".cjs", ".ts", ".mts", ".cts"), "node")
LEFT_OUT = {"node_modules", ".venv", "venv", ".git", "__pycache__", "__MACOSX", ".DS_Store", "Thumbs.db"}
# A virtual environment may have any name, but its bulk is always in site-packages.
LEFT_OUT |= {"site-packages", ".mypy_cache", ".pytest_cache", ".ruff_cache"}

_STARTS_ITSELF: dict[Role, re.Pattern[bytes]] = {
    "server": re.compile(
        rb"\.run\(|\.run_\w+\(|stdio_server|serveStdio|ServerTransport|\.listen\(|(sys|process)\.stdin"
    ),
    "client": re.compile(rb"\bClient(Session)?\(|stdio_client|ClientTransport|Popen\(|spawn\("),
}


class BadProgram(CannotCheck):
    """What was brought cannot be run as a program."""


class Program(BaseModel):
    model_config = ConfigDict(frozen=True, ser_json_bytes="base64", val_json_bytes="base64")

    # By relative path, with forward slashes.
    files: dict[str, bytes]
    entry: str
    runtime: str

    @classmethod
    def from_file(cls, name: str, content: bytes, *, role: Role = "server", runtime: str | None = None) -> Self:
        """From one source file, or a zip."""
        if name.lower().endswith(".zip"):
            return cls.from_files(_unzip(content), role=role, runtime=runtime)
        name = _as_path(name).name
        return cls.from_files({name: content}, entry=name, runtime=runtime)

    @classmethod
    def from_files(
        cls, files: Mapping[str, bytes], *, role: Role = "server", entry: str | None = None, runtime: str | None = None
    ) -> Self:
        """From files by relative path. Without `entry`, the file that starts a program of that role is looked for."""
        kept = {_inside(name): content for name, content in files.items() if not _left_out(name)}
        _refuse_if_large(len(kept), sum(map(len, kept.values())))
        if clash := next((p for name in kept for p in PurePosixPath(name).parents if str(p) in kept), None):
            raise _bad_name(clash)
        if entry is None:
            kept = _without_wrapper(kept)
            entry = _find_entry(kept, role)
        elif (entry := _inside(entry)) not in kept:
            raise _no_entry(role)
        runtime = _runtime_for(entry, runtime)
        _refuse_unless_text(entry, kept[entry])
        return cls(files=kept, entry=entry, runtime=runtime)

    @classmethod
    def from_path(cls, path: Path, *, role: Role = "server", runtime: str | None = None) -> Self:
        """From a file, a zip or a folder on this machine."""
        try:
            if path.is_dir():
                return cls.from_files(dict(_read_folder(path)), role=role, runtime=runtime)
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
        names = sorted((name for name in self.files if _runtime_of(name)), key=lambda name: name != self.entry)
        return {name: self.files[name].decode("utf-8-sig", "replace") for name in names}


def _runtime_of(name: str) -> str | None:
    return RUNTIME_OF.get(PurePosixPath(name).suffix.lower())


def _runtime_for(entry: str, chosen: str | None) -> str:
    usual = _runtime_of(entry)
    if chosen and chosen not in RUNTIMES:
        raise BadProgram(
            say("There is no runtime called '%(name)s'. Choose from %(known)s.", name=chosen, known=", ".join(RUNTIMES))
        )
    if not usual:
        raise BadProgram(
            say(
                "The suffix of %(name)s names no language that Viva runs. Use one of %(known)s or .zip.",
                name=entry,
                known=" ".join(RUNTIME_OF),
            )
        )
    if chosen and not chosen.startswith(usual):
        raise BadProgram(
            say(
                "%(name)s does not run on %(runtime)s. Choose %(usual)s, or correct the suffix.",
                name=entry,
                runtime=chosen,
                usual=usual,
            )
        )
    return chosen or usual


def _refuse_if_large(count: int, size: int) -> None:
    if count > MAX_FILES or size > MAX_BYTES:
        raise BadProgram(
            say(
                "The program is too large. The limit is %(megabytes)s MB unpacked and %(files)s files, not "
                "counting node_modules, .venv and .git.",
                megabytes=MAX_BYTES // 10**6,
                files=MAX_FILES,
            )
        )


def _refuse_unless_text(name: str, content: bytes) -> None:
    if content.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise _not_utf8(name)
    if b"\0" in content:
        raise BadProgram(say("%(name)s is a binary file, not source code. Choose code saved as plain text.", name=name))
    try:
        if not content.decode("utf-8-sig").strip():
            raise BadProgram(say("%(name)s is empty. Write your code, then check again.", name=name))
    except UnicodeDecodeError:
        # Python honours a declared encoding.
        if not re.match(rb"(.*\n)?[ \t]*#.*coding[:=]", content):
            raise _not_utf8(name) from None


def _left_out(name: str) -> bool:
    return any(part in LEFT_OUT or part.startswith("._") for part in re.split(r"[/\\]", name))


def _as_path(name: str) -> PurePosixPath:
    """Windows parts folders with a backslash, and macOS stores デ as テ and a mark, which code would not find."""
    return PurePosixPath(unicodedata.normalize("NFC", name).replace("\\", "/"))


def _inside(name: str) -> str:
    """The name as code would write it, if it stays inside the project."""
    path = _as_path(name)
    if path.is_absolute() or ".." in path.parts or re.match(r"[A-Za-z]:", name):
        raise _outside_project(name)
    if not path.parts or not name.replace("\u3000", " ").isprintable() or len(name.encode()) > 250:
        raise _bad_name(ascii(name[:80]))
    return str(path)


def _read_folder(folder: Path) -> Iterator[tuple[str, bytes]]:
    count = size = 0
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not _left_out(name)]
        for path in (Path(parent, name) for name in names if not _left_out(name)):
            # A link could bring any file of the host into the sandbox.
            if path.is_file() and not path.is_symlink():
                count, size = count + 1, size + path.stat().st_size
                _refuse_if_large(count, size)
                yield path.relative_to(folder).as_posix(), path.read_bytes()


def _unzip(content: bytes) -> dict[str, bytes]:
    if len(content) > MAX_ZIP_BYTES:
        _refuse_if_large(1, len(content))
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = {_member_name(member): member for member in archive.infolist()}
            for name in members:
                if ".." in re.split(r"[/\\]", name) or name.startswith(("/", "\\")):
                    raise _outside_project(name)
            kept = {name: m for name, m in members.items() if not (name.endswith(("/", "\\")) or _left_out(name))}
            _refuse_if_large(len(kept), sum(member.file_size for member in kept.values()))
            return {name: _read_member(archive, member) for name, member in kept.items()}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError, OSError, OverflowError):
        raise _bad_zip() from None


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # Only these two methods unpack no further than they are asked to.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise _bad_zip()
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def _member_name(member: zipfile.ZipInfo) -> str:
    """macOS writes names in UTF-8 and Japanese Windows in cp932, and neither says so."""
    if member.flag_bits & 0x800:
        return member.filename
    # From Python 3.12, `filename` may come from an extra field, and is then no longer cp437.
    raw = member.orig_filename.encode("cp437")
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        return raw.decode("cp932", "replace")


def _without_wrapper(files: dict[str, bytes]) -> dict[str, bytes]:
    """Zipping a folder puts that folder around the project."""
    while len({name.partition("/")[0] for name in files}) == 1 and all("/" in name for name in files):
        if any(name.partition("/")[2] == "__init__.py" for name in files):
            break
        files = {name.partition("/")[2]: content for name, content in files.items()}
    return files


def _declared_entries(files: Mapping[str, bytes]) -> set[str]:
    """The paths that package.json names as the way in."""
    try:
        package = json.loads(files["package.json"])
        ways_in = json.dumps([package.get("main"), package.get("bin"), package.get("scripts", {}).get("start")])
    except (KeyError, ValueError, AttributeError):
        return set()
    return {word.removeprefix("./") for word in re.findall(r"[\w./-]+", ways_in)}


def _find_entry(files: Mapping[str, bytes], role: Role) -> str:
    declared = _declared_entries(files)
    other = "client" if role == "server" else "server"
    usual = [role, "main", "__main__", "index", "app"]

    def rank(name: str) -> tuple[int, ...]:
        path = PurePosixPath(name)
        return (
            bool(re.search(rf"(^|[/_.-])(tests?|spec|d)[/_.-]|{other}[^/]*$", name)) and role not in path.stem,
            name not in declared,
            not _STARTS_ITSELF[role].search(files[name]),
            b"__main__" not in files[name] and path.stem != "__main__",
            len(path.parts),
            usual.index(path.stem) if path.stem in usual else len(usual) + (role not in path.stem),
        )

    ranked = sorted((name for name in files if _runtime_of(name) and not name.endswith("__init__.py")), key=rank)
    if not ranked or (len(ranked) > 1 and rank(ranked[0]) == rank(ranked[1])):
        raise _no_entry(role)
    return ranked[0]


def _bad_name(name: object) -> BadProgram:
    return BadProgram(
        say("%(name)s cannot be used as a file's name. Give it a short name that nothing else has.", name=name)
    )


def _no_entry(role: Role) -> BadProgram:
    return BadProgram(
        say(
            "It is not clear which file to run. Name the one that starts the program %(role)s.py, "
            "%(role)s.mjs or %(role)s.ts.",
            role=role,
        )
    )


def _not_utf8(name: object) -> BadProgram:
    return BadProgram(
        say(
            "%(name)s is not UTF-8 text. Its encoding may be Shift_JIS or UTF-16, or it is a binary "
            "file. Save it again as UTF-8.",
            name=name,
        )
    )


def _outside_project(name: object) -> BadProgram:
    return BadProgram(
        say(
            "The path '%(name)s' leads outside the project, so it is refused. Zip the project's folder alone.",
            name=name,
        )
    )


def _bad_zip() -> BadProgram:
    return BadProgram(
        say(
            "The zip cannot be opened. It is damaged, has a password or uses an unusual method. Zip the "
            "folder again with your system's own tool."
        )
    )
