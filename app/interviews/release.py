"""Ending a mock interview and releasing its report, after which a pass or fail never changes."""

from collections.abc import Collection, Mapping

from sqlmodel import Session

from app.accounts.models import User
from app.db import now
from app.interviews import conduct
from app.interviews.assessment import assess, had_unsettled_marks, verdict_by_rule, with_overrulings
from app.interviews.examining import notes_of, require_unreleased
from app.interviews.models import CriterionName, Judgement, Mock, MockAssessment, Turn, Verdict
from app.jobs.models import Job, Queue
from app.jobs.service import cancel_job, jobs_on
from app.messages import NotFound, Refusal, say
from app.pages.saved_text import require_seen
from app.pages.urls import url_for
from app.practice import service as practice


def jobs_of(session: Session, mock: Mock) -> dict[str, Job]:
    """Return the mock's unfinished speech, marking and check jobs, by their subject."""
    summary = conduct.summary_of(session, mock)
    answers = [subject for turn in mock.items for subject in turn.job_subjects]
    return jobs_on(session, answers + [run.check.id for run in (summary.checks if summary else ())])


def _require_ended(mock: Mock) -> None:
    if not mock.ended_at:
        raise Refusal(say("The interview has not ended yet."), 409)


def correct(session: Session, mock: Mock, item: Turn, text: str, replaces: Collection[str] = ()) -> None:
    if not (mock.is_solo and item.attempt and item.attempt.recordings):
        raise NotFound
    _require_ended(mock)
    require_unreleased(mock)
    require_seen(item.attempt.text, text, replaces)
    practice.correct(session, item.attempt, text)


def retry_failed_jobs(session: Session, mock: Mock) -> None:
    failed = {subject for subject, job in jobs_of(session, mock).items() if job.failure}
    for turn in mock.items:
        if turn.attempt and failed.intersection(turn.job_subjects):
            practice.retry_jobs(session, turn.attempt)


def release_alone(session: Session, mock: Mock) -> None:
    if not mock.is_solo:
        raise NotFound
    if mock.released_at:
        return
    _require_ended(mock)
    if any(not job.failure for job in jobs_of(session, mock).values()):
        raise Refusal(say("Your answers are still being marked. Try again in a moment."), 409)
    assessment = assess(mock, conduct.summary_of(session, mock))
    _release(session, mock, assessment, verdict_by_rule(assessment))


def count_settled_answers(mock: Mock) -> None:
    """Add the answers settled since the release to the assessment. That can give a verdict, and never reverses one."""
    if not (mock.assessment and had_unsettled_marks(mock)):
        return
    assessment = assess(mock, summary=None)
    # What the build showed stays as it was at the release.
    assessment.criteria |= {name: kept for name, kept in mock.assessment.criteria.items() if name != "verified"}
    mock.assessment = assessment
    if mock.verdict == "not_assessed":
        mock.verdict = verdict_by_rule(assessment)


def release_as_examiner(
    session: Session,
    mock: Mock,
    examiner: User,
    verdict: Verdict | None,
    overruled: Mapping[CriterionName, Judgement],
    comment: str,
) -> None:
    if mock.released_at:
        return
    _require_ended(mock)
    if mock.rules.pass_mark and verdict is None:
        raise Refusal(say("Choose a verdict first."))
    decided = {**notes_of(session, mock).overruled, **overruled}
    assessment = with_overrulings(assess(mock, conduct.summary_of(session, mock)), decided)
    mock.examiner_name, mock.comment = examiner.shown_name, practice.within_limit(comment).strip()
    _release(session, mock, assessment, verdict)


def _release(session: Session, mock: Mock, assessment: MockAssessment, verdict: Verdict | None) -> None:
    if not mock.is_console_only:
        conduct.seal_closed_answers(session, mock)
    mock.assessment, mock.verdict, mock.released_at = assessment, verdict if mock.rules.pass_mark else None, now()
    for turn in mock.items:
        if attempt := turn.attempt:
            attempt.withheld = mock.is_console_only
            attempt.return_to = url_for("interviews.room.enter", mock_id=mock.id)
            # It would stand in the candidate's history as an answer that nobody marked.
            if attempt.is_blank and not (attempt.marks or attempt.late_texts):
                turn.attempt = None
                cancel_job(session, Queue.MARKING, attempt.id)
                session.delete(attempt)
