"""Saving and finding sets. A set belongs to the examiner who saved it."""

from collections.abc import Sequence

from sqlmodel import Session, col, select
from sqlmodel.sql.expression import SelectOfScalar

from app.accounts.models import User
from app.accounts.service import clean_name
from app.bank.schema import Deck
from app.interviews.models import Mock, MockSet, Selection
from app.messages import NotFound, Refusal, say

MAX_SETS = 50


def _sets_of(examiner: User) -> SelectOfScalar[MockSet]:
    return select(MockSet).where(MockSet.examiner_id == examiner.id)


def sets_of(session: Session, examiner: User) -> Sequence[MockSet]:
    return session.exec(_sets_of(examiner).order_by(col(MockSet.created_at).desc())).all()


def get_set(session: Session, examiner: User, set_id: str) -> MockSet:
    found = session.exec(_sets_of(examiner).where(MockSet.id == set_id)).first()
    if found is None:
        raise NotFound
    return found


def new_set(session: Session, examiner: User, name: str, preset_id: str, deck: Deck, selection: Selection) -> MockSet:
    """Return a set that is not stored yet, so that a refused booking leaves none behind."""
    name, earlier = clean_name(name), sets_of(session, examiner)
    if len(earlier) >= MAX_SETS:
        raise Refusal(say("You can keep %(most)s sets. Delete one first.", most=MAX_SETS))
    if any(each.name == name for each in earlier):
        raise Refusal(say("You already have a set of that name. Use it, or choose another name."))
    return MockSet(examiner_id=examiner.id, name=name, preset=preset_id, deck=deck.id, selection=selection)


def keep_set(session: Session, saved: MockSet, mocks: Sequence[Mock]) -> None:
    """Store the set, and note that these mocks were made from it."""
    session.add(saved)
    session.flush()
    for mock in mocks:
        mock.set_id = saved.id
