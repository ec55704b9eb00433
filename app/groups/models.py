from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import Column, Index, UniqueConstraint
from sqlmodel import Field, SQLModel

from app.accounts.models import ends_with_membership
from app.db import Export, Validated, new_id, now
from app.language import Text
from app.pages.urls import url_for


class Share(SQLModel, table=True):
    """One answer, with its audio, that its author shows to one group."""

    __table_args__ = (
        ends_with_membership("user_id"),
        UniqueConstraint("attempt_id", "group_id"),
        Index(None, "group_id", "created_at"),
    )

    id: str = Field(default_factory=new_id, primary_key=True)
    group_id: str
    user_id: str = Field(foreign_key="user.id", ondelete="CASCADE")
    attempt_id: str = Field(foreign_key="attempt.id", ondelete="CASCADE")
    created_at: datetime = Field(default_factory=now)
    comments_read_at: datetime | None = None
    """The time of the newest comment that the author has seen."""

    @property
    def page(self) -> str:
        return url_for("groups.share.show", group_id=self.group_id, share_id=self.id)


class Comment(SQLModel, table=True):
    __table_args__ = (ends_with_membership("author_id"),)

    id: str = Field(default_factory=new_id, primary_key=True)
    share_id: str = Field(foreign_key="share.id", ondelete="CASCADE", index=True)
    group_id: str
    author_id: str = Field(foreign_key="user.id", ondelete="CASCADE", index=True)
    text: str
    created_at: datetime = Field(default_factory=now)


class Assignment(SQLModel, table=True):
    """Work that a group must do by a date: questions of one deck, a task or an exercise."""

    __export__ = Export(through=[])

    id: str = Field(default_factory=new_id, primary_key=True)
    group_id: str = Field(foreign_key="study_group.id", ondelete="CASCADE", index=True)
    title: str
    deck: str | None = None
    questions: list[str] = Field(default_factory=list, sa_column=Column(Validated(list[str]), nullable=False))
    titles: dict[str, Text] = Field(
        default_factory=dict, sa_column=Column(Validated(dict[str, Text]), nullable=False, server_default="{}")
    )
    """A copy of each question's title, so that the results outlive changes to the deck."""
    task: str | None = None
    exercise: str | None = None
    due_at: datetime
    created_at: datetime = Field(default_factory=now)

    @property
    def page(self) -> str:
        return url_for("groups.assignment.show", group_id=self.group_id, assignment_id=self.id)

    @property
    def is_overdue(self) -> bool:
        return self.due_at < now()


class HeldMisconception(BaseModel, frozen=True):
    question: str
    claim: Text
    correction: Text


class ProgressSummary(BaseModel):
    readiness: list[int]
    """In percent, for each of the last days. Today's is last."""
    proved_builds: int
    passed_last_mock: bool | None
    misconceptions: list[HeldMisconception]


class SavedProgress(SQLModel, table=True):
    """A member's summary, kept because working it out for a whole class would hold the page up."""

    __tablename__ = "saved_progress"
    __export__ = Export(through=[])

    user_id: str = Field(foreign_key="user.id", ondelete="CASCADE", primary_key=True)
    summary: ProgressSummary = Field(sa_column=Column(Validated(ProgressSummary), nullable=False))
    saved_at: datetime
