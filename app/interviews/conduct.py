"""The interview's flow: which turn opens, when it closes, and when it is all over."""

from sqlmodel import Session

from app.accounts.models import User
from app.bank.schema import Part
from app.db import now
from app.interviews.models import Environment, Mock, Turn
from app.interviews.turns import clock, order
from app.interviews.turns.kinds import TurnKind
from app.language import Lang
from app.messages import NotFound, Refusal, say
from app.practice import service as practice
from app.practice.flow import probe_for
from app.practice.models import Kind, State
from app.workbench.evidence.explanation import errors_question
from app.workbench.evidence.summary import Summary, summarise
from app.workbench.projects.service import create_project


def arrive(session: Session, mock: Mock, environment: Environment) -> None:
    if mock.stage == "planned":
        mock.environment, mock.arrived_at = environment, now()
        if mock.is_solo:
            go_on_alone(session, mock)


def require_running(mock: Mock) -> None:
    if mock.stage == "planned":
        raise Refusal(say("The candidate has not come in yet."), 409)
    if mock.ended_at:
        raise Refusal(say("This interview is over."), 409)


def summary_of(session: Session, mock: Mock) -> Summary | None:
    return summarise(session, mock.build.project_id) if mock.build and mock.build.project_id else None


def open_turn(session: Session, mock: Mock, item: Turn) -> None:
    """Closes the turn before. Opening one again, as a double click does, changes nothing."""
    require_running(mock)
    if item.opened_at:
        return
    clock.stop(session, mock)
    order.bring_forward(mock, item)
    item.skipped = False
    candidate = session.get_one(User, mock.candidate_id)
    if item.role == TurnKind.BUILD:
        item.project_id = create_project(session, candidate, item.title, item.task, link=f"/mocks/{mock.id}").id
    else:
        item.asked = item.asked or _about_the_build(session, mock)
        kind = Kind.PROBE if item.role == TurnKind.PROBE else Kind.MOCK
        item.attempt = practice.start_attempt(
            session, candidate.id, item.key, item.title, item.asked, kind=kind, withheld=True
        )
    clock.start(session, mock, item)


def _about_the_build(session: Session, mock: Mock) -> Part:
    if (summary := summary_of(session, mock)) is None:
        raise Refusal(say("The build has to come before its explanation."), 409)
    return errors_question(summary).as_part()


def hand_in(session: Session, mock: Mock, item: Turn, typed: str, seconds: float, lang: Lang) -> None:
    """The candidate's browser has sent all that it has: they chose to finish, or it saw the turn close."""
    if not item.opened_at:
        raise NotFound
    if (attempt := item.attempt) and attempt.state == State.DRAFT:
        if attempt.takes_more:
            practice.save_draft(attempt, typed, seconds)
        attempt.lang = lang
        practice.close(session, attempt)
    if item is mock.current:
        clock.stop(session, mock)
        if mock.is_solo:
            go_on_alone(session, mock)


def seal_closed_answers(session: Session, mock: Mock) -> None:
    """Left as late as possible, since a browser that dropped out may come back with more of the audio."""
    for item in mock.opened:
        if item.attempt and item.attempt.state == State.DRAFT and item is not mock.current:
            practice.close(session, item.attempt)


def go_on_alone(session: Session, mock: Mock) -> None:
    """Nothing opens while the candidate is away, so dropping out costs one turn at most."""
    if mock.current or mock.ended_at:
        return
    seal_closed_answers(session, mock)
    following = next(iter(mock.coming), None)
    if following and following.role == TurnKind.EXPLANATION and not _was_built(summary_of(session, mock)):
        following = None
    may_probe = following is None or following.role not in (TurnKind.FOLLOW_UP, TurnKind.EXPLANATION)
    if may_probe and _open_probe(session, mock):
        return
    if following:
        open_turn(session, mock, following)
    else:
        end(session, mock)


def take_over(session: Session, mock: Mock) -> None:
    """Viva becomes the examiner. The marks that the one who left gave still count."""
    if mock.is_solo:
        return
    if not mock.is_abandoned:
        raise Refusal(say("Your examiner still has time to go on. Please wait, or ask them."), 403)
    mock.examiner_id = None
    seal_closed_answers(session, mock)


def _was_built(summary: Summary | None) -> bool:
    return bool(summary and (summary.typed_share is not None or summary.checks))


def _open_probe(session: Session, mock: Mock) -> bool:
    """Ask about an earlier answer that is unsettled, or else one that missed a point. Returns whether there was one.

    An answer is marked while its follow-up is answered, so nobody waits.
    """
    probed = [item.question for item in mock.items if item.role == TurnKind.PROBE]
    if len(probed) >= mock.rules.probes or (mock.build and mock.build.opened_at):
        return False
    unprobed = [(item, item.attempt) for item in reversed(mock.opened) if item.attempt and item.question not in probed]
    unsettled = [(item, answer) for item, answer in unprobed if answer.unsettled_mark]
    main = [(item, answer) for item, answer in unprobed if item.role in (TurnKind.QUESTION, TurnKind.DESIGN)]
    for item, answer in unsettled + main:
        if asked := probe_for(answer):
            open_turn(session, mock, probe := add_probe(mock, item, asked))
            if probe.attempt and answer.unsettled_mark:
                probe.attempt.settles_mark_id = answer.unsettled_mark.id
            return True
    return False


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
