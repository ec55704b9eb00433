"""Imports, saves and shares a user's own decks."""

from collections.abc import Collection, Sequence
from pathlib import Path, PureWindowsPath
from typing import BinaryIO

from sqlmodel import Session, col, delete, select, update
from sqlmodel.sql.expression import SelectOfScalar

from app.accounts.memberships import groups_of
from app.accounts.models import Group, User
from app.bank import sheet
from app.bank.cells import tidy
from app.bank.decks import YAML_SUFFIXES, read_deck
from app.bank.document import read_within_limit
from app.bank.schema import Deck
from app.db import upsert
from app.decks.limits import check_size
from app.decks.models import DeckShare, StoredDeck
from app.decks.service import readable_decks
from app.messages import NotFound, Refusal, say

MAX_DECKS = 30
SUFFIXES = (*sheet.SUFFIXES, *YAML_SUFFIXES)


def _owned(user: User) -> SelectOfScalar[StoredDeck]:
    return readable_decks(user).where(StoredDeck.owner_id == user.id)


def kept_decks(session: Session, user: User) -> Sequence[StoredDeck]:
    return session.exec(_owned(user).where(~col(StoredDeck.is_preview))).all()


def get_own(session: Session, user: User, deck_id: str) -> StoredDeck:
    stored = session.exec(_owned(user).where(StoredDeck.id == deck_id)).first()
    if stored is None:
        raise NotFound
    return stored


def read_upload(name: str, file: BinaryIO) -> Deck:
    """Read an uploaded deck. Raises a BankError for mistakes in the file."""
    path = Path(tidy(PureWindowsPath(name).name))
    if path.suffix.lower() not in (*SUFFIXES, *sheet.OTHER_SUFFIXES):
        raise Refusal(say("Choose an Excel (.xlsx), CSV, TSV or YAML file."))
    return read_deck(path, read_within_limit(path, file)).model_copy(update={"listed": True})


def preview(session: Session, user: User, deck: Deck) -> StoredDeck:
    """Store a deck as the user's preview, in place of their last one."""
    check_size(deck)
    session.exec(delete(StoredDeck).filter_by(owner_id=user.id, is_preview=True))
    session.add(stored := StoredDeck(owner_id=user.id, content=deck, is_preview=True))
    return stored


def keep(session: Session, user: User, previewed: StoredDeck, replacing: str) -> StoredDeck:
    """Import a preview as a new deck, or in place of one, which keeps its name, groups and history."""
    if not previewed.is_preview:
        return previewed
    if replacing and not (old := get_own(session, user, replacing)).is_preview:
        title = previewed.content.title.model_copy(
            update={lang: old.content.title.get(lang) for lang in previewed.content.languages}
        )
        save(session, old, previewed.content.model_copy(update={"title": title}), old.revision)
        session.delete(previewed)
        return old
    if len(kept_decks(session, user)) >= MAX_DECKS:
        raise Refusal(say("You can keep %(most)s decks. Replace one, or delete one first.", most=MAX_DECKS), 409)
    previewed.is_preview = False
    return previewed


def save(session: Session, stored: StoredDeck, content: Deck, revision: int) -> None:
    """Save new content, unless the deck has changed since `revision`."""
    check_size(content)
    unchanged_since = update(StoredDeck).filter_by(id=stored.id, revision=revision)
    if not session.exec(unchanged_since.values(content=content, revision=revision + 1)).rowcount:
        raise Refusal(say("The deck was changed on another page. Check it there, then try again."), 409)


def audiences(session: Session, user: User, stored: StoredDeck) -> list[tuple[Group, bool]]:
    """Return each of the user's groups, and whether this deck is shared with it."""
    shared = set(session.exec(select(DeckShare.group_id).where(DeckShare.deck_id == stored.id)))
    return [(group, group.id in shared) for group in groups_of(session, user)]


def share(session: Session, user: User, stored: StoredDeck, group_ids: Collection[str]) -> None:
    """Share the deck with exactly these groups."""
    if stored.is_preview or not set(group_ids) <= {group.id for group in groups_of(session, user)}:
        raise NotFound
    session.exec(delete(DeckShare).filter_by(deck_id=stored.id))
    for group_id in group_ids:
        session.exec(upsert(DeckShare, deck_id=stored.id, group_id=group_id, owner_id=user.id).on_conflict_do_nothing())
