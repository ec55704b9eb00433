"""Saving what is typed into an answer, so that no text is replaced unseen and none is lost for being late."""

from collections.abc import Collection

from sqlmodel import Session

from app.db import acquire_lock
from app.messages import NotFound, Refusal, say
from app.pages.saved_text import is_among, require_seen
from app.practice import recordings, service
from app.practice.models import Attempt, State

MAX_LATE_TEXTS = 10


def lock(session: Session, attempt: Attempt) -> None:
    """Make other saves wait, and read the text again, since one may have come first."""
    acquire_lock(session.connection(), f"attempt {attempt.id}")
    session.refresh(attempt, ["state", "typed", "late_texts"], with_for_update=True)


def save(session: Session, attempt: Attempt, typed: str, seconds: float, replaces: Collection[str] = ()) -> None:
    """Save a draft's text. After a mock's deadline, a save that names its version is kept as late."""
    lock(session, attempt)
    if attempt.takes_more:
        require_seen(attempt.typed, typed, replaces)
    elif replaces and attempt.closes_at:
        keep_late(attempt, typed, replaces)
        return
    service.save_draft(attempt, typed, seconds)


def keep_late(attempt: Attempt, typed: str, replaces: Collection[str]) -> None:
    """Keep text that came too late to count, in place of the late text that it builds on."""
    typed = service.within_limit(typed)
    late = [text for text in attempt.late_texts if not is_among(text, [typed, *replaces])]
    if typed.strip() not in attempt.typed:
        late.append(typed)
    if len(late) > MAX_LATE_TEXTS:
        raise Refusal(say("The time for this answer is over. What had arrived by then is kept."), 409)
    attempt.late_texts = late


def accept_late(session: Session, attempt: Attempt, place: int) -> None:
    """Make a late text the typed answer, and have it marked."""
    lock(session, attempt)
    if not 0 <= place < len(attempt.late_texts):
        raise NotFound
    late = [*attempt.late_texts]
    attempt.typed, attempt.late_texts, attempt.correction = late.pop(place), late, None
    service.start_revision(session, attempt)


def discard(session: Session, draft: Attempt) -> None:
    """Empty a draft. Its row stays, since an exercise or the course may refer to it."""
    lock(session, draft)
    if draft.state != State.DRAFT:
        raise Refusal(say("This answer was already submitted, so it is no longer a draft."), 409)
    for recording in [*draft.recordings]:
        recordings.discard(session, draft, recording)
    draft.typed, draft.chosen, draft.seconds = "", None, 0
