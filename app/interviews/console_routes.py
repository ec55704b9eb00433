"""The examiner's side."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, Form, Header, Request, Response
from sqlmodel import Session

from app.accounts.forms import Field
from app.accounts.links import public_link
from app.accounts.models import User
from app.accounts.signed_in import CurrentUser
from app.interviews import conduct, examining, release, service
from app.interviews.dependencies import AsExaminer
from app.interviews.models import CriterionName, Judgement, Mock, Verdict
from app.interviews.service import get_turn
from app.interviews.turns import build, clock, order, spot_calls
from app.interviews.views import ConsoleView
from app.live.stream import event_stream
from app.pages.dependencies import Db, Language, ThisSite
from app.pages.rendering import render, see_other
from app.pages.saved_text import Replaces
from app.pages.urls import url_for
from app.workbench.checks.service import latest_trial
from app.workbench.checks.views import CheckView

router = APIRouter(prefix="/console")

Flag = Annotated[bool, Form()]
Overruling = Annotated[Judgement | None, Form()]
CLOCK_ACTIONS = {"close": clock.stop, "pause": clock.pause, "resume": clock.resume, "extend": clock.extend}


def _console(request: Request, session: Session, user: User, mock: Mock, turn_id: str | None) -> dict[str, Any]:
    if mock.is_console_only:
        path = ""
    elif mock.candidate is None:
        path = url_for("interviews.show_invitation", code=mock.join_code)
    elif mock.candidate.is_guest:
        path = url_for("interviews.come_back", key=mock.guest_key)
    else:
        path = url_for("interviews.room.enter", mock_id=mock.id)
    return {
        "mock": mock,
        "view": ConsoleView(session, mock, turn_id),
        "link": public_link(request, path),
        "following": service.next_candidate(session, user, mock),
    }


@router.get("")
def show_console(request: Request, session: Db, user: CurrentUser, mock: AsExaminer) -> Response:
    if mock.released_at:
        return see_other(url_for("interviews.room.release_alone", mock_id=mock.id))
    context = _console(request, session, user, mock, None) | _trying(session, user, mock)
    return render(request, "interviews/console/console.html", **context)


@router.get("/desk")
def show_desk(request: Request, session: Db, user: CurrentUser, mock: AsExaminer, item: str | None = None) -> Response:
    return render(request, "interviews/console/_desk.html", **_console(request, session, user, mock, item))


@router.get("/events")
def follow_changes(
    site: ThisSite, user: CurrentUser, mock: AsExaminer, last_event_id: Annotated[int | None, Header(lt=2**63)] = None
) -> Response:
    """An event is only a row's id, which opens nothing. The candidate's are sent while they are in the interview."""
    is_in = mock.candidate_id and not mock.released_at and mock.arrived_at
    return event_stream(site, [user.id, *([str(mock.candidate_id)] if is_in else [])], last_event_id)


@router.post("/clock", status_code=204)
def work_the_clock(
    session: Db, mock: AsExaminer, action: Annotated[Literal["close", "pause", "resume", "extend"], Form()]
) -> None:
    CLOCK_ACTIONS[action](session, mock)


@router.post("/items/{item_id}/open", status_code=204)
def open_turn(session: Db, mock: AsExaminer, item_id: str) -> None:
    conduct.open_turn(session, mock, get_turn(mock, item_id))


@router.post("/items/{item_id}/reopen", status_code=204)
def reopen_turn(session: Db, mock: AsExaminer, item_id: str) -> None:
    conduct.reopen_turn(session, mock, get_turn(mock, item_id))


@router.post("/items/{item_id}/late/{place}", status_code=204)
def accept_late_text(session: Db, mock: AsExaminer, item_id: str, place: int) -> None:
    examining.accept_late_text(session, mock, get_turn(mock, item_id), place)


@router.post("/items/{item_id}/skip", status_code=204)
def skip(mock: AsExaminer, item_id: str, skipped: Flag) -> None:
    order.skip(mock, get_turn(mock, item_id), skipped=skipped)


@router.post("/items/{item_id}/move", status_code=204)
def move(mock: AsExaminer, item_id: str, by: Annotated[int, Form(ge=-100, le=100)]) -> None:
    order.move(mock, get_turn(mock, item_id), by)


@router.post("/items/{item_id}/points/{point_id}", status_code=204)
def tick(
    user: CurrentUser,
    mock: AsExaminer,
    item_id: str,
    point_id: str,
    status: Annotated[Literal["covered", "missing", "contradicted"], Form()],
) -> None:
    examining.tick(mock, get_turn(mock, item_id), user, point_id, status)


@router.post("/items/{item_id}/marks", status_code=204)
def mark_whole(
    user: CurrentUser, mock: AsExaminer, item_id: str, points: Annotated[Literal["suggested", "none"], Form()]
) -> None:
    mark = examining.accept_suggestion if points == "suggested" else examining.tick_nothing
    mark(mock, get_turn(mock, item_id), user)


@router.post("/suggestions", status_code=204)
def accept_remaining_suggestions(user: CurrentUser, mock: AsExaminer) -> None:
    examining.accept_remaining_suggestions(mock, user)


@router.post("/items/{item_id}/clauses/{place}", status_code=204)
def strike(session: Db, user: CurrentUser, mock: AsExaminer, item_id: str, place: int, struck: Flag) -> None:
    examining.strike(session, mock, get_turn(mock, item_id), user, place, struck=struck)


@router.post("/items/{item_id}/probes/{point_id}", status_code=204)
def ask_probe(session: Db, mock: AsExaminer, item_id: str, point_id: str) -> None:
    examining.ask_probe(session, mock, get_turn(mock, item_id), point_id)


@router.post("/values", status_code=204)
def draw_values_again(mock: AsExaminer) -> None:
    spot_calls.draw_again(mock)


@router.post("/questions", status_code=204)
def ask_own_question(session: Db, lang: Language, mock: AsExaminer, words: Field = "") -> None:
    examining.ask_own_question(session, mock, words, lang)


@router.post("/note", status_code=204)
def keep_note(session: Db, user: CurrentUser, mock_id: str, replaces: Replaces, text: Field = "") -> None:
    # Not through AsExaminer, whose announcement would tell the candidate's browser when notes are taken.
    examining.keep_note(session, service.get_mock(session, user, mock_id, "examiner"), text, replaces)


@router.post("/comment", status_code=204)
def keep_comment(session: Db, user: CurrentUser, mock_id: str, replaces: Replaces, comment: Field = "") -> None:
    examining.keep_comment(session, service.get_mock(session, user, mock_id, "examiner"), comment, replaces)


@router.post("/criteria/{name}", status_code=204)
def overrule(session: Db, mock: AsExaminer, name: CriterionName, judgement: Overruling = None) -> None:
    examining.overrule(session, mock, name, judgement)


def _trying(session: Session, user: User, mock: Mock) -> dict[str, Any]:
    check = build.check_to_try(session, mock)
    trial = check and latest_trial(session, user, check)
    return {
        "mock": mock,
        "is_offered": build.takes_offers(session, mock),
        "tried": check and CheckView(session, check),
        "trial": trial and CheckView(session, trial),
    }


@router.get("/trying")
def show_tools(request: Request, session: Db, user: CurrentUser, mock: AsExaminer) -> Response:
    return render(request, "interviews/console/_trying.html", **_trying(session, user, mock))


@router.post("/checks/{check_id}/trials", status_code=201)
def start_trial(
    site: ThisSite,
    session: Db,
    user: CurrentUser,
    mock: AsExaminer,
    check_id: str,
    tool: Annotated[int, Body(ge=0)],
    values: Annotated[list[str], Body()],
) -> dict[str, str]:
    return {"id": build.start_trial(session, site.settings, user, mock, check_id, tool, values).id}


@router.get("/checks/{check_id}/trials/latest")
def show_latest_trial(request: Request, session: Db, user: CurrentUser, mock: AsExaminer, check_id: str) -> Response:
    check = build.get_check(session, mock, check_id)
    trial = latest_trial(session, user, check)
    context = {"trial": trial and CheckView(session, trial), "trials_url": request.url.path.removesuffix("/latest")}
    return render(request, "workbench/checks/_trial.html", check=check, **context)


@router.post("/release")
def release_report(
    session: Db,
    user: CurrentUser,
    mock: AsExaminer,
    replaces: Replaces,
    verdict: Annotated[Verdict | None, Form()] = None,
    typed: Overruling = None,
    communicated: Overruling = None,
    verified: Overruling = None,
    comment: Field = "",
) -> Response:
    given: dict[CriterionName, Judgement | None] = {"typed": typed, "communicated": communicated, "verified": verified}
    overruled = {name: judgement for name, judgement in given.items() if judgement}
    if not mock.released_at:
        examining.keep_comment(session, mock, comment, replaces)
    release.release_as_examiner(session, mock, user, verdict, overruled, comment)
    # With no candidate connected, the examiner has yet to save the report and send it.
    following = None if mock.is_console_only else service.next_candidate(session, user, mock)
    return see_other(
        url_for("interviews.console.show_console", mock_id=following.id)
        if following
        else url_for("interviews.room.release_alone", mock_id=mock.id)
    )
