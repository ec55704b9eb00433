"""Creating and finding assignments."""

from collections.abc import Collection, Sequence
from datetime import UTC, date, datetime, time, tzinfo
from typing import Any

from sqlmodel import Session, col, select

from app.accounts.memberships import group_ids_of
from app.accounts.models import User
from app.accounts.service import clean_name
from app.bank.schema import Deck
from app.db import now
from app.decks.service import decks_of_group, get_deck
from app.groups.models import Assignment
from app.groups.service import CurrentMember
from app.messages import NotFound, Refusal, say
from app.practice import flow
from app.practice.models import Attempt
from app.workbench.checks.service import tasks
from app.workbench.exercises.catalogue import exercises

MAX_DUE_YEAR = 2999


def assignments_of(session: Session, seat: CurrentMember) -> Sequence[Assignment]:
    """Return the group's assignments, the latest due date first."""
    of_group = select(Assignment).where(Assignment.group_id == seat.group.id)
    return session.exec(of_group.order_by(col(Assignment.due_at).desc())).all()


def upcoming(session: Session, user: User) -> Sequence[Assignment]:
    """Return the assignments not yet due in all of the user's groups, the soonest first."""
    theirs = select(Assignment).where(col(Assignment.group_id).in_(group_ids_of(user)), Assignment.due_at > now())
    return session.exec(theirs.order_by(col(Assignment.due_at))).all()


def get_assignment(session: Session, seat: CurrentMember, assignment_id: str) -> Assignment:
    assignment = session.exec(select(Assignment).filter_by(id=assignment_id, group_id=seat.group.id)).first()
    if assignment is None:
        raise NotFound
    return assignment


def ask(session: Session, seat: CurrentMember, assignment: Assignment, question_id: str) -> Attempt:
    """Open a draft for an assigned question. After its follow-ups it leads back to the assignment."""
    if assignment.deck is None or question_id not in assignment.questions:
        raise NotFound
    deck = get_deck(session, seat.user, assignment.deck)
    return flow.ask(session, seat.user, deck, question_id, 0, flow.Plan(return_to=assignment.page))


def assignable_decks(session: Session, seat: CurrentMember) -> dict[str, Deck]:
    """Return the group's decks, without the course's unlisted ones, which are answered from the course."""
    return {id: deck for id, deck in decks_of_group(session, seat.group.id).items() if deck.listed}


def end_of_day(day: date, zone: tzinfo) -> datetime:
    if not now().astimezone(zone).date() <= day <= date(MAX_DUE_YEAR, 12, 31):
        raise Refusal(say("Choose today or a later day as the due date."))
    return datetime.combine(day, time(23, 59, 59), zone).astimezone(UTC)


def _add(session: Session, seat: CurrentMember, title: str, due_at: datetime, **work: Any) -> Assignment:
    session.add(assignment := Assignment(group_id=seat.group.id, title=clean_name(title), due_at=due_at, **work))
    return assignment


def assign_questions(
    session: Session, seat: CurrentMember, title: str, due_at: datetime, deck_id: str, chosen: Collection[str]
) -> Assignment:
    deck = assignable_decks(session, seat).get(deck_id)
    titles = {question.id: question.title for question in deck.questions if question.id in chosen} if deck else {}
    if not titles:
        raise Refusal(say("Tick at least one question."))
    return _add(session, seat, title, due_at, deck=deck_id, questions=list(titles), titles=titles)


def assign_build(session: Session, seat: CurrentMember, title: str, due_at: datetime, build: str) -> Assignment:
    """Assign a task or an exercise. `build` is "task:ID" or "exercise:ID"."""
    kind, _, name = build.partition(":")
    if name not in {"task": tasks().keys(), "exercise": exercises().keys()}.get(kind, ()):
        raise Refusal(say("Choose a task or an exercise."))
    return _add(session, seat, title, due_at, **{kind: name})
