"""Garbage collector tuning. Scanning imported modules slows the start by a quarter, and later stalls requests."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def freezing_gc() -> Iterator[None]:
    """Pause collection during the block, then exclude every existing object from later collections."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(20_000)  # More than a page makes, so that most of its objects are never examined.
        gc.enable()
