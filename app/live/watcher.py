"""Wakes a stream when its users have news, so that an idle page costs the server nothing."""

import asyncio
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from app.jobs import events
from app.site import Site

POLL_SECONDS = 0.25
"""How soon another process's events are seen. This process's own are seen as they commit."""


class Subscription:
    """One stream's interest in some users' events."""

    def __init__(self, user_ids: Collection[str]) -> None:
        self.user_ids = frozenset(user_ids)
        self._loop = asyncio.get_running_loop()
        self._woken = asyncio.Event()

    def wake(self) -> None:
        with suppress(RuntimeError):  # Its loop has ended.
            self._loop.call_soon_threadsafe(self._woken.set)

    async def wait(self) -> None:
        await self._woken.wait()
        self._woken.clear()


class EventWatcher:
    """Reads the latest event numbers for all of a process's streams, in a thread that runs while any is open."""

    def __init__(self) -> None:
        self._subscriptions: set[Subscription] = set()
        self._lock = threading.Lock()
        self._is_running = False
        self._seen = 0

    @contextmanager
    def subscribe(self, site: Site, user_ids: Collection[str]) -> Iterator[Subscription]:
        """Wake the subscription when these users have events, or the site is closing. It may wake needlessly."""
        subscription = Subscription(user_ids)
        with self._lock:
            self._subscriptions.add(subscription)
            if not self._is_running:
                self._is_running = True
                threading.Thread(target=self._run, args=[site], name="Events", daemon=True).start()
        try:
            yield subscription
        finally:
            with self._lock:
                self._subscriptions.remove(subscription)

    def _run(self, site: Site) -> None:
        while True:
            events.committed.wait(POLL_SECONDS)
            events.committed.clear()
            with self._lock:
                self._is_running = bool(self._subscriptions)
                if not self._is_running:
                    return
            with_news = self._users_with_news(site)
            with self._lock:
                for subscription in self._subscriptions:
                    if site.closing.is_set() or not subscription.user_ids.isdisjoint(with_news):
                        subscription.wake()

    def _users_with_news(self, site: Site) -> Collection[str]:
        try:
            with site.sessions() as session:
                latest = events.latest_numbers_after(session, self._seen)
        except (DBAPIError, PoolTimeout):
            return ()  # They are read at the next try.
        self._seen = max(latest.values(), default=self._seen)
        return latest
