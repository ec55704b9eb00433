"""A forgotten password: the site's owner makes a link, and its user chooses a new one."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from app.accounts import service
from app.accounts.forms import Field, render_form
from app.accounts.links import public_link
from app.accounts.models import Purpose, User
from app.accounts.signed_in import SiteOwner, sign_in_and_redirect
from app.messages import Refusal, say
from app.pages.dependencies import Db
from app.pages.rendering import render

router = APIRouter()


@router.get("/accounts")
def list_accounts(request: Request, session: Db, _: SiteOwner) -> Response:
    return render(request, "accounts/accounts.html", accounts=service.accounts(session), link=None)


@router.post("/accounts/{user_id}/reset")
def make_reset_link(request: Request, session: Db, _: SiteOwner, user_id: str) -> Response:
    account = service.get_account(session, user_id)
    link = public_link(request, service.fresh_reset_link(session, account))
    return render(request, "accounts/accounts.html", accounts=service.accounts(session), link=link, chosen=account)


def _holder(session: Db, token: str) -> User:
    user = service.user_with_token(session, token, Purpose.RESET)
    if user is None:
        raise Refusal(say("This link has been used or has expired. Ask whoever runs this Viva for a new one."), 404)
    return user


LinkHolder = Annotated[User, Depends(_holder)]


@router.get("/reset/{token}")
def ask_for_password(request: Request, account: LinkHolder) -> Response:
    return render_form(request, "accounts/reset.html", account=account)


@router.post("/reset/{token}")
def reset_password(request: Request, session: Db, account: LinkHolder, password: Field = "") -> Response:
    service.set_password(session, account, password)
    return sign_in_and_redirect(request, session, account)
