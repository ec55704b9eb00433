"""Where a candidate stands with each question."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import cache, cached_property, lru_cache
from statistics import fmean
from typing import Literal

from sqlalchemy import ColumnElement, Executable, bindparam
from sqlalchemy.orm import aliased, joinedload, load_only, selectinload
from sqlmodel import Session, and_, col, exists, func, select

from app.accounts.models import User
from app.bank.schema import Deck, Question, Topic
from app.db import now
from app.decks.models import Rewording
from app.practice.models import Attempt, Kind, Mark, QuestionKey, State
from app.practice.service import is_visible, readable_attempts, select_attempts

_NEVER = datetime.min.replace(tzinfo=UTC)
REMIND_FOR = timedelta(weeks=2)
MAX_REMINDERS = 5
MAX_LOOKED_BACK = 200


@dataclass(frozen=True)
class QuestionStanding:
    question: Question
    latest: Attempt | None
    """The last answer to the main question."""
    earlier: Attempt | None = field(default=None, kw_only=True)
    """While the last answer is unsettled, the one that counts in its place."""

    @property
    def counted(self) -> Attempt | None:
        return self.earlier or self.latest

    @cached_property
    def mark(self) -> Mark | None:
        return self.counted.mark if self.counted else None

    @property
    def answered_at(self) -> datetime:
        return (self.latest and self.latest.finished_at) or _NEVER

    @property
    def status(self) -> Literal["untried", "unmarked", "unsettled", "weak", "passed"]:
        if self.mark is None and self.latest and self.latest.unsettled_mark:
            return "unsettled"
        if self.mark is None:
            return "unmarked" if self.latest else "untried"
        return "passed" if self.mark.passed else "weak"


@dataclass(frozen=True)
class TopicProgress:
    topic: Topic
    standings: list[QuestionStanding]

    @property
    def passed(self) -> int:
        return sum(standing.status == "passed" for standing in self.standings)

    @property
    def scores(self) -> list[int]:
        return [standing.mark.score for standing in self.standings if standing.mark]


def is_answer(attempt: type[Attempt]) -> ColumnElement[bool]:
    """Return the condition that an attempt is a visible answer to a deck's question, in any wording."""
    return and_(attempt.state == State.ANSWERED, attempt.kind != Kind.PROBE, is_visible(attempt))


@lru_cache(maxsize=16)
def counts(attempt: type[Attempt]) -> ColumnElement[bool]:
    """Return the condition that an attempt counts towards progress. Takes Attempt, or an alias of it."""
    reworded = exists().where(
        col(Rewording.deck_id) == attempt.deck,
        col(Rewording.question) == attempt.question,
        col(Rewording.at) > attempt.finished_at,
    )
    return and_(is_answer(attempt), ~reworded)


@lru_cache(maxsize=16)
def is_unsettled(attempt: type[Attempt]) -> ColumnElement[bool]:
    """Return `Attempt.unsettled_mark` as a query's condition. Takes Attempt, or an alias of it."""
    mark = aliased(Mark)
    marked = exists().where(
        col(mark.attempt_id) == attempt.id, col(mark.revision) == attempt.revision, ~col(mark.withdrawn)
    )
    return and_(marked, ~marked.where(col(mark.settled)))


@cache
def _newest_answers(how_many: int) -> Executable:
    """Build the query for each main question's newest answers. Cached: building is slower than running it."""
    in_deck = and_(col(Attempt.user_id) == bindparam("user"), col(Attempt.deck) == bindparam("deck"))
    # DISTINCT would read every attempt. This hops through the index from one question to the next.
    first = select(func.min(Attempt.question).label("id")).where(in_deck)
    tried = first.cte("tried", recursive=True)
    following = first.where(Attempt.question > tried.c.id).scalar_subquery()
    tried = tried.union_all(select(following).where(tried.c.id.is_not(None)))

    answers = select(Attempt.id).where(in_deck, Attempt.question == tried.c.id, Attempt.part == 0, counts(Attempt))
    newest = answers.order_by(col(Attempt.finished_at).desc()).limit(1)
    places = [newest.offset(place).scalar_subquery() for place in range(how_many)]
    return tried.select().add_columns(*places)


def _newest_ids(session: Session, user: User, deck: Deck, how_many: int) -> list[str]:
    session.flush()
    rows = session.connection().execute(_newest_answers(how_many), {"user": user.id, "deck": deck.id})
    return [found for _, *ids in rows for found in ids if found]


def recent_answers(session: Session, user: User, deck: Deck, how_many: int) -> Sequence[Attempt]:
    """Return up to `how_many` answers to each main question, oldest first, with scores but no text."""
    ids = _newest_ids(session, user, deck, how_many)
    if not ids:
        return []
    of_marks = (
        Mark.revision,
        Mark.source,
        Mark.imported_source,
        Mark.version,
        Mark.score,
        Mark.settled,
        Mark.withdrawn,
    )
    scores_only = (
        load_only(Attempt.question, Attempt.kind, Attempt.revision, Attempt.finished_at),  # type: ignore[arg-type]
        joinedload(Attempt.marks).load_only(*of_marks),  # type: ignore[arg-type]
    )
    found = select(Attempt).options(*scores_only).where(col(Attempt.id).in_(ids))
    return session.exec(found.order_by(col(Attempt.finished_at))).unique().all()


def standings(session: Session, user: User, deck: Deck) -> list[QuestionStanding]:
    found = session.exec(select_attempts().where(col(Attempt.id).in_(_newest_ids(session, user, deck, 1))))
    latest = {attempt.question: attempt for attempt in found}
    earlier = {id: answer_before(session, attempt) for id, attempt in latest.items() if attempt.unsettled_mark}
    return [QuestionStanding(each, latest.get(each.id), earlier=earlier.get(each.id)) for each in deck.questions]


def latest_in_any_part(session: Session, user: User, deck_id: str) -> list[Attempt]:
    """Return the latest answer to each question and follow-up, among the user's last MAX_LOOKED_BACK answers."""
    answers = select(Attempt.id, Attempt.question, Attempt.part).filter_by(user_id=user.id, deck=deck_id)
    newest = answers.where(counts(Attempt)).order_by(col(Attempt.finished_at).desc()).limit(MAX_LOOKED_BACK)
    ids = {(question, part): id for id, question, part in reversed(session.exec(newest).all())}
    without_text = (load_only(Attempt.question, Attempt.revision), selectinload(Attempt.marks))  # type: ignore[arg-type]
    return list(session.exec(select(Attempt).options(*without_text).where(col(Attempt.id).in_(ids.values()))))


def _answers_same_question(one: type[Attempt], other: Attempt | type[Attempt]) -> ColumnElement[bool]:
    same = (getattr(one, name) == getattr(other, name) for name in ("user_id", *QuestionKey._fields))
    return and_(counts(one), *same)


def answer_before(session: Session, attempt: Attempt) -> Attempt | None:
    """Return the previous answer to the same question that is not unsettled. A probe has none."""
    if attempt.kind == Kind.PROBE:
        return None
    earlier = select_attempts().where(
        _answers_same_question(Attempt, attempt), col(Attempt.finished_at) < attempt.finished_at, ~is_unsettled(Attempt)
    )
    return session.exec(earlier.order_by(col(Attempt.finished_at).desc()).limit(1)).first()


@cache
def _is_redone() -> ColumnElement[bool]:
    later = aliased(Attempt)
    return exists().where(_answers_same_question(later, Attempt), col(later.finished_at) > col(Attempt.finished_at))


def unsettled_answers(session: Session, user: User) -> Sequence[Attempt]:
    """Return the recent unsettled answers, newest first, unless their question was answered again."""
    recent = readable_attempts(user).where(col(Attempt.finished_at) > now() - REMIND_FOR)
    waiting = recent.where(is_unsettled(Attempt), ~_is_redone())
    return session.exec(waiting.order_by(col(Attempt.finished_at).desc()).limit(MAX_REMINDERS)).all()


def by_topic(deck: Deck, all_standings: Sequence[QuestionStanding]) -> list[TopicProgress]:
    return [
        TopicProgress(topic, [standing for standing in all_standings if standing.question.topic == topic.id])
        for topic in deck.topics
    ]


def weakest(topics: list[TopicProgress]) -> TopicProgress | None:
    """Return the topic with the lowest mean score among those with a failed answer."""
    failing = [topic for topic in topics if topic.passed < len(topic.scores)]
    return min(failing, key=lambda topic: fmean(topic.scores), default=None)


def unfinished_drafts(session: Session, user: User) -> list[Attempt]:
    """Return the drafts that have anything in them, newest first. A reply to a probe is reached from its answer."""
    drafts = readable_attempts(user).where(col(Attempt.finished_at).is_(None), col(Attempt.settles_mark_id).is_(None))
    return [draft for draft in session.exec(drafts.order_by(col(Attempt.created_at).desc())) if not draft.is_blank]
