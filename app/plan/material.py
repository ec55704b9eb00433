"""The exam's own material, and what the candidate has done of it. The course and teachers' decks are not part of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from typing import get_args

from sqlmodel import Session, col, exists, select

from app.accounts.models import User
from app.bank.decks import INTERVIEW, built_in_decks
from app.db import now
from app.interviews.models import Mock, Turn
from app.interviews.presets import Preset, presets
from app.interviews.turns.kinds import TurnKind
from app.plan.models import StudyChoices
from app.plan.reviews import History, histories
from app.workbench.exercises import progress
from app.workbench.exercises.schema import Exercise, ProgramLanguage

BUILDS = ("guided",)
DRILLS = ("shell", "debugging", "testing")

USUAL_MINUTES_A_DAY = 60
_MINUTES_A_STEP = {"guided": 4, "shell": 2, "debugging": 4, "testing": 5}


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
    language: ProgramLanguage = "python"
    minutes_a_day: int = USUAL_MINUTES_A_DAY
    is_chosen: bool = False
    """Whether the candidate chose the language and the minutes. Until then they are guesses."""

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()


def today_in(zone: tzinfo) -> date:
    return now().astimezone(zone).date()


def material_of(session: Session, user: User, zone: tzinfo) -> Material:
    standings = list(progress.standings(session, user).values())
    choices = session.get(StudyChoices, user.id)
    language = choices.language if choices else _most_practised_language(standings)
    return Material(
        zone=zone,
        today=today_in(zone),
        questions=histories(session, user, built_in_decks()[INTERVIEW], zone),
        exercises=_in_teaching_order([each for each in standings if each.exercise.language in (None, language)]),
        mocks=_full_mocks(session, user),
        language=language,
        minutes_a_day=choices.minutes_a_day if choices else USUAL_MINUTES_A_DAY,
        is_chosen=choices is not None,
    )


def full_mock() -> Preset:
    return presets()["full"]


def minutes_for(exercise: Exercise) -> int:
    """Estimate how long an exercise takes a beginner."""
    return _MINUTES_A_STEP[exercise.kind] * len(exercise.steps)


def is_quick(builds: Sequence[timedelta]) -> bool:
    """Return whether the build was repeated, and last took no longer than a mock allows for it and its account."""
    allowed = full_mock().minutes
    return len(builds) > 1 and builds[-1] <= timedelta(minutes=(allowed.build or 0) + allowed.explanation)


def _most_practised_language(standings: list[progress.ExerciseStanding]) -> ProgramLanguage:
    languages: tuple[ProgramLanguage, ...] = get_args(ProgramLanguage)
    return max(
        languages, key=lambda name: sum(len(each.passes) for each in standings if each.exercise.language == name)
    )


def _full_mocks(session: Session, user: User) -> list[FullMock]:
    """Return the mocks that gave a verdict on this exam's questions. A short or abandoned one has none."""
    of_another_deck = exists().where(
        col(Turn.mock_id) == Mock.id, col(Turn.role) == TurnKind.QUESTION, col(Turn.deck) != INTERVIEW
    )
    judged = select(Mock.ended_at, Mock.verdict).where(
        Mock.candidate_id == user.id, col(Mock.verdict).in_(["pass", "fail"]), ~col(Mock.imported)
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
