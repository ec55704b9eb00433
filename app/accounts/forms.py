"""What the forms that make or open an account share."""

from typing import Annotated, Any

from fastapi import Form, Request, Response

from app.accounts.service import MIN_PASSWORD_CHARS
from app.messages import Refusal
from app.pages.rendering import render

Field = Annotated[str, Form()]


def render_form(request: Request, template: str, refusal: Refusal | None = None, **context: Any) -> Response:
    """A form, shown again with what was typed if it was refused."""
    status = refusal.status if refusal else 200
    return render(request, template, status, refusal=refusal, least=MIN_PASSWORD_CHARS, **context)
