"""Stores audio, which arrives in numbered chunks while the candidate speaks."""

from sqlmodel import Integer, Session, col, func, select, update
from sqlmodel.sql.expression import SelectOfScalar

from app.db import now, upsert
from app.jobs.events import announce
from app.jobs.models import Queue
from app.jobs.service import cancel_job, request_job
from app.language import Lang
from app.messages import NotFound, Refusal, say
from app.practice.models import Attempt, AudioChunk, Playback, Recording, RecordingState, State
from app.quotas.models import Limit
from app.quotas.service import require_room
from app.speech import audio
from app.speech.transcript import TranscriptProgress

MAX_RECORDINGS = 20
MAX_RECORDING_MB = 50
CUT_AT_SECONDS = audio.MAX_SECONDS - 0.5
"""A longer recording is played and transcribed up to here. Encoding pads it a little."""
MEDIA_TYPES = {"audio/webm", "audio/ogg", "audio/mp4", "audio/mpeg", "audio/wav"}


def find(attempt: Attempt, recording_id: str) -> Recording:
    for recording in attempt.recordings:
        if recording.id == recording_id:
            return recording
    raise NotFound


def audio_megabytes(user_id: str) -> SelectOfScalar[int]:
    """Select the size of a user's original audio, in whole megabytes."""
    size = select(func.sum(func.length(AudioChunk.data, type_=Integer)) // 2**20).select_from(AudioChunk)
    return size.join(Recording).join(Attempt).where(Attempt.user_id == user_id)


def _require_draft(attempt: Attempt) -> None:
    if attempt.state != State.DRAFT:
        raise Refusal(say("This answer was already submitted, so its recordings cannot change."), 409)


def begin(
    session: Session,
    attempt: Attempt,
    recording_id: str,
    media_type: str,
    lang: Lang,
    lead_in: float,
    *,
    in_conversation: bool = False,
) -> Recording:
    """Return the recording with this id, creating it if new. The browser chooses ids, so it can record offline."""
    if all(recording.id != recording_id for recording in attempt.recordings):
        _require_draft(attempt)
        if len(attempt.recordings) >= MAX_RECORDINGS:
            raise Refusal(say("An answer can hold %(limit)s recordings. Delete one first.", limit=MAX_RECORDINGS))
        require_room(session, Limit.AUDIO_MB, attempt.user_id, audio_megabytes(attempt.user_id))
        # The type is sent back with the bytes, so it must never be one that a browser would run.
        media_type = media_type.partition(";")[0].strip().lower()
        row = upsert(
            Recording,
            id=recording_id,
            attempt_id=attempt.id,
            media_type=media_type if media_type in MEDIA_TYPES else "application/octet-stream",
            lang=lang,
            lead_in=lead_in,
            in_conversation=in_conversation,
            transcript=TranscriptProgress(),
            created_at=now(),
        )
        session.exec(row.on_conflict_do_nothing())
        session.refresh(attempt, ["recordings"])
    return find(attempt, recording_id)


def add_chunk(session: Session, attempt: Attempt, recording: Recording, number: int, data: bytes) -> None:
    """Store a chunk and request its transcript. Sending it again changes nothing."""
    chunk = upsert(AudioChunk, recording_id=recording.id, number=number, data=data)
    if not session.exec(chunk.on_conflict_do_nothing()).rowcount:
        return
    if recording.state != RecordingState.OPEN:
        raise Refusal(say("This recording has already ended."), 409)
    size = select(func.sum(func.length(AudioChunk.data))).where(AudioChunk.recording_id == recording.id)
    if session.exec(size).one() > MAX_RECORDING_MB * 2**20:
        raise Refusal(
            say("A recording can take up %(limit)s MB. What came before is saved.", limit=MAX_RECORDING_MB), 413
        )
    request_job(session, Queue.SPEECH, recording.id, attempt.user_id, retry=False)


def recorded_bytes(session: Session, recording: Recording) -> bytes:
    chunks = select(AudioChunk.data).where(AudioChunk.recording_id == recording.id).order_by(col(AudioChunk.number))
    return b"".join(session.exec(chunks))


def bytes_to_transcribe(session: Session, recording: Recording) -> bytes:
    """Return the recorder's own bytes or, if they run past the limit, the copy that was cut at it."""
    was_cut = (recording.seconds or 0) > CUT_AT_SECONDS - 1
    return playable_bytes(session, recording)[0] if was_cut else recorded_bytes(session, recording)


def finish(session: Session, attempt: Attempt, recording: Recording) -> None:
    if recording.state != RecordingState.OPEN:
        return
    try:
        # No flush: a write would lock the database for as long as the encoding takes.
        with session.no_autoflush:
            playable = audio.finish(recorded_bytes(session, recording), until=CUT_AT_SECONDS)
    except audio.UndecodableAudio:
        playable = None
    state = RecordingState.FINISHED if playable else RecordingState.UNREADABLE
    still_open = update(Recording).where(col(Recording.id) == recording.id, col(Recording.state) == RecordingState.OPEN)
    if not session.exec(still_open.values(state=state, seconds=playable.seconds if playable else None)).rowcount:
        return
    if playable:
        session.add(Playback(recording_id=recording.id, media_type=playable.media_type, data=playable.data))
        request_job(session, Queue.SPEECH, recording.id, attempt.user_id)
    else:
        cancel_job(session, Queue.SPEECH, recording.id)
    announce(session, attempt.user_id, recording.id)


def discard(session: Session, attempt: Attempt, recording: Recording) -> None:
    _require_draft(attempt)
    cancel_job(session, Queue.SPEECH, recording.id)
    attempt.recordings.remove(recording)


def playable_bytes(session: Session, recording: Recording) -> tuple[bytes, str]:
    """Return the audio and its media type. An unfinished recording is in the recorder's own format."""
    if playback := session.get(Playback, recording.id):
        return playback.data, playback.media_type
    return recorded_bytes(session, recording), recording.media_type
