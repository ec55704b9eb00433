"""The life of a job row: requested, leased, then finished, failed or taken back."""

from collections.abc import Collection, Sequence
from datetime import timedelta
from typing import Any

from sqlalchemy import ColumnElement
from sqlalchemy.orm import aliased
from sqlmodel import Session, and_, col, delete, func, select, update

from app.common.tunnelled import came_through_tunnel
from app.db import new_id, now, upsert
from app.jobs.events import announce
from app.jobs.models import Job, Queue
from app.language import Text
from app.messages import Refusal, say

LEASE = timedelta(seconds=15)
MAX_CRASHES = 3
# For one user. Each is above what one answer, or the end of one mock interview, asks for at once.
MAX_WAITING = {Queue.SPEECH: 50, Queue.MARKING: 200, Queue.CHECKS: 20}
CHANNEL = "viva_jobs"
# Keys of a session's `info`.
QUEUES_TO_WAKE = "queues_to_wake"
FOLLOWS_UP = "follows_up"

WAITING = and_(col(Job.lease).is_(None), col(Job.failure).is_(None))
_UNLEASED: dict[str, Any] = {"lease": None, "leased_until": None, "preparing": None}


class LeaseLost(Exception):
    """The job was taken back, so this run's result must not be kept."""


def request_job(
    session: Session, queue: Queue, subject_id: str, user_id: str, *, kind: str = "", retry: bool = True
) -> None:
    """Have the work done once `session` commits. A job that has failed is tried again, unless `retry` is off."""
    # Work that follows from other work does not count toward the limit.
    if FOLLOWS_UP not in session.info:
        _require_room(session, queue, subject_id, user_id)
    asked = {"kind": kind, **_tunnel_mark()}
    job = upsert(Job, queue=queue, subject_id=subject_id, user_id=user_id, requested_at=now(), turn=now(), **asked)
    again = {"requests": Job.requests + 1, **asked} | ({"failure": None, "deaths": 0} if retry else {})
    session.exec(job.on_conflict_do_update(index_elements=["queue", "subject_id"], set_=again))
    session.info.setdefault(QUEUES_TO_WAKE, set()).add(queue)
    if session.get_bind().dialect.name == "postgresql":
        session.exec(select(func.pg_notify(CHANNEL, queue.value)))


def _tunnel_mark() -> dict[str, Any]:
    """Return the values that mark a job as asked for through the tunnel. A later local request leaves the mark."""
    return {"through_tunnel": True} if came_through_tunnel() else {}


def _require_room(session: Session, queue: Queue, subject_id: str, user_id: str) -> None:
    theirs = session.exec(select(Job.subject_id).where(Job.queue == queue, Job.user_id == user_id, WAITING)).all()
    if len(theirs) >= MAX_WAITING[queue] and subject_id not in theirs:
        raise Refusal(say("Viva is still working on much that you sent. Wait for some of it, then try again."), 429)


def cancel_job(session: Session, queue: Queue, subject_id: str) -> None:
    """Delete the job. If it is running, its result will be dropped."""
    session.exec(delete(Job).where(col(Job.queue) == queue, col(Job.subject_id) == subject_id))


def jobs_on(session: Session, subject_ids: Collection[str]) -> dict[str, Job]:
    """Return the unfinished jobs, failed ones included, by their subject."""
    return {job.subject_id: job for job in session.exec(select(Job).where(col(Job.subject_id).in_(subject_ids)))}


def running_jobs(session: Session, queue: Queue) -> Sequence[Job]:
    return session.exec(select(Job).where(Job.queue == queue, col(Job.lease).is_not(None))).all()


def lease_next(session: Session, queue: Queue, *, one_each: bool = False) -> Job | None:
    """Take a waiting job. Users take turns, so that one's backlog delays another's job by at most one of theirs.

    With `one_each`, a user who has a job running is passed over, and so cannot fill every thread.
    """
    waiting = and_(col(Job.queue) == queue, WAITING)
    free = select(Job.subject_id).where(waiting).with_for_update(skip_locked=True)
    other = aliased(Job)
    busy = select(other.user_id).where(other.queue == queue, col(other.lease).is_not(None))
    eligible = free.where(col(Job.user_id).not_in(busy)) if one_each else free
    first = eligible.order_by(col(Job.turn), col(Job.requested_at)).limit(1).scalar_subquery()
    take = update(Job).where(waiting, col(Job.subject_id) == first).values(lease=new_id(), leased_until=now() + LEASE)
    job: Job | None = session.scalar(take.returning(Job))
    if job:
        theirs = col(Job.subject_id).in_(free.where(Job.user_id == job.user_id))
        session.exec(update(Job).where(waiting, theirs).values(turn=now()))
    return job


def _held(job: Job) -> ColumnElement[bool]:
    return col(Job.lease) == job.lease


def finish(session: Session, job: Job) -> None:
    if not session.exec(delete(Job).where(_held(job), col(Job.requests) == job.requests)).rowcount:
        to_the_back = update(Job).where(_held(job)).values(requested_at=now(), turn=now(), deaths=0, **_UNLEASED)
        if not session.exec(to_the_back).rowcount:
            raise LeaseLost
    announce(session, job.user_id, job.subject_id)


def fail(session: Session, job: Job, failure: Text) -> None:
    # A request made meanwhile has new input, and gets a try of its own.
    session.exec(update(Job).where(_held(job), col(Job.requests) == job.requests).values(failure=failure))
    if session.exec(update(Job).where(_held(job)).values(**_UNLEASED)).rowcount:
        announce(session, job.user_id, job.subject_id)


def note_preparing(session: Session, job: Job, fraction: float | None) -> None:
    session.exec(update(Job).where(_held(job)).values(preparing=fraction))
    announce(session, job.user_id, job.subject_id)


def renew(session: Session, jobs: Collection[Job]) -> None:
    for job in jobs:
        session.exec(update(Job).where(_held(job)).values(leased_until=now() + LEASE))


def release(session: Session, jobs: Collection[Job]) -> None:
    for job in jobs:
        session.exec(update(Job).where(_held(job)).values(**_UNLEASED))


def free_expired_leases(session: Session) -> None:
    """Free the jobs of workers that died. One that keeps killing its worker fails for good."""
    expired = update(Job).where(col(Job.leased_until) < now()).values(deaths=Job.deaths + 1, **_UNLEASED)
    for job in session.scalars(expired.returning(Job)).all():
        if job.deaths >= MAX_CRASHES:
            job.failure = say("Viva stopped three times while working on this. What you sent is safe. Try again.")
            announce(session, job.user_id, job.subject_id)


def queues_with_work(session: Session) -> set[Queue]:
    return {Queue(name) for name in session.exec(select(Job.queue).where(WAITING).distinct())}


def retry_failed(session: Session) -> None:
    """Queue every user's failed jobs again, after the owner has fixed the cause."""
    failed = update(Job).where(col(Job.failure).is_not(None)).values(failure=None, deaths=0, requested_at=now())
    for job in session.scalars(failed.values(**_tunnel_mark()).returning(Job)):
        announce(session, job.user_id, job.subject_id)
