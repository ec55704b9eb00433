"""Which function does which kind of job. A feature declares its own, in a module named jobs.py."""

from collections.abc import Callable, Mapping

from sqlmodel import Session

from app.jobs.models import Job, Queue
from app.resources import import_all
from app.site import Site

Handler = Callable[[Site, Session, Job], None]
"""Does one job. What it adds to the session is committed with the job's end; raising Refusal fails the job."""

Handlers = Mapping[tuple[str, str], Handler]
"""By queue and kind."""

_declared: dict[tuple[str, str], Handler] = {}


def handles(queue: Queue, kind: str = "") -> Callable[[Handler], Handler]:
    """Register a job's handler. `kind` is stored in rows, so never rename one. A queue's main work has none."""

    def declare(handler: Handler) -> Handler:
        if _declared.setdefault((queue, kind), handler) is not handler:
            raise ValueError(f"The {queue} queue already has a handler for {kind!r}")
        return handler

    return declare


def declared_handlers() -> Handlers:
    import_all("jobs.py")
    return _declared
