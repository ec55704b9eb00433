from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response
from pydantic import BeforeValidator
from sqlmodel import Session

from app.accounts.models import User
from app.accounts.signed_in import AccountHolder
from app.course.lab import service
from app.course.lab.experiment import PROGRAMS, Cell
from app.jobs.service import jobs_on
from app.pages.dependencies import Db
from app.pages.rendering import render, see_other
from app.pages.urls import url_for

router = APIRouter(prefix="/course/lab")

Ticked = Annotated[Cell, BeforeValidator(lambda value: str(value).split("/"))]


def _latest(session: Session, user: User) -> dict[str, Any]:
    run = service.latest_run(session, user)
    return {"run": run, "job": run and jobs_on(session, [run.id]).get(run.id), "source": PROGRAMS["server.py"].decode()}


@router.get("")
def show_lab(request: Request, session: Db, user: AccountHolder, again: bool = False) -> Response:
    return render(request, "course/lab/lab.html", again=again, **_latest(session, user))


@router.post("")
def run_lab(session: Db, user: AccountHolder, arrives: Annotated[list[Ticked], Form(default_factory=list)]) -> Response:
    service.predict(session, user, arrives)
    return see_other(url_for("course.lab.show_lab"))


@router.get("/outcome")
def show_outcome(request: Request, session: Db, user: AccountHolder) -> Response:
    return render(request, "course/lab/_outcome.html", **_latest(session, user))
