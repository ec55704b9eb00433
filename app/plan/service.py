"""The exam's date, and working through what is due."""

from datetime import date, timedelta, tzinfo

from sqlmodel import Session, col, delete

from app.accounts.models import User
from app.bank.decks import INTERVIEW
from app.bank.schema import Deck, Question
from app.db import upsert
from app.messages import BadRequest, Refusal, say
from app.pages.urls import url_for
from app.plan.agenda import Agenda
from app.plan.material import material_of, today_in
from app.plan.models import ExamDate, StudyChoices
from app.plan.reviews import due_in, histories
from app.practice import flow
from app.practice.models import Attempt
from app.workbench.exercises.schema import ProgramLanguage

FURTHEST_EXAM = timedelta(days=366)
MINUTES_A_DAY = (30, 45, 60, 90, 120, 180)
"""The choices. The shortest still holds the build."""


def agenda_of(session: Session, user: User, zone: tzinfo) -> Agenda:
    exam = session.get(ExamDate, user.id)
    return Agenda(material_of(session, user, zone), exam.day if exam else None)


def set_exam_date(session: Session, user: User, day: date, zone: tzinfo) -> None:
    if not timedelta(0) <= day - today_in(zone) <= FURTHEST_EXAM:
        raise Refusal(say("Choose a day from today to a year ahead."))
    row = upsert(ExamDate, user_id=user.id, day=day)
    session.exec(row.on_conflict_do_update(index_elements=["user_id"], set_={"day": day}))


def clear_exam_date(session: Session, user: User) -> None:
    session.exec(delete(ExamDate).where(col(ExamDate.user_id) == user.id))


def set_choices(session: Session, user: User, minutes_a_day: int, language: ProgramLanguage) -> None:
    if minutes_a_day not in MINUTES_A_DAY:
        raise BadRequest
    choices = {"minutes_a_day": minutes_a_day, "language": language}
    row = upsert(StudyChoices, user_id=user.id, **choices)
    session.exec(row.on_conflict_do_update(index_elements=["user_id"], set_=choices))


def next_due(session: Session, user: User, deck: Deck, question_id: str, zone: tzinfo) -> date | None:
    """Return the day on which a question comes up again."""
    if deck.id == INTERVIEW:
        agenda = agenda_of(session, user, zone)
        days = (agenda.next_day_of(each) for each in agenda.material.questions if each.question.id == question_id)
    else:
        asked = (each for each in histories(session, user, deck, zone) if each.question.id == question_id)
        days = (each.next_due(today_in(zone)) for each in asked)
    return next(days, None)


def due_today(session: Session, user: User, deck: Deck, zone: tzinfo, after: str | None = None) -> list[Question]:
    """Return the questions left for today. With `after`, only later ones, so that skipping moves on."""
    if deck.id == INTERVIEW:
        agenda = agenda_of(session, user, zone)
        order, left = [each.question.id for each in agenda.questions], agenda.questions_left
    else:
        order, left = [question.id for question in deck.questions], due_in(session, user, deck, zone, today_in(zone))
    passed_over = order[: order.index(after) + 1] if after in order else []
    return [question for question in left if question.id not in passed_over]


def ask(session: Session, user: User, deck: Deck, question_id: str) -> Attempt:
    """Open a question. After its follow-ups comes whatever else is due, not the deck's next question."""
    onwards = url_for("plan.ask_next", deck=deck.id, after=question_id)
    return flow.ask(session, user, deck, question_id, 0, flow.Plan(return_to=onwards))
