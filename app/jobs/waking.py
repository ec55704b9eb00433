"""Wakes workers for jobs that other processes request. A lost notice only means waiting for the next sweep."""

import logging
import threading
from collections.abc import Callable
from contextlib import closing

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from app.jobs.models import Queue
from app.jobs.service import CHANNEL

logger = logging.getLogger(__name__)


def listen_for_jobs(engine: Engine, wake: Callable[[Queue], None], stopping: threading.Event) -> None:
    """Call `wake` for each PostgreSQL NOTIFY, which is sent when a request commits on any machine."""
    import psycopg

    while not stopping.is_set():
        try:
            with closing(engine.raw_connection()) as pooled:
                listener = pooled.driver_connection
                assert isinstance(listener, psycopg.Connection)
                pooled.detach()
                listener.execute(f"LISTEN {CHANNEL}")
                listener.commit()
                while not stopping.is_set():
                    for notice in listener.notifies(timeout=0.5):
                        wake(Queue(notice.payload))
        except (DBAPIError, psycopg.Error):
            logger.warning("The database cannot be reached, and will be tried again")
            stopping.wait(2)
