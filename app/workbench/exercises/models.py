from datetime import datetime

from sqlalchemy import Column, Index, String, UniqueConstraint
from sqlmodel import Field, SQLModel

from app.db import Validated, imported_column, new_id, now
from app.workbench.exercises.judge import StepCheckOutcome
from app.workbench.exercises.schema import Help


class Run(SQLModel, table=True):
    """One run of an exercise by a user, in a project of its own."""

    __tablename__ = "exercise_run"
    __table_args__ = (Index(None, "user_id", "exercise"),)

    id: str = Field(default_factory=new_id, primary_key=True)
    user_id: str = Field(foreign_key="user.id", ondelete="CASCADE")
    exercise: str
    project_id: str = Field(foreign_key="project.id", ondelete="CASCADE", index=True)
    help: Help = Field(sa_type=String)
    started_at: datetime = Field(default_factory=now)
    imported: bool = imported_column()


class StepTry(SQLModel, table=True):
    """The latest try at one step of a run."""

    __tablename__ = "exercise_try"
    __table_args__ = (UniqueConstraint("run_id", "step"),)

    id: str = Field(default_factory=new_id, primary_key=True)
    run_id: str = Field(foreign_key="exercise_run.id", ondelete="CASCADE")
    step: str
    final: bool
    """Passing it passes the exercise, whatever steps the exercise is given later."""
    created_at: datetime = Field(default_factory=now)
    outcomes: list[StepCheckOutcome] | None = Field(default=None, sa_column=Column(Validated(list[StepCheckOutcome])))
    """None until its job has run, and for an explanation."""
    check_id: str | None = Field(default=None, foreign_key="live_check.id", ondelete="CASCADE", index=True)
    attempt_id: str | None = Field(default=None, foreign_key="attempt.id", ondelete="CASCADE", index=True)
