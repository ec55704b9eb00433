from datetime import datetime

from sqlalchemy import Column, Index, false
from sqlmodel import Field, SQLModel

from app.db import Validated, imported_column, new_id, now
from app.language import Text


class Project(SQLModel, table=True):
    __table_args__ = (Index(None, "user_id", "changed_at"),)

    id: str = Field(default_factory=new_id, primary_key=True)
    user_id: str = Field(foreign_key="user.id", ondelete="CASCADE")
    title: Text = Field(sa_column=Column(Validated(Text), nullable=False))
    task: str | None = None
    """The live check's task. Without one, there is no live check."""
    link: str | None = None
    """The page of the exercise or interview that it belongs to, which opens in place of the plain workbench."""
    closes_at: datetime | None = None
    """After this it can be read and replayed, but not opened or checked."""
    manifest: str = ""
    """What the sandbox needs beside the files to start again, such as the installed packages."""
    check_id: str | None = Field(default=None, foreign_key="live_check.id", ondelete="SET NULL")
    """The latest live check."""
    own_terminal: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """It is built on the user's own computer, so `viva shell` writes its files and the workbench does not open."""
    created_at: datetime = Field(default_factory=now)
    changed_at: datetime = Field(default_factory=now)
    imported: bool = imported_column()


class ProjectFile(SQLModel, table=True):
    __tablename__ = "project_file"

    project_id: str = Field(foreign_key="project.id", ondelete="CASCADE", primary_key=True)
    path: str = Field(primary_key=True)
    content: bytes


class ProjectLease(SQLModel, table=True):
    """The right of one process to run the project's sandbox and write its files."""

    __tablename__ = "project_lease"

    project_id: str = Field(foreign_key="project.id", ondelete="CASCADE", primary_key=True)
    holder: str
    expires_at: datetime
