"""Finds the host's interpreter, and the paths that a sandbox must mount for an interpreter to run."""

import sys
import sysconfig
from pathlib import Path


def host_python() -> Path:
    """Viva's own interpreter, outside any virtual environment."""
    return Path(getattr(sys, "_base_executable", sys.executable)).resolve()


def interpreter_paths(executable: Path) -> list[Path]:
    """Return what an interpreter needs to run. The rest of its prefix, which may be ~/.local, stays hidden."""
    prefix = executable.parent.parent
    if prefix == Path("/usr"):
        return []
    return [executable, *(folder for name in ("lib", "lib64") if (folder := prefix / name).is_dir())]


def host_packages() -> list[Path]:
    """The folder of whatever the owner has installed into that interpreter."""
    base = str(host_python().parent.parent)
    folder = Path(sysconfig.get_path("purelib", "posix_prefix", {"base": base}))
    return [folder] if folder.is_dir() else []
