"""The interview's flow: which turn opens, when it closes, and when it is all over."""

from collections.abc import Collection

from sqlmodel import Session

from app.accounts.models import User
from app.bank.schema import Part
from app.db import now
from app.interviews.models import Environment, Mock, Turn
from app.interviews.turns import clock, order, spot_calls
from app.interviews.turns.drawing import explanation_turn
from app.interviews.turns.kinds import TurnKind
from app.language import Lang
from app.messages import NotFound, Refusal, say
from app.pages.saved_text import TextConflict
from app.pages.urls import url_for
from app.practice import drafts
from app.practice import service as practice
from app.practice.flow import probe_for
from app.practice.models import Attempt, Kind, State
from app.workbench.evidence.explanation import errors_question, shared_questions
from app.workbench.evidence.summary import Summary, summarise
from app.workbench.projects.service import create_project


def arrive(session: Session, mock: Mock, environment: Environment, *, hands_free: bool = False) -> None:
    if mock.stage == "planned":
        mock.environment, mock.arrived_at = environment, now()
        if mock.is_solo:
            mock.hands_free = hands_free
            go_on_alone(session, mock)


def require_running(mock: Mock) -> None:
    if mock.stage == "planned":
        raise Refusal(say("The candidate has not come in yet."), 409)
    if mock.ended_at:
        raise Refusal(say("This interview is over."), 409)


def summary_of(session: Session, mock: Mock) -> Summary | None:
    return summarise(session, mock.build.project_id) if mock.build and mock.build.project_id else None


def open_turn(session: Session, mock: Mock, item: Turn) -> None:
    """Close the current turn and open this one. Opening it again, as a double click does, changes nothing."""
    require_running(mock)
    if item.opened_at:
        return
    clock.stop(session, mock)
    order.bring_forward(mock, item)
    item.skipped = False
    candidate = session.get_one(User, mock.examiner_id if mock.is_console_only else mock.candidate_id)
    if item.role == TurnKind.BUILD and mock.is_console_only:
        item.spot_calls = spot_calls.draw_calls(item)
    elif item.role == TurnKind.BUILD:
        item.project_id = create_project(
            session, candidate, item.title, item.task, link=url_for("interviews.room.enter", mock_id=mock.id)
        ).id
    else:
        item.asked = item.asked or _about_the_build(session, mock)
        kind = Kind.PROBE if item.role == TurnKind.PROBE else Kind.MOCK
        item.attempt = practice.start_attempt(
            session, candidate.id, item.key, item.title, item.asked, kind=kind, withheld=True
        )
    clock.start(session, mock, item)


def _about_the_build(session: Session, mock: Mock) -> Part:
    if summary := summary_of(session, mock):
        return errors_question(summary).as_part()
    if mock.is_console_only and mock.build and mock.build.opened_at:
        return shared_questions()["verification"]
    raise Refusal(say("The build has to come before its explanation."), 409)


def hand_in(
    session: Session,
    mock: Mock,
    item: Turn,
    typed: str | None,
    seconds: float,
    lang: Lang,
    replaces: Collection[str] = (),
) -> None:
    """Take the candidate's answer, when they finish or their browser sees the turn close. None keeps the saved text."""
    if not item.opened_at:
        raise NotFound
    if attempt := item.attempt:
        drafts.lock(session, attempt)
        if typed is not None:
            _take_text(session, attempt, typed, seconds, replaces, is_open=item is mock.current)
        if attempt.state == State.DRAFT:
            attempt.lang = lang
            practice.close(session, attempt)
    if item is mock.current:
        clock.stop(session, mock)
        if mock.is_solo:
            go_on_alone(session, mock)


def _take_text(
    session: Session, attempt: Attempt, typed: str, seconds: float, replaces: Collection[str], *, is_open: bool
) -> None:
    if not attempt.takes_more:
        drafts.keep_late(attempt, typed, replaces)
        return
    try:
        drafts.save(session, attempt, typed, seconds, replaces)
    except TextConflict:
        if is_open:
            raise
        drafts.keep_late(attempt, typed, replaces)  # The interview has moved on, so there is no time to ask.


def reopen_turn(session: Session, mock: Mock, turn: Turn) -> None:
    """Open a closed answer or build again, with what it holds and the time that it had left."""
    if mock.released_at or not (turn.attempt or (turn is mock.build and turn.opened_at)):
        raise Refusal(say("This turn cannot be reopened."), 409)
    if turn is mock.current:
        return
    clock.stop(session, mock)
    mock.ended_at = None
    order.make_latest(mock, turn)
    if turn.attempt:
        turn.struck = []
        practice.reopen(session, turn.attempt)
    elif all(each.role != TurnKind.EXPLANATION for each in mock.unopened):
        # The account of the build was opened too early, and must cover what is built from here on.
        order.insert_next(mock, explanation_turn(mock.rules))
    clock.restart(session, mock, turn)


def seal_closed_answers(session: Session, mock: Mock) -> None:
    """Submit the drafts of closed turns. Call it late: a browser may come back with more audio."""
    for turn in mock.opened:
        if turn.attempt and turn.attempt.state == State.DRAFT and turn is not mock.current:
            practice.close(session, turn.attempt)


def go_on_alone(session: Session, mock: Mock) -> None:
    """Open a solo mock's next turn, or end it. Only the candidate triggers this, so absence costs one turn."""
    if mock.current or mock.ended_at:
        return
    seal_closed_answers(session, mock)
    following = next(iter(mock.coming), None)
    if following and following.role == TurnKind.EXPLANATION and not _was_built(summary_of(session, mock)):
        following = None
    may_probe = following is None or following.role not in (TurnKind.FOLLOW_UP, TurnKind.EXPLANATION)
    if may_probe and not mock.hands_free and _probe_earlier_answer(session, mock):
        return
    if following:
        open_turn(session, mock, following)
    else:
        end(session, mock)


def take_over(session: Session, mock: Mock) -> None:
    """Make Viva the examiner of an abandoned mock. The marks given so far still count."""
    if mock.is_solo:
        return
    if not mock.is_abandoned:
        raise Refusal(say("Your examiner still has time to go on. Please wait, or ask them."), 403)
    mock.examiner_id = None
    seal_closed_answers(session, mock)


def _was_built(summary: Summary | None) -> bool:
    return bool(summary and (summary.typed_share is not None or summary.checks))


def _probe_earlier_answer(session: Session, mock: Mock) -> bool:
    """Ask about an earlier answer that is unsettled, or else one that missed a point. Returns whether there was one.

    An answer is marked while its follow-up is answered, so nobody waits.
    """
    probed = [turn.question for turn in mock.items if turn.role == TurnKind.PROBE]
    if len(probed) >= mock.rules.probes or (mock.build and mock.build.opened_at):
        return False
    unprobed = [(turn, turn.attempt) for turn in reversed(mock.opened) if turn.attempt and turn.question not in probed]
    unsettled = [(turn, answer) for turn, answer in unprobed if answer.unsettled_mark]
    main = [(turn, answer) for turn, answer in unprobed if turn.role in (TurnKind.QUESTION, TurnKind.DESIGN)]
    for turn, answer in unsettled + main:
        if asked := probe_for(answer):
            open_probe(session, mock, turn, asked, answer.unsettled_mark.id if answer.unsettled_mark else None)
            return True
    return False


def open_probe(session: Session, mock: Mock, about: Turn, asked: Part, mark_id: int | None) -> None:
    """Ask a probe now. With `mark_id`, the reply changes that mark."""
    open_turn(session, mock, probe := add_probe(mock, about, asked))
    if probe.attempt:
        probe.attempt.settles_mark_id = mark_id


def add_probe(mock: Mock, about: Turn, asked: Part) -> Turn:
    seconds = 60 * mock.rules.minutes.follow_up
    probe = Turn(
        role=TurnKind.PROBE, **about.key._asdict(), title=about.title, asked=asked, seconds=seconds, attempt=None
    )
    order.insert_next(mock, probe)
    return probe


def end(session: Session, mock: Mock) -> None:
    if not mock.ended_at:
        require_running(mock)
        clock.stop(session, mock)
        mock.ended_at = now()
        if mock.is_solo:
            seal_closed_answers(session, mock)
