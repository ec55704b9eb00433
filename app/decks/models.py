from datetime import datetime

from sqlalchemy import Column, LargeBinary
from sqlmodel import Field, SQLModel

from app.accounts.models import ends_with_membership
from app.bank.columns import SheetLayout
from app.bank.schema import Deck
from app.db import Validated, new_id, now
from app.pages.urls import url_for


class StoredDeck(SQLModel, table=True):
    """A deck that a user imported."""

    __tablename__ = "stored_deck"

    id: str = Field(default_factory=new_id, primary_key=True)
    owner_id: str = Field(foreign_key="user.id", ondelete="CASCADE", index=True)
    content: Deck = Field(sa_column=Column(Validated(Deck), nullable=False))
    """Its id is the one from the file, which an export keeps."""
    is_preview: bool = False
    """Read from a file, and waiting for its owner to confirm the import."""
    revision: int = 0
    """Goes up with each edit, so that a form from before one cannot undo it."""
    created_at: datetime = Field(default_factory=now)

    @property
    def page(self) -> str:
        return url_for("decks.show", deck_id=self.id)

    @property
    def version(self) -> str:
        return f"{self.id}:{self.revision}"

    @property
    def deck(self) -> Deck:
        """The content, with this row's id as its id, since two users' files may give the same one."""
        return self.content.model_copy(update={"id": self.id})


class SheetUpload(SQLModel, table=True):
    """A user's latest spreadsheet, until it is imported or discarded. Its preview has the same id."""

    __tablename__ = "sheet_upload"

    id: str = Field(default_factory=new_id, primary_key=True)
    owner_id: str = Field(foreign_key="user.id", ondelete="CASCADE", index=True)
    name: str
    data: bytes = Field(sa_type=LargeBinary)
    layout: SheetLayout | None = Field(default=None, sa_column=Column(Validated(SheetLayout)))
    """The columns as the user assigned them, or None to go by the headings."""


class Rewording(SQLModel, table=True):
    """When a question last got new words. Answers from before then do not count for it."""

    deck_id: str = Field(foreign_key="stored_deck.id", ondelete="CASCADE", primary_key=True)
    question: str = Field(primary_key=True)
    at: datetime


class DeckShare(SQLModel, table=True):
    """Lets a group's members use a deck, for as long as its owner is one of them."""

    __tablename__ = "deck_share"
    __table_args__ = (ends_with_membership("owner_id"),)

    deck_id: str = Field(foreign_key="stored_deck.id", ondelete="CASCADE", primary_key=True)
    group_id: str = Field(primary_key=True, index=True)
    owner_id: str = Field(foreign_key="user.id", ondelete="CASCADE")
