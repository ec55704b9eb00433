"""Deletes what has expired, for as long as the site runs."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from app.hosting.deletion import delete_some_expired
from app.hosting.importing.uploads import discard_abandoned_uploads
from app.site import Site
from app.storage.engines import truncate_wal

logger = logging.getLogger(__name__)

_EVERY_SECONDS = 3600
_BETWEEN_BATCHES_SECONDS = 0.2


@contextmanager
def run_housekeeping(site: Site) -> Iterator[None]:
    """Delete expired data in a background thread during the block."""
    stopping = threading.Event()

    def clean_up() -> None:
        more = True
        while not stopping.wait(_BETWEEN_BATCHES_SECONDS if more else _EVERY_SECONDS):
            try:
                with site.sessions.begin() as session:
                    more = delete_some_expired(session)
                discard_abandoned_uploads(site.settings)
                truncate_wal(site.engine)
            except Exception:
                logger.exception("Old audio was not deleted, and will be tried again")
                more = False

    thread = threading.Thread(target=clean_up, name="housekeeping", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
