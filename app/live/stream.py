"""The stream that keeps a page current."""

import time
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import suppress
from weakref import WeakKeyDictionary

import anyio
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse, format_sse_event
from sqlalchemy.exc import DBAPIError

from app.jobs import events
from app.jobs.models import Event
from app.site import Site

POLL_SECONDS = 0.05


class _EventPoller:
    """Tracks each user's latest event. One query serves all of a process's streams, however many pages are open."""

    def __init__(self) -> None:
        self.latest: dict[str, int] = {}
        self._seen = 0
        self._due = 0.0

    async def poll(self, site: Site) -> None:
        if time.monotonic() < self._due:
            return
        self._due = float("inf")
        try:
            news = await run_in_threadpool(self._read, site)
        finally:
            self._due = time.monotonic() + POLL_SECONDS / 2
        self.latest |= news
        self._seen = max(news.values(), default=self._seen)

    def _read(self, site: Site) -> dict[str, int]:
        with site.sessions() as session:
            return events.latest_numbers_after(session, self._seen)


_pollers: WeakKeyDictionary[Site, _EventPoller] = WeakKeyDictionary()


def event_stream(site: Site, user_ids: Collection[str], last_seen: int | None) -> EventSourceResponse:
    """Stream these users' events after number `last_seen`, or from now on if it is None."""
    poller = _pollers.setdefault(site, _EventPoller())
    if last_seen is None:
        with site.sessions() as session:
            last_seen = events.latest_number(session)

    def read(after: int) -> Sequence[Event]:
        with site.sessions() as session:
            return events.events_after(session, user_ids, after)

    async def stream(after: int) -> AsyncIterator[bytes]:
        yield format_sse_event(id=str(after), retry=1000)
        # The page opens another stream when this one ends.
        with suppress(DBAPIError):
            while not site.closing.is_set():
                await poller.poll(site)
                if (latest := max(poller.latest.get(user_id, 0) for user_id in user_ids)) > after:
                    for event in await run_in_threadpool(read, after):
                        after = event.id or after
                        yield format_sse_event(id=str(after), data_str=event.subject_id)
                    after = max(after, latest)
                await anyio.sleep(POLL_SECONDS)

    return EventSourceResponse(stream(last_seen))
