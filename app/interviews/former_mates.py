"""Ending an examiner's part in a mock interview when they no longer share a group with its candidate."""

from collections.abc import Collection

from sqlmodel import Session, col, select

from app.accounts.memberships import may_examine
from app.accounts.models import User
from app.interviews.conduct import seal_closed_answers
from app.interviews.models import Mock
from app.interviews.service import get_mock_to_change
from app.interviews.turns import clock


def dismiss_former_mates(session: Session, user_ids: Collection[str]) -> None:
    """Make Viva the examiner of each unreleased mock between two of these users who now share no group."""
    between = select(Mock.id, Mock.candidate_id, User).join(User, col(User.id) == Mock.examiner_id)
    between = between.where(col(Mock.candidate_id).in_(user_ids), col(Mock.examiner_id).in_(user_ids))
    for mock_id, candidate_id, examiner in session.exec(between.where(col(Mock.released_at).is_(None))).all():
        if candidate_id and not may_examine(session, examiner, candidate_id):
            mock = get_mock_to_change(session, examiner, mock_id, "examiner")
            if mock.paused_at and mock.current:
                clock.resume(session, mock)
            mock.examiner_id = None
            if mock.ended_at:
                seal_closed_answers(session, mock)
