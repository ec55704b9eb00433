"""A private file in the data folder, by which `viva shell` finds the Viva on this machine and shows whose it is."""

import secrets
import tempfile
from pathlib import Path

from pydantic import BaseModel, ValidationError

_FILE_NAME = "running.json"


class RunningHere(BaseModel):
    address: str
    fingerprint: str | None
    """Of its certificate, if it serves HTTPS itself."""
    key: str
    """New at each start. It lets its holder record the owner's builds, and do nothing else."""


def publish(data_dir: Path, address: str, fingerprint: str | None) -> None:
    running = RunningHere(address=address, fingerprint=fingerprint, key=secrets.token_urlsafe(24))
    data_dir.mkdir(parents=True, exist_ok=True, mode=0o700)
    # Only its owner can read a temporary file.
    with tempfile.NamedTemporaryFile(dir=data_dir, delete=False) as file:
        file.write(running.model_dump_json().encode())
    Path(file.name).replace(data_dir / _FILE_NAME)


def running_here(data_dir: Path) -> RunningHere | None:
    """Return the Viva that last started on this data folder. It may have stopped since."""
    try:
        return RunningHere.model_validate_json((data_dir / _FILE_NAME).read_bytes())
    except (OSError, ValidationError):
        return None
