"""Where the owner's files about this computer are kept, and how to run `viva` on it from any folder."""

import os
import shutil
import sys
from pathlib import Path

import platformdirs


def local_dir(data_dir: Path) -> Path:
    """Return the folder for what belongs to the owner on this computer, and so is not in the database."""
    return data_dir / "this-computer"


def make_local_dir(data_dir: Path) -> Path:
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    local_dir(data_dir).mkdir(mode=0o700, exist_ok=True)
    return local_dir(data_dir)


def viva_command(data_dir: Path, *words: str) -> list[str]:
    """Return a `viva` command that needs no PATH, and finds `data_dir` without Viva's environment variables."""
    program = shutil.which("viva", path=Path(sys.executable).parent) or shutil.which("viva") or "viva"
    is_usual = data_dir == platformdirs.user_data_path("viva") and "XDG_DATA_HOME" not in os.environ
    return [program, *([] if is_usual else ["--data-dir", str(data_dir.absolute())]), *words]
