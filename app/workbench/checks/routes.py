from typing import Annotated, Any

from fastapi import APIRouter, BackgroundTasks, Body, Request, Response, UploadFile
from fastapi.responses import HTMLResponse
from sqlmodel import Session

from app.accounts.models import User
from app.accounts.signed_in import AccountHolder, CurrentUser
from app.jobs.service import jobs_on
from app.livecheck.project.files import CONDA_MARK, DOWNLOAD_MARK, LEFT_OUT, MAX_BYTES, MAX_FILES, VENV_CONTENTS
from app.livecheck.project.source_tree import RUNTIME_OF
from app.livecheck.project.traits import Role
from app.livecheck.report.schema import Subject
from app.livecheck.request import Deadlines
from app.messages import NotFound
from app.pages.dependencies import Db, PageNumber, ThisSite
from app.pages.downloads import inline_styles
from app.pages.guards import MAX_REQUEST_MB
from app.pages.rendering import render, see_other
from app.pages.urls import url_for
from app.sandbox import Limits
from app.workbench.checks import drafts, service
from app.workbench.checks.arguments import call_from
from app.workbench.checks.confinement import must_confine, why_no_sandbox
from app.workbench.checks.drafts import Draft, UploadedCode, WellFormed
from app.workbench.checks.models import Check
from app.workbench.checks.views import CheckView
from app.workbench.checks.warming import expect_check
from app.workbench.projects.service import project_checked_by

# A guest gets checks only from a mock interview's project, and may follow and try those.
router = APIRouter(prefix="/checks")

UPLOADS = {
    "bytes": MAX_BYTES,
    "files": MAX_FILES,
    "zip_megabytes": MAX_REQUEST_MB,
    "left_out": sorted(LEFT_OUT),
    "download_mark": DOWNLOAD_MARK,
    "conda_mark": CONDA_MARK,
    "suffixes": sorted(RUNTIME_OF),
    "venv_contents": sorted(VENV_CONTENTS),
}


@router.get("")
def show_history(request: Request, session: Db, user: AccountHolder, page: PageNumber = 1) -> Response:
    checks, has_more = service.history(session, user, page)
    return render(
        request,
        "workbench/checks/history.html",
        checks=checks,
        jobs=jobs_on(session, [check.id for check in checks]),
        task_title=service.task_title,
        page=page,
        has_more=has_more,
    )


@router.get("/new")
def show_editor(
    request: Request,
    site: ThisSite,
    session: Db,
    user: AccountHolder,
    afterwards: BackgroundTasks,
    task: str | None = None,
    subject: Subject | None = None,
    again: str | None = None,
) -> Response:
    """Show the form for a new check. `again` is a check to copy. `task` and `subject` override it and any draft."""
    draft, earlier = Draft(), None
    if again:
        check = service.get_check(session, user, again)
        earlier = CheckView(session, check)
        draft = drafts.draft_of(check, service.programs_of(session, check))
    confined = must_confine(site.settings, user, user.id)
    if confined:
        afterwards.add_task(expect_check, site)
    asked = {"task": task if task in service.tasks() else None, "subject": subject}
    return render(
        request,
        "workbench/checks/new.html",
        draft=draft.model_dump(mode="json"),
        asked={name: choice for name, choice in asked.items() if choice},
        earlier=earlier,
        tasks=service.tasks(),
        proved=service.proved_tasks(session, user),
        confined=confined,
        obstacle=why_no_sandbox(user) if confined else None,
        uploads=UPLOADS,
        limits=Limits(),
        deadlines=Deadlines(),
    )


@router.post("/new/{role}/upload")
def unpack_upload(_: AccountHolder, role: Role, files: list[UploadFile]) -> UploadedCode:
    return drafts.unpack({file.filename or "": file.file.read() for file in files}, role)


@router.post("/new/{role}/reading")
def show_reading(request: Request, _: AccountHolder, role: Role, draft: Draft) -> Response:
    return render(request, "workbench/checks/_reading.html", reading=draft.read(role))


@router.post("", status_code=201)
def start_check(site: ThisSite, session: Db, user: AccountHolder, draft: Draft) -> dict[str, str]:
    server, client = draft.program("server"), draft.program("client")
    transport = draft.transport if draft.subject == "server" else "auto"
    check = service.start_check(
        session, site.settings, user, draft.task, server=server, client=client, transport=transport
    )
    return {"id": check.id, "url": url_for("workbench.checks.show_check", check_id=check.id)}


def _report_page(session: Session, user: User, check: Check) -> dict[str, Any]:
    trial = service.latest_trial(session, user, check)
    return {
        "view": CheckView(session, check),
        "trial": trial and CheckView(session, trial),
        "project": project_checked_by(session, user, check),
    }


@router.get("/{check_id}")
def show_check(request: Request, session: Db, user: CurrentUser, check_id: str) -> Response:
    check = service.get_check(session, user, check_id)
    if check.trial_of:
        return see_other(url_for("workbench.checks.show_check", check_id=check.trial_of, _anchor="try"))
    return render(request, "workbench/checks/check.html", **_report_page(session, user, check))


@router.get("/{check_id}/live")
def show_progress(request: Request, session: Db, user: CurrentUser, check_id: str) -> Response:
    check = service.get_check(session, user, check_id)
    return render(request, "workbench/checks/_live.html", **_report_page(session, user, check))


@router.post("/{check_id}/retry")
def retry_check(session: Db, user: CurrentUser, check_id: str) -> Response:
    service.retry(session, service.get_check(session, user, check_id))
    return see_other(url_for("workbench.checks.show_check", check_id=check_id))


@router.get("/{check_id}/download")
def download_report(request: Request, session: Db, user: CurrentUser, check_id: str) -> HTMLResponse:
    view = CheckView(session, service.get_check(session, user, check_id))
    if view.report is None:
        raise NotFound
    styles = inline_styles("base", "components", "checks")
    response = render(request, "workbench/checks/download.html", view=view, styles=styles)
    name = f"viva-check-{view.check.task}-{view.check.created_at:%Y%m%d-%H%M%S}.html"
    response.headers["Content-Disposition"] = f'attachment; filename="{name}"'
    return response


@router.post("/{check_id}/trials", status_code=201)
def start_trial(
    site: ThisSite,
    session: Db,
    user: CurrentUser,
    check_id: str,
    tool: Annotated[int, Body(ge=0)],
    values: Annotated[list[WellFormed], Body()],
) -> dict[str, str]:
    """Call a tool with the user's values. `tool` is an index into the report's list of tools."""
    check = service.get_check(session, user, check_id)
    report = service.report_of(session, check)
    if report is None or tool >= len(report.tools):
        raise NotFound
    return {"id": service.start_trial(session, site.settings, user, check, call_from(report.tools[tool], values)).id}


@router.get("/{check_id}/trials/latest")
def show_latest_trial(request: Request, session: Db, user: CurrentUser, check_id: str) -> Response:
    check = service.get_check(session, user, check_id)
    trial = service.latest_trial(session, user, check)
    return render(request, "workbench/checks/_trial.html", check=check, trial=trial and CheckView(session, trial))
