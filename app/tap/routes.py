"""The tap's page. Records are files on the computer that runs Viva, so only its owner sees them, and not by
the tunnel of `viva share`.
"""

from dataclasses import dataclass
from pathlib import Path

from fastapi import APIRouter, Request, Response

from app.accounts.forms import Field
from app.accounts.signed_in import AccountHolder, SiteOwner
from app.common.tunnelled import came_through_tunnel
from app.livecheck.report.schema import CheckStage, Report
from app.messages import NotFound, Refusal
from app.pages.dependencies import ThisSite
from app.pages.rendering import render, see_other
from app.pages.urls import url_for
from app.tap import records
from app.tap.host_lines import SERVER_NAME, lines_for
from app.tap.recorder import MAX_RECORDS
from app.workbench.checks.models import Check
from app.workbench.checks.service import CheckState
from app.workbench.checks.transcript import Transcript

router = APIRouter(prefix="/tap")


@dataclass(frozen=True)
class TapView:
    """A record in the shape that the live check's templates draw. Its `check` is never saved."""

    record: records.TapRecord
    check: Check
    report: Report
    stages: list[CheckStage]
    transcript: Transcript


def _view_of(record: records.TapRecord) -> TapView:
    report = record.report
    check = Check(user_id="", task=report.task, subject=report.subject, transport=report.transport, confined=False)
    transcript = Transcript(CheckState(check, report, None, report.events), answers_checked=False)
    return TapView(record, check, report, report.stages, transcript)


def _most_telling(found: list[records.TapRecord], value: str) -> records.TapRecord | None:
    """Return the newest record, unless it would hide the call with `value`: a host may reconnect only to list tools."""
    if not found or found[0].report.verdict == "failed":
        return next(iter(found), None)
    return next((one for one in found if value in one.report.fresh_values), found[0])


def _results(data_dir: Path, chosen: str | None, command: str) -> dict[str, object]:
    values = records.fresh_values(data_dir)
    found = records.read_records(data_dir, values)
    shown = next((one for one in found if one.id == chosen), None) or _most_telling(found, values[-1])
    view = shown and _view_of(shown)
    return {"value": values[-1], "records": found, "view": view, "chosen": chosen, "command": command}


@router.get("")
def show(
    request: Request, site: ThisSite, user: AccountHolder, command: str = "", record: str | None = None
) -> Response:
    if not user.is_owner or came_through_tunnel():
        return render(request, "tap/elsewhere.html")
    lines, problem = None, None
    try:
        lines = lines_for(command, site.settings.data_dir) if command else None
    except Refusal as refusal:
        problem = refusal.text
    results = _results(site.settings.data_dir, record, command)
    return render(request, "tap/page.html", lines=lines, problem=problem, name=SERVER_NAME, kept=MAX_RECORDS, **results)


@router.get("/live")
def show_results(
    request: Request, site: ThisSite, _: SiteOwner, command: str = "", record: str | None = None
) -> Response:
    if came_through_tunnel():
        raise NotFound
    return render(request, "tap/_results.html", **_results(site.settings.data_dir, record, command))


@router.post("/value")
def draw_value(site: ThisSite, _: SiteOwner, command: Field = "") -> Response:
    records.draw_value(site.settings.data_dir)
    return see_other(url_for("tap.show", command=command or None, _anchor="results"))


@router.post("/delete")
def delete_records(site: ThisSite, _: SiteOwner, command: Field = "") -> Response:
    records.delete_records(site.settings.data_dir)
    return see_other(url_for("tap.show", command=command or None, _anchor="results"))
