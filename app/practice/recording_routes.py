"""Sending and playing an answer's audio."""

from typing import Annotated

from fastapi import APIRouter, Depends, Header, Path, Query, Request, Response

from app.pages.dependencies import Db, Language, request_body
from app.pages.media import MediaResponse
from app.practice import conversation, recordings
from app.practice.attempt_routes import AttemptToAnswer, render_attempt

router = APIRouter(prefix="/attempts/{attempt_id}/recordings")

RecordingId = Annotated[str, Path(pattern=r"^[0-9a-f-]{24,36}$")]


@router.get("")
def show(request: Request, session: Db, attempt: AttemptToAnswer) -> Response:
    return render_attempt(request, session, attempt, "practice/answer/_draft_recordings.html")


@router.put("/{recording_id}/chunks/{number}", status_code=204)
def add_chunk(
    session: Db,
    attempt: AttemptToAnswer,
    lang: Language,
    recording_id: RecordingId,
    number: Annotated[int, Path(ge=0, lt=10_000)],
    data: Annotated[bytes, Depends(request_body)],
    content_type: Annotated[str, Header()] = "",
    lead_in: Annotated[float, Query(ge=0, allow_inf_nan=False)] = 0,
    in_conversation: bool = False,
) -> None:
    recording = recordings.begin(
        session, attempt, recording_id, content_type, lang, lead_in, in_conversation=in_conversation
    )
    recordings.add_chunk(session, attempt, recording, number, data)


@router.get("/{recording_id}/cue")
def hear(session: Db, attempt: AttemptToAnswer, lang: Language, recording_id: RecordingId) -> conversation.Hearing:
    return conversation.hear(session, attempt, recording_id, lang)


@router.put("/{recording_id}/end", status_code=204)
def finish(session: Db, attempt: AttemptToAnswer, recording_id: RecordingId) -> None:
    recordings.finish(session, attempt, recordings.find(attempt, recording_id))


@router.get("/{recording_id}/audio")
def play(session: Db, attempt: AttemptToAnswer, recording_id: RecordingId) -> Response:
    return MediaResponse(*recordings.playable_bytes(session, recordings.find(attempt, recording_id)))


@router.delete("/{recording_id}")
def discard(request: Request, session: Db, attempt: AttemptToAnswer, recording_id: RecordingId) -> Response:
    recordings.discard(session, attempt, recordings.find(attempt, recording_id))
    return show(request, session, attempt)
