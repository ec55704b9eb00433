"""A set's page, which compares its candidates."""

from fastapi import APIRouter, Request, Response

from app.accounts.signed_in import AccountHolder
from app.decks.service import find_deck
from app.interviews.presets import presets
from app.interviews.service import mocks_of_set
from app.interviews.sets.comparison import compare
from app.interviews.sets.service import get_set
from app.interviews.turns.drawing import task_pool, theme_pool
from app.pages.dependencies import Db
from app.pages.rendering import render, see_other
from app.pages.urls import url_for

router = APIRouter(prefix="/mocks/sets/{set_id}")


@router.get("")
def show_set(request: Request, session: Db, user: AccountHolder, set_id: str) -> Response:
    saved = get_set(session, user, set_id)
    chosen, mocks = saved.selection, mocks_of_set(session, user, saved)
    released = [mock for mock in mocks if mock.released_at]
    deck, preset = find_deck(session, user, saved.deck), presets().get(saved.preset)
    return render(
        request,
        "interviews/set.html",
        saved=saved,
        preset=preset,
        questions=[question for question in deck.questions if question.id in chosen.questions] if deck else [],
        theme=preset and theme_pool(preset).get(chosen.theme or ""),
        task=task_pool().get(chosen.task or ""),
        released=released,
        unreleased=[mock for mock in mocks if not mock.released_at],
        rows=compare(released, chosen.questions),
    )


@router.post("/delete")
def delete_set(session: Db, user: AccountHolder, set_id: str) -> Response:
    session.delete(get_set(session, user, set_id))
    return see_other(url_for("interviews.list_mocks"))
