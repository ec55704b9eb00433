"""The owner's agreement to run their own code unconfined where no sandbox can run.

It is a file and not a row, so that no restored backup carries it to another computer.
"""

from pathlib import Path

from anyio.from_thread import start_blocking_portal

from app.common.this_computer import local_dir, make_local_dir
from app.sandbox.confinement.box import probe
from app.settings import Settings


def runs_unconfined(settings: Settings) -> bool:
    """Return whether the owner's own code runs unconfined: by --no-sandbox, or by agreement while no sandbox works."""
    if settings.no_sandbox or not has_agreed(settings):
        return settings.no_sandbox
    with start_blocking_portal() as portal:  # The caller may be in an event loop.
        return portal.call(probe) is not None


def has_agreed(settings: Settings) -> bool:
    return _file(settings).exists()


def agree(settings: Settings) -> None:
    """Remember the agreement. Call it only for an answer that was typed in a terminal on this computer."""
    make_local_dir(settings.data_dir)
    _file(settings).touch()


def withdraw(settings: Settings) -> None:
    _file(settings).unlink(missing_ok=True)


def _file(settings: Settings) -> Path:
    return local_dir(settings.data_dir) / "unconfined-agreed"
