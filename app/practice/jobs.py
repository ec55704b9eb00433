"""The slow steps of an answer: speech to text, then text to marks."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import TYPE_CHECKING

from sqlmodel import Session, col, update

from app.common.model_store import ModelUnavailable
from app.jobs.handlers import handles
from app.jobs.models import Job, Queue
from app.jobs.service import request_job, running_jobs
from app.jobs.workers import PreparationProgress
from app.language import Text
from app.messages import Refusal, say
from app.practice.conversation import WARM_UP, has_current_mark, seems_over
from app.practice.marks import keep_grade, spent_today_usd
from app.practice.models import Attempt, Recording, RecordingState, State
from app.practice.recordings import bytes_to_transcribe
from app.practice.service import select_attempts, withdraw_outdated_mark, within_limit
from app.practice.settling import settle_by_reply
from app.settings import Settings
from app.site import Site
from app.speech.audio import UndecodableAudio

if TYPE_CHECKING:
    from app.grading.marker import Marker
    from app.speech.transcriber import Transcriber

logger = logging.getLogger(__name__)
_making_marker = threading.Lock()


# The engines are imported on first use: they take seconds to load, and the site starts without them.
@lru_cache(maxsize=1)
def _transcriber(settings: Settings) -> "Transcriber":
    from app.speech.transcriber import Transcriber

    return Transcriber(settings)


@lru_cache(maxsize=1)
def _new_marker(settings: Settings) -> "Marker":
    from app.grading.marker import Marker

    return Marker(settings)


def _marker(settings: Settings) -> "Marker":
    with _making_marker:  # Threads that start together would each make one, and each load the model.
        return _new_marker(settings)


@contextmanager
def _without_the_model(advice: Text) -> Iterator[None]:
    try:
        yield
    except ModelUnavailable as error:
        logger.warning("%s", error)
        raise Refusal(advice) from error


@handles(Queue.SPEECH)
def transcribe(site: Site, session: Session, job: Job) -> None:
    recording = session.get(Recording, job.subject_id)
    if recording is None or recording.state not in {RecordingState.OPEN, RecordingState.FINISHED}:
        return
    attempt = session.get_one(Attempt, recording.attempt_id)
    transcriber = _transcriber(site.settings)
    advice = say(
        "The speech model could not be loaded, so there is no transcript. The recording is saved, and you can "
        "mark it yourself. `viva doctor` shows the cause."
    )
    with _without_the_model(advice):
        transcriber.load(PreparationProgress(site.sessions, job))

    # The state was read before the audio, so a final pass has every chunk.
    final = recording.state == RecordingState.FINISHED
    # Audio that cannot be read is reported when its recording is finished.
    with suppress(UndecodableAudio):
        heard = transcriber.advance(
            bytes_to_transcribe(session, recording),
            recording.lang,
            recording.transcript,
            final=final,
            about=attempt.asked.prompt.get(recording.lang),
            in_conversation=recording.in_conversation,
            rubric=attempt.asked.rubric_text(recording.lang),
        )
        session.exec(update(Recording).where(col(Recording.id) == recording.id).values(transcript=heard))
    if final:
        recording.state = RecordingState.TRANSCRIBED
        request_job(session, Queue.MARKING, attempt.id, attempt.user_id)
    elif seems_over(recording) and not _is_marked(session, attempt.id):
        # Marking starts now, while the examiner acknowledges the answer, so that a probe can follow at once.
        request_job(session, Queue.MARKING, attempt.id, attempt.user_id, retry=False)


def _is_marked(session: Session, attempt_id: str) -> bool:
    return has_current_mark(session.exec(select_attempts().where(Attempt.id == attempt_id)).one())


@handles(Queue.SPEECH, WARM_UP)
def load_speech_model(site: Site, _session: Session, _job: Job) -> None:
    from app.speech import weights

    if weights.is_ready(site.settings):  # A download is left to the first recording's job, which shows its progress.
        with suppress(ModelUnavailable):
            _transcriber(site.settings).load()


@handles(Queue.MARKING, WARM_UP)
def load_marking_model(site: Site, _session: Session, _job: Job) -> None:
    if not site.settings.uses_language_model:
        with suppress(ModelUnavailable):  # The first answer's own job reports it.
            _marker(site.settings).load()


@handles(Queue.MARKING)
def mark(site: Site, session: Session, job: Job) -> None:
    """Mark an answer once its text is complete, or seems to be. The submission and each transcript request this."""
    attempt = session.exec(select_attempts().where(Attempt.id == job.subject_id)).first()
    if attempt is None:
        return
    if attempt.state == State.DRAFT and attempt.recordings and seems_over(attempt.recordings[-1]):
        attempt.lang = attempt.recordings[-1].lang
    elif not (attempt.state == State.ANSWERED and attempt.is_text_complete):
        return
    with session.no_autoflush:  # A write would lock the database for as long as the marking takes.
        withdraw_outdated_mark(attempt)
        if attempt.text:
            _grade(site, session, job, attempt)
    if attempt.automatic_mark and attempt.state == State.ANSWERED:
        settle_by_reply(session, attempt)


def _grade(site: Site, session: Session, job: Job, attempt: Attempt) -> None:
    if attempt.automatic_mark or attempt.asked.needs_a_person:
        return
    marker = _marker(site.settings)
    advice = say(
        "The marking model could not be loaded. Your answer is saved, and you can mark it yourself below. "
        "`viva doctor` shows the cause."
    )
    budget = _budget_usd(site.settings, session, job)
    progress = PreparationProgress(site.sessions, job)
    with _without_the_model(advice):
        keep_grade(attempt, marker.mark(attempt.asked, within_limit(attempt.text), attempt.lang, budget, progress))


def _budget_usd(settings: Settings, session: Session, job: Job) -> float:
    """Return what is left of today's cap, less the most that other workers' answers can cost."""
    if settings.anthropic_api_key is None:
        return 0
    from app.grading.marker import language_model

    # These are read first: a job that ends between the two reads is then counted twice, and never missed.
    others = [other.subject_id for other in running_jobs(session, Queue.MARKING) if other.lease != job.lease]
    attempts = session.exec(select_attempts().where(col(Attempt.id).in_(others)))
    claude = language_model(settings)
    reserved = sum(claude.most_cost_usd(each.asked, within_limit(each.text), each.lang) for each in attempts)
    return settings.claude_daily_cap_usd - reserved - spent_today_usd(session)
