"""Answering one question, and going over the answer."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, Request, Response
from sqlmodel import Session

from app.accounts.signed_in import AccountHolder, CurrentUser
from app.grading.grade import LOCAL_ERROR_RATE, MAX_ANSWER_CHARS, Status
from app.jobs.events import announce
from app.pages.dependencies import Db, Language, site_of
from app.pages.rendering import render, see_other
from app.pages.saved_text import Replaces, require_seen
from app.pages.urls import url_for
from app.practice import drafts, flow, marks, service, settling
from app.practice.conversation import Step
from app.practice.models import Attempt, State
from app.practice.views import ReviewView, jobs_of
from app.speech.audio import MAX_SECONDS

router = APIRouter(prefix="/attempts/{attempt_id}")


def _page_for(attempt: Attempt) -> str:
    if attempt.state == State.DRAFT:
        return "practice/answer/pick.html" if attempt.asked.choices else "practice/answer/answer.html"
    return "practice/review/review.html" if attempt.state == State.ANSWERED else "practice/lesson.html"


def _this_attempt(session: Db, user: AccountHolder, attempt_id: str) -> Attempt:
    return service.get_attempt(session, user, attempt_id)


def _attempt_to_answer(session: Db, user: CurrentUser, attempt_id: str) -> Attempt:
    return service.get_attempt(session, user, attempt_id, to_answer=True)


ThisAttempt = Annotated[Attempt, Depends(_this_attempt)]
AttemptToAnswer = Annotated[Attempt, Depends(_attempt_to_answer)]
Typed = Annotated[str, Form()]
Seconds = Annotated[float, Form(ge=0, allow_inf_nan=False)]
PointIds = Annotated[list[str], Form(default_factory=list)]


def render_attempt(
    request: Request, session: Session, attempt: Attempt, template: str, *, decide: bool = False
) -> Response:
    context = answer_form_context(request, session, attempt)
    if attempt.state == State.ANSWERED:
        context["view"] = ReviewView(session, attempt, context["jobs"], decide=decide)
    question = flow.current_question(session, attempt)
    return render(
        request,
        template,
        question=question,
        has_follow_up=flow.is_followed_up(attempt, question),
        probe=flow.probe_for(attempt),
        error_rate=LOCAL_ERROR_RATE,
        **context,
    )


def answer_form_context(request: Request, session: Session, attempt: Attempt) -> dict[str, Any]:
    return {
        "attempt": attempt,
        "settings": site_of(request).settings,
        "jobs": jobs_of(session, attempt),
        "most_characters": MAX_ANSWER_CHARS,
        "most_seconds": MAX_SECONDS,
    }


def render_step(request: Request, step: Step | None) -> Response:
    """Render a conversation's next step. With none yet, the reply is 202, and the browser asks again."""
    return render(request, "practice/conversation/_step.html", step=step) if step else Response(status_code=202)


def _go_to(attempt: Attempt) -> Response:
    return see_other(url_for("practice.attempt.show", attempt_id=attempt.id))


@router.get("")
def show(request: Request, session: Db, attempt: ThisAttempt, decide: bool = False) -> Response:
    """Show the attempt. A probe about a doubtful point is shown on the page of its answer."""
    if attempt.settles_mark_id:
        return _go_to(settling.answer_asked_about(session, attempt))
    flow.ask_about_doubt(session, attempt)
    return render_attempt(request, session, attempt, _page_for(attempt), decide=decide)


@router.post("/draft", status_code=204)
def save_draft(
    session: Db, attempt: AttemptToAnswer, replaces: Replaces, typed: Typed = "", seconds: Seconds = 0
) -> Response:
    """Save the text. The reply is 202 if it was kept as late."""
    drafts.save(session, attempt, typed, seconds, replaces)
    if attempt.withheld:  # An examiner may be watching.
        announce(session, attempt.user_id, attempt.id)
    return Response(status_code=202 if attempt.late_texts and not attempt.takes_more else 204)


@router.post("/discard")
def discard_draft(session: Db, attempt: ThisAttempt) -> Response:
    drafts.discard(session, attempt)
    return see_other(url_for("home.home"))


@router.post("/answer")
def submit(
    session: Db, attempt: ThisAttempt, lang: Language, replaces: Replaces, typed: Typed = "", seconds: Seconds = 0
) -> Response:
    drafts.save(session, attempt, typed, seconds, replaces)
    service.submit(session, attempt, typed, seconds, lang)
    return _go_to(attempt)


@router.post("/choice")
def choose(session: Db, attempt: AttemptToAnswer, lang: Language, chosen: Annotated[int, Form()]) -> Response:
    """Pick an option and submit it. In a quiz it is only saved, since it may change until the quiz ends."""
    service.choose(attempt, chosen, lang)
    if attempt.withheld:
        return Response(status_code=204)
    service.submit(session, attempt, attempt.typed, attempt.seconds, lang)
    return _go_to(attempt)


@router.post("/teach")
def teach(session: Db, attempt: ThisAttempt) -> Response:
    return _go_to(flow.teach(session, attempt))


@router.get("/review")
def review(request: Request, session: Db, attempt: ThisAttempt, decide: bool = False) -> Response:
    service.require_answered(attempt)
    return render_attempt(request, session, attempt, "practice/review/_review.html", decide=decide)


@router.post("/marks", status_code=204)
def mark_own_answer(attempt: ThisAttempt, covered: PointIds, contradicted: PointIds) -> None:
    marks.mark_own_answer(attempt, covered, contradicted)


@router.post("/marks/withdraw")
def withdraw_own_mark(attempt: ThisAttempt) -> Response:
    marks.withdraw_own_mark(attempt)
    return _go_to(attempt)


@router.post("/decision")
def decide_point(attempt: ThisAttempt, point: Annotated[str, Form()], status: Annotated[Status, Form()]) -> Response:
    settling.decide_point(attempt, point, status)
    return _go_to(attempt)


@router.post("/correction")
def correct(session: Db, attempt: ThisAttempt, replaces: Replaces, text: Typed = "") -> Response:
    require_seen(attempt.text, text, replaces)
    service.correct(session, attempt, text)
    return _go_to(attempt)


@router.post("/retry")
def retry_jobs(session: Db, attempt: ThisAttempt) -> Response:
    service.retry_jobs(session, attempt)
    return _go_to(attempt)


@router.post("/next")
def go_on(session: Db, user: CurrentUser, attempt: ThisAttempt) -> Response:
    following = flow.go_on(session, user, attempt)
    return _go_to(following) if following else see_other(attempt.return_to or url_for("home.home"))


@router.post("/probe")
def ask_probe(session: Db, user: CurrentUser, attempt: ThisAttempt) -> Response:
    return _go_to(flow.ask_probe(session, user, attempt))


@router.post("/again")
def ask_again(session: Db, user: CurrentUser, attempt: ThisAttempt) -> Response:
    return _go_to(flow.ask_again(session, user, attempt))
