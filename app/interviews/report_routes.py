"""The report and the evidence: the examiner's at any time, and the candidate's once released."""

from fastapi import APIRouter, Request, Response

from app.accounts.links import public_link
from app.accounts.signed_in import CurrentUser
from app.interviews import release
from app.interviews.dependencies import AsReader
from app.interviews.examining import note_of
from app.interviews.service import get_turn
from app.interviews.turns import build
from app.interviews.views import ReportView
from app.messages import NotFound
from app.pages.dependencies import Db, ThisSite, Zone
from app.pages.downloads import download, inline_styles
from app.pages.media import MediaResponse
from app.pages.rendering import render, see_other
from app.pages.urls import url_for
from app.practice import recordings
from app.workbench.checks.views import CheckView
from app.workbench.evidence.stream import timeline_stream

router = APIRouter()

_STYLE_SHEETS = ("base", "components", "practice", "checks", "evidence", "mocks")


@router.get("/report")
def show_report(request: Request, session: Db, user: CurrentUser, mock: AsReader) -> Response:
    if not mock.released_at:
        return see_other(url_for("interviews.room.enter", mock_id=mock.id))
    release.count_settled_answers(mock)
    is_guest = mock.candidate and mock.candidate.is_guest
    return render(
        request,
        "interviews/report/report.html",
        mock=mock,
        view=ReportView(session, user, mock),
        own_link=public_link(request, url_for("interviews.come_back", key=mock.guest_key)) if is_guest else None,
        note=note_of(session, mock) if user.id == mock.examiner_id else "",
    )


@router.get("/report/file")
def save_report(request: Request, session: Db, user: CurrentUser, zone: Zone, mock: AsReader) -> Response:
    """Return the report as one HTML file that loads nothing. It has no private notes, links or audio."""
    if not (mock.released_at and mock.ended_at):
        raise NotFound
    release.count_settled_answers(mock)
    ended = mock.ended_at.astimezone(zone)
    styles = inline_styles(*_STYLE_SHEETS)
    view = ReportView(session, user, mock)
    page = render(request, "interviews/report/file.html", mock=mock, view=view, styles=styles, ended=ended)
    name = " ".join(filter(None, ["Viva", f"{ended:%Y-%m-%d}", mock.candidate_name]))
    return download(bytes(page.body), f"{name}.html", "text/html")


@router.get("/items/{item_id}/recordings/{recording_id}/audio")
def play(session: Db, mock: AsReader, item_id: str, recording_id: str) -> Response:
    attempt = get_turn(mock, item_id).attempt
    if attempt is None:
        raise NotFound
    return MediaResponse(*recordings.playable_bytes(session, recordings.find(attempt, recording_id)))


@router.get("/timeline")
def follow_timeline(request: Request, site: ThisSite, mock: AsReader) -> Response:
    return timeline_stream(site, build.project_id_of(mock), request)


@router.get("/timeline/checks/{check_id}")
def show_replayed_check(request: Request, session: Db, mock: AsReader, check_id: str) -> Response:
    view = CheckView(session, build.get_check(session, mock, check_id))
    return render(request, "workbench/evidence/_check.html", view=view)
