"""One answer of a spoken conversation: hearing its end, taking it in, and probing it at once.

A hands-free mock and the spoken drill share this. Each decides for itself what is asked next, and returns a `Step`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, Field
from sqlmodel import Session

from app.bank.schema import Part
from app.jobs.models import Queue
from app.jobs.service import jobs_on, request_job
from app.language import Lang, Text
from app.messages import say
from app.practice import drafts, flow, service
from app.practice.models import Attempt, Recording, RecordingState, State
from app.practice.settling import settle_by_reply
from app.speech.phrases import Request, ending_of
from app.speech.pronouncing import pronounce
from app.speech.turn_taking import ENDS_THE_ANSWER, Cue, cue_for

MAX_QUOTE_CHARS = {"ja": 40, "en": 100}
WARM_UP = "warm_up"
"""The kind of job that only loads its queue's model."""


@dataclass(frozen=True)
class Line:
    """Something that the examiner says."""

    text: Text
    spelling: Text | None = None
    """For the voice, where the written form would be misread."""

    def spoken(self, lang: Lang) -> str:
        return (self.spelling and getattr(self.spelling, lang)) or pronounce(self.text.get(lang), lang)


@dataclass(frozen=True)
class Step:
    """What happens next: some remarks, and then either a question or another page."""

    remarks: Sequence[Text] = ()
    attempt: Attempt | None = None
    seconds_left: float = 0
    label: Text | None = None
    """How far the conversation has got."""
    leave_to: str | None = None

    @property
    def lines(self) -> list[Line]:
        question = [Line(self.attempt.asked.prompt, self.attempt.asked.spoken)] if self.attempt else []
        return [*map(Line, self.remarks), *question]


class Handover(BaseModel):
    """What the browser sends to ask for the next step."""

    answered: str | None = None
    """The attempt that it is done with. Sending it again changes nothing."""
    recording: str | None = None
    """A recording that the browser will end by itself, so that the next question does not wait for that."""
    overlap: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 0
    """For how many seconds the question was still being spoken after recording began."""
    waits: bool = True
    """False once it has waited long enough for the mark."""


class Hearing(BaseModel):
    """What Viva makes of a recording so far."""

    cue: Cue | Literal["closed"] = "listen"
    request: Request | None = None
    """Still given once the cue has moved on, since a busy Viva may have heard it late."""
    last_word_at: float = 0
    """Tells one cue from the next of the same name."""
    bytes: int = 0
    """How much of the recording the cue rests on."""
    is_marked: bool = False
    """Its mark is there, or none is coming."""
    notice: str = ""


def hear(session: Session, attempt: Attempt, recording_id: str, lang: Lang) -> Hearing:
    if attempt.state != State.DRAFT:
        return Hearing(cue="closed")
    recording = next((each for each in attempt.recordings if each.id == recording_id), None)
    if recording is None:
        return Hearing()  # Its first chunk is on the way.
    notice = None
    jobs = jobs_on(session, [recording.id, attempt.id])
    if job := jobs.get(recording.id):
        notice = job.failure
        if job.preparing is not None:
            notice = say("Downloading the speech model (%(percent)s%%).", percent=int(job.preparing * 100))
    return Hearing(
        cue=cue_for(recording.transcript, recording.lang),
        request=recording.transcript.open_request,
        last_word_at=recording.transcript.last_word_at,
        bytes=recording.transcript.listened_bytes,
        is_marked=has_current_mark(attempt)
        or attempt.asked.needs_a_person
        or any(job.failure for job in jobs.values()),
        notice=notice.get(lang) if notice else "",
    )


def seems_over(recording: Recording) -> bool:
    """Whether the candidate seems to have finished, although the recording still runs."""
    is_running = recording.in_conversation and recording.state == RecordingState.OPEN
    return is_running and cue_for(recording.transcript, recording.lang) in ENDS_THE_ANSWER


def has_current_mark(attempt: Attempt) -> bool:
    return attempt.automatic_mark is not None and attempt.automatic_mark.text == attempt.text


def warm_up(session: Session, user_id: str) -> None:
    """Have the models loaded while the candidate is greeted."""
    for queue in Queue.SPEECH, Queue.MARKING:
        request_job(session, queue, user_id, user_id, kind=WARM_UP)


def take_answer(session: Session, attempt: Attempt, handover: Handover, lang: Lang) -> bool:
    """Hand the answer in. Return whether the conversation can go on, which it cannot while a mark is on its way."""
    drafts.lock(session, attempt)
    if attempt.state == State.DRAFT:
        attempt.lang = lang
        if handover.overlap > 0 and attempt.recordings and (delivery := attempt.recordings[-1].delivery):
            attempt.recordings[-1].lead_in = -min(handover.overlap, delivery.seconds_to_first_word)
        attempt.seconds = sum(recording.transcript.last_word_at for recording in attempt.recordings) or attempt.seconds
        service.close(session, attempt, still_recording=handover.recording)
    if has_current_mark(attempt):
        settle_by_reply(session, attempt)
        return True
    jobs = jobs_on(session, [attempt.id, *(recording.id for recording in attempt.recordings)]).values()
    is_coming = (jobs or not attempt.is_text_complete) and not any(job.failure for job in jobs)
    return not (handover.waits and is_coming and not attempt.has_no_words)


def gave_up(attempt: Attempt) -> bool:
    return not attempt.text or ending_of(attempt.text, attempt.lang) == "gave_up"


def probe_at_once(answer: Attempt, last: Attempt, *, about_misses: bool) -> tuple[Part, int | None] | None:
    """Return the probe to ask after `last`, which is the answer or a reply about it, and the mark that it is about.

    A doubtful point is asked about unless it was probably said. With `about_misses`, so is what a failed answer lacks.
    """
    mark = answer.automatic_mark
    if mark is None or not has_current_mark(last) or gave_up(last):
        return None
    if mark.settled and (mark.passed or mark.replies or not about_misses):
        return None
    probe = flow.probe_for(answer)
    if probe is None:
        return None
    found = mark.by_point[probe.points[0].id]
    # A point that is either covered or contradicted was spoken about, so asking would only bring the same words again.
    return None if found.may_be_covered else (probe, mark.id)


def lead_in_to_probe(answer: Attempt, probe: Part) -> Text:
    """Return what is said before a probe. It quotes the words that were doubtful or wrong, if they are short."""
    found = answer.automatic_mark and answer.automatic_mark.by_point[probe.points[0].id]
    if found and found.quote and len(found.quote) <= MAX_QUOTE_CHARS[answer.lang]:
        return say("You said “%(words)s”. Let me check one thing.", words=found.quote.rstrip("。、., "))
    return say("Let me check one thing.") if found and found.status == "contradicted" else say("Tell me a little more.")


def on_coming_back(draft: Attempt | None) -> Text:
    """Return what is said after a break, before the question that was open or else a new one."""
    if draft and draft.text:
        return say("What you have said so far is kept. I will repeat the question, and you can go on from there.")
    return say("Let us go on.")
