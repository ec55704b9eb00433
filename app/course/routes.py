"""The course's front page, its modules and the skills page."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from app.accounts.signed_in import AccountHolder
from app.course import gate_routes, modules, quiz_routes
from app.course.gate import delayed_check_of, gate_of
from app.course.lab.service import has_run
from app.course.skills import skill_standings
from app.course.syllabus import Module
from app.pages.dependencies import Db
from app.pages.rendering import render, see_other
from app.pages.urls import url_for
from app.workbench.exercises.progress import standings

router = APIRouter(prefix="/course")
router.include_router(quiz_routes.router)
router.include_router(gate_routes.router)

ThisModule = Annotated[Module, Depends(modules.get_module)]


@router.get("")
def show_course(request: Request, session: Db, user: AccountHolder) -> Response:
    gate = gate_of(session, user)
    return render(
        request,
        "course/course.html",
        modules=list(modules.module_standings(session, user).values()),
        exercises=standings(session, user),
        gate=gate,
        delayed=delayed_check_of(session, user, gate),
    )


@router.get("/modules/{module_id}")
def show_module(request: Request, session: Db, user: AccountHolder, module: ThisModule) -> Response:
    every = modules.module_standings(session, user)
    return render(
        request,
        "course/module.html",
        standing=every[module.id],
        modules=list(every.values()),
        has_run_lab=module.lab and has_run(session, user),
    )


@router.post("/modules/{module_id}/prediction")
def predict(
    session: Db, user: AccountHolder, module: ThisModule, chosen: Annotated[int | None, Form()] = None
) -> Response:
    modules.predict(session, user, module, chosen)
    return see_other(modules.page_of(module))


@router.get("/modules/{module_id}/checks/{question_id}")
def ask_check(session: Db, user: AccountHolder, module: ThisModule, question_id: str) -> Response:
    return see_other(
        url_for("practice.attempt.show", attempt_id=modules.ask_check(session, user, module, question_id).id)
    )


@router.get("/modules/{module_id}/drill")
def begin_drill(session: Db, user: AccountHolder, module: ThisModule) -> Response:
    return see_other(url_for("practice.attempt.show", attempt_id=modules.begin_drill(session, user, module).id))


@router.get("/skills")
def show_skills(request: Request, session: Db, user: AccountHolder) -> Response:
    return render(request, "course/skills.html", skills=skill_standings(session, user))
