"""Fills the small file system that the database is on, again and again."""

import shutil
import threading
import time
from contextlib import suppress
from pathlib import Path
from random import Random

from app.site import Site
from app.storage.engines import truncate_wal

MAX_SIZE = 2**30
"""A larger file system is probably a real disk, which must not be filled."""

_SECONDS_BETWEEN = (10, 40)
_SECONDS_FULL = (1, 8)


def small_disk(path: str) -> Path:
    if shutil.disk_usage(path).total > MAX_SIZE:
        raise ValueError(path)
    return Path(path)


def keep_filling(disk: Path, site: Site, enough: threading.Event, random: Random) -> int:
    """Returns how many times it was full."""
    filler, times = disk / "filler", 0
    while not enough.wait(random.uniform(*_SECONDS_BETWEEN)):
        # SQLite would go on writing in the room that its log already has.
        truncate_wal(site.engine)
        try:
            with filler.open("wb", buffering=0) as file, suppress(OSError):
                while file.write(bytes(2**20)):
                    pass
            time.sleep(random.uniform(*_SECONDS_FULL))
        finally:
            filler.unlink()
        times += 1
    return times
