from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, Request, Response
from sqlmodel import Session

from app.accounts.signed_in import AccountHolder
from app.db import now
from app.jobs.service import jobs_on
from app.pages.dependencies import Db, ThisSite
from app.pages.rendering import render, see_other
from app.pages.urls import url_for
from app.workbench.checks.service import report_of
from app.workbench.exercises import service
from app.workbench.exercises.models import Run
from app.workbench.exercises.progress import progress_of, standings
from app.workbench.exercises.schema import Kind, ProgramLanguage
from app.workbench.projects.benches import OpenBenches
from app.workbench.projects.service import get_project
from app.workbench.projects.views import BenchView

router = APIRouter(prefix="/exercises")


def _this_run(session: Db, user: AccountHolder, run_id: str) -> Run:
    return service.get_run(session, user, run_id)


ThisRun = Annotated[Run, Depends(_this_run)]


def _steps(session: Session, run: Run) -> dict[str, Any]:
    progress = progress_of(session, run)
    subjects = [run.id]
    for result in progress.results.values():
        subjects += filter(None, (result.tried.id, result.tried.check_id, result.tried.attempt_id))
    tried = progress.results.get(progress.current.id) if progress.current else None
    report = report_of(session, tried.check) if tried and tried.check else None
    return {"progress": progress, "subjects": subjects, "jobs": jobs_on(session, subjects), "step_report": report}


@router.get("")
def list_exercises(request: Request, session: Db, user: AccountHolder) -> Response:
    return render(request, "workbench/exercises/list.html", standings=list(standings(session, user).values()))


@router.post("/runs")
def start_exercise(session: Db, user: AccountHolder, exercise: Annotated[str, Form()]) -> Response:
    return see_other(service.page_of(service.start(session, user, service.get_exercise(exercise)).id))


@router.post("/draws")
def draw_exercise(
    session: Db,
    user: AccountHolder,
    kind: Annotated[Kind, Form()],
    language: Annotated[ProgramLanguage | None, Form()] = None,
) -> Response:
    return see_other(service.page_of(service.draw(session, user, kind, language).id))


@router.get("/{exercise_id}")
def show_exercise(request: Request, session: Db, user: AccountHolder, exercise_id: str) -> Response:
    standing = standings(session, user)[service.get_exercise(exercise_id).id]
    return render(request, "workbench/exercises/exercise.html", standing=standing)


@router.get("/runs/{run_id}")
def show_run(request: Request, site: ThisSite, session: Db, user: AccountHolder, run: ThisRun) -> Response:
    bench = BenchView(session, site.settings, user, get_project(session, user, run.project_id))
    elapsed = (now() - run.started_at).total_seconds()
    return render(request, "workbench/exercises/run.html", bench=bench, elapsed=elapsed, **_steps(session, run))


@router.get("/runs/{run_id}/steps")
def show_steps(request: Request, session: Db, run: ThisRun) -> Response:
    return render(request, "workbench/exercises/_steps.html", **_steps(session, run))


@router.post("/runs/{run_id}/steps/{step_id}/tries", status_code=204)
def hand_in_step(session: Db, benches: OpenBenches, run: ThisRun, step_id: str) -> None:
    benches.save(run.project_id)
    service.hand_in(session, run, step_id)


@router.post("/runs/{run_id}/steps/{step_id}/explanation")
def explain_step(session: Db, user: AccountHolder, run: ThisRun, step_id: str) -> Response:
    return see_other(url_for("practice.attempt.show", attempt_id=service.explain(session, user, run, step_id).id))
