"""The site's pool of warm sandboxes. It stays empty until someone is about to have code checked."""

import importlib
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from app.livecheck.transports.stdout_watch import helper_files
from app.sandbox import WarmPool
from app.site import Site


@contextmanager
def keeping_sandboxes_warm(site: Site) -> Iterator[None]:
    """Give the site a pool during the block. It is for a process that runs checks."""
    size = site.settings.warm_sandboxes
    site.warm_pool = pool = WarmPool(size, site.settings.cache_dir, helper_files()) if size else None
    try:
        yield
    finally:
        site.warm_pool = None
        if pool:
            pool.close()


def expect_check(site: Site) -> None:
    """Get ready in the background, because someone has opened a page that can start a check in the sandbox."""
    if site.warm_pool:
        site.warm_pool.fill()
        _import_engine()


@cache
def _import_engine() -> None:
    """Import Viva's own side of a check, which takes as long as a cold start."""

    def load() -> None:
        importlib.import_module("app.livecheck.engine")
        importlib.import_module("app.livecheck.server.exam")

    threading.Thread(target=load, name="import-engine", daemon=True).start()
