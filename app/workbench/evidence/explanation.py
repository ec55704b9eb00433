"""The third criterion's question: what went wrong, and how it was solved and verified."""

from collections.abc import Sequence
from functools import cache

from sqlmodel import Session, col

from app.accounts.models import User
from app.bank.files import read_content
from app.bank.schema import Content, Part, Question
from app.language import Text
from app.pages.urls import url_for
from app.practice.models import Attempt, Kind, QuestionKey, State
from app.practice.service import readable_attempts, start_attempt
from app.resources import QUESTION_BANK
from app.workbench.evidence.summary import Summary, summarise
from app.workbench.projects.models import Project

DECK = "workbench"
"""What attempts about the workbench have in place of a deck."""


class _Questions(Content):
    after_errors: Question
    without_errors: Question


@cache
def _questions() -> _Questions:
    return read_content(QUESTION_BANK / "exercises" / "explanations.yaml", _Questions)


def errors_question(summary: Summary) -> Question:
    """Return the question to ask. Someone who met no error is asked only how they verified the result."""
    return _questions().after_errors if summary.errors else _questions().without_errors


def shared_questions() -> dict[str, Part]:
    """Return the questions that any exercise may ask, by id."""
    return {question.id: question.as_part() for _, question in _questions()}


def ask_about(session: Session, user: User, subject: str, title: Text, asked: Part, link: str) -> Attempt:
    """A draft on the practice pages, which lead back to `link`."""
    attempt = start_attempt(session, user.id, QuestionKey(DECK, subject), title, asked, return_to=link)
    session.flush()
    return attempt


def _evidence_page(project: Project) -> str:
    return url_for("workbench.evidence.show_evidence", project_id=project.id)


def explanations_of(session: Session, user: User, project: Project) -> Sequence[Attempt]:
    """Return the user's explanations of a project, newest first, including those for its exercise."""
    about = readable_attempts(user).filter_by(deck=DECK, kind=Kind.PRACTICE)
    about = about.where(col(Attempt.return_to).in_([_evidence_page(project), project.link]))
    return session.exec(about.order_by(col(Attempt.created_at).desc())).all()


def explain_project(session: Session, user: User, project: Project) -> Attempt:
    """The draft already begun, or else a new one."""
    question = errors_question(summarise(session, project.id))
    asked = question.as_part()
    link = _evidence_page(project)
    earlier = explanations_of(session, user, project)
    draft = next((one for one in earlier if one.state == State.DRAFT and one.return_to == link), None)
    if draft is None:
        return ask_about(session, user, f"project.{project.id}", question.title, asked, link)
    if draft.is_blank:
        draft.title, draft.asked = question.title, asked
    return draft
