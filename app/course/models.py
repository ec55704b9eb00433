from datetime import datetime
from enum import StrEnum

from sqlalchemy import Column
from sqlmodel import Field, SQLModel

from app.bank.schema import Choice
from app.db import Validated, new_id, now


class Prediction(SQLModel, table=True):
    """A learner's guess before a module's lesson. It is not an attempt, so it is never scored."""

    user_id: str = Field(foreign_key="user.id", ondelete="CASCADE", primary_key=True)
    module: str = Field(primary_key=True)
    choice: Choice | None = Field(sa_column=Column(Validated(Choice)))
    """None if they had no idea."""


class Quiz(SQLModel, table=True):
    id: str = Field(default_factory=new_id, primary_key=True)
    user_id: str = Field(foreign_key="user.id", ondelete="CASCADE", index=True)
    started_at: datetime = Field(default_factory=now)
    closes_at: datetime
    finished_at: datetime | None = None


class QuizQuestion(SQLModel, table=True):
    __tablename__ = "quiz_question"

    attempt_id: str = Field(foreign_key="attempt.id", ondelete="CASCADE", primary_key=True)
    quiz_id: str = Field(foreign_key="quiz.id", ondelete="CASCADE", index=True)
    position: int
    topic: str


class Stage(StrEnum):
    GATE = "gate"
    DELAYED = "delayed"


class GateQuestion(SQLModel, table=True):
    """Links an attempt to a slot of the gate. The latest attempt in each slot of a stage counts."""

    __tablename__ = "gate_question"

    attempt_id: str = Field(foreign_key="attempt.id", ondelete="CASCADE", primary_key=True)
    user_id: str = Field(foreign_key="user.id", ondelete="CASCADE", index=True)
    stage: str
    slot: str
