"""Sends a clip as a browser's recorder would."""

import uuid

from app.jobs.models import Queue
from app.jobs.service import cancel_job
from app.practice.models import Recording
from app.speech.transcript import Segment, TranscriptProgress
from tests.browser.chromium import CLIPS

WEBM = {"content-type": "audio/webm;codecs=opus"}


def chunks_of(clip, count=4):
    data = (CLIPS / f"{clip}.webm").read_bytes()
    size = len(data) // count + 1
    return [data[start : start + size] for start in range(0, len(data), size)]


def upload(client, attempt, chunks, headers=WEBM):
    url = f"{attempt}/recordings/{uuid.uuid4()}"
    for number, chunk in enumerate(chunks):
        assert client.put(f"{url}/chunks/{number}?lead_in=4", content=chunk, headers=headers).status_code == 204
    return url


def speak(site, client, attempt_id, *sentences, recording=None, silence=4):
    """Leaves what the speech job would, after these words and a silence. Returns the recording's address."""
    url = recording or f"/attempts/{attempt_id}/recordings/{uuid.uuid4()}"
    client.put(f"{url}/chunks/0?in_conversation=true", content=chunks_of("neg1")[0], headers=WEBM).raise_for_status()
    segments = [Segment(start=at + 3, end=at + 4, text=text) for at, text in enumerate(sentences)]
    with site.sessions.begin() as session:
        row = session.get_one(Recording, url.rpartition("/")[2])
        row.transcript = TranscriptProgress(segments=segments, listened=len(segments) + 3 + silence)
        cancel_job(session, Queue.SPEECH, row.id)
    return url
