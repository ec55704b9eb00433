"""The candidate's pages. They show no mark, and nothing of a question but its prompt."""

from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response, UploadFile
from sqlmodel import Session

from app.accounts.forms import Field
from app.accounts.links import public_link
from app.accounts.signed_in import CurrentUser
from app.interviews import conduct, hands_free, release
from app.interviews.dependencies import AsCandidate, AsConductor, AsEither
from app.interviews.models import Environment, Mock
from app.interviews.service import get_turn
from app.interviews.turns import build
from app.interviews.views import latest_calls, panel_context, room_key, unsent_turn
from app.messages import NotFound
from app.pages.dependencies import Db, Language, ThisSite
from app.pages.rendering import render, see_other
from app.pages.saved_text import Replaces
from app.pages.urls import url_for
from app.practice.attempt_routes import Seconds, answer_form_context, render_step
from app.practice.conversation import Handover
from app.workbench.projects.service import get_project
from app.workbench.projects.views import BenchView

router = APIRouter()


def _back_to(mock: Mock) -> Response:
    return see_other(url_for("interviews.room.enter", mock_id=mock.id))


def _room(request: Request, session: Session, mock: Mock) -> dict[str, Any]:
    is_guest = mock.candidate and mock.candidate.is_guest
    return {
        "mock": mock,
        "key": room_key(mock),
        "own_link": public_link(request, url_for("interviews.come_back", key=mock.guest_key)) if is_guest else None,
        "awaited": list(release.jobs_of(session, mock).values()) if mock.is_solo and mock.ended_at else [],
    }


@router.get("")
def enter(request: Request, site: ThisSite, session: Db, user: CurrentUser, mock: AsEither) -> Response:
    if mock.released_at or user.id == mock.examiner_id:
        return see_other(
            url_for(
                "interviews.report.show_report" if mock.released_at else "interviews.console.show_console",
                mock_id=mock.id,
            )
        )
    room = _room(request, session, mock)
    if mock.stage == "planned":
        return render(request, "interviews/room/environment.html", **room, settings=site.settings)
    if mock.hands_free and not mock.ended_at and (mock.current is None or mock.current.attempt):
        return render(request, "interviews/room/conversation.html", **room, settings=site.settings)
    if (turn := mock.current) is None:
        return render(request, "interviews/room/between.html", **room, unsent=unsent_turn(mock))
    if turn.attempt:
        context = answer_form_context(request, session, turn.attempt)
        return render(request, "interviews/room/question.html", **room, **context, turn=turn, unsent=unsent_turn(mock))
    bench = BenchView(session, site.settings, user, get_project(session, user, build.project_id_of(mock)))
    room |= {"calls": latest_calls(session, mock), **panel_context(session, mock)}
    return render(request, "interviews/room/build.html", **room, bench=bench, turn=turn, unsent=unsent_turn(mock))


@router.get("/room")
def show_room(request: Request, session: Db, mock: AsCandidate) -> Response:
    return render(request, "interviews/room/_room.html", **_room(request, session, mock))


@router.get("/examiners-calls")
def show_examiners_calls(request: Request, session: Db, mock: AsCandidate) -> Response:
    return render(request, "interviews/room/_examiners_calls.html", mock=mock, calls=latest_calls(session, mock))


@router.post("/arrival")
def arrive(session: Db, mock: AsCandidate, environment: Annotated[Environment, Form()]) -> Response:
    conduct.arrive(session, mock, environment)
    return _back_to(mock)


@router.post("/hands-free")
def arrive_hands_free(session: Db, mock: AsCandidate, environment: Annotated[Environment, Form()]) -> Response:
    conduct.arrive(session, mock, environment, hands_free=True)
    return _back_to(mock)


@router.post("/steps")
def step(
    request: Request, session: Db, lang: Language, mock: AsCandidate, handover: Annotated[Handover, Form()]
) -> Response:
    return render_step(request, hands_free.next_step(session, mock, handover, lang))


@router.post("/items/{item_id}/answer")
def hand_in(
    session: Db,
    lang: Language,
    mock: AsCandidate,
    item_id: str,
    replaces: Replaces,
    typed: Field = "",
    seconds: Seconds = 0,
    as_saved: Annotated[bool, Form()] = False,
) -> Response:
    conduct.hand_in(session, mock, get_turn(mock, item_id), None if as_saved else typed, seconds, lang, replaces)
    return _back_to(mock)


@router.post("/upload")
def upload_project(
    site: ThisSite, session: Db, user: CurrentUser, mock: AsCandidate, files: list[UploadFile]
) -> Response:
    build.upload(session, site.settings, user, mock, {file.filename or "": file.file.read() for file in files})
    return _back_to(mock)


@router.post("/next")
def go_on_alone(session: Db, mock: AsCandidate) -> Response:
    if not mock.is_solo:
        raise NotFound
    conduct.go_on_alone(session, mock)
    return _back_to(mock)


@router.post("/without-examiner")
def take_over(session: Db, mock: AsCandidate) -> Response:
    conduct.take_over(session, mock)
    return _back_to(mock)


@router.post("/end")
def end(session: Db, mock: AsConductor) -> Response:
    conduct.end(session, mock)
    return _back_to(mock)


@router.post("/items/{item_id}/correction", status_code=204)
def correct(session: Db, mock: AsCandidate, item_id: str, replaces: Replaces, text: Field = "") -> None:
    release.correct(session, mock, get_turn(mock, item_id), text, replaces)


@router.post("/retry")
def retry_failed_jobs(session: Db, mock: AsConductor) -> Response:
    release.retry_failed_jobs(session, mock)
    return _back_to(mock)


@router.post("/report")
def release_alone(session: Db, mock: AsCandidate) -> Response:
    release.release_alone(session, mock)
    return _back_to(mock)
