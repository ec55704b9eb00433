from datetime import datetime
from typing import Literal

from sqlalchemy import String
from sqlmodel import Field, SQLModel

from app.db import Export, new_id, now

ShellState = Literal["invited", "recording", "paused", "ended"]


class ShellSeat(SQLModel, table=True):
    """The right of one `viva shell` to record one build. It starts as a joining code, and becomes a token."""

    __tablename__ = "shell_seat"
    __export__ = Export(through=[])

    id: str = Field(default_factory=new_id, primary_key=True)
    project_id: str = Field(foreign_key="project.id", ondelete="CASCADE", index=True)
    state: ShellState = Field(default="invited", sa_type=String)
    code: str | None = Field(default=None, unique=True)
    """Kept as it is until it is used, since the page must show it again."""
    digest: str | None = Field(default=None, unique=True)
    """Of the token, which the shell chose as it joined."""
    expires_at: datetime
    is_local: bool = False
    """The shell could read the private file in this Viva's data folder, so it is the owner's, on this machine."""
    tab: int = 0
    """Its terminal's number on the timeline."""
    received: int = 0
    """How many of the shell's items are saved. Any that it sends again are skipped."""
    seen_at: datetime = Field(default_factory=now)
    # The latest `viva check`, so that a repeated request starts nothing.
    request_id: str | None = None
    result_id: str | None = None
