"""Who in a group is ready for the exam, and which misconceptions its members hold."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from typing import Literal

from sqlmodel import Session, col, func, select

from app.accounts.models import User
from app.bank.decks import INTERVIEW, built_in_decks
from app.bank.schema import Misconception
from app.db import now, upsert
from app.groups.models import HeldMisconception, ProgressSummary, SavedProgress
from app.groups.service import Member
from app.plan.agenda import WITHOUT_A_DATE
from app.plan.material import material_of, today_in
from app.plan.models import ExamDate
from app.plan.readiness import readiness_of
from app.practice.models import Attempt
from app.practice.progress import latest_in_any_part
from app.workbench.checks.models import Check
from app.workbench.checks.service import proved_tasks

Concern = Literal["exam_is_near", "failed_last_mock", "stopped_practising"]

MAX_MISCONCEPTIONS = 5
WEEK = timedelta(days=7)
READY_PERCENT = 60

# Summaries last longer in a larger group, so that keeping them costs the same whatever its size.
_KEPT_FOR_EACH_MEMBER = timedelta(seconds=5)
_MAX_UPDATED_AT_ONCE = 10


@dataclass(frozen=True)
class MemberProgress:
    member: Member
    summary: ProgressSummary
    exam: date | None
    days_left: int | None
    """Negative once the exam has passed."""
    last_practice: datetime | None

    @property
    def percent(self) -> int:
        return self.summary.readiness[-1]

    @property
    def has_taken_the_exam(self) -> bool:
        return self.days_left is not None and self.days_left < 0

    @property
    def concerns(self) -> list[Concern]:
        found: dict[Concern, bool] = {
            "exam_is_near": self.days_left is not None and self.days_left <= WEEK.days and self.percent < READY_PERCENT,
            "failed_last_mock": self.summary.passed_last_mock is False,
            "stopped_practising": (self.last_practice or self.member.membership.joined_at) < now() - WEEK,
        }
        return [] if self.has_taken_the_exam else [concern for concern, holds in found.items() if holds]

    @property
    def need_of_help(self) -> tuple[int, float]:
        """The number of concerns, then the readiness still to gain each day."""
        if self.has_taken_the_exam:
            return -1, 0
        days = WITHOUT_A_DATE.days if self.days_left is None else max(self.days_left, 1)
        return len(self.concerns), (100 - self.percent) / days


@dataclass(frozen=True)
class GroupProgress:
    rows: list[MemberProgress]
    """Those who need help most come first."""
    outdated: list[Member]

    @property
    def misconceptions(self) -> list[tuple[HeldMisconception, int]]:
        """The commonest, each with the number of members who hold it."""
        held = Counter(each for row in self.rows for each in row.summary.misconceptions)
        return sorted(held.items(), key=lambda pair: (-pair[1], pair[0].question))[:MAX_MISCONCEPTIONS]


def group_progress(session: Session, members: Sequence[Member], zone: tzinfo) -> GroupProgress:
    """Return the saved progress of those who agreed to share it."""
    sharing = {each.id: each for each in members if each.membership.shares_scores and each.membership.shares_progress}
    if not sharing:
        return GroupProgress([], [])
    answered = select(func.max(Attempt.finished_at)).where(Attempt.user_id == User.id).scalar_subquery()
    checked = select(func.max(Check.created_at)).where(Check.user_id == User.id).scalar_subquery()
    found = (
        select(SavedProgress, col(ExamDate.day), answered, checked)
        .join_from(User, SavedProgress)
        .outerjoin(ExamDate, col(ExamDate.user_id) == User.id)
        .where(col(User.id).in_(sharing))
    )
    rows, current = [], set()
    for saved, exam, *practised in session.exec(found):
        days_left = (exam - today_in(zone)).days if exam else None
        last_practice = max(filter(None, practised), default=None)
        rows.append(MemberProgress(sharing[saved.user_id], saved.summary, exam, days_left, last_practice))
        if now() - saved.saved_at < _KEPT_FOR_EACH_MEMBER * len(sharing):
            current.add(saved.user_id)
    rows.sort(key=lambda row: row.need_of_help, reverse=True)
    return GroupProgress(rows, [member for member in sharing.values() if member.id not in current])


def update_some(session: Session, outdated: Sequence[Member], zone: tzinfo) -> None:
    """Work out a few members' summaries anew. The page asks again until none is outdated."""
    # All the reading comes first, since a write holds SQLite's lock until the request ends.
    summaries = {member.id: _summarise(session, member.user, zone) for member in outdated[:_MAX_UPDATED_AT_ONCE]}
    for user_id, summary in summaries.items():
        row = upsert(SavedProgress, user_id=user_id, summary=summary, saved_at=now())
        session.exec(row.on_conflict_do_update(index_elements=["user_id"], set_=dict(row.excluded)))


def _summarise(session: Session, user: User, zone: tzinfo) -> ProgressSummary:
    material = material_of(session, user, zone)
    days = [material.today - timedelta(days=ago) for ago in range(WEEK.days, -1, -1)]
    return ProgressSummary(
        readiness=[readiness_of(material, day).percent for day in days],
        proved_builds=len(proved_tasks(session, user)),
        passed_last_mock=material.mocks[0].passed if material.mocks else None,
        misconceptions=_misconceptions(session, user),
    )


def _misconceptions(session: Session, user: User) -> list[HeldMisconception]:
    """Return those that the member's latest answers state. Answering the question rightly takes one away."""
    held = {}
    for answer in latest_in_any_part(session, user, INTERVIEW):
        for point in answer.mark.points if answer.mark else []:
            if point.status == "contradicted" and point.misconception is not None:
                wrong = answer.asked.misconceptions[point.misconception]
                # An export can hold any words, and these go before the whole group as the deck's.
                if not answer.imported or wrong in _misconceptions_of(answer.question):
                    held[wrong.claim] = HeldMisconception(
                        question=answer.question, claim=wrong.claim, correction=wrong.correction
                    )
    return list(held.values())


def _misconceptions_of(question_id: str) -> list[Misconception]:
    questions = [each for each in built_in_decks()[INTERVIEW].questions if each.id == question_id]
    return [wrong for question in questions for part in question.parts for wrong in part.misconceptions]
