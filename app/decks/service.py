"""Which decks a user may use, built-in and stored alike."""

from sqlmodel import Session, col, or_, select
from sqlmodel.sql.expression import SelectOfScalar

from app.accounts.memberships import group_ids_of
from app.accounts.models import User
from app.bank.decks import built_in_decks
from app.bank.schema import Deck
from app.decks.models import DeckShare, StoredDeck
from app.messages import NotFound


def readable_decks(user: User) -> SelectOfScalar[StoredDeck]:
    """Select the user's own decks, and those shared with any of their groups."""
    shared = select(DeckShare.deck_id).where(col(DeckShare.group_id).in_(group_ids_of(user)))
    readable = or_(StoredDeck.owner_id == user.id, col(StoredDeck.id).in_(shared))
    return select(StoredDeck).where(readable).order_by(col(StoredDeck.created_at))


def _usable(user: User) -> SelectOfScalar[StoredDeck]:
    return readable_decks(user).where(col(StoredDeck.is_preview).is_(False))


def usable_decks(session: Session, user: User) -> list[Deck]:
    """Return the decks that the user may choose from, the interview first."""
    listed = [deck for deck in built_in_decks().values() if deck.listed]
    return listed + [stored.deck for stored in session.exec(_usable(user))]


def decks_of_group(session: Session, group_id: str) -> dict[str, Deck]:
    """Return the decks that every member can answer, by id: all built-in ones, and those shared there."""
    shared = select(StoredDeck).join(DeckShare).where(DeckShare.group_id == group_id)
    stored = session.exec(shared.order_by(col(StoredDeck.created_at)))
    return built_in_decks() | {each.id: each.deck for each in stored}


def find_deck(session: Session, user: User, deck_id: str) -> Deck | None:
    """Return a deck that the user may use, including the course's unlisted ones, or None."""
    if deck_id in built_in_decks():
        return built_in_decks()[deck_id]
    stored = session.exec(_usable(user).where(StoredDeck.id == deck_id)).first()
    return stored.deck if stored else None


def get_deck(session: Session, user: User, deck_id: str) -> Deck:
    deck = find_deck(session, user, deck_id)
    if deck is None:
        raise NotFound
    return deck
