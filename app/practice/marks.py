"""Adding marks to an answer."""

from collections.abc import Collection

from sqlmodel import Session, func, select

from app.accounts.models import User
from app.db import now
from app.grading.grade import Grade, PointMark, Status
from app.messages import BadRequest
from app.practice.models import Attempt, Kind, Mark, Source
from app.practice.service import require_answered


def _ticked(attempt: Attempt, covered: Collection[str], contradicted: Collection[str]) -> list[PointMark]:
    if not {*covered, *contradicted} <= {point.id for point in attempt.asked.points}:
        raise BadRequest

    def status(point_id: str) -> Status:
        return "covered" if point_id in covered else "contradicted" if point_id in contradicted else "missing"

    return [PointMark(id=point.id, status=status(point.id)) for point in attempt.asked.points]


def mark_own_answer(attempt: Attempt, covered: Collection[str], contradicted: Collection[str]) -> None:
    require_answered(attempt)
    points = _ticked(attempt, covered, contradicted)
    if attempt.own_mark is None or attempt.own_mark.points != points:
        attempt.add_mark(Source.SELF, points)


def withdraw_own_mark(attempt: Attempt) -> None:
    """Take back the candidate's own mark, so that the automatic one counts again."""
    for mark in attempt.current_marks:
        if mark.source == Source.SELF:
            mark.withdrawn = True


def mark_as_examiner(attempt: Attempt, examiner: User, covered: Collection[str], contradicted: Collection[str]) -> None:
    """Record another person's mark. Drafts are allowed, because examiners tick while the candidate speaks."""
    points = _ticked(attempt, covered, contradicted)
    latest = attempt.examiner_mark
    # The same again is a double click, or a request whose reply was lost.
    if not latest or (latest.examiner_id, latest.points, latest.text) != (examiner.id, points, attempt.text):
        attempt.add_mark(Source.EXAMINER, points, version=examiner.shown_name, examiner_id=examiner.id)


def keep_grade(attempt: Attempt, grade: Grade) -> None:
    """Store a grader's result as a mark."""
    details = grade.model_dump(include={"probe", "coaching", "fallback_reason", "cost_usd"})
    # Nothing is asked about a probe, so its best guess stands.
    details["settled"] = grade.settled or attempt.kind == Kind.PROBE
    attempt.add_mark(Source(grade.grader), list(grade.points), version=grade.grader_version, **details)


def spent_today_usd(session: Session) -> float:
    """Return what the language model has cost since midnight UTC, for all users."""
    midnight = now().replace(hour=0, minute=0, second=0, microsecond=0)
    return session.exec(select(func.sum(Mark.cost_usd)).where(Mark.created_at >= midnight)).one() or 0
