"""The user behind a request."""

from typing import Annotated

from fastapi import Cookie, Depends, Request, Response
from sqlmodel import Session
from starlette.requests import HTTPConnection

from app.accounts import limits, service
from app.accounts.links import public_link
from app.accounts.models import Purpose, User
from app.messages import Refusal, say
from app.pages.dependencies import Db, site_of
from app.pages.rendering import see_other

SESSION_COOKIE = "viva_session"
DEVICE_COOKIE = "viva_device"
BrowserToken = Annotated[str, Cookie(alias=SESSION_COOKIE)]


class SignInNeeded(Refusal):
    def __init__(self) -> None:
        super().__init__(say("You are signed out. Sign in again in another tab, then retry here."), 401)


def _visitor(request: HTTPConnection, session: Db, token: BrowserToken = "") -> User | None:
    user = service.user_with_token(session, token, Purpose.BROWSER)
    # A copy, because an error page is drawn after the session has rolled back.
    request.state.user = user and User.model_validate(user)
    return user


Visitor = Annotated[User | None, Depends(_visitor)]
"""Whoever is signed in, on a page that is open to anyone with its link."""


async def _signed_in_user(user: Visitor) -> User:
    if user is None:
        raise SignInNeeded
    return user


CurrentUser = Annotated[User, Depends(_signed_in_user)]
"""Anyone who is signed in, a guest included."""


def account_holder(user: CurrentUser) -> User:
    if user.is_guest:
        raise Refusal(say("As a guest you can open only your mock interview. Use the link that you were sent."), 403)
    return user


AccountHolder = Annotated[User, Depends(account_holder)]


def _site_owner(user: AccountHolder) -> User:
    if not user.is_owner:
        raise Refusal(say("Only whoever runs this Viva can open this page."), 403)
    return user


SiteOwner = Annotated[User, Depends(_site_owner)]


def check_password(request: Request, session: Session, login: str, password: str) -> User:
    """Return the user, or refuse. Call it before the request writes: the try is counted in its own transaction."""
    address = request.client.host if request.client else ""
    allowed = limits.limits_for(session, login, address, request.cookies.get(DEVICE_COOKIE, ""))
    with site_of(request).sessions.begin() as counting:
        limits.take_try(counting, allowed)
    user = service.user_with_password(session, login, password)
    if user is None:
        raise Refusal(say("The user name or the password is wrong."), 401)
    limits.give_back_try(session, allowed)
    return user


def _is_https(request: Request) -> bool:
    """Return whether the browser used HTTPS. Behind a proxy, the public address tells."""
    return request.url.scheme == "https" or public_link(request, "/").url == f"https://{request.url.netloc}/"


def sign_in_and_redirect(request: Request, session: Session, user: User, path: str = "/") -> Response:
    """Sign this browser in as `user`, and send it to `path` on this site."""
    response = see_other(path)
    for cookie, purpose in ((SESSION_COOKIE, Purpose.BROWSER), (DEVICE_COOKIE, Purpose.DEVICE)):
        response.set_cookie(
            cookie,
            service.issue_token(session, user, purpose),
            max_age=int(service.LIFETIME[purpose].total_seconds()),
            httponly=True,
            secure=_is_https(request),
        )
    return response
