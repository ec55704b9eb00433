"""Building a folder in Viva's cache once, however many processes ask for it at the same moment."""

import hashlib
import os
import shutil
import stat
import subprocess
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from app.language import Text
from app.messages import say
from app.sandbox.errors import SandboxError

Progress = Callable[[Text], None]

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


def cached(cache_dir: Path, name: str, recipe: object, build: Callable[[Path], None], *, proof: str) -> Path:
    """Return the folder that `build` fills. It appears whole or not at all, and a changed `recipe` gives a new one.

    It is built again if its file `proof` is gone, as a link to an interpreter is when the owner removes that.
    """
    digest = hashlib.sha256(repr(recipe).encode()).hexdigest()[:12]
    folder = cache_dir.resolve() / "runtimes" / f"{name}-{digest}"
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


def _let_all_read(folder: Path) -> None:
    """Make the folder readable by all, since under root the sandbox runs as the user `nobody`."""
    for path in (folder, *folder.rglob("*")):
        if not stat.S_ISLNK(mode := path.lstat().st_mode):
            path.chmod(0o755 if mode & stat.S_IXUSR else 0o644)


def run_tool(command: Sequence[str | Path], cwd: Path, env: Mapping[str, str] | None = None) -> str:
    """Run an installer with the owner's own settings, such as a proxy or a mirror, and return its output."""
    try:
        return subprocess.run(
            command,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_TOOL_SECONDS,
            check=True,
        ).stdout
    except subprocess.TimeoutExpired as error:
        raise _offline(str(error)) from error
    except subprocess.CalledProcessError as error:
        detail = error.stderr.strip()[-2000:]
        if any(sign in error.stderr for sign in _OFFLINE_SIGNS):
            raise _offline(detail) from error
        message = say("The runtime's packages could not be installed. `viva doctor` shows the details.")
        raise SandboxError("runtime-failed", message, detail) from error


def _offline(detail: str) -> SandboxError:
    message = say(
        "The runtime could not be downloaded. Its first use needs the internet: check the connection and try again."
    )
    return SandboxError("offline", message, detail)


def run_uv(*arguments: str | Path, cwd: Path) -> str:
    from uv import find_uv_bin

    # Copies, not links into uv's own cache, whose permissions are not Viva's to change.
    return run_tool([find_uv_bin(), *arguments], cwd, {"UV_LINK_MODE": "copy", "UV_PYTHON_DOWNLOADS": "never"})
