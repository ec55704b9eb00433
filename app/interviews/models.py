import secrets
from datetime import datetime, timedelta
from typing import Any, Literal, Optional

from pydantic import BaseModel
from sqlalchemy import Column, Index, String, false
from sqlmodel import Field, Relationship, SQLModel

from app.accounts.models import User
from app.bank.schema import Part
from app.db import Export, Validated, enum_column, imported_column, new_id, now
from app.interviews.presets import Preset
from app.interviews.turns.kinds import TurnKind
from app.language import Text
from app.livecheck.tasks import AskKind
from app.practice.models import Attempt, QuestionKey

CheckOutcome = Literal["ok", "problem", "unknown"]
Judgement = Literal["met", "not_met", "not_assessed"]
Verdict = Literal["pass", "fail", "not_assessed"]
CriterionName = Literal["typed", "communicated", "verified"]
CallOutcome = Literal["met", "wrong", "not_refused", "not_logged", "no_tool", "unanswered"]
Stage = Literal["planned", "waiting", "running", "ended", "released"]

WAIT_FOR_A_TURN = timedelta(hours=1)
WAIT_FOR_THE_REPORT = timedelta(days=2)


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def _loaded_by_query(**options: Any) -> Any:
    return Relationship(sa_relationship_kwargs={"lazy": "raise", **options})


class Environment(BaseModel):
    """What the candidate's browser could tell."""

    microphone: CheckOutcome = "unknown"
    whole_screen: CheckOutcome = "unknown"
    one_monitor: CheckOutcome = "unknown"


class Criterion(BaseModel):
    judgement: Judgement
    by_examiner: bool = False
    """If not, it follows from the rule."""
    left_out: bool = False
    """Viva could not see what it rests on, and there was no examiner to. The verdict is then given without it."""


class MockAssessment(BaseModel):
    asked: int
    passed: int
    unmarked: int
    unsettled: int = 0
    """Their marks depend on a doubtful point, so they are neither passes nor fails."""
    unasked: int = 0
    """Left out because the candidate ended the interview."""
    answers: Judgement
    criteria: dict[CriterionName, Criterion]

    @property
    def percent_passed(self) -> int | None:
        """Of the answers that are known to have passed or failed."""
        known = self.asked - self.unmarked - self.unsettled
        return round(100 * self.passed / known) if known else None


class Selection(BaseModel):
    """What the examiner chose for a mock. Whatever is left open is drawn."""

    questions: list[str] = []
    theme: str | None = None
    task: str | None = None


class SpotCall(BaseModel):
    """A call with fresh values, which the examiner reads out and the candidate makes on their own screen."""

    tool: str
    arguments: dict[str, Any]
    shows: list[str] = []
    """What the result must hold."""
    refused: Text | None = None
    """Why the call must end in an error instead."""


class AskedCall(BaseModel):
    """Something that the examiner asked for during the build, and what came of the call that tests it."""

    kind: AskKind
    prompt: Text
    call: SpotCall
    asked_at: datetime
    check_id: str | None = None
    """The last check of the server that it has been offered on."""
    trial_id: str | None = None
    """A trial whose result is not copied here yet."""
    outcome: CallOutcome | None = None
    reply: str = ""
    is_reported: bool = False
    """The result came from the candidate's own environment."""
    is_skipped: bool = False

    @property
    def is_open(self) -> bool:
        return self.outcome != "met" and not self.is_skipped


class Turn(SQLModel, table=True):
    """One turn of a mock interview: something to answer, or the build.

    Tables, addresses and released arguments call a turn an "item".
    """

    __tablename__ = "mock_item"
    # Its attempt has what was asked. What was not asked yet is the examiner's secret.
    __export__ = Export(without=["title", "asked", "question", "task"])

    id: str = Field(default_factory=new_id, primary_key=True)
    mock_id: str = Field(default=None, foreign_key="mock.id", ondelete="CASCADE", index=True, nullable=False)
    position: int = 0
    role: TurnKind = Field(sa_type=enum_column(TurnKind))
    deck: str
    question: str
    """Turns about the same question are moved and skipped together."""
    part: int = 0
    title: Text = Field(sa_column=Column(Validated(Text), nullable=False))
    asked: Part | None = Field(default=None, sa_column=Column(Validated(Part)))
    """The build has none, and its explanation gets one when it is opened."""
    task: str | None = None
    seconds: float

    skipped: bool = False
    opened_at: datetime | None = None
    deadline: datetime | None = None
    closed_at: datetime | None = None
    """When somebody closed it. Reaching the deadline closes it too, with nothing written."""
    attempt_id: str | None = Field(default=None, foreign_key="attempt.id", ondelete="SET NULL", index=True)
    struck: list[int] = Field(default_factory=list, sa_column=Column(Validated(list[int]), nullable=False))
    """The places of the transcript's clauses that the examiner struck out as their own words."""
    project_id: str | None = Field(default=None, foreign_key="project.id", ondelete="SET NULL", index=True)
    uploaded: bool = False
    """The project was built elsewhere, so its record does not show who typed it."""

    spot_calls: list[SpotCall] = Field(
        default_factory=list, sa_column=Column(Validated(list[SpotCall]), nullable=False, server_default="[]")
    )
    """For a build that Viva does not see."""
    asked_calls: list[AskedCall] = Field(
        default_factory=list, sa_column=Column(Validated(list[AskedCall]), nullable=False, server_default="[]")
    )
    """For a build that Viva sees. Only the last can still be tried."""

    attempt: Optional[Attempt] = _loaded_by_query()  # noqa: UP045 (SQLModel reads only this spelling)

    @property
    def key(self) -> QuestionKey:
        return QuestionKey(self.deck, self.question, self.part)

    @property
    def job_subjects(self) -> list[str]:
        """The ids under which its answer is transcribed and marked."""
        return [self.attempt.id, *(recording.id for recording in self.attempt.recordings)] if self.attempt else []


class MockSet(SQLModel, table=True):
    """An examiner's saved choice of questions, theme and task, so that several candidates can sit the same mock."""

    __tablename__ = "mock_set"

    id: str = Field(default_factory=new_id, primary_key=True)
    examiner_id: str = Field(foreign_key="user.id", ondelete="CASCADE", index=True)
    name: str
    preset: str
    deck: str
    selection: Selection = Field(sa_column=Column(Validated(Selection), nullable=False))
    """It leaves nothing to be drawn."""
    created_at: datetime = Field(default_factory=now)


class Mock(SQLModel, table=True):
    __table_args__ = (Index(None, "candidate_id", "released_at"), Index(None, "examiner_id", "released_at"))
    __export__ = Export(through=["candidate_id", "examiner_id"], without=["join_code", "guest_key"])

    id: str = Field(default_factory=new_id, primary_key=True)
    preset: str
    rules: Preset = Field(sa_column=Column(Validated(Preset), nullable=False))
    """A copy, so that editing a preset never rewrites history."""
    candidate_id: str | None = Field(default=None, foreign_key="user.id", ondelete="CASCADE")
    """None until somebody accepts the link, and for good in a mock that is run from the console alone."""
    examiner_id: str | None = Field(default=None, foreign_key="user.id", ondelete="SET NULL")
    """Without one, Viva is the examiner."""
    set_id: str | None = Field(default=None, foreign_key="mock_set.id", ondelete="SET NULL", index=True)
    expected_name: str = ""
    """Whom the examiner meant the link for."""
    # Both are kept as they are, since pages must show their links again.
    join_code: str | None = Field(default=None, unique=True)
    guest_key: str | None = Field(default=None, unique=True)
    offers_account: bool = False
    imported: bool = imported_column()
    hands_free: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """The candidate, alone, chose a spoken conversation."""
    environment: Environment = Field(
        default_factory=Environment, sa_column=Column(Validated(Environment), nullable=False)
    )

    starts_at: datetime = Field(default_factory=now)
    arrived_at: datetime | None = None
    paused_at: datetime | None = None
    ended_at: datetime | None = None
    released_at: datetime | None = None

    # Written when the report is released. After that, only settling an unsettled answer adds to them.
    assessment: MockAssessment | None = Field(default=None, sa_column=Column(Validated(MockAssessment)))
    verdict: Verdict | None = Field(default=None, sa_type=String)
    examiner_name: str | None = None
    comment: str = ""

    candidate: Optional[User] = _loaded_by_query(foreign_keys="Mock.candidate_id")  # noqa: UP045
    examiner: Optional[User] = _loaded_by_query(foreign_keys="Mock.examiner_id")  # noqa: UP045
    items: list[Turn] = _loaded_by_query(order_by="Turn.position", cascade="all, delete-orphan", passive_deletes=True)

    @property
    def is_solo(self) -> bool:
        return self.examiner_id is None

    @property
    def is_console_only(self) -> bool:
        """No candidate connects. The attempts that hold the ticks are the examiner's, and stay withheld."""
        return self.candidate_id is None and self.join_code is None

    @property
    def candidate_name(self) -> str:
        return self.candidate.shown_name if self.candidate else self.expected_name

    @property
    def stage(self) -> Stage:
        if self.ended_at:
            return "released" if self.released_at else "ended"
        if self.arrived_at:
            return "running" if self.opened else "waiting"
        return "planned"

    @property
    def opened(self) -> list[Turn]:
        return [turn for turn in self.items if turn.opened_at]

    @property
    def unopened(self) -> list[Turn]:
        return [turn for turn in self.items if not turn.opened_at]

    @property
    def coming(self) -> list[Turn]:
        return [turn for turn in self.unopened if not turn.skipped]

    @property
    def latest(self) -> Turn | None:
        return next(reversed(self.opened), None)

    @property
    def seconds_left(self) -> float:
        latest = self.latest
        if latest is None or latest.deadline is None or latest.closed_at:
            return 0
        return max((latest.deadline - (self.paused_at or now())).total_seconds(), 0)

    @property
    def current(self) -> Turn | None:
        """The turn that is open now."""
        return self.latest if self.seconds_left else None

    @property
    def examiner_awaited_until(self) -> datetime | None:
        """After this the candidate may go on alone, so that no examiner can withhold their answers for ever."""
        if self.is_solo or self.released_at or self.current:
            return None
        if self.ended_at:
            return self.ended_at + WAIT_FOR_THE_REPORT
        latest = self.latest
        if latest and latest.opened_at:
            return latest.opened_at + timedelta(seconds=latest.seconds) + WAIT_FOR_A_TURN
        return None

    @property
    def is_abandoned(self) -> bool:
        return self.examiner_awaited_until is not None and self.examiner_awaited_until < now()

    @property
    def build(self) -> Turn | None:
        return next((turn for turn in self.items if turn.role == TurnKind.BUILD), None)

    @property
    def running_build(self) -> Turn | None:
        return self.build if self.build is self.current else None

    @property
    def interruptions(self) -> list[Turn]:
        return [turn for turn in self.items if turn.role == TurnKind.INTERRUPTION]


class PrivateNote(SQLModel, table=True):
    """What an examiner has written and not released. Its own table keeps it out of the candidate's queries."""

    __tablename__ = "mock_note"

    mock_id: str = Field(foreign_key="mock.id", ondelete="CASCADE", primary_key=True)
    user_id: str = Field(foreign_key="user.id", ondelete="CASCADE", primary_key=True, index=True)
    text: str
    comment: str = Field(default="", sa_column_kwargs={"server_default": ""})
    """The draft of the comment for the candidate."""
    overruled: dict[CriterionName, Judgement] = Field(
        default_factory=dict,
        sa_column=Column(Validated(dict[CriterionName, Judgement]), nullable=False, server_default="{}"),
    )
