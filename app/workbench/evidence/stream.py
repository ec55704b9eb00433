"""Sends a timeline to the replay, and goes on sending as it grows."""

import json
from collections.abc import AsyncIterator

import anyio
from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse, format_sse_event
from sqlalchemy.exc import DBAPIError

from app.site import Site
from app.workbench.evidence.timeline import entries_after

MIN_POLL_SECONDS, MAX_POLL_SECONDS = 0.05, 0.5
"""A timeline is read less often the longer it stays still."""


def timeline_stream(site: Site, project_id: str, request: Request) -> EventSourceResponse:
    """Each event is a list of entries, and an empty list says that the reader has caught up.

    With `?once`, the stream ends there, so that it passes a proxy that holds streams back.
    The caller has made sure that the reader may see the project.
    """

    def read(after: int) -> tuple[int, str]:
        with site.sessions() as session:
            entries = entries_after(session, project_id, after)
        shown = [{"number": one.number, "at": one.at.timestamp(), **one.moment.model_dump()} for one in entries]
        return after + len(entries), json.dumps(shown, ensure_ascii=False)

    async def stream(after: int) -> AsyncIterator[bytes]:
        caught_up, pause = False, MIN_POLL_SECONDS
        while not site.closing.is_set():
            try:
                last, entries = await run_in_threadpool(read, after)
            except DBAPIError:
                return  # The page asks again.
            if last > after or not caught_up:
                yield format_sse_event(id=str(last), data_str=entries, retry=1000)
            if last == after:
                if "once" in request.query_params:
                    return
                caught_up = True
                await anyio.sleep(pause)
            pause = min(pause * 1.2, MAX_POLL_SECONDS) if last == after else MIN_POLL_SECONDS
            after = last

    seen = request.headers.get("last-event-id", "")
    return EventSourceResponse(stream(int(seen[:9]) if seen.isdecimal() else 0))
