"""Whether the work in hand was asked for through the tunnel of `viva share`. Nothing may then run unconfined."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_through_tunnel = ContextVar("through_tunnel", default=False)


def came_through_tunnel() -> bool:
    """Return whether this request, or the one that asked for this job, came through the tunnel."""
    return _through_tunnel.get()


@contextmanager
def through_tunnel(did: bool = True) -> Iterator[None]:
    """Set the answer of `came_through_tunnel` for the block, and for the tasks and pool threads that it starts."""
    token = _through_tunnel.set(did)
    try:
        yield
    finally:
        _through_tunnel.reset(token)
