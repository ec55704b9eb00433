"""The list of mock interviews, booking them, and the links that let a candidate in."""

from datetime import datetime, time, timedelta
from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response
from pydantic import BaseModel, BeforeValidator, NaiveDatetime
from sqlmodel import Session

from app.accounts.forms import Field, render_form
from app.accounts.links import public_link
from app.accounts.memberships import group_mates, may_invite
from app.accounts.models import User
from app.accounts.service import clean_name
from app.accounts.signed_in import AccountHolder, Visitor, sign_in_and_redirect
from app.bank.decks import INTERVIEW
from app.db import now
from app.decks.service import find_deck, get_deck, usable_decks
from app.interviews import booking, console_routes, report_routes, room_routes, service
from app.interviews.dependencies import AsEither
from app.interviews.models import Mock, Selection
from app.interviews.presets import interview_deck, presets
from app.interviews.sets.service import get_set, keep_set, new_set, sets_of
from app.interviews.turns.drawing import complete, question_pool, task_pool, theme_pool
from app.interviews.turns.spot_calls import runs_anywhere
from app.messages import NotFound, Refusal, say
from app.pages.dependencies import Db, PageNumber, Zone
from app.pages.rendering import render, see_other
from app.pages.urls import url_for

router = APIRouter(prefix="/mocks")


def _bookings(request: Request, session: Session, user: User, zone: Zone) -> dict[str, Any]:
    today = datetime.combine(now().astimezone(zone), time.min, zone)
    return {
        "to_sit": service.unreleased_mocks(session, user, "candidate"),
        "to_examine": service.unreleased_mocks(session, user, "examiner"),
        "today": today,
        "tomorrow": today + timedelta(days=1),
        "public_link": lambda path: public_link(request, path),
    }


@router.get("")
def list_mocks(request: Request, session: Db, user: AccountHolder, zone: Zone, page: PageNumber = 1) -> Response:
    reports, has_more = service.reports(session, user, page)
    return render(
        request,
        "interviews/list.html",
        presets=presets(),
        decks=list(filter(booking.is_oral, usable_decks(session, user))),
        reports=reports,
        sets=sets_of(session, user),
        page=page,
        has_more=has_more,
        **_bookings(request, session, user, zone),
    )


@router.get("/booked")
def show_bookings(request: Request, session: Db, user: AccountHolder, zone: Zone) -> Response:
    return render(request, "interviews/_booked.html", **_bookings(request, session, user, zone))


@router.post("")
def begin_solo(session: Db, user: AccountHolder, preset: Field, deck: Field = INTERVIEW) -> Response:
    return see_other(
        url_for(
            "interviews.room.enter", mock_id=booking.begin_solo(session, user, preset, get_deck(session, user, deck)).id
        )
    )


class Booking(BaseModel):
    preset: str = ""
    deck: str = INTERVIEW
    mates: list[str] = []
    guests: str = ""
    starts_at: Annotated[NaiveDatetime | None, BeforeValidator(lambda typed: typed or None)] = None
    offers_account: bool = False
    name: str = ""
    """The examiner's own, asked of one who has none yet."""
    console_only: bool = False
    questions: list[str] = []
    takes_weakest: bool = False
    theme: str = ""
    task: str = ""
    set_name: str = ""
    """Saves the choice as a set."""
    set_id: str = ""
    """A saved set, which takes the place of the preset, the deck and the choice."""


def _booking_form(request: Request, session: Session, user: User, refusal: Refusal | None, form: Booking) -> Response:
    return render_form(
        request,
        "interviews/book.html",
        refusal,
        presets=presets(),
        decks=list(filter(booking.is_oral, usable_decks(session, user))),
        mates=group_mates(session, user),
        may_invite=may_invite(session, user),
        form=form,
        sets=sets_of(session, user),
        pool=question_pool(find_deck(session, user, form.deck) or interview_deck()),
        themes={id: title for preset in presets().values() for id, title in theme_pool(preset).items()},
        tasks=[(task, runs_anywhere(task)) for task in task_pool().values()],
        link=public_link(request, url_for("home.home")),
    )


@router.get("/new")
def show_booking_form(request: Request, session: Db, user: AccountHolder, set_id: str = "") -> Response:
    return _booking_form(request, session, user, None, Booking(set_id=set_id))


@router.get("/new/questions")
def show_questions_to_pick(request: Request, session: Db, user: AccountHolder, deck: str = INTERVIEW) -> Response:
    return render(request, "interviews/_picks.html", pool=question_pool(get_deck(session, user, deck)), form=Booking())


def _book(session: Session, user: User, form: Booking, first_at: datetime) -> list[Mock]:
    saved = get_set(session, user, form.set_id) if form.set_id else None
    preset_id, deck = (saved or form).preset, find_deck(session, user, (saved or form).deck)
    if deck is None:
        raise Refusal(say("The deck of this set is no longer open to you."), 404) if saved else NotFound
    chosen = Selection(questions=form.questions, theme=form.theme or None, task=form.task or None)
    if form.set_name.strip() and not saved:
        if form.takes_weakest:
            raise Refusal(say("A set has the same questions for everyone, so it cannot take each candidate's weakest."))
        drawn = complete(booking.oral_preset(preset_id, deck), deck, chosen, console_only=form.console_only)
        saved = new_set(session, user, form.set_name, preset_id, deck, drawn)
    mocks = booking.book(
        session,
        user,
        preset_id,
        deck,
        form.mates,
        form.guests,
        first_at,
        offers_account=form.offers_account,
        chosen=saved.selection if saved else chosen,
        takes_weakest=form.takes_weakest and not saved,
        console_only=form.console_only,
    )
    if saved:
        keep_set(session, saved, mocks)
    return mocks


@router.post("/new")
def book(request: Request, session: Db, user: AccountHolder, zone: Zone, form: Annotated[Booking, Form()]) -> Response:
    try:
        if form.name.strip():
            user.name = clean_name(form.name)
        first_at = booking.first_start(form.starts_at and form.starts_at.replace(tzinfo=zone))
        mocks = _book(session, user, form, first_at)
    except Refusal as refusal:
        return _booking_form(request, session, user, refusal, form)
    return see_other(
        url_for("interviews.console.show_console", mock_id=mocks[0].id)
        if len(mocks) == 1
        else url_for("interviews.list_mocks")
    )


@router.get("/join/{code}")
def show_invitation(request: Request, session: Db, visitor: Visitor, code: str) -> Response:
    mock = booking.invitation(session, code, visitor)
    if visitor and visitor.id in (mock.candidate_id, mock.examiner_id):
        return see_other(url_for("interviews.room.enter", mock_id=mock.id))
    return render(request, "interviews/join.html", mock=mock)


@router.post("/join/{code}")
def accept_invitation(request: Request, session: Db, visitor: Visitor, code: str, name: Field = "") -> Response:
    mock = booking.invitation(session, code, visitor)
    if visitor and visitor.id in (mock.candidate_id, mock.examiner_id):
        return see_other(url_for("interviews.room.enter", mock_id=mock.id))
    return sign_in_and_redirect(
        request,
        session,
        booking.accept(session, mock, visitor, name),
        url_for("interviews.room.enter", mock_id=mock.id),
    )


@router.get("/guest/{key}")
def come_back(request: Request, session: Db, visitor: Visitor, key: str) -> Response:
    """Sign a guest in by their own link. It never opens an account or signs the examiner out."""
    mock, candidate = booking.mock_with_key(session, key)
    if not candidate.is_guest or (visitor and visitor.id in (candidate.id, mock.examiner_id)):
        return see_other(url_for("interviews.room.enter", mock_id=mock.id))
    return sign_in_and_redirect(request, session, candidate, url_for("interviews.room.enter", mock_id=mock.id))


@router.post("/{mock_id}/cancel")
def cancel(session: Db, _: AccountHolder, mock: AsEither) -> Response:
    booking.cancel(session, mock)
    return see_other(url_for("interviews.list_mocks"))


for of_one_mock in (room_routes, console_routes, report_routes):
    router.include_router(of_one_mock.router, prefix="/{mock_id}")
