"""What is asked next: a question, perhaps a probe, its follow-ups, then another question."""

import random
from dataclasses import dataclass
from typing import Any

from sqlmodel import Session, col

from app.accounts.models import User
from app.bank.schema import Deck, Part, Point, Question
from app.db import acquire_lock, now
from app.decks.service import find_deck, get_deck
from app.grading.grade import essential_points
from app.language import Text
from app.messages import NotFound, Refusal, say
from app.practice.models import Attempt, Kind, Source, State
from app.practice.progress import standings
from app.practice.service import readable_attempts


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
    """The question as its deck has it today, if it still does and the candidate may still use the deck."""
    deck = find_deck(session, session.get_one(User, attempt.user_id), attempt.deck)
    return next((each for each in deck.questions if each.id == attempt.question), None) if deck else None


def is_followed_up(attempt: Attempt, question: Question | None) -> bool:
    return question is not None and attempt.part + 1 < len(question.parts)


def _open_draft(session: Session, user: User, wanted: Attempt, plan: Plan) -> Attempt:
    """The user's draft for the same thing as `wanted`, so that drafts never pile up."""
    same = readable_attempts(user).filter_by(
        deck=wanted.deck,
        question=wanted.question,
        part=wanted.part,
        kind=wanted.kind,
        state=State.DRAFT,
        settles_mark_id=None,
    )
    draft = session.exec(same).first()
    if draft is None:
        session.add(draft := wanted)
    elif draft.is_blank:
        draft.title, draft.asked, draft.seconds = wanted.title, wanted.asked, 0
    draft.within_topic, draft.at_random, draft.return_to = plan.within_topic, plan.at_random, plan.return_to
    return draft


def ask(
    session: Session, user: User, deck: Deck, question_id: str, part: int, plan: Plan, kind: Kind = Kind.PRACTICE
) -> Attempt:
    try:
        question = deck.question(question_id)
        asked = question.parts[part]
    except LookupError:
        raise NotFound from None
    wanted = Attempt(
        user_id=user.id, deck=deck.id, question=question.id, part=part, kind=kind, title=question.title, asked=asked
    )
    return _open_draft(session, user, wanted, plan)


def begin(session: Session, user: User, deck: Deck, plan: Plan, after: str | None = None) -> Attempt | None:
    """The plan's first question, or the one that comes `after` another. None when the plan has run out."""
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
    """The follow-up of an answer, or else the next question. A skipped draft has no follow-up."""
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
    if attempt.kind == Kind.PROBE:
        return _open_draft(session, user, _like(attempt), _plan_of(attempt))
    deck = get_deck(session, user, attempt.deck)
    return ask(session, user, deck, attempt.question, attempt.part, _plan_of(attempt))


def _like(attempt: Attempt, **changes: Any) -> Attempt:
    same = ("user_id", "deck", "question", "part", "kind", "title", "asked", "within_topic", "at_random", "return_to")
    return Attempt(**{name: getattr(attempt, name) for name in same} | changes)


def teach(session: Session, draft: Attempt) -> Attempt:
    """Note that the explanation was asked for. The draft stays, for when the candidate comes back."""
    if draft.is_assessed:
        raise Refusal(say("This question is part of an assessment, so its answer is shown only afterwards."), 409)
    session.add(lesson := _like(draft, state=State.TAUGHT, finished_at=now()))
    return lesson


def probe_for(attempt: Attempt) -> Part | None:
    """A question about the point that an unsettled mark depends on, or else the first essential point missed."""
    if doubtful := attempt.doubtful_point:
        return _probe_about(attempt, doubtful, doubtful.probe)
    mark = attempt.mark
    if mark is None or attempt.kind == Kind.PROBE or attempt.is_assessed:
        return None
    done = {point.id for point in mark.points if point.status == "covered"} | {each.point_id for each in mark.replies}
    point = next((point for point in essential_points(attempt.asked.points) if point.id not in done), None)
    if point is None:
        return None
    worded_by_claude = mark.probe and mark.source == Source.CLAUDE
    prompt = Text.model_validate({attempt.lang: mark.probe}) if worded_by_claude else point.probe
    return _probe_about(attempt, point, prompt)


def _probe_about(attempt: Attempt, point: Point, prompt: Text | None) -> Part | None:
    against = tuple(wrong for wrong in attempt.asked.misconceptions if wrong.contradicts == point.id)
    return Part(prompt=prompt, answer=attempt.asked.answer, points=(point,), misconceptions=against) if prompt else None


def ask_probe(session: Session, user: User, attempt: Attempt) -> Attempt:
    """The draft in which to answer the probe. For an unsettled mark, a reply that is already in takes its place."""
    probe = probe_for(attempt)
    if probe is None:
        raise Refusal(say("This answer has no missing point to ask about."), 409)
    wanted = _like(attempt, kind=Kind.PROBE, asked=probe, recordings=[], marks=[])
    if attempt.unsettled_mark is None:
        return _open_draft(session, user, wanted, _plan_of(attempt))
    wanted.settles_mark_id = attempt.unsettled_mark.id
    acquire_lock(session.connection(), f"mark {wanted.settles_mark_id}")
    for reply in replies_to(session, user, attempt):
        if not reply.has_no_words:
            return reply
    session.add(wanted)
    return wanted


def ask_about_doubt(session: Session, attempt: Attempt) -> None:
    """Open the probe that would settle the answer's mark, if it is unsettled and its doubtful point has one."""
    if attempt.doubtful_point and attempt.doubtful_point.probe:
        ask_probe(session, session.get_one(User, attempt.user_id), attempt)


def replies_to(session: Session, user: User, attempt: Attempt) -> list[Attempt]:
    """The probes opened for its unsettled mark, newest first. There are several only if nothing was heard in one."""
    if attempt.unsettled_mark is None:
        return []
    replies = readable_attempts(user).filter_by(
        deck=attempt.deck, question=attempt.question, part=attempt.part, settles_mark_id=attempt.unsettled_mark.id
    )
    return list(session.exec(replies.order_by(col(Attempt.created_at).desc())))
