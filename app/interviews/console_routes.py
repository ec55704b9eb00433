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
from app.interviews.turns import build, clock, order
from app.interviews.views import ConsoleView
from app.live.stream import event_stream
from app.pages.dependencies import Db, Language, ThisSite
from app.pages.rendering import render, see_other
from app.workbench.checks.service import latest_trial
from app.workbench.checks.views import CheckView

router = APIRouter(prefix="/console")

Flag = Annotated[bool, Form()]
Overruling = Annotated[Judgement | None, Form()]
CLOCK_ACTIONS = {"close": clock.stop, "pause": clock.pause, "resume": clock.resume, "extend": clock.extend}


def _console(request: Request, session: Session, user: User, mock: Mock, item: str | None) -> dict[str, Any]:
    is_guest = mock.candidate and mock.candidate.is_guest
    path = f"guest/{mock.guest_key}" if is_guest else mock.id if mock.candidate else f"join/{mock.join_code}"
    return {
        "mock": mock,
        "view": ConsoleView(session, mock, item),
        "link": public_link(request, f"/mocks/{path}"),
        "following": service.next_candidate(session, user, mock),
    }


@router.get("")
def show_console(request: Request, session: Db, user: CurrentUser, mock: AsExaminer) -> Response:
    if mock.released_at:
        return see_other(f"/mocks/{mock.id}/report")
    context = _console(request, session, user, mock, None) | _trying(session, user, mock)
    return render(request, "interviews/console.html", **context, note=examining.note_of(session, mock))


@router.get("/desk")
def show_desk(request: Request, session: Db, user: CurrentUser, mock: AsExaminer, item: str | None = None) -> Response:
    return render(request, "interviews/_desk.html", **_console(request, session, user, mock, item))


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


@router.post("/questions", status_code=204)
def ask_own_question(session: Db, lang: Language, mock: AsExaminer, words: Field = "") -> None:
    examining.ask_own_question(session, mock, words, lang)


@router.post("/note", status_code=204)
def keep_note(session: Db, user: CurrentUser, mock_id: str, text: Field = "") -> None:
    # Not through AsExaminer, whose announcement would tell the candidate's browser when notes are taken.
    examining.keep_note(session, service.get_mock(session, user, mock_id, "examiner"), text)


def _trying(session: Session, user: User, mock: Mock) -> dict[str, Any]:
    check = build.check_to_try(session, mock)
    trial = check and latest_trial(session, user, check)
    return {
        "mock": mock,
        "tried": check and CheckView(session, check),
        "trial": trial and CheckView(session, trial),
    }


@router.get("/trying")
def show_tools(request: Request, session: Db, user: CurrentUser, mock: AsExaminer) -> Response:
    return render(request, "interviews/_trying.html", **_trying(session, user, mock))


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
    verdict: Annotated[Verdict | None, Form()] = None,
    typed: Overruling = None,
    communicated: Overruling = None,
    verified: Overruling = None,
    comment: Field = "",
) -> Response:
    given: dict[CriterionName, Judgement | None] = {"typed": typed, "communicated": communicated, "verified": verified}
    overruled = {name: judgement for name, judgement in given.items() if judgement}
    release.release_as_examiner(session, mock, user, verdict, overruled, comment)
    following = service.next_candidate(session, user, mock)
    return see_other(f"/mocks/{following.id}/console" if following else f"/mocks/{mock.id}/report")
