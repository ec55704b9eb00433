"""What `viva shell` calls. It sends a secret of its own, and no cookie or address counts for anything here."""

from typing import Annotated

from fastapi import APIRouter, Depends, Header

from app.interviews.interruptions.flow import look_in_on_project
from app.messages import Refusal, say
from app.pages.dependencies import Db, ThisSite
from app.shell import checking, receiving, seats
from app.shell.protocol import (
    BuildBrief,
    CheckAnswer,
    CheckOrder,
    JoiningCode,
    LocalRequest,
    RecordReceipt,
    RecordUpdate,
    ValueOffer,
)
from app.shell.views import brief_for

router = APIRouter()

_MIN_SECRET_CHARACTERS = 32


def _secret(authorization: Annotated[str, Header()] = "") -> str:
    if len(secret := authorization.removeprefix("Bearer ")) < _MIN_SECRET_CHARACTERS:
        raise Refusal(say("This address is for the `viva shell` command."), 401)
    return secret


Secret = Annotated[str, Depends(_secret)]


@router.post("/local-code")
def invite_local_shell(site: ThisSite, session: Db, key: Secret, wanted: LocalRequest) -> JoiningCode:
    return JoiningCode(code=seats.invite_local_shell(session, site.settings, key, wanted))


@router.post("/join")
def join(site: ThisSite, session: Db, token: Secret, given: JoiningCode) -> BuildBrief:
    return brief_for(session, site.settings, seats.join(session, given.code, token))


@router.get("/brief")
def show_brief(site: ThisSite, session: Db, token: Secret) -> BuildBrief:
    return brief_for(session, site.settings, seats.get_seat(session, token))


@router.post("/record")
def add_to_record(site: ThisSite, session: Db, token: Secret, update: RecordUpdate) -> RecordReceipt:
    seat = seats.get_seat(session, token, to_write=bool(update.items))
    if not update.items:  # An examiner speaks up when the terminal is quiet.
        project, user = seats.build_of(session, seat)
        look_in_on_project(session, site.settings, user, project)
    return receiving.receive(session, seat, update)


@router.post("/erase", status_code=204)
def erase_record(session: Db, token: Secret) -> None:
    project, _ = seats.build_of(session, seats.get_seat(session, token))
    seats.erase_record(session, project)


@router.post("/check", status_code=204)
def start_check(site: ThisSite, session: Db, token: Secret, order: CheckOrder) -> None:
    checking.start(session, site.settings, seats.get_seat(session, token, to_write=True), order)


@router.get("/check")
def show_check(session: Db, token: Secret) -> CheckAnswer:
    return checking.latest_answer(session, seats.get_seat(session, token))


@router.get("/offer")
def show_offer(session: Db, token: Secret) -> ValueOffer:
    return checking.offer_for(session, seats.get_seat(session, token))
