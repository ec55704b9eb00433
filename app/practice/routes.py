"""Choosing a question, and looking things up."""

from fastapi import APIRouter, Request, Response

from app.accounts.signed_in import AccountHolder
from app.bank.decks import INTERVIEW
from app.bank.glossary import load_glossary
from app.decks.service import get_deck, usable_decks
from app.messages import NotFound
from app.pages.dependencies import Db, Language, PageNumber
from app.pages.rendering import render, see_other
from app.pages.urls import url_for
from app.practice import attempt_routes, flow, progress, recording_routes, service

router = APIRouter()
router.include_router(attempt_routes.router)
router.include_router(recording_routes.router)


@router.get("/practice")
def choose(request: Request, session: Db, user: AccountHolder, deck: str = INTERVIEW) -> Response:
    chosen = get_deck(session, user, deck)
    topics = progress.by_topic(chosen, progress.standings(session, user, chosen))
    return render(request, "practice/choose.html", decks=usable_decks(session, user), deck=chosen, topics=topics)


@router.get("/practice/{deck_id}")
def begin(session: Db, user: AccountHolder, deck_id: str, topic: str | None = None, random: bool = False) -> Response:
    draft = flow.begin(session, user, get_deck(session, user, deck_id), flow.Plan(topic, random))
    if draft is None:
        raise NotFound
    return see_other(url_for("practice.attempt.show", attempt_id=draft.id))


@router.get("/practice/{deck_id}/{question_id}")
def open_question(session: Db, user: AccountHolder, deck_id: str, question_id: str) -> Response:
    draft = flow.ask(session, user, get_deck(session, user, deck_id), question_id, 0, flow.Plan())
    return see_other(url_for("practice.attempt.show", attempt_id=draft.id))


@router.get("/history")
def history(request: Request, session: Db, user: AccountHolder, page: PageNumber = 1) -> Response:
    attempts, has_more = service.history(session, user, page)
    return render(request, "practice/history.html", attempts=attempts, page=page, has_more=has_more)


@router.get("/glossary")
def glossary(request: Request, _: AccountHolder, lang: Language) -> Response:
    terms = sorted(load_glossary().terms, key=lambda term: term.name(lang).casefold().lstrip("./@-"))
    return render(request, "practice/glossary.html", terms=terms)
