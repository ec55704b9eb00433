from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKeyConstraint, String, false
from sqlmodel import Field, SQLModel

from app.db import Export, new_id, now


class User(SQLModel, table=True):
    __export__ = Export(without=["password_hash"])

    id: str = Field(default_factory=new_id, primary_key=True)
    login: str | None = Field(default=None, unique=True)
    """A guest has none."""
    name: str = ""
    """What other people see."""
    is_owner: bool = False
    """Whoever runs this Viva."""
    may_register: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """Whether whoever invited this guest also offered them an account."""
    password_hash: str | None = None
    created_at: datetime = Field(default_factory=now)

    @property
    def is_guest(self) -> bool:
        return self.login is None

    @property
    def shown_name(self) -> str:
        return self.name or self.login or ""


class Purpose(StrEnum):
    LINK = "link"
    BROWSER = "browser"
    RESET = "reset"
    """Sets a new password, once."""
    DEVICE = "device"
    """Shows that a browser has signed in as the user before. It lets nobody in."""
    SHELL = "shell"
    """Keeps a `viva shell` seat valid. Its digest is the seat's id, so no secret matches it."""


class Token(SQLModel, table=True):
    """A secret that stands for a user. Only its digest is kept, so a copy of the database signs nobody in."""

    __export__ = Export(through=[])

    digest: str = Field(primary_key=True)
    user_id: str = Field(foreign_key="user.id", ondelete="CASCADE", index=True)
    purpose: str = Field(sa_type=String)
    expires_at: datetime


class SignInTries(SQLModel, table=True):
    """Counts recent password attempts for one rate limit."""

    __tablename__ = "sign_in_tries"
    __export__ = Export(through=[])

    digest: str = Field(primary_key=True)
    tries: int
    expires_at: datetime = Field(index=True)


class Group(SQLModel, table=True):
    # GROUP is an SQL keyword.
    __tablename__ = "study_group"
    __export__ = Export(through=[])

    id: str = Field(default_factory=new_id, primary_key=True)
    name: str
    shows_ranking: bool = False
    created_at: datetime = Field(default_factory=now)


class Role(StrEnum):
    OWNER = "owner"
    """Invites people, gives roles, and does what an examiner does."""
    EXAMINER = "examiner"
    """Sets assignments and exports the scores."""
    MEMBER = "member"


class Membership(SQLModel, table=True):
    group_id: str = Field(foreign_key="study_group.id", ondelete="CASCADE", primary_key=True)
    user_id: str = Field(foreign_key="user.id", ondelete="CASCADE", primary_key=True, index=True)
    role: str = Role.MEMBER
    shares_scores: bool = True
    joined_at: datetime = Field(default_factory=now)
    shares_progress: bool | None = None
    """Whether the group also sees how ready they are. None until they have answered."""

    @property
    def is_owner(self) -> bool:
        return self.role == Role.OWNER

    @property
    def is_staff(self) -> bool:
        return self.role != Role.MEMBER


def ends_with_membership(user_column: str) -> ForeignKeyConstraint:
    """Return a foreign key for a table with a `group_id`, which deletes a row when its user leaves that group."""
    return ForeignKeyConstraint(
        ["group_id", user_column], ["membership.group_id", "membership.user_id"], ondelete="CASCADE"
    )


class Invitation(SQLModel, table=True):
    """A link that lets people join a group, with a new account if they have none."""

    __export__ = Export(through=[])
    __table_args__ = (ends_with_membership("inviter_id"),)

    id: str = Field(default_factory=new_id, primary_key=True)
    digest: str = Field(unique=True)
    group_id: str = Field(index=True)
    inviter_id: str
    role: str = Role.MEMBER
    places: int
    """How many more people may use it."""
    expires_at: datetime
