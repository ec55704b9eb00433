from functools import partial

from fastapi import APIRouter, Request, Response

from app.accounts.signed_in import AccountHolder, CurrentUser
from app.live.access import recheck_while_open
from app.messages import NotFound
from app.pages.dependencies import Db, ThisSite
from app.pages.rendering import render, see_other
from app.pages.urls import url_for
from app.workbench.checks.views import CheckView
from app.workbench.evidence import timeline
from app.workbench.evidence.explanation import errors_question, explain_project, explanations_of
from app.workbench.evidence.stream import timeline_stream
from app.workbench.evidence.summary import summarise
from app.workbench.projects.service import get_project

router = APIRouter(prefix="/workbench/{project_id}")


@router.get("/evidence")
def show_evidence(request: Request, session: Db, user: CurrentUser, project_id: str) -> Response:
    project = get_project(session, user, project_id)
    summary = summarise(session, project.id)
    proof = summary.proof and CheckView(session, summary.proof.check)
    return render(
        request,
        "workbench/evidence/evidence.html",
        project=project,
        summary=summary,
        proof=proof,
        question=errors_question(summary),
        explanations=explanations_of(session, user, project),
    )


@router.post("/explanation")
def explain(session: Db, user: AccountHolder, project_id: str) -> Response:
    attempt = explain_project(session, user, get_project(session, user, project_id))
    return see_other(url_for("practice.attempt.show", attempt_id=attempt.id))


@router.get("/timeline")
def follow_timeline(request: Request, site: ThisSite, session: Db, user: CurrentUser, project_id: str) -> Response:
    recheck_while_open(request, partial(get_project, project_id=project_id))
    return timeline_stream(site, get_project(session, user, project_id).id, request)


@router.get("/timeline/checks/{check_id}")
def show_replayed_check(request: Request, session: Db, user: CurrentUser, project_id: str, check_id: str) -> Response:
    check = timeline.checks_on(session, get_project(session, user, project_id).id).get(check_id)
    if check is None:
        raise NotFound
    return render(request, "workbench/evidence/_check.html", view=CheckView(session, check))
