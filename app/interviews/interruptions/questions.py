"""Questions during the build. Each is a turn with an ordinary answer, opened beside the build and not in its place."""

from datetime import timedelta
from functools import cache

from sqlmodel import Session

from app.bank.files import read_content
from app.bank.schema import Question
from app.db import now
from app.interviews.models import Mock, Turn
from app.interviews.turns import clock, order
from app.interviews.turns.kinds import TurnKind
from app.messages import say
from app.practice.models import Kind
from app.practice.service import start_attempt
from app.resources import QUESTION_BANK
from app.workbench.evidence import timeline
from app.workbench.evidence.explanation import DECK as WORKBENCH
from app.workbench.projects.models import Project


@cache
def error_question() -> Question:
    return read_content(QUESTION_BANK / "exercises" / "interruption.yaml", Question)


def has_asked_about_error(mock: Mock) -> bool:
    return any(turn.question == error_question().id for turn in mock.interruptions)


def ask_about_error(session: Session, mock: Mock, build: Turn) -> None:
    question = error_question()
    turn = Turn(
        role=TurnKind.INTERRUPTION,
        deck=WORKBENCH,
        question=question.id,
        title=question.title,
        asked=question.as_part(),
        seconds=60 * mock.rules.minutes.follow_up,
        attempt=None,
    )
    ask_beside(session, mock, build, turn)


def ask_beside(session: Session, mock: Mock, build: Turn, turn: Turn) -> None:
    """Ask a new turn's question now. The build stays the current turn, and the answer is open for as long as it is."""
    user_id = mock.examiner_id if mock.is_console_only else mock.candidate_id
    assert turn.asked
    assert user_id
    turn.role = TurnKind.INTERRUPTION
    order.insert_next(mock, turn)
    turn.opened_at = now()
    turn.deadline = turn.opened_at + timedelta(seconds=turn.seconds)
    turn.attempt = start_attempt(session, user_id, turn.key, turn.title, turn.asked, kind=Kind.MOCK, withheld=True)
    order.make_latest(mock, build)
    clock.copy_deadline(session, mock, build)
    if build.project_id:
        notice = say("Examiner: %(question)s\nAnswer on Viva's page. The build goes on.", question=turn.asked.prompt)
        timeline.notify(session, session.get_one(Project, build.project_id), notice)
