"""Deleting audio, and deleting everything of a user's."""

import unicodedata
from datetime import timedelta

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, delete, select

from app.accounts.models import Token, User
from app.db import now
from app.groups.service import leave_every_group
from app.interviews.models import Mock
from app.jobs.models import Queue
from app.jobs.service import FOLLOWS_UP, cancel_job, request_job
from app.messages import Refusal, say
from app.practice.models import Attempt, AudioChunk, Playback, Recording, RecordingState
from app.quotas.models import Limit
from app.quotas.service import quotas

# Few enough that SQLite's other writers wait only a moment.
_RECORDINGS_AT_ONCE = 20


def _delete_audio(session: Session, which: ColumnElement[bool], most: int | None = None) -> int:
    session.info[FOLLOWS_UP] = True
    kept = select(Recording, Attempt.user_id).join(Attempt).where(which, ~col(Recording.audio_deleted))
    recordings = session.exec(kept.limit(most)).all()
    for recording, user_id in recordings:
        recording.audio_deleted = True
        if recording.state in {RecordingState.OPEN, RecordingState.FINISHED}:
            # Its transcript has gone as far as it ever will.
            recording.state = RecordingState.TRANSCRIBED
            request_job(session, Queue.MARKING, recording.attempt_id, user_id)
            cancel_job(session, Queue.SPEECH, recording.id)
        session.exec(delete(AudioChunk).filter_by(recording_id=recording.id))
        session.exec(delete(Playback).filter_by(recording_id=recording.id))
    return len(recordings)


def delete_audio_of(session: Session, user: User) -> None:
    _delete_audio(session, col(Attempt.user_id) == user.id)


def delete_some_expired(session: Session) -> bool:
    """Delete expired tokens and a batch of old audio. Return whether there may be more."""
    session.exec(delete(Token).where(col(Token.expires_at) < now()))
    if (days := quotas(session).get(Limit.AUDIO_DAYS)) is None:
        return False
    return _delete_audio(session, col(Recording.created_at) < now() - timedelta(days), _RECORDINGS_AT_ONCE) > 0


def _normalised(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def delete_account(session: Session, user: User, typed_name: str) -> User | None:
    """Delete the user and all their data. For the site's owner, return a new empty account to run the site with."""
    name = user.login or user.name
    if _normalised(typed_name) != _normalised(name):
        raise Refusal(say("Nothing was deleted. To confirm, type %(name)s.", name=name), 403)
    leave_every_group(session, user)
    # With no examiner and no candidate, these would be nobody's.
    session.exec(delete(Mock).filter_by(examiner_id=user.id, candidate_id=None))
    session.delete(user)
    session.flush()
    if not user.is_owner:
        return None
    session.add(new_owner := User(login=user.login, is_owner=True, password_hash=user.password_hash))
    session.flush()
    return new_owner
