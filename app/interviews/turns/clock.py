"""The server's clock. A turn's deadline is copied to its answer or project, which then refuse late changes."""

from datetime import timedelta

from sqlmodel import Session

from app.db import now
from app.interviews.models import Mock, Turn
from app.messages import Refusal, say
from app.workbench.projects.models import Project

GRACE = timedelta(seconds=15)
"""For the last words to travel."""
EXTRA_TIME = timedelta(minutes=2)


def start(session: Session, mock: Mock, item: Turn) -> None:
    item.opened_at = now()
    item.deadline = item.opened_at + timedelta(seconds=item.seconds)
    copy_deadline(session, mock, item)


def restart(session: Session, mock: Mock, turn: Turn) -> None:
    """Run a closed turn's clock again, with the time that it had left and at least EXTRA_TIME."""
    left = turn.deadline - turn.closed_at if turn.deadline and turn.closed_at else EXTRA_TIME
    turn.opened_at, turn.closed_at, turn.deadline = now(), None, now() + max(left, EXTRA_TIME)
    copy_deadline(session, mock, turn)


def stop(session: Session, mock: Mock) -> None:
    turn, mock.paused_at = mock.current, None
    if turn:
        turn.closed_at = now()
        copy_deadline(session, mock, turn)


def pause(session: Session, mock: Mock) -> None:
    turn = _current_turn(mock)
    mock.paused_at = mock.paused_at or now()
    copy_deadline(session, mock, turn)


def resume(session: Session, mock: Mock) -> None:
    turn = _current_turn(mock)
    turn.deadline, mock.paused_at = now() + timedelta(seconds=mock.seconds_left), None
    copy_deadline(session, mock, turn)


def extend(session: Session, mock: Mock) -> None:
    turn = _current_turn(mock)
    turn.deadline = (mock.paused_at or now()) + timedelta(seconds=mock.seconds_left) + EXTRA_TIME
    copy_deadline(session, mock, turn)


def _current_turn(mock: Mock) -> Turn:
    if mock.current is None:
        raise Refusal(say("No answer is open just now."), 409)
    return mock.current


def copy_deadline(session: Session, mock: Mock, item: Turn) -> None:
    end = None if mock.paused_at else item.closed_at or item.deadline
    closes_at = end and end + GRACE
    for turn in mock.interruptions if item is mock.build else [item]:
        if turn.attempt:
            turn.attempt.closes_at = closes_at
    if item.project_id:
        session.get_one(Project, item.project_id).closes_at = closes_at
