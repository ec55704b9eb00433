"""The life of an attempt: a draft, then an answer, then perhaps a correction."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, bindparam
from sqlalchemy.orm import joinedload, selectinload
from sqlmodel import Session, col, select
from sqlmodel.sql.expression import SelectOfScalar

from app.accounts.models import User
from app.bank.schema import Part
from app.db import now, one_page
from app.grading.grade import MAX_ANSWER_CHARS, PointMark, Status
from app.jobs.models import Queue
from app.jobs.service import request_job
from app.language import Lang, Text
from app.messages import BadRequest, NotFound, Refusal, say
from app.practice import recordings
from app.practice.models import Attempt, QuestionKey, Source, State


def start_attempt(session: Session, user_id: str, key: QuestionKey, title: Text, asked: Part, **fields: Any) -> Attempt:
    """Add an attempt, with its own copy of the question. Every feature starts its attempts here."""
    attempt = Attempt(user_id=user_id, **key._asdict(), title=title, asked=asked, recordings=[], marks=[], **fields)
    session.add(attempt)
    return attempt


def is_visible(attempt: type[Attempt] = Attempt) -> ColumnElement[bool]:
    """Return the condition that an attempt may be shown outside its mock or quiz. Takes Attempt, or an alias of it."""
    return ~col(attempt.withheld)


def readable_attempts(user: User) -> SelectOfScalar[Attempt]:
    """Select the attempts that this user may see."""
    return select_attempts().where(Attempt.user_id == user.id, is_visible())


def select_attempts() -> SelectOfScalar[Attempt]:
    """Select everyone's attempts, with their recordings and marks. Routes use `readable_attempts` instead."""
    return select(Attempt).options(selectinload(Attempt.recordings), selectinload(Attempt.marks))  # type: ignore[arg-type]


@cache
def _own_attempt(*, even_withheld: bool) -> SelectOfScalar[Attempt]:
    """Build the query that every save of a draft or of audio starts with. Cached: building is slower than running."""
    whole = select(Attempt).options(joinedload(Attempt.recordings), joinedload(Attempt.marks))  # type: ignore[arg-type]
    own = whole.where(Attempt.id == bindparam("id"), Attempt.user_id == bindparam("user"))
    return own if even_withheld else own.where(is_visible())


def get_attempt(session: Session, user: User, attempt_id: str, *, to_answer: bool = False) -> Attempt:
    """Return the user's attempt. With `to_answer`, for routes that show no marking, a withheld one too."""
    found = session.exec(_own_attempt(even_withheld=to_answer), params={"id": attempt_id, "user": user.id})
    attempt = found.unique().one_or_none()
    if attempt is None:
        raise NotFound
    return attempt


def history(session: Session, user: User, page: int) -> tuple[Sequence[Attempt], bool]:
    """Return one page of finished attempts, newest first, and whether older ones follow."""
    finished = readable_attempts(user).where(col(Attempt.finished_at).is_not(None))
    return one_page(session, finished.order_by(col(Attempt.finished_at).desc()), page)


def within_limit(text: str) -> str:
    # A form sends CRLF for each line break that its counter showed as one character.
    """Return the text with plain line ends, or refuse it if it is too long."""
    text = text.replace("\r\n", "\n").replace("\0", "")
    if len(text) > MAX_ANSWER_CHARS:
        raise Refusal(
            say(
                "The answer has %(length)s characters, and the limit is %(limit)s. Please shorten it.",
                length=format(len(text), ","),
                limit=format(MAX_ANSWER_CHARS, ","),
            )
        )
    return text


def save_draft(attempt: Attempt, typed: str, seconds: float) -> None:
    """Store the typed text. After submission, the same text is ignored as a retry and other text is refused."""
    typed = within_limit(typed)
    if attempt.takes_more:
        attempt.typed, attempt.seconds = typed, seconds
    elif typed != attempt.typed:
        raise _too_late(attempt)


def choose(attempt: Attempt, chosen: int, lang: Lang) -> None:
    """Pick an option of a multiple-choice question. It can be changed until the answer is in."""
    if not 0 <= chosen < len(attempt.asked.choices):
        raise BadRequest
    if attempt.takes_more:
        attempt.chosen, attempt.lang = chosen, lang
    elif chosen != attempt.chosen:
        raise _too_late(attempt)


def _too_late(attempt: Attempt) -> Refusal:
    if attempt.closes_at:
        return Refusal(say("The time for this answer is over. What had arrived by then is kept."), 409)
    return Refusal(
        say("This answer was already submitted, perhaps in another tab. Copy anything new, then reload."), 409
    )


def submit(session: Session, attempt: Attempt, typed: str, seconds: float, lang: Lang) -> None:
    """Hand a draft in. An empty one is refused."""
    save_draft(attempt, typed, seconds)
    if attempt.state != State.DRAFT:
        return
    attempt.lang = lang
    close(session, attempt)
    if not (attempt.audible_recordings or attempt.typed.strip() or attempt.choice):
        raise Refusal(say("There is no answer yet. Record one or type one, even a short one."))


def close(session: Session, draft: Attempt, *, still_recording: str | None = None) -> None:
    """Turn a draft into an answer, even an empty one, and have it marked.

    Its recordings end, but for the one whose id is `still_recording`.
    """
    for recording in draft.recordings:
        if recording.id != still_recording:
            recordings.finish(session, draft, recording)
    withdraw_outdated_mark(draft)
    draft.lang = next((recording.lang for recording in draft.audible_recordings), draft.lang)
    draft.state = State.ANSWERED
    draft.finished_at = now()
    # A multiple-choice question can also be asked aloud, and words go to the grader.
    if draft.choice or (draft.asked.choices and draft.is_blank):
        status: Status = "covered" if draft.choice and draft.choice.correct else "missing"
        draft.add_mark(Source.KEY, [PointMark(id=point.id, status=status) for point in draft.asked.points])
    else:
        request_job(session, Queue.MARKING, draft.id, draft.user_id)


def withdraw_outdated_mark(attempt: Attempt) -> None:
    """Withdraw a mark that was given when a spoken answer seemed to be over, if more has been said since."""
    for mark in attempt.current_marks:
        if mark.source in {Source.LOCAL, Source.CLAUDE} and mark.text != attempt.text:
            mark.withdrawn = True


def reopen(session: Session, attempt: Attempt) -> None:
    """Make an answer a draft again."""
    attempt.state, attempt.finished_at, attempt.correction = State.DRAFT, None, None
    start_revision(session, attempt)


def require_answered(attempt: Attempt) -> None:
    if attempt.state != State.ANSWERED:
        raise Refusal(say("This question has not been answered yet."), 409)


def correct(session: Session, attempt: Attempt, text: str) -> None:
    """Replace the words that are marked. The audio and the first transcript stay."""
    require_answered(attempt)
    text = within_limit(text).strip()
    if not text:
        raise Refusal(say("The corrected answer is empty. Type what you said."))
    if attempt.is_marked_by_key:
        raise Refusal(say("A picked option cannot be corrected. Answer the question again instead."), 409)
    if attempt.examiner_mark:
        raise Refusal(say("Another person has marked these words, so they can no longer be corrected."), 409)
    reword(session, attempt, text)


def reword(session: Session, attempt: Attempt, text: str) -> None:
    """Replace the text that is marked, if it differs."""
    if text != attempt.text:
        attempt.correction = text
        start_revision(session, attempt)


def start_revision(session: Session, attempt: Attempt) -> None:
    """Have the changed text marked again. The settled marks that people gave carry over."""
    ticks = [mark for mark in (attempt.own_mark, attempt.examiner_mark) if mark and mark.settled]
    attempt.revision += 1
    for mark in ticks:
        attempt.add_mark(mark.source, mark.points, version=mark.version, examiner_id=mark.examiner_id)
    request_job(session, Queue.MARKING, attempt.id, attempt.user_id)


def retry_jobs(session: Session, attempt: Attempt) -> None:
    for recording in attempt.recordings:
        request_job(session, Queue.SPEECH, recording.id, attempt.user_id)
    request_job(session, Queue.MARKING, attempt.id, attempt.user_id)
