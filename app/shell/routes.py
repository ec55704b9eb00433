"""The page's side of a build in the user's own terminal."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.accounts.signed_in import AccountHolder, CurrentUser
from app.pages.dependencies import Db, ThisSite
from app.pages.rendering import render, see_other
from app.pages.urls import url_for
from app.shell import command_routes, seats
from app.shell.protocol import PREFIX
from app.shell.views import ShellStatusView
from app.workbench.exercises import service as exercises
from app.workbench.projects.benches import OpenBenches
from app.workbench.projects.models import Project
from app.workbench.projects.service import get_project, get_project_to_work_on, start_task

router = APIRouter(prefix=PREFIX)
router.include_router(command_routes.router)


def _back_to(project: Project) -> Response:
    return see_other(project.link or url_for("workbench.projects.show_project", project_id=project.id))


@router.post("/builds")
def start_build(
    session: Db, user: AccountHolder, task: Annotated[str, Form()] = "", exercise: Annotated[str, Form()] = ""
) -> Response:
    if exercise:
        run = exercises.start(session, user, exercises.get_exercise(exercise))
        project = get_project(session, user, run.project_id)
    else:
        project = start_task(session, user, task)
    seats.choose_own_terminal(session, project)
    return _back_to(project)


@router.post("/builds/{project_id}/own-terminal")
def choose_own_terminal(session: Db, benches: OpenBenches, user: CurrentUser, project_id: str) -> Response:
    project = get_project_to_work_on(session, user, project_id)
    benches.save(project.id)
    seats.choose_own_terminal(session, project)
    return _back_to(project)


@router.post("/builds/{project_id}/workbench")
def choose_workbench(session: Db, user: CurrentUser, project_id: str) -> Response:
    project = get_project_to_work_on(session, user, project_id)
    seats.choose_workbench(session, project)
    return _back_to(project)


@router.post("/builds/{project_id}/erase")
def erase_record(session: Db, user: CurrentUser, project_id: str) -> Response:
    project = get_project(session, user, project_id)
    seats.erase_record(session, project)
    return _back_to(project)


@router.get("/builds/{project_id}")
def show_status(request: Request, site: ThisSite, session: Db, user: CurrentUser, project_id: str) -> Response:
    view = ShellStatusView(request, session, site.settings, user, get_project(session, user, project_id))
    return render(request, "shell/_status.html", view=view)
