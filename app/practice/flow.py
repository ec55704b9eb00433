"""Chooses what is asked next: a question, perhaps a probe, its follow-ups, then another question."""

import random
from dataclasses import asdict, dataclass
from typing import Any

from sqlmodel import Session, col, func, select

from app.accounts.models import User
from app.bank.schema import Deck, Part, Point, Question
from app.db import acquire_lock, now
from app.decks.service import find_deck, get_deck
from app.grading.grade import essential_points
from app.language import Text
from app.messages import NotFound, Refusal, say
from app.practice.models import Attempt, Kind, Mark, QuestionKey, Source, State
from app.practice.progress import standings
from app.practice.service import is_visible, readable_attempts, start_attempt
from app.practice.settling import takes_a_reply


@dataclass(frozen=True)
class Plan:
    """Which questions the candidate chose to go through, and in what order."""

    within_topic: str | None = None
    at_random: bool = False
    return_to: str | None = None
    """The page to go back to after one question and its follow-ups, or after the topic if there is one."""


def _plan_of(attempt: Attempt) -> Plan:
    return Plan(attempt.within_topic, attempt.at_random, attempt.return_to)


def current_question(session: Session, attempt: Attempt) -> Question | None:
    """Return the question as its deck has it now, or None if it is gone or the user has lost the deck."""
    deck = find_deck(session, session.get_one(User, attempt.user_id), attempt.deck)
    return next((each for each in deck.questions if each.id == attempt.question), None) if deck else None


def is_followed_up(attempt: Attempt, question: Question | None) -> bool:
    return question is not None and attempt.part + 1 < len(question.parts)


def _open_draft(
    session: Session, user: User, key: QuestionKey, title: Text, asked: Part, kind: Kind, plan: Plan
) -> Attempt:
    """Return the user's draft for this question, starting one only if there is none."""
    same = readable_attempts(user).filter_by(**key._asdict(), kind=kind, state=State.DRAFT, settles_mark_id=None)
    draft = session.exec(same).first() or start_attempt(session, user.id, key, title, asked, kind=kind)
    if draft.is_blank:
        draft.title, draft.asked, draft.seconds = title, asked, 0
    draft.within_topic, draft.at_random, draft.return_to = plan.within_topic, plan.at_random, plan.return_to
    return draft


def next_variant(session: Session, user: User, deck_id: str, question: Question, part: int = 0) -> Part:
    """Return the wording or theme to ask now. Each answer moves it on by one, so a reload changes nothing."""
    variants = question.variants(part)
    if len(variants) == 1:
        return variants[0]
    answers = select(func.count()).select_from(Attempt).where(is_visible(), Attempt.kind != Kind.PROBE)
    answers = answers.filter_by(user_id=user.id, deck=deck_id, question=question.id, part=part, state=State.ANSWERED)
    return variants[session.exec(answers).one() % len(variants)]


def ask(
    session: Session, user: User, deck: Deck, question_id: str, part: int, plan: Plan, kind: Kind = Kind.PRACTICE
) -> Attempt:
    try:
        question = deck.question(question_id)
        asked = next_variant(session, user, deck.id, question, part)
    except LookupError:
        raise NotFound from None
    return _open_draft(session, user, QuestionKey(deck.id, question.id, part), question.title, asked, kind, plan)


def begin(session: Session, user: User, deck: Deck, plan: Plan, after: str | None = None) -> Attempt | None:
    """Open the plan's first question, or the one `after` another. Return None when none is left."""
    pool = [each for each in standings(session, user, deck) if plan.within_topic in {None, each.question.topic}]
    if plan.at_random:
        others = [each for each in pool if each.question.id != after]
        untried = [each for each in others if not each.latest]
        # Drawing from the half that has waited longest keeps a question from coming straight back.
        others.sort(key=lambda each: each.answered_at)
        pool = untried or others[: len(others) // 2 + 1]
        random.shuffle(pool)
    elif after in (ids := [each.question.id for each in pool]):
        pool = pool[ids.index(after) + 1 :]
    return ask(session, user, deck, pool[0].question.id, 0, plan) if pool else None


def go_on(session: Session, user: User, attempt: Attempt) -> Attempt | None:
    """Open the follow-up of an answer, or else the next question. A skipped draft has no follow-up."""
    question = current_question(session, attempt)
    if question is None:
        return None
    deck = get_deck(session, user, attempt.deck)
    if is_followed_up(attempt, question) and (attempt.state == State.ANSWERED or attempt.kind == Kind.PROBE):
        return ask(session, user, deck, attempt.question, attempt.part + 1, _plan_of(attempt))
    if attempt.stands_alone:
        return None
    return begin(session, user, deck, _plan_of(attempt), after=attempt.question)


def ask_again(session: Session, user: User, attempt: Attempt) -> Attempt:
    """Open the same question again. Its wording may change, but not its theme, since that would change the answer."""
    if attempt.kind == Kind.PROBE:
        return _open_draft(session, user, attempt.key, attempt.title, attempt.asked, Kind.PROBE, _plan_of(attempt))
    question = current_question(session, attempt)
    if question and question.themes and attempt.asked in question.variants():
        return _open_draft(session, user, attempt.key, attempt.title, attempt.asked, Kind.PRACTICE, _plan_of(attempt))
    deck = get_deck(session, user, attempt.deck)
    return ask(session, user, deck, attempt.question, attempt.part, _plan_of(attempt))


def _start_like(session: Session, attempt: Attempt, asked: Part, **fields: Any) -> Attempt:
    plan = asdict(_plan_of(attempt))
    return start_attempt(session, attempt.user_id, attempt.key, attempt.title, asked, **plan, **fields)


def teach(session: Session, draft: Attempt) -> Attempt:
    """Note that the explanation was asked for. The draft stays, for when the candidate comes back."""
    if draft.is_assessed:
        raise Refusal(say("This question is part of an assessment, so its answer is shown only afterwards."), 409)
    return _start_like(session, draft, draft.asked, kind=draft.kind, state=State.TAUGHT, finished_at=now())


def probe_for(attempt: Attempt) -> Part | None:
    """Return a question about an unsettled mark's doubtful point, or else the first essential point surely missed."""
    if (unsettled := attempt.unsettled_mark) and (doubtful := attempt.doubtful_point):
        return _probe_about(attempt, unsettled, doubtful) if takes_a_reply(unsettled) else None
    mark = attempt.mark
    if mark is None or attempt.kind == Kind.PROBE or attempt.is_assessed:
        return None
    done = {point.id for point in mark.points if point.status == "covered"} | {each.point_id for each in mark.replies}
    missed = [point for point in essential_points(attempt.asked.points) if point.id not in done]
    perhaps_said = {point.id for point in mark.points if point.may_be_covered}
    point = min(missed, key=lambda point: point.id in perhaps_said, default=None)
    return _probe_about(attempt, mark, point) if point else None


def _probe_about(attempt: Attempt, mark: Mark, point: Point) -> Part | None:
    worded_by_claude = mark.probe and mark.source == Source.CLAUDE
    prompt = Text.model_validate({attempt.lang: mark.probe}) if worded_by_claude else point.probe
    return attempt.asked.about_point(point, prompt) if prompt else None


def ask_probe(session: Session, user: User, attempt: Attempt) -> Attempt:
    """Return the draft in which to answer the probe, or the reply already given about an unsettled mark."""
    probe = probe_for(attempt)
    if probe is None:
        raise Refusal(say("This answer has no missing point to ask about."), 409)
    if (unsettled := attempt.unsettled_mark) is None:
        return _open_draft(session, user, attempt.key, attempt.title, probe, Kind.PROBE, _plan_of(attempt))
    acquire_lock(session.connection(), f"mark {unsettled.id}")
    for reply in replies_to(session, user, attempt):
        if not reply.has_no_words:
            return reply
    return _start_like(session, attempt, probe, kind=Kind.PROBE, settles_mark_id=unsettled.id)


def ask_about_doubt(session: Session, attempt: Attempt) -> None:
    """Open the probe that would settle the answer's mark, if it is unsettled and there is one to ask."""
    if attempt.state == State.ANSWERED and attempt.unsettled_mark and probe_for(attempt):
        ask_probe(session, session.get_one(User, attempt.user_id), attempt)


def replies_to(session: Session, user: User, attempt: Attempt) -> list[Attempt]:
    """Return the probes for the answer's unsettled mark, newest first. A silent reply is followed by another."""
    if attempt.unsettled_mark is None:
        return []
    replies = readable_attempts(user).filter_by(**attempt.key._asdict(), settles_mark_id=attempt.unsettled_mark.id)
    return list(session.exec(replies.order_by(col(Attempt.created_at).desc())))
