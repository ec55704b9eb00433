from fastapi import APIRouter, Request, Response

from app.accounts.signed_in import CurrentUser
from app.interviews.dependencies import AsCandidate, AsExaminer
from app.interviews.interruptions import flow
from app.interviews.views import panel_context
from app.livecheck.tasks import AskKind
from app.pages.dependencies import Db, ThisSite
from app.pages.rendering import render

router = APIRouter(prefix="/mocks/{mock_id}/interruptions")


@router.get("")
def show(request: Request, session: Db, mock: AsCandidate) -> Response:
    return render(request, "interviews/interruptions/_panel.html", mock=mock, **panel_context(session, mock))


@router.post("/look", status_code=204)
def look_in(site: ThisSite, session: Db, user: CurrentUser, mock_id: str) -> None:
    # Not through AsCandidate, which would announce a change each time.
    flow.look_in(session, site.settings, user, mock_id)


@router.post("/{topic}/ask", status_code=204)
def ask(session: Db, mock: AsExaminer, topic: flow.Topic) -> None:
    flow.ask_suggested(session, mock, topic)


@router.post("/{kind}/check", status_code=204)
def check_call(site: ThisSite, session: Db, mock: AsCandidate, kind: AskKind) -> None:
    flow.check_call(session, site.settings, mock, kind)


@router.post("/{kind}/skip", status_code=204)
def skip_call(session: Db, mock: AsCandidate, kind: AskKind) -> None:
    flow.skip_call(session, mock, kind)
