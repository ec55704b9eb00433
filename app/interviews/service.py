"""Finding mock interviews. Everything that a route shows or changes is found here first."""

from collections.abc import Collection, Sequence
from datetime import timedelta
from typing import Any, Literal

from sqlalchemy.orm import selectinload
from sqlmodel import Session, col, or_, select
from sqlmodel.sql.expression import SelectOfScalar

from app.accounts.models import User
from app.db import PAGE_SIZE, acquire_lock, now, one_page
from app.interviews.models import Mock, MockSet, Turn
from app.jobs.events import announce
from app.messages import NotFound, Refusal, say
from app.pages.urls import url_for
from app.practice.models import Attempt

STILL_COMING_FOR = timedelta(hours=2)
ONE_SITTING = timedelta(hours=12)
MAX_COMPARED = 60

Side = Literal["candidate", "examiner", "either", "conductor", "reader"]
"""The conductor is the examiner, or the candidate when alone. A reader may see the marks and the evidence."""


def _with(*path: Any) -> Any:
    option = selectinload(path[0])
    for step in path[1:]:
        option = option.selectinload(step)
    return option


def listed_mocks() -> SelectOfScalar[Mock]:
    """Select everyone's mocks, with their people and turns."""
    return select(Mock).options(_with(Mock.candidate), _with(Mock.examiner), _with(Mock.items))


def _mocks_of(user: User, side: Side) -> SelectOfScalar[Mock]:
    candidate, examiner = col(Mock.candidate_id) == user.id, col(Mock.examiner_id) == user.id
    allowed = {
        "candidate": candidate,
        "examiner": examiner,
        "either": or_(examiner, candidate),
        "conductor": or_(examiner, candidate & col(Mock.examiner_id).is_(None)),
        "reader": or_(examiner, candidate & col(Mock.released_at).is_not(None)),
    }
    return listed_mocks().where(allowed[side])


def _with_answers(mocks: SelectOfScalar[Mock]) -> SelectOfScalar[Mock]:
    return mocks.options(*(_with(Mock.items, Turn.attempt, part) for part in (Attempt.recordings, Attempt.marks)))


def get_mock(session: Session, user: User, mock_id: str, side: Side) -> Mock:
    mock = session.exec(_with_answers(_mocks_of(user, side).where(Mock.id == mock_id))).first()
    if mock is None:
        raise Refusal(
            say("This interview is not open to you. It may have been cancelled, or finished without its examiner."), 404
        )
    return mock


def get_mock_to_change(session: Session, user: User, mock_id: str, side: Side) -> Mock:
    """Return the mock, locked against the other person's changes, and announce a change to both."""
    acquire_lock(session.connection(), f"mock {mock_id}")
    mock = get_mock(session, user, mock_id, side)
    announce_change(session, mock)
    return mock


def announce_change(session: Session, mock: Mock) -> None:
    for user_id in filter(None, {mock.candidate_id, mock.examiner_id}):
        announce(session, user_id, mock.id)


def get_turn(mock: Mock, item_id: str) -> Turn:
    turn = next((turn for turn in mock.items if turn.id == item_id), None)
    if turn is None:
        raise NotFound
    return turn


def unreleased_mocks(session: Session, user: User, side: Side) -> Sequence[Mock]:
    """Return the user's mocks that have no report yet, the earliest first."""
    unreleased = _mocks_of(user, side).where(col(Mock.released_at).is_(None))
    return session.exec(unreleased.order_by(col(Mock.starts_at))).all()


def reports(session: Session, user: User, page: int) -> tuple[Sequence[Mock], bool]:
    """Return one page of the user's released mocks, newest first, and whether older ones follow."""
    released = _mocks_of(user, "either").where(col(Mock.released_at).is_not(None))
    return one_page(session, released.order_by(col(Mock.released_at).desc()), page)


def mock_before(session: Session, reader: User, mock: Mock) -> Mock | None:
    """Return the candidate's last released mock of the same kind before this one, among those open to the reader."""
    if mock.candidate_id is None:
        return None
    same = _mocks_of(reader, "reader").where(Mock.candidate_id == mock.candidate_id, Mock.preset == mock.preset)
    earlier = same.where(col(Mock.released_at).is_not(None), col(Mock.ended_at) < mock.ended_at)
    return session.exec(earlier.order_by(col(Mock.ended_at).desc()).limit(1)).first()


def mocks_of_set(session: Session, examiner: User, saved: MockSet) -> Sequence[Mock]:
    """Return the examiner's latest MAX_COMPARED mocks of a set, the earliest first."""
    of_set = _mocks_of(examiner, "examiner").where(Mock.set_id == saved.id).order_by(col(Mock.starts_at).desc())
    return session.exec(_with_answers(of_set.limit(MAX_COMPARED))).all()[::-1]


def coming_mocks(session: Session, user_ids: Collection[str]) -> Sequence[Mock]:
    """Return the mocks in which one of these users will examine another, the earliest first."""
    between = listed_mocks().where(col(Mock.candidate_id).in_(user_ids), col(Mock.examiner_id).in_(user_ids))
    coming = between.where(col(Mock.ended_at).is_(None), Mock.starts_at > now() - STILL_COMING_FOR)
    return session.exec(coming.order_by(col(Mock.starts_at)).limit(PAGE_SIZE)).all()


def next_candidate(session: Session, examiner: User, after: Mock) -> Mock | None:
    """Return the examiner's next mock: the first whose candidate is waiting, or else the first planned."""
    booked = (mock for mock in unreleased_mocks(session, examiner, "examiner") if mock.id != after.id)
    near = [mock for mock in booked if abs(mock.starts_at - now()) < ONE_SITTING]
    return next((mock for stage in ("waiting", "planned") for mock in near if mock.stage == stage), None)


def page_of_guest(session: Session, guest: User) -> str:
    """Return the path of a guest's interview or, if that was cancelled, of the page to claim an account."""
    mock_id = session.exec(select(Mock.id).where(Mock.candidate_id == guest.id)).first()
    return url_for("interviews.room.enter", mock_id=mock_id) if mock_id else url_for("accounts.claim.show")
