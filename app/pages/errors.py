"""Every error says what happened and what to try: as a page, or as JSON for our scripts."""

import logging

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from sqlalchemy.exc import DataError, DBAPIError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from app.messages import BadRequest, NotFound, Refusal, say
from app.pages.dependencies import language_of
from app.pages.form_errors import FormPageResponse, came_from_form
from app.pages.rendering import render
from app.pages.saved_text import TextConflict
from app.storage.outages import outage_behind

logger = logging.getLogger(__name__)


def is_from_script(request: Request) -> bool:
    return "hx-request" in request.headers or request.headers.get("accept") == "application/json"


def explain(request: Request, error: Exception) -> Response:
    """Return the error as JSON for a script, and otherwise as an error page."""
    refusal = _as_refusal(error)
    if is_from_script(request):
        conflict = {"saved_text": refusal.saved_text} if isinstance(refusal, TextConflict) else {}
        return JSONResponse({"detail": refusal.text.get(language_of(request)), **conflict}, refusal.status)
    return render(request, "pages/error.html", refusal.status, message=refusal.text, is_gone=refusal.status == 404)


def explain_on_form(request: Request, error: Exception, *, unread: bool = False) -> Response:
    """Like `explain`, but a form's mistake is shown on the form. With `unread`, the request's body is not read."""
    if is_from_script(request) or not came_from_form(request):
        return explain(request, error)
    if isinstance(error, RequestValidationError):
        refusal = Refusal(say("Something in this form is missing or not valid. Check it, then send it again."))
    elif isinstance(error, NotFound):
        gone = say("Nothing was changed. What you chose has been deleted, or is no longer open to you.")
        refusal = Refusal(gone, error.status)
    else:
        refusal = _as_refusal(error)
    return FormPageResponse(request, refusal, fallback=explain(request, refusal), unread=unread)


def _as_refusal(error: Exception) -> Refusal:
    if outage := outage_behind(error):
        logger.error("A request met an outage", exc_info=error)
        return outage
    match error:
        case Refusal():
            return error
        case HTTPException(status_code=404 | 405):
            return NotFound()
        # Starlette reports a full disk under an upload as a body that it could not parse.
        case HTTPException(__cause__=OSError() as cause) if outage_behind(cause):
            return _as_refusal(cause)
        # The last two are a number too large for its column.
        case HTTPException() | RequestValidationError() | ClientDisconnect() | DataError() | OverflowError():
            return BadRequest()
        case _:
            return Refusal(say("Something went wrong inside Viva. What was saved is safe. Try again."), 500)


def _explain_if_foreseen(request: Request, error: Exception) -> Response:
    """Explain a storage outage. Anything else goes on to the last handler, which also logs it."""
    if request.scope["type"] == "http" and (outage_behind(error) or isinstance(error, DataError)):
        return explain_on_form(request, error)
    raise error


def explain_errors(app: FastAPI) -> None:
    for failure in (DBAPIError, OSError):
        app.add_exception_handler(failure, _explain_if_foreseen)
    for mistake in (Refusal, RequestValidationError):
        app.add_exception_handler(mistake, explain_on_form)
    for kind in (HTTPException, ClientDisconnect, Exception):
        app.add_exception_handler(kind, explain)
