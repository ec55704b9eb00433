"""A solo mock as a spoken conversation: what Viva says between the turns, and which probe it asks."""

from sqlmodel import Session

from app.interviews import conduct
from app.interviews.models import Mock, Turn
from app.interviews.turns import clock
from app.interviews.turns.kinds import TurnKind
from app.language import Lang, Text
from app.messages import NotFound, say
from app.pages.urls import url_for
from app.practice import conversation
from app.practice.conversation import Handover, Step

_UNNUMBERED = {TurnKind.PROBE, TurnKind.INTERRUPTION}


def next_step(session: Session, mock: Mock, handover: Handover, lang: Lang) -> Step | None:
    """Take the answer, if there is one, and open the next turn. Return None while its mark is awaited."""
    if not (mock.hands_free and mock.arrived_at):
        raise NotFound
    if mock.ended_at:
        return _step(mock)
    if handover.answered is None:
        conversation.warm_up(session, mock.candidate_id or "")
    elif (turn := mock.latest) and turn.attempt and turn.attempt.id == handover.answered:
        clock.stop(session, mock)
        if not conversation.take_answer(session, turn.attempt, handover, lang):
            return None
        _probe(session, mock, turn)
    conduct.go_on_alone(session, mock)
    return _step(mock)


def _last_question(mock: Mock) -> Turn:
    return next(turn for turn in reversed(mock.opened) if turn.role != TurnKind.PROBE)


def _probe(session: Session, mock: Mock, last: Turn) -> None:
    """Open a probe about the answer just given. The preset limits those about misses, and not those about doubts."""
    about = _last_question(mock)
    if not (about.attempt and last.attempt):
        return
    marks = {mark.id: mark for turn in mock.opened if turn.attempt for mark in turn.attempt.marks}
    probed = (marks.get(turn.attempt.settles_mark_id) for turn in mock.opened if turn.attempt)
    misses = sum(mark.settled for mark in probed if mark)
    if found := conversation.probe_at_once(about.attempt, last.attempt, about_misses=misses < mock.rules.probes):
        conduct.open_probe(session, mock, about, *found)


def _step(mock: Mock) -> Step:
    room = url_for("interviews.room.enter", mock_id=mock.id)
    turn = mock.current
    if turn is None:
        return Step([say("That is the end of the interview. Thank you.")], leave_to=room)
    if turn.attempt is None:
        return Step([say("Next is the live build. The task will appear on your screen.")], leave_to=room)
    asked, coming = (sum(each.role not in _UNNUMBERED for each in turns) for turns in (mock.opened, mock.coming))
    label = say("Question %(number)s of %(total)s", number=asked, total=asked + coming)
    remark = conversation.on_coming_back(turn.attempt) if not turn.attempt.is_blank else _lead_in(mock, turn)
    return Step([remark], turn.attempt, mock.seconds_left, label)


def _lead_in(mock: Mock, turn: Turn) -> Text:
    if len(mock.opened) == 1:
        return say("Hello, and thank you for coming. Take your time to think. Here is the first question.")
    if turn.role == TurnKind.PROBE and turn.asked and (answer := _last_question(mock).attempt):
        return conversation.lead_in_to_probe(answer, turn.asked)
    by_role = {
        TurnKind.FOLLOW_UP: say("I have a related question."),
        TurnKind.DESIGN: say("Now a question about design."),
        TurnKind.EXPLANATION: say("Thank you. Let us talk about what you built."),
    }
    return by_role.get(turn.role) or say("Here is the next question.")
