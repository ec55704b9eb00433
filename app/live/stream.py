"""The stream that keeps a page current."""

from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import suppress
from weakref import WeakKeyDictionary

from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse, format_sse_event
from sqlalchemy.exc import DBAPIError

from app.jobs import events
from app.jobs.models import Event
from app.live.watcher import EventWatcher
from app.site import Site

_watchers: WeakKeyDictionary[Site, EventWatcher] = WeakKeyDictionary()


def event_stream(site: Site, user_ids: Collection[str], last_seen: int | None) -> EventSourceResponse:
    """Stream these users' events after number `last_seen`, or from now on if it is None."""
    watcher = _watchers.setdefault(site, EventWatcher())
    if last_seen is None:
        with site.sessions() as session:
            last_seen = events.latest_number(session)

    def read(after: int) -> Sequence[Event]:
        with site.sessions() as session:
            return events.events_after(session, user_ids, after)

    async def stream(after: int) -> AsyncIterator[bytes]:
        yield format_sse_event(id=str(after), retry=1000)
        # The page opens another stream when this one ends.
        with suppress(DBAPIError), watcher.subscribe(site, user_ids) as news:
            while not site.closing.is_set():
                for event in await run_in_threadpool(read, after):
                    after = event.id or after
                    yield format_sse_event(id=str(after), data_str=event.subject_id)
                await news.wait()

    return EventSourceResponse(stream(last_seen))
