from datetime import date
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.accounts.signed_in import AccountHolder
from app.bank.decks import INTERVIEW
from app.decks.service import get_deck
from app.pages.dependencies import Db, Zone
from app.pages.rendering import render, see_other
from app.pages.urls import url_for
from app.plan import drill_routes, service
from app.plan.material import material_of, today_in
from app.plan.readiness import FRESH_RECALL, readiness_of
from app.plan.views import CALENDAR
from app.workbench.exercises.schema import Kind, ProgramLanguage
from app.workbench.exercises.service import draw, page_of

router = APIRouter(prefix="/plan")
router.include_router(drill_routes.router)


@router.get("")
def show(request: Request, session: Db, user: AccountHolder, zone: Zone) -> Response:
    agenda = service.agenda_of(session, user, zone)
    readiness = readiness_of(agenda.material)
    return render(request, "plan/plan.html", agenda=agenda, readiness=readiness, fresh_recall=FRESH_RECALL, **CALENDAR)


@router.post("")
def make_plan(
    session: Db,
    user: AccountHolder,
    zone: Zone,
    minutes_a_day: Annotated[int, Form()],
    language: Annotated[ProgramLanguage, Form()],
    day: Annotated[date | None, Form()] = None,
) -> Response:
    service.set_choices(session, user, minutes_a_day, language)
    if day:
        service.set_exam_date(session, user, day, zone)
    else:
        service.clear_exam_date(session, user)
    return see_other(url_for("plan.show"))


@router.post("/exam-date")
def set_exam_date(session: Db, user: AccountHolder, zone: Zone, day: Annotated[date, Form()]) -> Response:
    service.set_exam_date(session, user, day, zone)
    return see_other(url_for("plan.show"))


@router.post("/exam-date/clear")
def clear_exam_date(session: Db, user: AccountHolder) -> Response:
    service.clear_exam_date(session, user)
    return see_other(url_for("plan.show"))


@router.post("/exercises")
def start_exercise(session: Db, user: AccountHolder, zone: Zone, kind: Annotated[Kind, Form()]) -> Response:
    return see_other(page_of(draw(session, user, kind, material_of(session, user, zone).language).id))


@router.get("/next")
def ask_next(session: Db, user: AccountHolder, zone: Zone, deck: str = INTERVIEW, after: str | None = None) -> Response:
    chosen = get_deck(session, user, deck)
    due = service.due_today(session, user, chosen, zone, after)
    if not due:
        return see_other(url_for("home.home"))
    return see_other(url_for("practice.attempt.show", attempt_id=service.ask(session, user, chosen, due[0].id).id))


@router.get("/exercises/next")
def open_next_exercise(session: Db, user: AccountHolder, zone: Zone) -> Response:
    """Open the first exercise that is not passed yet, in the plan's order and language."""
    for standing in material_of(session, user, zone).exercises:
        if not standing.passes:
            return see_other(url_for("workbench.exercises.show_exercise", exercise_id=standing.exercise.id))
    return see_other(url_for("workbench.exercises.list_exercises"))


@router.get("/questions/{question_id}/due")
def show_next_due(
    request: Request, session: Db, user: AccountHolder, zone: Zone, question_id: str, deck: str = INTERVIEW
) -> Response:
    due = service.next_due(session, user, get_deck(session, user, deck), question_id, zone)
    return render(request, "plan/_next_due.html", due=due, today=today_in(zone), **CALENDAR)


@router.get("/questions/{question_id}")
def ask(session: Db, user: AccountHolder, question_id: str) -> Response:
    draft = service.ask(session, user, get_deck(session, user, INTERVIEW), question_id)
    return see_other(url_for("practice.attempt.show", attempt_id=draft.id))
