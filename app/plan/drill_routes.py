"""The spoken drill's page, and the steps of its conversation."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Path, Request, Response

from app.accounts.signed_in import AccountHolder
from app.bank.decks import INTERVIEW
from app.db import new_id
from app.decks.service import get_deck
from app.pages.dependencies import Db, Language, ThisSite, Zone
from app.pages.rendering import render, see_other
from app.plan.drill import LENGTH, SpokenDrill
from app.practice.attempt_routes import render_step
from app.practice.conversation import Handover
from app.practice.models import Kind, State

router = APIRouter(prefix="/drill")


def _this_drill(
    session: Db, user: AccountHolder, deck_id: str, drill_id: Annotated[str, Path(pattern=r"^[0-9a-f]{24}$")]
) -> SpokenDrill:
    return SpokenDrill(session, user, get_deck(session, user, deck_id), drill_id)


ThisDrill = Annotated[SpokenDrill, Depends(_this_drill)]


@router.get("")
def begin(session: Db, user: AccountHolder, deck: str = INTERVIEW) -> Response:
    return see_other(SpokenDrill(session, user, get_deck(session, user, deck), new_id()).url)


@router.get("/{deck_id}/{drill_id}")
def show(request: Request, site: ThisSite, drill: ThisDrill, zone: Zone) -> Response:
    attempts = drill.attempts()
    is_open = any(attempt.state == State.DRAFT for attempt in attempts[-1:])
    return render(
        request,
        "plan/drill.html",
        drill=drill,
        minutes=LENGTH.seconds // 60,
        answers=[each for each in attempts if each.kind != Kind.PROBE and each.state != State.DRAFT],
        has_begun=bool(attempts),
        is_over=not is_open and drill.following(zone) is None,
        settings=site.settings,
    )


@router.post("/{deck_id}/{drill_id}/steps")
def step(
    request: Request, drill: ThisDrill, lang: Language, zone: Zone, handover: Annotated[Handover, Form()]
) -> Response:
    return render_step(request, drill.next_step(handover, lang, zone))
