"""What the page of an answered question needs beside the attempt itself."""

from sqlmodel import Session

from app.accounts.models import User
from app.jobs.models import Job
from app.jobs.service import jobs_on
from app.practice import flow
from app.practice.feedback import Feedback
from app.practice.models import Attempt, State
from app.practice.progress import answer_before


def jobs_of(session: Session, attempt: Attempt) -> dict[str, Job]:
    """Return the attempt's unfinished speech and marking jobs, by their subject."""
    return jobs_on(session, [attempt.id, *(recording.id for recording in attempt.recordings)])


class ReviewView:
    """The review page's data. With `decide`, the candidate marks the answer, so its key points show."""

    def __init__(self, session: Session, attempt: Attempt, jobs: dict[str, Job], *, decide: bool) -> None:
        self.decide = decide
        self.feedback = Feedback(attempt, attempt.mark)
        earlier = answer_before(session, attempt) if attempt.mark else None
        self.changes = self.feedback.changes_since(earlier.mark if earlier else None)

        # The mark on its way may be unsettled, and its question would be pointless once the answer has been shown.
        is_marking = jobs and not any(job.failure for job in jobs.values()) and not attempt.asked.needs_a_person
        self.shows_answer = bool(attempt.mark) or not (attempt.unsettled_mark or (is_marking and not decide))

        replies = flow.replies_to(session, session.get_one(User, attempt.user_id), attempt)
        self.was_unheard = any(reply.has_no_words for reply in replies)
        self.reply = next((reply for reply in replies if not reply.has_no_words), None)
        self.reply_jobs = jobs_of(session, self.reply) if self.reply else {}
        self.is_reply_in = bool(self.reply and self.reply.state == State.ANSWERED)
        self.subjects = [attempt.id, *(each.id for each in attempt.recordings)]
        if self.reply:
            self.subjects += [self.reply.id, *self.reply_jobs]
        # The reply's form is set up when the page loads, so review.js loads it afresh when this changes.
        self.key = f"{attempt.unsettled_mark.id} {self.is_reply_in}" if attempt.unsettled_mark else ""
