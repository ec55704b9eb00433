from datetime import datetime

from sqlalchemy import Column
from sqlmodel import Field, SQLModel

from app.db import Validated
from app.workbench.evidence.moments import Moment


class Timeline(SQLModel, table=True):
    """A timeline's length and size. Writers lock this row first, so entries commit in order and none is skipped."""

    project_id: str = Field(foreign_key="project.id", ondelete="CASCADE", primary_key=True)
    length: int
    size: int
    """In bytes, roughly."""


class Entry(SQLModel, table=True):
    __tablename__ = "timeline_entry"

    project_id: str = Field(foreign_key="timeline.project_id", ondelete="CASCADE", primary_key=True)
    number: int = Field(primary_key=True)
    """Counts from 1, with no gaps."""
    at: datetime
    kind: str
    """The moment's own, for queries."""
    moment: Moment = Field(sa_column=Column(Validated(Moment), nullable=False))
