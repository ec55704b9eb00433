from datetime import datetime

from sqlalchemy import BigInteger, Column, Index, Integer, String, false
from sqlmodel import Field, SQLModel

from app.db import Export, Validated, now
from app.jobs.queues import Queue
from app.language import Text

# Queue has a module of its own, so that the command line can name the queues without loading the tables.
__all__ = ["Event", "Job", "Queue"]


class Job(SQLModel, table=True):
    """Work still to be done on one row of another table. It is deleted with the commit of its result."""

    __export__ = Export(through=[])

    queue: str = Field(sa_type=String, primary_key=True)
    subject_id: str = Field(primary_key=True)
    kind: str = ""
    """Names its handler, among those of the queue."""
    user_id: str = Field(foreign_key="user.id", ondelete="CASCADE")
    requested_at: datetime = Field(default_factory=now)
    turn: datetime = Field(default_factory=now)
    """The earliest is taken first. Taking a job sends the same user's others to the back."""
    requests: int = 1
    """Goes up with each request, so that one made while the job runs makes it run again."""
    through_tunnel: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """Whether any request for it came through the tunnel."""
    lease: str | None = None
    leased_until: datetime | None = None
    deaths: int = 0
    preparing: float | None = None
    """From 0 to 1 while a model downloads."""
    failure: Text | None = Field(default=None, sa_column=Column(Validated(Text)))


class Event(SQLModel, table=True):
    """Tells a user's open pages that something of theirs has changed."""

    __export__ = Export(through=[])
    __table_args__ = (Index(None, "user_id", "id"), {"sqlite_autoincrement": True})

    id: int | None = Field(
        default=None, sa_column=Column(BigInteger().with_variant(Integer, "sqlite"), primary_key=True)
    )
    user_id: str = Field(foreign_key="user.id", ondelete="CASCADE")
    subject_id: str
    created_at: datetime = Field(default_factory=now)
