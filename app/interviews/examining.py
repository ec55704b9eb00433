"""What an examiner does with the answers: ticks, strikes, probes, questions of their own, and notes."""

from sqlmodel import Session

from app.accounts.models import User
from app.bank.schema import Part, Point
from app.db import new_id, upsert
from app.grading.grade import Status
from app.grading.passages import clauses
from app.interviews import conduct
from app.interviews.models import Mock, PrivateNote, Turn
from app.interviews.turns import order
from app.interviews.turns.kinds import TurnKind
from app.language import Lang, Text
from app.messages import NotFound, Refusal, say
from app.practice.marks import mark_as_examiner
from app.practice.models import Attempt, Mark, State
from app.practice.service import reword, within_limit

MAX_QUESTION_CHARS = 1000
OWN_DECK = "examiner"
"""What an examiner's own question has in place of a deck."""


def require_unreleased(mock: Mock) -> None:
    if mock.released_at:
        raise Refusal(say("The report has been released, and can no longer be changed here."), 409)


def _answer_to(mock: Mock, item: Turn) -> Attempt:
    require_unreleased(mock)
    if item.attempt is None:
        raise Refusal(say("That has not been asked yet."), 409)
    return item.attempt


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
    """The answers that have a settled automatic mark, and none of the examiner's."""
    return [one for one in mock.items if one.attempt and one.attempt.mark and not one.attempt.examiner_mark]


def accept_remaining_suggestions(mock: Mock, examiner: User) -> None:
    for item in left_to_suggestions(mock):
        accept_suggestion(mock, item, examiner)


def tick_nothing(mock: Mock, item: Turn, examiner: User) -> None:
    _mark(_answer_to(mock, item), examiner, {})


def strikable_clauses(attempt: Attempt) -> list[str]:
    """None until the transcript is final, since a clause is known by its place."""
    is_final = attempt.state == State.ANSWERED and attempt.is_text_complete
    return clauses(attempt.first_text) if is_final and attempt.recordings and attempt.first_text else []


def strike(session: Session, mock: Mock, item: Turn, examiner: User, place: int, *, struck: bool) -> None:
    """The answer is marked again without the clause. The examiner's ticks carry over."""
    attempt = _answer_to(mock, item)
    heard = strikable_clauses(attempt)
    if not 0 <= place < len(heard):
        raise NotFound
    ticks = attempt.examiner_mark
    item.struck = sorted({*item.struck, place} if struck else {*item.struck} - {place})
    reword(session, attempt, "".join(words for at, words in enumerate(heard) if at not in item.struck).strip())
    if ticks and attempt.examiner_mark is None:
        _mark(attempt, examiner, _statuses(ticks))


def ask_probe(session: Session, mock: Mock, about: Turn, point_id: str) -> None:
    asked = _answer_to(mock, about).asked
    point = next((point for point in asked.points if point.id == point_id), None)
    if point is None or point.probe is None:
        raise NotFound
    if not (mock.current and mock.current.asked and mock.current.asked.prompt == point.probe):
        probe = conduct.add_probe(mock, about, Part(prompt=point.probe, answer=asked.answer, points=(point,)))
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
    item = Turn(
        role=TurnKind.OWN,
        deck=OWN_DECK,
        question=new_id(),
        title=say("The examiner's own question"),
        asked=asked,
        seconds=60 * mock.rules.minutes.question,
        attempt=None,
    )
    order.insert_next(mock, item)
    _ask_soon(session, mock, item)


def _ask_soon(session: Session, mock: Mock, item: Turn) -> None:
    """At once, unless that would end the build."""
    if not (mock.current and mock.current.role == TurnKind.BUILD):
        conduct.open_turn(session, mock, item)


def note_of(session: Session, mock: Mock) -> str:
    note = session.get(PrivateNote, (mock.id, mock.examiner_id))
    return note.text if note else ""


def keep_note(session: Session, mock: Mock, text: str) -> None:
    text = within_limit(text)
    row = upsert(PrivateNote, mock_id=mock.id, user_id=mock.examiner_id, text=text)
    session.exec(row.on_conflict_do_update(index_elements=["mock_id", "user_id"], set_={"text": text}))
