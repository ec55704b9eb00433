"""Puts what a `viva shell` recorded on its project's timeline, once, however often it is sent."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import PurePosixPath

from sqlmodel import Session

from app.db import now
from app.jobs.events import announce
from app.livecheck.project.source_tree import runtime_of
from app.messages import BadRequest
from app.sandbox.workspace.snapshot import MAX_FILES, MAX_PROJECT_BYTES
from app.shell.models import ShellSeat
from app.shell.protocol import FilesChanged, Recorded, RecordReceipt, RecordUpdate
from app.shell.seats import TOKEN_LIFETIME
from app.workbench.evidence import timeline
from app.workbench.evidence.models import Timeline
from app.workbench.evidence.moments import Closed, Grew, Joined, Moment, Notice, Opened, Pasted, Paused, Timed, Typed
from app.workbench.projects.models import Project
from app.workbench.projects.service import Files, save_files, saved_files

HEARTBEAT = timedelta(seconds=5)
_COMPILED = {"dist", "build"}


def receive(session: Session, seat: ShellSeat, update: RecordUpdate) -> RecordReceipt:
    project = session.get_one(Project, seat.project_id)
    arrived, state = now(), seat.state
    moments: list[Timed] = []
    for item in update.items:
        if item.number <= seat.received:
            continue
        seat.received = item.number
        age = min(timedelta(seconds=max(update.sent_at - item.at, 0)), TOKEN_LIFETIME)
        if _is_taken(seat, project, item.what, arrived - age):
            moments += [(arrived - age, moment) for moment in _apply(session, seat, project, item.what)]
    if moments:
        timeline.append(session, project.id, moments)
    if seat.state != state:
        announce(session, project.user_id, project.id)
    if update.items or arrived - seat.seen_at > HEARTBEAT:
        seat.seen_at = arrived
    length = session.get_one(Timeline, project.id).length
    after = length if update.notices_after is None else update.notices_after
    news = [
        entry.moment for entry in timeline.entries_of(session, project.id, ["notice"], after) if entry.number <= length
    ]
    return RecordReceipt(
        received=seat.received,
        is_over=bool(project.closes_at and project.closes_at < arrived),
        notices=[moment.text for moment in news if isinstance(moment, Notice)],
        timeline_length=length,
    )


def _is_taken(seat: ShellSeat, project: Project, what: Recorded, at: datetime) -> bool:
    """Return whether to keep an item. What was done in time counts, however late it arrives."""
    if seat.state in ("invited", "ended"):
        return seat.state == "invited" and isinstance(what, Joined)
    return isinstance(what, Closed) or project.closes_at is None or at <= project.closes_at


def _apply(session: Session, seat: ShellSeat, project: Project, what: Recorded) -> list[Moment]:
    match what:
        case FilesChanged():
            return _save(session, project, what)
        case Typed() | Pasted():
            return [what]
        case Joined():
            seat.state = "recording"
        case Paused(paused=paused):
            seat.state = "paused" if paused else "recording"
        case Closed():
            seat.state = "ended"
    return [what.model_copy(update={"tab": seat.tab})]


def _save(session: Session, project: Project, change: FilesChanged) -> list[Moment]:
    old = saved_files(session, project.id)
    merged = {**old, **change.changed} if change.watched else change.changed
    new = {path: content for path, content in merged.items() if content is not None}
    if len(new) > MAX_FILES or sum(map(len, new.values())) > MAX_PROJECT_BYTES:
        raise BadRequest
    project.manifest, project.changed_at = change.manifest.model_dump_json(), now()
    edited = [path for path in new if _is_source(path) and new[path] != old.get(path)]
    shown = [Opened(path=path) for path in edited[-1:]]
    return [*save_files(session, project.id, old, new), *shown, *_growth(old, new, edited, watched=change.watched)]


def _is_source(path: str) -> bool:
    return runtime_of(path) is not None and _COMPILED.isdisjoint(PurePosixPath(path).parts)


def _growth(old: Files, new: Files, edited: list[str], *, watched: bool) -> Iterator[Grew]:
    known = set(old.values())  # A file that was renamed or copied brings no new code.
    for path in edited:
        if new[path] not in known and (added := _length(new[path]) - _length(old.get(path, b""))) > 0:
            yield Grew(path=path, characters=added, watched=watched)


def _length(content: bytes) -> int:
    return sum(map(len, content.decode(errors="replace").split()))
