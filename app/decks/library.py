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
from app.db import now, upsert
from app.decks.limits import check_size
from app.decks.models import DeckShare, Rewording, SheetUpload, StoredDeck
from app.decks.replacing import Replacement, is_reworded, replace_deck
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


def upload_path(name: str) -> Path:
    """Return an uploaded file's bare name, or refuse a kind of file that holds no deck."""
    path = Path(tidy(PureWindowsPath(name).name))
    if path.suffix.lower() not in (*SUFFIXES, *sheet.OTHER_SUFFIXES):
        raise Refusal(say("Choose an Excel (.xlsx), CSV, TSV or YAML file."))
    return path


def read_upload(name: str, file: BinaryIO) -> Deck:
    """Read an uploaded deck. Raises a BankError for mistakes in the file."""
    path = upload_path(name)
    return read_deck(path, read_within_limit(path, file)).model_copy(update={"listed": True})


def discard_preview(session: Session, user: User) -> None:
    session.exec(delete(StoredDeck).filter_by(owner_id=user.id, is_preview=True))
    session.exec(delete(SheetUpload).filter_by(owner_id=user.id))


def store_preview(session: Session, stored: StoredDeck) -> StoredDeck:
    check_size(stored.content)
    stored.is_preview = True
    session.add(stored)
    return stored


def preview(session: Session, user: User, deck: Deck) -> StoredDeck:
    """Store a deck as the user's preview, in place of their last one."""
    discard_preview(session, user)
    return store_preview(session, StoredDeck(owner_id=user.id, content=deck))


def plan_replacement(session: Session, old: StoredDeck, previewed: StoredDeck) -> Replacement:
    """Return what `old` would become with the content of a preview."""
    if upload := session.get(SheetUpload, previewed.id):
        ids = sheet.written_ids(sheet.read_rows(Path(upload.name), upload.data), upload.layout)
    else:
        ids = {question.id for question in previewed.content.questions}
    return replace_deck(old.content, previewed.content, ids, from_sheet=upload is not None)


def keep(session: Session, user: User, previewed: StoredDeck, replacing: str) -> StoredDeck:
    """Import a preview as a new deck, or in place of one, which keeps its name, groups and history."""
    if not previewed.is_preview:
        return previewed
    if replacing and not (old := get_own(session, user, replacing)).is_preview:
        save(session, old, plan_replacement(session, old, previewed).deck, old.revision)
        discard_preview(session, user)
        return old
    if len(kept_decks(session, user)) >= MAX_DECKS:
        raise Refusal(say("You can keep %(most)s decks. Replace one, or delete one first.", most=MAX_DECKS), 409)
    previewed.is_preview = False
    session.exec(delete(SheetUpload).filter_by(id=previewed.id))
    return previewed


def delete_deck(session: Session, stored: StoredDeck) -> None:
    session.exec(delete(SheetUpload).filter_by(id=stored.id))
    session.delete(stored)


def save(session: Session, stored: StoredDeck, content: Deck, revision: int, *, keeps_marks: bool = False) -> None:
    """Save new content, unless the deck has changed since `revision`. Reworded questions start again unanswered."""
    check_size(content)
    before = {question.id: question for question in stored.content.questions}
    unchanged_since = update(StoredDeck).filter_by(id=stored.id, revision=revision)
    if not session.exec(unchanged_since.values(content=content, revision=revision + 1)).rowcount:
        raise Refusal(say("The deck was changed on another page. Check it there, then try again."), 409)
    for question in content.questions:
        if not keeps_marks and question.id in before and is_reworded(before[question.id], question):
            session.merge(Rewording(deck_id=stored.id, question=question.id, at=now()))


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
