"""Writes and reads a project's timeline. Callers check access."""

from collections.abc import Collection, Sequence

from sqlmodel import Session, col, select, update

from app.db import now, upsert
from app.jobs.events import announce
from app.language import Text
from app.workbench.checks.models import Check
from app.workbench.evidence.models import Entry, Timeline
from app.workbench.evidence.moments import Checked, Erased, Full, Moment, Notice, Timed
from app.workbench.projects.models import Project

MAX_MB = 32
MAX_BYTES = MAX_MB * 2**20
_ROW_BYTES = 100
_PAGE_SIZE = 1000


def lock(session: Session, project_id: str) -> Timeline:
    """Return the timeline, locked against other writers until the transaction ends."""
    take = upsert(Timeline, project_id=project_id, length=0, size=0)
    session.exec(take.on_conflict_do_update(index_elements=["project_id"], set_={"length": Timeline.length}))
    return session.get_one(Timeline, project_id, populate_existing=True)


def size_of(moment: Moment) -> int:
    """Return roughly how many bytes its entry takes."""
    return _ROW_BYTES + len(moment.model_dump_json().encode())


def append(session: Session, project_id: str, moments: Sequence[Timed]) -> None:
    timeline = lock(session, project_id)
    for at, moment in moments:
        if timeline.size < MAX_BYTES:
            timeline.size += size_of(moment)
            kept = [moment] if timeline.size < MAX_BYTES else [moment, Full()]
        else:
            kept = [moment] if isinstance(moment, Checked | Notice) else []
        for one in kept:
            timeline.length += 1
            session.add(Entry(project_id=project_id, number=timeline.length, at=at, kind=one.kind, moment=one))
    session.flush()


def append_now(session: Session, project_id: str, moments: Sequence[Moment]) -> None:
    append(session, project_id, [(now(), moment) for moment in moments])


def notify(session: Session, project: Project, text: Text) -> None:
    """Show a short message to the user who is building, on their page and in each `viva shell` of the project."""
    append_now(session, project.id, [Notice(text=text)])
    announce(session, project.user_id, project.id)


def erase(session: Session, project_id: str) -> None:
    """Delete all that was recorded but the checks. Entries keep their numbers, which open replays count on."""
    timeline = lock(session, project_id)
    recorded = update(Entry).where(col(Entry.project_id) == project_id, col(Entry.kind) != "checked")
    session.exec(recorded.values(kind="erased", moment=Erased()))
    timeline.size = 0
    session.flush()
    append_now(session, project_id, [Erased()])


def entries_after(session: Session, project_id: str, number: int) -> Sequence[Entry]:
    """Return the next page of entries after `number`. Call again until it is empty."""
    later = select(Entry).where(Entry.project_id == project_id, Entry.number > number)
    return session.exec(later.order_by(col(Entry.number)).limit(_PAGE_SIZE)).all()


def entries_of(session: Session, project_id: str, kinds: Collection[str], after: int = 0) -> Sequence[Entry]:
    some = select(Entry).where(Entry.project_id == project_id, Entry.number > after, col(Entry.kind).in_(kinds))
    return session.exec(some.order_by(col(Entry.number))).all()


def checks_on(session: Session, project_id: str) -> dict[str, Check]:
    """Return the timeline's checks by id. Whoever may see the timeline may see these."""
    moments = [entry.moment for entry in entries_of(session, project_id, ["checked"])]
    ids = [moment.check_id for moment in moments if isinstance(moment, Checked)]
    return {check.id: check for check in session.exec(select(Check).where(col(Check.id).in_(ids)))}
