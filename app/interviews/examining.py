"""What an examiner does with the answers: ticks, strikes, probes, questions of their own, and notes."""

from collections.abc import Collection

from sqlmodel import Session

from app.accounts.models import User
from app.bank.schema import Part, Point
from app.db import acquire_lock, new_id
from app.grading.grade import Status
from app.grading.passages import clauses
from app.interviews import conduct
from app.interviews.interruptions.questions import ask_beside
from app.interviews.models import CriterionName, Judgement, Mock, PrivateNote, Turn
from app.interviews.turns import order
from app.interviews.turns.kinds import TurnKind
from app.language import Lang, Text
from app.messages import NotFound, Refusal, say
from app.pages.saved_text import is_among, require_seen
from app.practice import drafts
from app.practice.marks import mark_as_examiner
from app.practice.models import Attempt, Mark, State
from app.practice.service import reword, within_limit

MAX_QUESTION_CHARS = 1000
OWN_DECK = "examiner"
"""What an examiner's own question has in place of a deck."""


def require_unreleased(mock: Mock) -> None:
    if mock.released_at:
        raise Refusal(say("The report has been released, and can no longer be changed here."), 409)


def _answer_to(mock: Mock, turn: Turn) -> Attempt:
    require_unreleased(mock)
    if turn.attempt is None:
        raise Refusal(say("That has not been asked yet."), 409)
    return turn.attempt


def _statuses(mark: Mark | None) -> dict[str, Status]:
    return {point.id: point.status for point in mark.points} if mark else {}


def _mark(attempt: Attempt, examiner: User, statuses: dict[str, Status]) -> None:
    covered = [point for point, status in statuses.items() if status == "covered"]
    contradicted = [point for point, status in statuses.items() if status == "contradicted"]
    mark_as_examiner(attempt, examiner, covered, contradicted)


def tick(mock: Mock, item: Turn, examiner: User, point_id: str, status: Status) -> None:
    attempt = _answer_to(mock, item)
    _mark(attempt, examiner, _statuses(attempt.examiner_mark) | {point_id: status})


def accept_suggestion(mock: Mock, item: Turn, examiner: User) -> None:
    attempt = _answer_to(mock, item)
    if attempt.automatic_mark is None:
        raise Refusal(say("There is no automatic mark for this answer yet."), 409)
    _mark(attempt, examiner, _statuses(attempt.automatic_mark))


def left_to_suggestions(mock: Mock) -> list[Turn]:
    """Return the turns that have a settled automatic mark and no examiner's mark."""
    return [one for one in mock.items if one.attempt and one.attempt.mark and not one.attempt.examiner_mark]


def accept_remaining_suggestions(mock: Mock, examiner: User) -> None:
    for turn in left_to_suggestions(mock):
        accept_suggestion(mock, turn, examiner)


def tick_nothing(mock: Mock, item: Turn, examiner: User) -> None:
    _mark(_answer_to(mock, item), examiner, {})


def strikable_clauses(attempt: Attempt) -> list[str]:
    """Return the transcript's clauses once it is final. Before that, their places could change."""
    is_final = attempt.state == State.ANSWERED and attempt.is_text_complete
    return clauses(attempt.first_text) if is_final and attempt.recordings and attempt.first_text else []


def strike(session: Session, mock: Mock, item: Turn, examiner: User, place: int, *, struck: bool) -> None:
    """Strike a clause out or restore it, and have the answer marked again. The examiner's ticks carry over."""
    attempt = _answer_to(mock, item)
    heard = strikable_clauses(attempt)
    if not 0 <= place < len(heard):
        raise NotFound
    item.struck = sorted({*item.struck, place} if struck else {*item.struck} - {place})
    reword(session, attempt, "".join(words for at, words in enumerate(heard) if at not in item.struck).strip())


def ask_probe(session: Session, mock: Mock, about: Turn, point_id: str) -> None:
    asked = _answer_to(mock, about).asked
    point = next((point for point in asked.points if point.id == point_id), None)
    if point is None or point.probe is None:
        raise NotFound
    if not (mock.current and mock.current.asked and mock.current.asked.prompt == point.probe):
        probe = conduct.add_probe(mock, about, asked.about_point(point, point.probe))
        _ask_soon(session, mock, probe)


def ask_own_question(session: Session, mock: Mock, words: str, lang: Lang) -> None:
    words = words.replace("\0", "").strip()
    if not 0 < len(words) <= MAX_QUESTION_CHARS:
        raise Refusal(say("Enter a question of up to %(most)s characters.", most=MAX_QUESTION_CHARS))
    asked = Part(
        prompt=Text.model_validate({lang: words}),
        answer=say("The examiner asked this on the spot, so it has no model answer."),
        points=(Point(id="answered", text=say("The answer satisfied the examiner.")),),
        needs_a_person=True,
    )
    turn = Turn(
        role=TurnKind.OWN,
        deck=OWN_DECK,
        question=new_id(),
        title=say("The examiner's own question"),
        asked=asked,
        seconds=60 * mock.rules.minutes.question,
        attempt=None,
    )
    if build := mock.running_build:
        ask_beside(session, mock, build, turn)
    else:
        order.insert_next(mock, turn)
        conduct.open_turn(session, mock, turn)


def _ask_soon(session: Session, mock: Mock, turn: Turn) -> None:
    """Open the turn now, unless that would end the build."""
    if not mock.running_build:
        conduct.open_turn(session, mock, turn)


def notes_of(session: Session, mock: Mock) -> PrivateNote:
    """Return what the examiner has written so far. It is stored once it is added to the session."""
    stored = session.get(PrivateNote, (mock.id, mock.examiner_id))
    return stored or PrivateNote(mock_id=mock.id, user_id=mock.examiner_id or "", text="")


def _notes_to_change(session: Session, mock: Mock) -> PrivateNote:
    acquire_lock(session.connection(), f"notes {mock.id}")
    session.add(notes := notes_of(session, mock))
    return notes


def note_of(session: Session, mock: Mock) -> str:
    return notes_of(session, mock).text


def keep_note(session: Session, mock: Mock, text: str, replaces: Collection[str] = ()) -> None:
    notes = _notes_to_change(session, mock)
    require_seen(notes.text, text, replaces)
    notes.text = within_limit(text)


def keep_comment(session: Session, mock: Mock, text: str, replaces: Collection[str]) -> None:
    """Save the draft of the comment that goes into the report."""
    notes = _notes_to_change(session, mock)
    if not (mock.released_at and is_among(mock.comment, [text])):
        require_unreleased(mock)
    require_seen(notes.comment, text, replaces)
    notes.comment = within_limit(text)


def overrule(session: Session, mock: Mock, name: CriterionName, judgement: Judgement | None) -> None:
    """Record the examiner's decision on a criterion. None goes back to the rule."""
    require_unreleased(mock)
    notes = _notes_to_change(session, mock)
    others = {each: kept for each, kept in notes.overruled.items() if each != name}
    notes.overruled = others | ({name: judgement} if judgement else {})


def accept_late_text(session: Session, mock: Mock, turn: Turn, place: int) -> None:
    """Count text that arrived after its turn had closed."""
    drafts.accept_late(session, _answer_to(mock, turn), place)
    turn.struck = []
