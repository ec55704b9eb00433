"""Holds a stream or a socket open, and sees whether a change closes it."""

from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event
from unittest.mock import patch

from app.live import access

PATIENCE_SECONDS = 30


def follow(client, rule):
    """Return when Viva closes the connection."""
    if rule.method != "SOCKET":
        client.request(rule.method, rule.url, **rule.options)
        return
    with client.websocket_connect(rule.url, **rule.options) as socket:
        while socket.receive()["type"] != "websocket.close":
            pass


def ends_after(site, client, rule, change):
    """Whether the connection stays open through one check of its access, and closes after `change(client)`."""
    has_access, passed_a_check = access.has_access, Event()

    def noting_passes(connection):
        if allowed := has_access(connection):
            passed_a_check.set()
        return allowed

    site.closing.clear()
    pool = ThreadPoolExecutor(1)
    try:
        with patch.multiple(access, RECHECK_SECONDS=0.02, has_access=noting_passes):
            following = pool.submit(follow, client, rule)
            was_open = passed_a_check.wait(PATIENCE_SECONDS) and not following.done()
            change(client)
            return was_open and following in wait([following], PATIENCE_SECONDS).done and not following.exception()
    finally:
        site.closing.set()
        pool.shutdown(wait=False)
