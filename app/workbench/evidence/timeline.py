"""Writes and reads a project's timeline. Callers check access."""

from collections.abc import Collection, Sequence
from datetime import datetime

from sqlmodel import Session, col, select

from app.db import now, upsert
from app.workbench.checks.models import Check
from app.workbench.evidence.models import Entry, Timeline
from app.workbench.evidence.moments import Checked, Full, Moment

MAX_MB = 32
MAX_BYTES = MAX_MB * 2**20
_ROW_BYTES = 100
_PAGE_SIZE = 1000

Timed = tuple[datetime, Moment]


def append(session: Session, project_id: str, moments: Sequence[Timed]) -> None:
    take = upsert(Timeline, project_id=project_id, length=0, size=0)
    session.exec(take.on_conflict_do_update(index_elements=["project_id"], set_={"length": Timeline.length}))
    timeline = session.get_one(Timeline, project_id, populate_existing=True)
    for at, moment in moments:
        if timeline.size < MAX_BYTES:
            timeline.size += _ROW_BYTES + len(moment.model_dump_json().encode())
            kept = [moment] if timeline.size < MAX_BYTES else [moment, Full()]
        else:
            kept = [moment] if isinstance(moment, Checked) else []
        for one in kept:
            timeline.length += 1
            session.add(Entry(project_id=project_id, number=timeline.length, at=at, kind=one.kind, moment=one))
    session.flush()


def append_now(session: Session, project_id: str, moments: Sequence[Moment]) -> None:
    append(session, project_id, [(now(), moment) for moment in moments])


def entries_after(session: Session, project_id: str, number: int) -> Sequence[Entry]:
    """Return the next page of entries after `number`. Call again until it is empty."""
    later = select(Entry).where(Entry.project_id == project_id, Entry.number > number)
    return session.exec(later.order_by(col(Entry.number)).limit(_PAGE_SIZE)).all()


def entries_of(session: Session, project_id: str, kinds: Collection[str]) -> Sequence[Entry]:
    some = select(Entry).where(Entry.project_id == project_id, col(Entry.kind).in_(kinds))
    return session.exec(some.order_by(col(Entry.number))).all()


def checks_on(session: Session, project_id: str) -> dict[str, Check]:
    """Return the timeline's checks by id. Whoever may see the timeline may see these."""
    moments = [entry.moment for entry in entries_of(session, project_id, ["checked"])]
    ids = [moment.check_id for moment in moments if isinstance(moment, Checked)]
    return {check.id: check for check in session.exec(select(Check).where(col(Check.id).in_(ids)))}
