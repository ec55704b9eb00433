"""Starting bubblewrap as nobody when Viva runs as root, for whom the kernel ignores the cap on processes."""

import ctypes
import os
import shutil
import stat
from pathlib import Path

NOBODY = 65534

_CLONE_NEWNS = 0x20000
_MS_BIND, _MS_REC, _MS_SLAVE = 0x1000, 0x4000, 0x80000
_STAGE = Path("/tmp")


def as_nobody(program: Path) -> list[str]:
    # Popen(user=...) would have to fork all of Viva's memory; this way it can use vfork.
    if not (setpriv := shutil.which("setpriv")):
        raise FileNotFoundError("setpriv, from util-linux, is not installed")
    return [setpriv, f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups", "--", str(program)]


def reachable_by_nobody(paths: list[Path]) -> list[Path]:
    """Return paths to the same files that the user `nobody` can reach.

    Those under a closed folder such as /root are mounted afresh, in a mount namespace that only the calling
    thread and its children see. No permission on the host changes.
    """
    closed = [path for path in paths if not all(parent.stat().st_mode & stat.S_IXOTH for parent in path.parents)]
    if not closed:
        return paths
    _call("unshare", _CLONE_NEWNS)
    os.umask(0o022)  # unsharing gave this thread a umask of its own
    _mount("none", Path("/"), _MS_REC | _MS_SLAVE)
    covered = [path for path in paths if path in closed or path.is_relative_to(_STAGE.resolve())]
    handles = {path: os.open(path, os.O_PATH) for path in covered}
    staged = {path: _STAGE / str(handle) for path, handle in handles.items()}
    try:
        _mount("tmpfs", _STAGE, 0, b"tmpfs")
        for path, handle in handles.items():
            if stat.S_ISDIR(os.fstat(handle).st_mode):
                staged[path].mkdir()
            else:
                staged[path].touch()
            _mount(f"/proc/self/fd/{handle}", staged[path], _MS_BIND | _MS_REC)
    finally:
        for handle in handles.values():
            os.close(handle)
    return [staged.get(path, path) for path in paths]


def _mount(source: str, target: Path, flags: int, kind: bytes | None = None) -> None:
    _call("mount", os.fsencode(source), bytes(target), kind, ctypes.c_ulong(flags), None)


def _call(function: str, *arguments: object) -> None:
    if getattr(ctypes.CDLL(None, use_errno=True), function)(*arguments):
        errno = ctypes.get_errno()
        raise OSError(errno, f"{function}: {os.strerror(errno)}")
