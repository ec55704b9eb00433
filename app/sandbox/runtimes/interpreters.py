"""The interpreters on the host that a sandbox borrows."""

import sys
import sysconfig
from pathlib import Path


def host_python() -> Path:
    """Viva's own interpreter, outside any virtual environment."""
    return Path(getattr(sys, "_base_executable", sys.executable)).resolve()


def interpreter_paths(executable: Path) -> list[Path]:
    """What an interpreter needs to run. Its prefix may be a home's ~/.local, so the rest stays out of sight."""
    prefix = executable.parent.parent
    if prefix == Path("/usr"):
        return []
    return [executable, *(folder for name in ("lib", "lib64") if (folder := prefix / name).is_dir())]


def host_packages() -> list[Path]:
    """The folder of whatever the owner has installed into that interpreter."""
    base = str(host_python().parent.parent)
    folder = Path(sysconfig.get_path("purelib", "posix_prefix", {"base": base}))
    return [folder] if folder.is_dir() else []
