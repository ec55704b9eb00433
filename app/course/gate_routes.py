"""The capstone, the gate and the delayed check. Their questions are answered on the practice pages."""

from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response
from sqlmodel import Session

from app.accounts.models import User
from app.accounts.signed_in import AccountHolder
from app.course import capstone, sittings
from app.course.gate import PASS_PERCENT, WEIGHTS, delayed_check_of, gate_of, sit
from app.course.models import Stage
from app.grading.grade import Status
from app.pages.dependencies import Db
from app.pages.rendering import render, see_other
from app.pages.urls import url_for
from app.practice import settling
from app.practice.attempt_routes import ThisAttempt
from app.practice.models import Attempt

router = APIRouter()


@router.get("/capstone")
def show_capstone(request: Request, session: Db, user: AccountHolder) -> Response:
    return render(request, "course/capstone.html", rubric=capstone.rubric_of(session, user))


@router.post("/capstone/{aspect_id}/attachment")
def attach(session: Db, user: AccountHolder, aspect_id: str) -> Response:
    return see_other(url_for("practice.attempt.show", attempt_id=capstone.attach(session, user, aspect_id).id))


def _standing(session: Session, user: User) -> dict[str, Any]:
    gate = gate_of(session, user)
    delayed = delayed_check_of(session, user, gate)
    return {"gate": gate, "delayed": delayed, "weights": WEIGHTS, "pass_percent": PASS_PERCENT}


@router.get("/gate")
def show_gate(request: Request, session: Db, user: AccountHolder) -> Response:
    return render(request, "course/gate.html", **_standing(session, user))


@router.get("/gate/standing")
def show_standing(request: Request, session: Db, user: AccountHolder) -> Response:
    return render(request, "course/_standing.html", **_standing(session, user))


def _go_to(draft: Attempt | None) -> Response:
    return see_other(
        url_for("practice.attempt.show", attempt_id=draft.id) if draft else url_for("course.gate.show_gate")
    )


@router.post("/gate/answers/{attempt_id}/decision")
def decide_point(attempt: ThisAttempt, point: Annotated[str, Form()], status: Annotated[Status, Form()]) -> Response:
    settling.decide_point(attempt, point, status)
    return _go_to(None)


@router.post("/gate/{stage}")
def begin_sitting(session: Db, user: AccountHolder, stage: Stage) -> Response:
    return _go_to(sit(session, user, stage))


@router.get("/gate/{stage}/next")
def next_question(session: Db, user: AccountHolder, stage: Stage, after: str) -> Response:
    return _go_to(sittings.next_open(sittings.items_of(session, user, stage), after))
