from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.accounts.signed_in import AccountHolder, CurrentUser
from app.db import now
from app.livecheck.report.schema import Subject
from app.livecheck.request import TransportChoice
from app.pages.dependencies import Db, PageNumber, ThisSite
from app.pages.rendering import render, see_other
from app.pages.urls import url_for
from app.workbench.checks.confinement import must_confine, why_no_sandbox
from app.workbench.checks.service import proved_tasks, tasks
from app.workbench.projects import service, socket_routes
from app.workbench.projects.benches import OpenBenches
from app.workbench.projects.checking import check_project
from app.workbench.projects.views import BenchView, latest_check_view

router = APIRouter(prefix="/workbench")
router.include_router(socket_routes.router)


@router.get("")
def list_projects(request: Request, site: ThisSite, session: Db, user: AccountHolder, page: PageNumber = 1) -> Response:
    projects, has_more = service.projects_of(session, user, page)
    return render(
        request,
        "workbench/projects/list.html",
        projects=projects,
        checks=service.latest_checks(session, projects),
        tasks=tasks(),
        proved=proved_tasks(session, user),
        obstacle=why_no_sandbox(user) if must_confine(site.settings, user, user.id) else None,
        page=page,
        has_more=has_more,
    )


@router.post("")
def start_project(session: Db, user: AccountHolder, task: Annotated[str, Form()]) -> Response:
    return see_other(url_for("workbench.projects.show_project", project_id=service.start_task(session, user, task).id))


@router.get("/{project_id}")
def show_project(request: Request, site: ThisSite, session: Db, user: CurrentUser, project_id: str) -> Response:
    project = service.get_project(session, user, project_id)
    if project.link:
        return see_other(project.link)
    return render(request, "workbench/bench.html", bench=BenchView(session, site.settings, user, project))


@router.post("/{project_id}/delete")
def delete_project(session: Db, user: AccountHolder, project_id: str) -> Response:
    service.delete_project(session, service.get_project(session, user, project_id))
    return see_other(url_for("workbench.projects.list_projects"))


@router.get("/{project_id}/download")
def download_project(session: Db, benches: OpenBenches, user: CurrentUser, project_id: str) -> Response:
    project = service.get_project(session, user, project_id)
    archive = service.as_zip(project, benches.files(session, project), now())
    name = f"viva-{project.task or 'project'}-{project.created_at:%Y%m%d}.zip"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(archive, headers=headers, media_type="application/zip")


@router.post("/{project_id}/checks", status_code=201)
def start_check(
    site: ThisSite,
    session: Db,
    benches: OpenBenches,
    user: CurrentUser,
    project_id: str,
    subject: Annotated[Subject, Form()],
    server: Annotated[str | None, Form()] = None,
    client: Annotated[str | None, Form()] = None,
    transport: Annotated[TransportChoice, Form()] = "auto",
) -> dict[str, str]:
    project = service.get_project_to_work_on(session, user, project_id)
    files = benches.files(session, project)
    check = check_project(
        session, site.settings, user, project, files, subject, server=server, client=client, transport=transport
    )
    return {"id": check.id}


@router.get("/{project_id}/checks/latest")
def show_latest_check(request: Request, session: Db, user: CurrentUser, project_id: str) -> Response:
    project = service.get_project(session, user, project_id)
    return render(request, "workbench/projects/_check.html", project=project, view=latest_check_view(session, project))
