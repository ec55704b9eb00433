import shlex

from fastapi import APIRouter, Request, Response

from app.accounts.models import User
from app.accounts.signed_in import SiteOwner
from app.common.this_computer import viva_command
from app.pages.dependencies import ThisSite
from app.pages.rendering import render, see_other
from app.pages.urls import url_for
from app.sandbox import agreement
from app.settings import Settings
from app.workbench.checks.confinement import why_no_sandbox
from app.workbench.unconfined import question

router = APIRouter(prefix="/unconfined")


def _standing(settings: Settings, owner: User) -> dict[str, object]:
    return {
        # Read first: the question ends only after its answer is saved.
        "asking": question.is_asking(),
        "agreed": agreement.has_agreed(settings),
        "by_flag": settings.no_sandbox,
        "obstacle": why_no_sandbox(owner),
        "has_terminal": question.has_terminal(),
        "command": shlex.join(viva_command(settings.data_dir, "unconfined")),
    }


@router.get("")
def show(request: Request, site: ThisSite, owner: SiteOwner) -> Response:
    return render(request, "workbench/unconfined/page.html", **_standing(site.settings, owner))


@router.get("/live")
def show_standing(request: Request, site: ThisSite, owner: SiteOwner) -> Response:
    return render(request, "workbench/unconfined/_standing.html", **_standing(site.settings, owner))


@router.post("/ask")
def ask(site: ThisSite, _: SiteOwner) -> Response:
    if not agreement.has_agreed(site.settings):
        question.ask_in_background(site.settings)
    return see_other(url_for("workbench.unconfined.show", _anchor="standing"))


@router.post("/withdraw")
def withdraw(site: ThisSite, _: SiteOwner) -> Response:
    agreement.withdraw(site.settings)
    return see_other(url_for("workbench.unconfined.show", _anchor="standing"))
