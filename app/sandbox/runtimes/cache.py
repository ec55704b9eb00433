"""Building a folder in Viva's cache once, however many processes ask for it at the same moment."""

import hashlib
import os
import shutil
import stat
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from app.language import Text
from app.messages import say
from app.sandbox.errors import SandboxError

Progress = Callable[[Text], None]

MAX_CACHED_BYTES = 3_000_000_000

_IN_USE_SECONDS = 600
_TOOL_SECONDS = 900
_OFFLINE_SIGNS = (
    "ENOTFOUND",
    "EAI_AGAIN",
    "ECONNREFUSED",
    "ECONNRESET",
    "ETIMEDOUT",
    "ENOTCACHED",
    "error sending request",
    "Failed to fetch",
    "network was disabled",
    "Failed to establish a new connection",
)


def cache_folder(cache_dir: Path, name: str, recipe: object) -> Path:
    digest = hashlib.sha256(repr(recipe).encode()).hexdigest()[:12]
    return cache_dir.resolve() / "runtimes" / f"{name}-{digest}"


def cached(cache_dir: Path, name: str, recipe: object, build: Callable[[Path], None], *, proof: str) -> Path:
    """Return the folder that `build` fills. It appears whole or not at all, and a changed `recipe` gives a new one.

    It is built again if its file `proof` is gone, as a link to an interpreter is when the owner removes that.
    """
    folder = cache_folder(cache_dir, name, recipe)
    if (folder / proof).exists():
        return folder

    from filelock import FileLock  # slow to import, and only needed the first time

    draft = folder.with_suffix(".draft")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if not (folder / proof).exists():
                shutil.rmtree(folder, ignore_errors=True)
                shutil.rmtree(draft, ignore_errors=True)
                draft.mkdir()
                try:
                    build(draft)
                    _let_all_read(draft)
                    draft.rename(folder)
                finally:
                    shutil.rmtree(draft, ignore_errors=True)
    except OSError as error:
        message = say(
            "The runtime could not be prepared in %(folder)s. Check its free space and permissions.", folder=cache_dir
        )
        raise SandboxError("runtime-failed", message, str(error)) from error
    return folder


def cached_within_limit(cache_dir: Path, recipe: object, build: Callable[[Path], None], *, proof: str) -> Path:
    """Like `cached`, for what projects ask for. The folders used longest ago make room for a new one."""

    def build_and_make_room(draft: Path) -> None:
        build(draft)
        size = size_of(draft)
        (draft / "size").write_text(str(size), encoding="utf-8")
        _make_room(draft.parent, size)

    folder = cached(cache_dir, "declared", recipe, build_and_make_room, proof=proof)
    mark_used(folder)
    return folder


def mark_used(folder: Path) -> None:
    with suppress(OSError):
        os.utime(folder / "size")


def _make_room(runtimes: Path, needed: int) -> None:
    kept = []
    for record in runtimes.glob("declared-*/size"):
        with suppress(OSError, ValueError):  # another process may be removing it
            if not record.parent.suffix:
                kept.append((record.stat().st_mtime, int(record.read_bytes()), record.parent))
    excess = needed + sum(size for _, size, _ in kept) - MAX_CACHED_BYTES
    for used_at, size, folder in sorted(kept):
        if excess > 0 and used_at < time.time() - _IN_USE_SECONDS:
            # Renamed first, so that nobody finds it half removed.
            with suppress(OSError):
                shutil.rmtree(folder.rename(folder.with_suffix(".old")))
            excess -= size
    if excess > 0:
        message = say("The space for packages is full of ones that are in use. Try again in ten minutes.")
        raise SandboxError("packages-cache-full", message)


def size_of(folder: Path) -> int:
    """Return the bytes in a folder that may be changing. A file with two names counts once."""
    sizes = {}
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):
                status = os.lstat(f"{parent}/{name}")
                sizes[status.st_ino] = status.st_size
    return sum(sizes.values())


def _let_all_read(folder: Path) -> None:
    """Make the folder readable by all, since under root the sandbox runs as the user `nobody`."""
    for path in (folder, *folder.rglob("*")):
        if not stat.S_ISLNK(mode := path.lstat().st_mode):
            path.chmod(0o755 if mode & stat.S_IXUSR else 0o644)


def run_tool(
    command: Sequence[str | Path],
    cwd: Path,
    env: Mapping[str, str] | None = None,
    watch: Callable[[], None] = lambda: None,
) -> str:
    """Run an installer with the owner's own settings, such as a proxy or a mirror, and return its output.

    `watch` is called every second and at the end, and stops the installer by raising.
    """
    with subprocess.Popen(
        command,
        cwd=cwd,
        env={**os.environ, **(env or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
    ) as process:
        try:
            for _ in range(_TOOL_SECONDS):
                with suppress(subprocess.TimeoutExpired):
                    output, errors = process.communicate(timeout=1)
                    break
                watch()
            else:
                raise _offline(f"{command[0]} did not end in {_TOOL_SECONDS} seconds")
        finally:
            process.kill()
    watch()
    if not process.returncode:
        return output
    detail = errors.strip()[-2000:]
    if any(sign in errors for sign in _OFFLINE_SIGNS):
        raise _offline(detail)
    message = say("The runtime's packages could not be installed. `viva doctor` shows the details.")
    raise SandboxError("runtime-failed", message, detail)


def _offline(detail: str) -> SandboxError:
    message = say(
        "The runtime could not be downloaded. Its first use needs the internet: check the connection and try again."
    )
    return SandboxError("offline", message, detail)


def run_uv(*arguments: str | Path, cwd: Path, watch: Callable[[], None] = lambda: None, link_mode: str = "copy") -> str:
    from uv import find_uv_bin

    # Copies by default, not links into uv's own cache, whose permissions are not Viva's to change.
    env = {"UV_LINK_MODE": link_mode, "UV_PYTHON_DOWNLOADS": "never"}
    return run_tool([find_uv_bin(), *arguments], cwd, env, watch)
