from datetime import date, timedelta
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from app.accounts.forms import Field
from app.bank.decks import INTERVIEW
from app.bank.excel_csv import excel_csv
from app.db import now
from app.groups import assignments, export, service
from app.groups.dependencies import AsMember, AsStaff
from app.groups.first_attempts import compare, finished_ids
from app.groups.models import Assignment
from app.groups.scores import WhoseMarks
from app.pages.dependencies import Db, Language, Zone
from app.pages.downloads import download
from app.pages.rendering import render, see_other
from app.pages.urls import url_for
from app.workbench.checks.service import tasks
from app.workbench.exercises.catalogue import exercises

router = APIRouter(prefix="/groups/{group_id}/assignments")

Day = Annotated[date, Form()]


def _this_assignment(session: Db, me: AsMember, assignment_id: str) -> Assignment:
    return assignments.get_assignment(session, me, assignment_id)


ThisAssignment = Annotated[Assignment, Depends(_this_assignment)]


@router.get("")
def list_assignments(request: Request, session: Db, me: AsMember) -> Response:
    listed = assignments.assignments_of(session, me)
    finished = finished_ids(session, me.user, listed)
    return render(request, "groups/assignments.html", me=me, assignments=listed, finished=finished)


@router.get("/new")
def choose_work(
    request: Request, session: Db, me: AsStaff, zone: Zone, deck: str = INTERVIEW, build: bool = False
) -> Response:
    decks, today = assignments.assignable_decks(session, me), now().astimezone(zone).date()
    return render(
        request,
        "groups/new_assignment.html",
        me=me,
        decks=decks.values(),
        deck=None if build else decks.get(deck),
        tasks=tasks().values(),
        exercises=exercises().values(),
        today=today,
        in_a_week=today + timedelta(weeks=1),
    )


@router.post("")
def assign(
    session: Db,
    me: AsStaff,
    zone: Zone,
    due: Day,
    questions: Annotated[list[str], Form(default_factory=list)],
    title: Field = "",
    deck: Field = "",
    build: Field = "",
) -> Response:
    due_at = assignments.end_of_day(due, zone)
    if deck:
        return see_other(assignments.assign_questions(session, me, title, due_at, deck, questions).page)
    return see_other(assignments.assign_build(session, me, title, due_at, build).page)


@router.get("/{assignment_id}")
def show(
    request: Request, session: Db, me: AsMember, zone: Zone, assignment: ThisAssignment, marks: WhoseMarks = "others"
) -> Response:
    members = service.sharing_members(session, me.group.id)
    return render(
        request,
        "groups/assignment.html",
        me=me,
        assignment=assignment,
        due_day=assignment.due_at.astimezone(zone).date(),
        members=members,
        names=service.member_names(session, me.group.id),
        # Someone who shares no scores still sees their own, in the list of what to do.
        comparison=compare(session, assignment, [me.id, *(member.id for member in members)]),
        whose=marks,
    )


@router.get("/{assignment_id}/questions/{question_id}")
def ask(session: Db, me: AsMember, assignment: ThisAssignment, question_id: str) -> Response:
    return see_other(
        url_for("practice.attempt.show", attempt_id=assignments.ask(session, me, assignment, question_id).id)
    )


@router.get("/{assignment_id}/results.csv")
def export_results(session: Db, me: AsStaff, lang: Language, zone: Zone, assignment: ThisAssignment) -> Response:
    members = service.sharing_members(session, me.group.id)
    comparison = compare(session, assignment, [member.id for member in members])
    rows = export.assignment_rows(members, assignment, comparison, zone, service.member_names(session, me.group.id))
    return download(excel_csv(rows, lang), f"{me.group.name} {assignment.title}.csv", "text/csv")


@router.post("/{assignment_id}/due")
def move_due_date(_: AsStaff, zone: Zone, assignment: ThisAssignment, due: Day) -> Response:
    assignment.due_at = assignments.end_of_day(due, zone)
    return see_other(assignment.page)


@router.get("/{assignment_id}/delete")
def confirm_delete(request: Request, me: AsStaff, assignment: ThisAssignment) -> Response:
    return render(request, "groups/delete_assignment.html", me=me, assignment=assignment)


@router.post("/{assignment_id}/delete")
def delete(session: Db, me: AsStaff, assignment: ThisAssignment) -> Response:
    session.delete(assignment)
    return see_other(url_for("groups.assignment.list_assignments", group_id=me.group.id))
