"""Reads a project's files from a folder or a zip, and refuses unsafe names and oversized projects."""

import io
import re
import unicodedata
import zipfile
import zlib
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import TypeVar

from app.livecheck.project.source_tree import runtime_of
from app.livecheck.report.schema import CannotCheck
from app.messages import say

MAX_BYTES = 5_000_000
MAX_FILES = 500
# An archive may carry installed packages, which are left out unread.
MAX_ZIP_BYTES = 100_000_000
LEFT_OUT = {"node_modules", ".venv", "venv", ".git", "__pycache__", "__MACOSX", ".DS_Store", "Thumbs.db"}
# A virtual environment may have any name, but its bulk is always in site-packages.
LEFT_OUT |= {"site-packages", ".mypy_cache", ".pytest_cache", ".ruff_cache"}
LEFT_OUT |= {"Icon\r", "desktop.ini", "Desktop.ini", "ehthumbs.db", "$RECYCLE.BIN"}
# Windows marks a download with a stream, which WSL and some zip tools write as a file beside it.
DOWNLOAD_MARK = "Zone.Identifier"
# What a virtual environment has beside its pyvenv.cfg. The folder may hold the project's own files too.
VENV_CONTENTS = {"pyvenv.cfg", "bin", "Scripts", "lib", "lib64", "Lib", "include", "Include", "share", "etc"}
# A conda environment has this in place of pyvenv.cfg, and nothing of the project's.
CONDA_MARK = "conda-meta"

_UNUSABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

Content = TypeVar("Content")


class BadProgram(CannotCheck):
    """The files cannot be run as a program."""


def refuse_if_large(count: int, size: int) -> None:
    if count > MAX_FILES or size > MAX_BYTES:
        raise BadProgram(
            say(
                "The program is too large. The limit is %(megabytes)s MB unpacked and %(files)s files, not "
                "counting node_modules, .venv and .git.",
                megabytes=MAX_BYTES // 10**6,
                files=MAX_FILES,
            )
        )


def refuse_unless_text(name: str, content: bytes) -> None:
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


def is_left_out(name: str) -> bool:
    parts = re.split(r"[/\\]", name)
    return name.endswith(DOWNLOAD_MARK) or any(part in LEFT_OUT or part.startswith("._") for part in parts)


def project_files(files: Mapping[str, Content]) -> dict[str, Content]:
    """Drop installed packages, virtual environments of any name, and what the operating system leaves behind."""
    venvs = {as_path(name).parent for name in files if name.endswith("pyvenv.cfg")}
    marks = (each for name in files if CONDA_MARK in name for each in as_path(name).parents)
    condas = {each.parent for each in marks if each.name == CONDA_MARK}

    def is_in_venv(path: PurePosixPath) -> bool:
        steps = (path, *path.parents)
        return any(each in condas or (each.name in VENV_CONTENTS and each.parent in venvs) for each in steps)

    return {name: content for name, content in files.items() if not (is_left_out(name) or is_in_venv(as_path(name)))}


def is_usable_name(name: str) -> bool:
    """Return whether a name is short enough and has no control character. Any kind of space or emoji is fine."""
    return not _UNUSABLE.search(name) and len(name.encode()) <= 250


def as_path(name: str) -> PurePosixPath:
    """Normalise a name: Windows separates folders with a backslash, and macOS stores デ as テ and a mark."""
    return PurePosixPath(unicodedata.normalize("NFC", name).replace("\\", "/"))


def checked_path(name: str) -> str:
    """Return the normalised name, or raise BadProgram if it is unusable or leads outside the project."""
    path = as_path(name)
    if path.is_absolute() or ".." in path.parts or re.match(r"[A-Za-z]:", name):
        raise _outside_project(name)
    if not path.parts or not is_usable_name(name):
        raise bad_name(ascii(name[:80]))
    return str(path)


def list_folder(folder: Path) -> Iterator[Path]:
    """Yield the project's files, those nearest to `folder` first."""
    waiting = deque([folder])
    while waiting:
        with suppress(PermissionError):
            inside = {path.name: path for path in waiting.popleft().iterdir()}
            for path in project_files({} if CONDA_MARK in inside else inside).values():
                # A link could bring any file of the host into the sandbox.
                if path.is_symlink():
                    continue
                if path.is_dir():
                    waiting.append(path)
                elif path.is_file():
                    yield path


def read_folder(folder: Path) -> Iterator[tuple[str, bytes]]:
    size = 0
    for count, path in enumerate(list_folder(folder), 1):
        size += path.stat().st_size
        refuse_if_large(count, size)
        yield path.relative_to(folder).as_posix(), path.read_bytes()


def read_zip(content: bytes) -> dict[str, bytes]:
    if len(content) > MAX_ZIP_BYTES:
        refuse_if_large(1, len(content))
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = {_member_name(member): member for member in archive.infolist()}
            for name in members:
                if ".." in re.split(r"[/\\]", name) or name.startswith(("/", "\\")):
                    raise _outside_project(name)
            kept = project_files({name: member for name, member in members.items() if not name.endswith(("/", "\\"))})
            refuse_if_large(len(kept), sum(member.file_size for member in kept.values()))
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
    """Decode a zip member's name.

    macOS writes names in UTF-8 and Japanese Windows in cp932, and neither says so.
    """
    if member.flag_bits & 0x800:
        return member.filename
    # From Python 3.12, `filename` may come from an extra field, and is then no longer cp437.
    raw = member.orig_filename.encode("cp437")
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        return raw.decode("cp932", "replace")


def without_wrapper(files: dict[str, bytes]) -> dict[str, bytes]:
    """Remove the outer folders that zipping a project's folder adds, but none that the code relies on."""
    while len({name.partition("/")[0] for name in files}) == 1 and all("/" in name for name in files):
        folder = next(iter(files)).partition("/")[0]
        name = re.escape(folder.encode())
        mention = re.compile(rb"(from|import) %b[. ]|[\"'](\./)?%b/\w" % (name, name))
        is_mentioned = any(mention.search(content) for file, content in files.items() if runtime_of(file))
        if folder == "src" or f"{folder}/__init__.py" in files or is_mentioned:
            break
        files = {name.partition("/")[2]: content for name, content in files.items()}
    return files


def bad_name(name: object) -> BadProgram:
    return BadProgram(
        say("%(name)s cannot be used as a file's name. Give it a short name that nothing else has.", name=name)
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
