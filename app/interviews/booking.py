"""Creating, booking and cancelling mock interviews, and letting their candidates in."""

import random
from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlmodel import Session, col, select, update

from app.accounts.memberships import group_ids_of, may_examine, may_invite
from app.accounts.models import Membership, User
from app.accounts.service import clean_name, create_guest
from app.bank.schema import Deck
from app.db import now
from app.decks.service import decks_of_group
from app.interviews.models import Mock, Selection, new_secret
from app.interviews.presets import Preset, presets
from app.interviews.service import announce_change, listed_mocks, unreleased_mocks
from app.interviews.turns.drawing import complete, draw_turns
from app.messages import NotFound, Refusal, say
from app.practice.progress import standings
from app.workbench.checks.service import proved_tasks

MAX_BOOKED = 50


def is_oral(deck: Deck) -> bool:
    return not any(part.choices for question in deck.questions for part in question.parts)


def oral_preset(preset_id: str, deck: Deck) -> Preset:
    """Return the preset, if it can be used with this deck."""
    if preset_id not in presets():
        raise NotFound
    if not is_oral(deck):
        raise Refusal(say("A deck with multiple-choice questions cannot be used in an interview."))
    return presets()[preset_id]


def _new_mock(
    session: Session, preset_id: str, deck: Deck, candidate: User | None, selection: Selection | None = None
) -> Mock:
    preset = oral_preset(preset_id, deck)
    turns = draw_turns(preset, deck, proved_tasks(session, candidate) if candidate else (), selection)
    return Mock(preset=preset_id, rules=preset, candidate_id=candidate.id if candidate else None, items=turns)


def weakest_questions(session: Session, examiner: User, candidate: User, deck: Deck) -> list[str]:
    """Return the questions that the candidate has not passed, the lowest score first and the untried last.

    There are none unless the candidate shares their scores on this deck with a group of the examiner's.
    """
    shared = group_ids_of(candidate).where(
        Membership.shares_scores, col(Membership.group_id).in_(group_ids_of(examiner))
    )
    if not any(deck.id in decks_of_group(session, group_id) for group_id in session.exec(shared).all()):
        return []
    found = standings(session, candidate, deck)
    failed = sorted((each.mark.score, each.question.id) for each in found if each.mark and not each.mark.passed)
    untried = [each.question.id for each in found if each.mark is None]
    return [id for _, id in failed] + random.sample(untried, len(untried))


def begin_solo(session: Session, user: User, preset_id: str, deck: Deck) -> Mock:
    """Create a solo mock, and delete any earlier one that never started."""
    for earlier in unreleased_mocks(session, user, "candidate"):
        if earlier.is_solo and not earlier.opened:
            session.delete(earlier)
    session.add(mock := _new_mock(session, preset_id, deck, user))
    return mock


def book(
    session: Session,
    examiner: User,
    preset_id: str,
    deck: Deck,
    mate_ids: Sequence[str],
    guest_names: str,
    first_at: datetime,
    *,
    offers_account: bool = False,
    chosen: Selection | None = None,
    takes_weakest: bool = False,
    console_only: bool = False,
) -> list[Mock]:
    """Book consecutive mocks, one for each group-mate and each line of names. With nobody named, book one."""
    candidates = [*dict.fromkeys(mate_ids)]
    names = [clean_name(line) for line in guest_names.splitlines() if line.strip()] or ([] if candidates else [""])
    if len(candidates) + len(names) + len(unreleased_mocks(session, examiner, "examiner")) > MAX_BOOKED:
        raise Refusal(say("You can have %(most)s mock interviews booked at a time.", most=MAX_BOOKED))
    if not all(may_examine(session, examiner, candidate) for candidate in candidates):
        raise NotFound
    preset, mocks = oral_preset(preset_id, deck), list[Mock]()
    mates = [session.get_one(User, candidate) for candidate in candidates]
    people: list[tuple[User | None, str]] = [*((mate, mate.shown_name) for mate in mates), *((None, n) for n in names)]
    for place, (mate, name) in enumerate(people):
        weakest = weakest_questions(session, examiner, mate, deck) if mate and takes_weakest else []
        proved = proved_tasks(session, mate) if mate else ()
        selection = complete(preset, deck, chosen or Selection(), proved, weakest, console_only=console_only)
        mocks.append(mock := _new_mock(session, preset_id, deck, None if console_only else mate, selection))
        mock.examiner_id = examiner.id
        mock.starts_at = first_at + place * timedelta(minutes=preset.usual_minutes)
        if console_only:
            mock.expected_name, mock.arrived_at = name, now()
        elif mate is None:
            mock.expected_name, mock.join_code = name, new_secret()
            mock.offers_account = offers_account and may_invite(session, examiner)
    session.add_all(mocks)
    for mock in mocks:
        announce_change(session, mock)
    return mocks


def cancel(session: Session, mock: Mock) -> None:
    if mock.opened:
        raise Refusal(say("This interview has begun, so it can be ended but not cancelled."), 409)
    session.delete(mock)


def invitation(session: Session, code: str, visitor: User | None) -> Mock:
    """Return the mock of an invitation link. Once accepted, the link serves only its two people."""
    mock = session.exec(listed_mocks().where(Mock.join_code == code)).first()
    if mock and visitor and visitor.id in (mock.candidate_id, mock.examiner_id):
        return mock
    if mock is None or mock.is_solo or mock.candidate_id:
        raise _link_is_spent()
    return mock


def _link_is_spent() -> Refusal:
    return Refusal(say("This link has been used or cancelled. Ask your examiner to send your link again."), 404)


def accept(session: Session, mock: Mock, visitor: User | None, name: str) -> User:
    """Make the visitor the candidate. Each interview gets a new guest, so that its link opens no other."""
    is_member = visitor is not None and not visitor.is_guest
    candidate = visitor if visitor and is_member else create_guest(session, name, may_register=mock.offers_account)
    still_free = update(Mock).where(col(Mock.id) == mock.id, col(Mock.candidate_id).is_(None))
    taken = still_free.values(candidate_id=candidate.id, guest_key=None if is_member else new_secret())
    if not session.exec(taken).rowcount:
        raise _link_is_spent()
    announce_change(session, mock)
    return candidate


def mock_with_key(session: Session, key: str) -> tuple[Mock, User]:
    mock = session.exec(select(Mock).where(Mock.guest_key == key)).first()
    if mock is None:
        raise _link_is_spent()
    return mock, session.get_one(User, mock.candidate_id)


def first_start(typed: datetime | None) -> datetime:
    if typed and not timedelta(days=-1) < typed - now() < timedelta(days=366):
        raise Refusal(say("Choose a start between now and a year from now."))
    return typed or now()
