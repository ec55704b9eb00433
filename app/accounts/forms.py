"""Helpers for the forms that create an account or sign in."""

from typing import Annotated, Any

from fastapi import Form, Request, Response

from app.accounts.service import MIN_PASSWORD_CHARS
from app.messages import Refusal
from app.pages.rendering import render

Field = Annotated[str, Form()]


def render_form(request: Request, template: str, refusal: Refusal | None = None, **context: Any) -> Response:
    """Render a page that has the fields of accounts/_fields.html, with the refusal's status if there is one."""
    status = refusal.status if refusal else 200
    return render(request, template, status, refusal=refusal, least=MIN_PASSWORD_CHARS, **context)
