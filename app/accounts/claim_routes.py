"""Lets a guest move their mock interview into an account."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from app.accounts import registration
from app.accounts.forms import Field, render_form
from app.accounts.models import User
from app.accounts.signed_in import CurrentUser, check_password, sign_in_and_redirect
from app.messages import Refusal, say
from app.pages.dependencies import Db

router = APIRouter(prefix="/claim")


def _guest(user: CurrentUser) -> User:
    if not user.is_guest:
        raise Refusal(say("You are already signed in to an account."), 403)
    return user


Guest = Annotated[User, Depends(_guest)]


@router.get("")
def show(request: Request, _: Guest, back: str = "/") -> Response:
    return render_form(request, "accounts/claim.html", back=back)


@router.post("/sign-in")
def claim_into_existing_account(
    request: Request, session: Db, guest: Guest, login: Field = "", password: Field = "", back: Field = "/"
) -> Response:
    account = check_password(request, session, login, password)
    registration.claim_guest(session, guest, account)
    return sign_in_and_redirect(request, session, account, back)


@router.post("/register")
def claim_into_new_account(
    request: Request, session: Db, guest: Guest, login: Field = "", password: Field = "", back: Field = "/"
) -> Response:
    registration.register_if_offered(session, guest, login, password)
    return sign_in_and_redirect(request, session, guest, back)
