"""The exam's own material, and what the candidate has done of it. The course and teachers' decks are not part of it."""

from dataclasses import dataclass
from datetime import date, datetime, tzinfo

from sqlmodel import Session, col, exists, select

from app.accounts.models import User
from app.bank.decks import INTERVIEW, built_in_decks
from app.db import now
from app.interviews.models import Mock, Turn
from app.interviews.turns.kinds import TurnKind
from app.plan.reviews import History, histories
from app.workbench.exercises import progress

BUILDS = ("guided",)
DRILLS = ("shell", "debugging", "testing")


@dataclass(frozen=True)
class FullMock:
    ended_at: datetime
    passed: bool


@dataclass(frozen=True)
class Material:
    zone: tzinfo
    today: date
    questions: list[History]
    exercises: list[progress.ExerciseStanding]
    """In the order to do them."""
    mocks: list[FullMock]
    """Newest first."""

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()


def today_in(zone: tzinfo) -> date:
    return now().astimezone(zone).date()


def material_of(session: Session, user: User, zone: tzinfo) -> Material:
    return Material(
        zone=zone,
        today=today_in(zone),
        questions=histories(session, user, built_in_decks()[INTERVIEW], zone),
        exercises=_in_teaching_order(list(progress.standings(session, user).values())),
        mocks=_full_mocks(session, user),
    )


def _full_mocks(session: Session, user: User) -> list[FullMock]:
    """Return the mocks that gave a verdict on this exam's questions. A short or abandoned one has none."""
    of_another_deck = exists().where(
        col(Turn.mock_id) == Mock.id, col(Turn.role) == TurnKind.QUESTION, col(Turn.deck) != INTERVIEW
    )
    judged = select(Mock.ended_at, Mock.verdict).where(
        Mock.candidate_id == user.id, col(Mock.verdict).in_(["pass", "fail"])
    )
    found = session.exec(judged.where(~of_another_deck).order_by(col(Mock.ended_at).desc()))
    return [FullMock(ended_at, verdict == "pass") for ended_at, verdict in found if ended_at]


def _in_teaching_order(standings: list[progress.ExerciseStanding]) -> list[progress.ExerciseStanding]:
    """Order the exercises: shell, then building, then debugging. They overlap, so that the days vary."""
    starts = {"shell": 0, "guided": 0.3, "debugging": 0.6, "testing": 1.2}
    placed = []
    for kind, start in starts.items():
        these = [standing for standing in standings if standing.exercise.kind == kind]
        placed += [(start + place / len(these), standing) for place, standing in enumerate(these)]
    return [standing for _, standing in sorted(placed, key=lambda pair: pair[0])]
