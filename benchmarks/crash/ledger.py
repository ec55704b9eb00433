"""What Viva acknowledged, and whether its database still has each thing exactly once."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from sqlmodel import Session, select

from app.interviews.models import Mock
from app.jobs.models import Job
from app.practice.models import AudioChunk, Mark, Recording, RecordingState, Source, State
from app.practice.service import select_attempts
from app.workbench.checks.models import Check, CheckReport


@dataclass
class Ledger:
    answers: dict[str, str] = field(default_factory=dict)
    """By attempt. No two have the same words."""
    chunks: dict[tuple[str, int], bytes] = field(default_factory=dict)
    """By recording and number."""
    marks: list[tuple[str, Source]] = field(default_factory=list)
    """Those that people gave, with their attempts."""
    checks: list[str] = field(default_factory=list)
    reports: list[str] = field(default_factory=list)
    """The mock interviews that were released."""

    def __str__(self) -> str:
        return ", ".join(f"{name}: {len(acknowledged)}" for name, acknowledged in vars(self).items())

    def faults(self, session: Session) -> list[str]:
        audits = self._answer_faults, self._audio_faults, self._mark_faults, self._unfinished_work
        return [fault for audit in audits for fault in audit(session)]

    def _answer_faults(self, session: Session) -> Iterator[str]:
        answered = [attempt for attempt in session.exec(select_attempts()) if attempt.state == State.ANSWERED]
        for attempt_id, words in self.answers.items():
            if (holders := [attempt.id for attempt in answered if attempt.typed == words]) != [attempt_id]:
                yield f"The answer to {attempt_id} is in {len(holders)} attempts"

    def _audio_faults(self, session: Session) -> Iterator[str]:
        kept = {(chunk.recording_id, chunk.number): chunk.data for chunk in session.exec(select(AudioChunk))}
        for recording_id, number in {key for key, _ in kept.items() ^ self.chunks.items()}:
            yield f"Chunk {number} of {recording_id} is not as it was sent"
        for recording in session.exec(select(Recording)):
            if not (recording.state == RecordingState.TRANSCRIBED and recording.transcript.text):
                yield f"Recording {recording.id} has no transcript"

    def _mark_faults(self, session: Session) -> Iterator[str]:
        due = Counter([*self.marks, *((attempt_id, Source.LOCAL) for attempt_id in self.answers)])
        kept = Counter((mark.attempt_id, mark.source) for mark in session.exec(select(Mark)))
        for attempt_id, source in (due - kept) + (kept - due):
            yield f"Attempt {attempt_id} has {kept[attempt_id, source]} {source} marks"

    def _unfinished_work(self, session: Session) -> Iterator[str]:
        proved = session.exec(select(Check.id).join(CheckReport).where(Check.verdict == "proved"))
        for check_id in set(self.checks) - set(proved):
            yield f"Check {check_id} is not proved"
        for mock_id in set(self.reports) - {mock.id for mock in session.exec(select(Mock)) if mock.assessment}:
            yield f"Mock {mock_id} has no report"
        for job in session.exec(select(Job)):
            yield f"A {job.queue} job never ended: {job.failure.en if job.failure else 'it is still waiting'}"
