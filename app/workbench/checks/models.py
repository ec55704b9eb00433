from datetime import datetime

from sqlalchemy import Column, Index, String
from sqlmodel import Field, SQLModel

from app.db import Validated, imported_column, new_id, now
from app.language import Text
from app.livecheck.project.program import Program
from app.livecheck.report.schema import CheckEvent, Report, Subject, Verdict
from app.livecheck.request import Call


class Check(SQLModel, table=True):
    """One run of a program. Its code and report are large, and have tables of their own so that lists stay cheap."""

    # CHECK is a word of SQL.
    __tablename__ = "live_check"
    __table_args__ = (Index(None, "user_id", "created_at"),)

    id: str = Field(default_factory=new_id, primary_key=True)
    user_id: str = Field(foreign_key="user.id", ondelete="CASCADE")
    """Who asked for it."""
    created_at: datetime = Field(default_factory=now)
    task: str
    subject: Subject = Field(sa_type=String)
    transport: str
    confined: bool
    imported: bool = imported_column()
    trial_of: str | None = Field(default=None, foreign_key="live_check.id", ondelete="CASCADE", index=True)
    """A trial makes one `call`, which a person chose, to the server of that earlier check."""
    call: Call | None = Field(default=None, sa_column=Column(Validated(Call)))
    verdict: Verdict | None = Field(default=None, sa_type=String)
    reported_verdict: Verdict | None = Field(default=None, sa_type=String)
    """The result of a run in the user's own environment. It is also `verdict` only if this Viva is their own."""
    first_fault: Text | None = Field(default=None, sa_column=Column(Validated(Text)))


class CheckedProgram(SQLModel, table=True):
    __tablename__ = "checked_program"

    check_id: str = Field(foreign_key="live_check.id", ondelete="CASCADE", primary_key=True)
    role: str = Field(primary_key=True)
    program: Program = Field(sa_column=Column(Validated(Program), nullable=False))


class CheckReport(SQLModel, table=True):
    __tablename__ = "check_report"

    check_id: str = Field(foreign_key="live_check.id", ondelete="CASCADE", primary_key=True)
    report: Report = Field(sa_column=Column(Validated(Report), nullable=False))


class CheckProgress(SQLModel, table=True):
    """A batch of a running check's events. It is deleted when the report is saved."""

    __tablename__ = "check_progress"

    check_id: str = Field(foreign_key="live_check.id", ondelete="CASCADE", primary_key=True)
    lease: str = Field(primary_key=True)
    """The job's, so that a run that died is not mixed with the next."""
    first_seq: int = Field(primary_key=True)
    events: list[CheckEvent] = Field(sa_column=Column(Validated(list[CheckEvent]), nullable=False))
