"""Editing one question or follow-up. With no `question` in the query, it is a new question."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from app.accounts.signed_in import AccountHolder
from app.bank.drafting import MAX_TEXT_CHARS
from app.decks import editing, library
from app.decks.editing import EditTarget
from app.decks.forms import PartForm
from app.decks.models import StoredDeck
from app.messages import Refusal
from app.pages.dependencies import Db, Language
from app.pages.rendering import render, see_other
from app.pages.urls import url_for

router = APIRouter(prefix="/{deck_id}/edit")

Revision = Annotated[int, Form()]


def _own_deck(session: Db, user: AccountHolder, deck_id: str) -> StoredDeck:
    return library.get_own(session, user, deck_id)


OwnDeck = Annotated[StoredDeck, Depends(_own_deck)]


def _this_target(stored: OwnDeck, question: str | None = None, part: int = 0) -> EditTarget:
    return editing.find_target(stored.content, question, part)


ThisTarget = Annotated[EditTarget, Depends(_this_target)]


def _editor(
    request: Request, stored: StoredDeck, target: EditTarget, form: PartForm, refusal: Refusal | None
) -> Response:
    context = {"stored": stored, "target": target, "form": form, "refusal": refusal, "max_chars": MAX_TEXT_CHARS}
    return render(request, "decks/edit.html", refusal.status if refusal else 200, **context)


@router.get("")
def show(request: Request, stored: OwnDeck, target: ThisTarget, lang: Language) -> Response:
    return _editor(request, stored, target, target.form(lang), None)


@router.post("")
def save(
    request: Request, session: Db, stored: OwnDeck, target: ThisTarget, form: Annotated[PartForm, Form()]
) -> Response:
    try:
        library.save(session, stored, deck := editing.edited(target, form), form.revision, keeps_marks=form.keeps_marks)
    except Refusal as refusal:
        return _editor(request, stored, target, form, refusal)
    question = target.question or deck.questions[-1]
    return see_other(url_for("decks.show", deck_id=stored.id, _anchor=f"question-{question.id}"))


@router.post("/delete")
def delete(session: Db, stored: OwnDeck, target: ThisTarget, revision: Revision) -> Response:
    library.save(session, stored, editing.without(target), revision)
    return see_other(stored.page)
