"""Editing one question or follow-up. With no `question` in the query, it is a new question."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from app.accounts.signed_in import AccountHolder
from app.bank.drafting import MAX_TEXT_CHARS
from app.decks import editing, library
from app.decks.editing import Spot
from app.decks.forms import PartForm
from app.decks.models import StoredDeck
from app.messages import Refusal
from app.pages.dependencies import Db, Language
from app.pages.rendering import render, see_other

router = APIRouter(prefix="/{deck_id}/edit")

Revision = Annotated[int, Form()]


def _own_deck(session: Db, user: AccountHolder, deck_id: str) -> StoredDeck:
    return library.get_own(session, user, deck_id)


OwnDeck = Annotated[StoredDeck, Depends(_own_deck)]


def _this_spot(stored: OwnDeck, question: str | None = None, part: int = 0) -> Spot:
    return editing.spot_in(stored.content, question, part)


ThisSpot = Annotated[Spot, Depends(_this_spot)]


def _editor(request: Request, stored: StoredDeck, spot: Spot, form: PartForm, refusal: Refusal | None) -> Response:
    context = {"stored": stored, "spot": spot, "form": form, "refusal": refusal, "longest": MAX_TEXT_CHARS}
    return render(request, "decks/edit.html", refusal.status if refusal else 200, **context)


@router.get("")
def show(request: Request, stored: OwnDeck, spot: ThisSpot, lang: Language) -> Response:
    return _editor(request, stored, spot, spot.form(lang), None)


@router.post("")
def save(request: Request, session: Db, stored: OwnDeck, spot: ThisSpot, form: Annotated[PartForm, Form()]) -> Response:
    try:
        library.save(session, stored, deck := editing.edited(spot, form), form.revision)
    except Refusal as refusal:
        return _editor(request, stored, spot, form, refusal)
    return see_other(f"{stored.page}#question-{(spot.question or deck.questions[-1]).id}")


@router.post("/delete")
def delete(session: Db, stored: OwnDeck, spot: ThisSpot, revision: Revision) -> Response:
    library.save(session, stored, editing.without(spot), revision)
    return see_other(stored.page)
