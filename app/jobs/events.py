"""Numbered event rows that tell live pages when to refresh."""

import threading
from collections.abc import Collection, Sequence
from datetime import timedelta

from sqlalchemy import event
from sqlmodel import Session, col, delete, func, select

from app.db import acquire_lock, now
from app.jobs.models import Event

# A page reloads its content whenever it connects, so it misses nothing when old events go.
KEPT_FOR = timedelta(minutes=10)
_ANNOUNCED, _INSERTED = "announced", "events inserted"

committed = threading.Event()
"""Set whenever this process has committed events."""


def announce(session: Session, user_id: str, subject_id: str) -> None:
    """Tell the user's open pages that this row has changed, once `session` commits."""
    session.info.setdefault(_ANNOUNCED, {})[user_id, subject_id] = None


@event.listens_for(Session, "before_commit")
def _insert_announced(session: Session) -> None:
    """Insert the events under a lock. Readers resume from the highest number, so numbers must commit in order."""
    if announced := session.info.pop(_ANNOUNCED, None):
        session.flush()
        acquire_lock(session.connection(), "events")
        session.add_all(Event(user_id=user_id, subject_id=subject_id) for user_id, subject_id in announced)
        session.info[_INSERTED] = True


@event.listens_for(Session, "after_commit")
def _signal_commit(session: Session) -> None:
    if session.info.pop(_INSERTED, False):
        committed.set()


def latest_number(session: Session) -> int:
    return session.exec(select(func.max(Event.id))).one() or 0


def latest_numbers_after(session: Session, number: int) -> dict[str, int]:
    """Return each user's latest event number, for those who have one above `number`."""
    later = select(Event.user_id, Event.id).where(col(Event.id) > number).order_by(col(Event.id))
    return {user_id: latest or 0 for user_id, latest in session.exec(later)}


def events_after(session: Session, user_ids: Collection[str], number: int) -> Sequence[Event]:
    theirs = select(Event).where(col(Event.user_id).in_(user_ids), col(Event.id) > number)
    return session.exec(theirs.order_by(col(Event.id))).all()


def forget_old_events(session: Session) -> None:
    session.exec(delete(Event).where(col(Event.created_at) < now() - KEPT_FOR))
