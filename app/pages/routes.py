from typing import Annotated

from fastapi import APIRouter, Form, Response

from app.language import Lang
from app.pages.dependencies import LANGUAGE_COOKIE, Db
from app.pages.rendering import see_other
from app.storage.outages import try_writing

router = APIRouter()

YEAR_SECONDS = 365 * 24 * 3600


@router.get("/healthz")
def health(session: Db) -> dict[str, str]:
    """Answer 200 only if a sign-in could be saved."""
    try_writing(session.connection())
    return {"status": "ok"}


@router.post("/language")
def choose_language(lang: Annotated[Lang, Form()], back: Annotated[str, Form()] = "/") -> Response:
    response = see_other(back)
    response.set_cookie(LANGUAGE_COOKIE, lang, max_age=YEAR_SECONDS)
    return response
