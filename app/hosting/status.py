"""What the owner needs to know to keep the site up. It shows nobody's words."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import text
from sqlmodel import Session, col, func, select

from app.accounts.models import User
from app.db import now
from app.jobs.models import Job, Queue
from app.jobs.service import WAITING
from app.practice.marks import spent_today_usd
from app.practice.models import Attempt, AudioChunk, Mark, Recording
from app.settings import Settings

_SHOWN = 10
_STALLED_AFTER = timedelta(minutes=2)
_LOW_DISK_BYTES = 2**30
_DATABASE_BYTES = {
    "sqlite": "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
    "postgresql": "SELECT pg_database_size(current_database())",
}


@dataclass(frozen=True)
class QueueStatus:
    name: Queue
    waiting: int
    running: int
    failed: int
    longest_wait: timedelta

    @property
    def is_stalled(self) -> bool:
        return not self.running and self.longest_wait > _STALLED_AFTER


@dataclass(frozen=True)
class Disk:
    database_bytes: int
    free_bytes: int | None
    """None when the database is PostgreSQL's, whose disk may be another machine's."""

    @property
    def is_low(self) -> bool:
        return self.free_bytes is not None and self.free_bytes < _LOW_DISK_BYTES


@dataclass(frozen=True)
class UsageByUser:
    total: float
    heaviest: list[tuple[User, float]]


@dataclass(frozen=True)
class Fallbacks:
    """The answers of the last 24 hours that the language model did not mark, for one reason."""

    reason: str
    count: int
    latest: datetime


@dataclass(frozen=True)
class SiteStatus:
    queues: list[QueueStatus]
    failed: Sequence[tuple[Job, User]]
    disk: Disk
    audio_bytes: UsageByUser
    usd_today: float
    usd_in_30_days: UsageByUser
    fallbacks: Sequence[Fallbacks] = ()


def status_of(session: Session, settings: Settings) -> SiteStatus:
    failed = select(Job, User).join(User).where(col(Job.failure).is_not(None)).order_by(col(Job.requested_at).desc())
    database_bytes = session.scalar(text(_DATABASE_BYTES[session.get_bind().dialect.name]))
    audio = _by_user(func.length(AudioChunk.data)).join(Recording).join(AudioChunk)
    spending = _by_user(col(Mark.cost_usd)).join(Mark).where(Mark.created_at > now() - timedelta(30), Mark.cost_usd > 0)
    return SiteStatus(
        queues=[_queue_status(session, name) for name in Queue],
        failed=session.exec(failed.limit(_SHOWN)).all(),
        disk=Disk(database_bytes, None if settings.database_url else shutil.disk_usage(settings.data_dir).free),
        audio_bytes=_use(session, audio),
        usd_today=spent_today_usd(session),
        usd_in_30_days=_use(session, spending),
        fallbacks=_fallbacks(session),
    )


def _fallbacks(session: Session) -> list[Fallbacks]:
    reason, latest = col(Mark.fallback_reason), func.max(Mark.created_at)
    recent = select(reason, func.count(), latest).where(reason.is_not(None), Mark.created_at > now() - timedelta(1))
    rows = session.exec(recent.group_by(reason).order_by(latest.desc()))
    return [Fallbacks(str(name), count, when) for name, count, when in rows]


def _queue_status(session: Session, name: Queue) -> QueueStatus:
    since: datetime | None
    counts = func.count().filter(WAITING), func.count(col(Job.lease)), func.count(col(Job.failure))
    waiting, running, failed, since = session.exec(
        select(*counts, func.min(Job.requested_at).filter(WAITING)).where(Job.queue == name)
    ).one()
    return QueueStatus(name, waiting, running, failed, now() - since if since else timedelta())


def _by_user(amount: Any) -> Any:
    return select(Attempt.user_id, func.sum(amount)).select_from(Attempt).group_by(Attempt.user_id)


def _use(session: Session, by_user: Any) -> UsageByUser:
    amounts: dict[str, float] = dict(session.exec(by_user).all())
    heaviest = sorted(amounts, key=lambda user_id: -amounts[user_id])[:_SHOWN]
    return UsageByUser(
        sum(amounts.values()), [(session.get_one(User, user_id), amounts[user_id]) for user_id in heaviest]
    )
