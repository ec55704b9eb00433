from fastapi import APIRouter, Request, Response

from app.accounts import claim_routes, password_routes, service
from app.accounts.forms import Field
from app.accounts.models import Purpose
from app.accounts.signed_in import (
    SESSION_COOKIE,
    AccountHolder,
    BrowserToken,
    check_password,
    sign_in_and_redirect,
)
from app.messages import Refusal, say
from app.pages.dependencies import Db, ThisSite
from app.pages.errors import explain, is_from_script
from app.pages.rendering import render, see_other
from app.pages.urls import url_for

router = APIRouter()
router.include_router(claim_routes.router)
router.include_router(password_routes.router)


def _sign_in_page(request: Request, refusal: Refusal | None = None, login: str = "", back: str = "/") -> Response:
    status = refusal.status if refusal else 401
    return render(request, "accounts/sign_in.html", status, refusal=refusal, login=login, back=back)


def ask_to_sign_in(request: Request, error: Exception) -> Response:
    if is_from_script(request):
        return explain(request, error)
    return _sign_in_page(request, back=request.url.path if request.method == "GET" else "/")


@router.get("/sign-in/{token}")
def sign_in_by_link(request: Request, session: Db, token: str) -> Response:
    if user := service.user_with_token(session, token, Purpose.LINK):
        return sign_in_and_redirect(request, session, user)
    problem = say(
        "This link no longer works: it is over a day old, there is a newer one, or a password has been set since. "
        "Sign in with the password (the owner's user name is `%(owner)s`), or run `viva link` for a new link.",
        owner=service.OWNER_LOGIN,
    )
    return _sign_in_page(request, Refusal(problem, 401))


@router.post("/sign-in")
def sign_in_by_password(
    request: Request, session: Db, login: Field = "", password: Field = "", back: Field = "/"
) -> Response:
    try:
        user = check_password(request, session, login, password)
    except Refusal as refusal:
        return _sign_in_page(request, refusal, login, back)
    return sign_in_and_redirect(request, session, user, back)


@router.post("/sign-out")
def sign_out(session: Db, token: BrowserToken = "") -> Response:
    service.revoke_token(session, token)
    response = see_other(url_for("home.home"))
    response.delete_cookie(SESSION_COOKIE)
    return response


@router.get("/settings")
def show_settings(request: Request, site: ThisSite, _: AccountHolder, saved: str = "") -> Response:
    return render(
        request, "accounts/settings.html", settings=site.settings, saved=saved, least=service.MIN_PASSWORD_CHARS
    )


@router.post("/settings/name")
def set_name(user: AccountHolder, name: Field = "") -> Response:
    user.name = service.clean_name(name)
    return see_other(url_for("accounts.show_settings", saved="name"))


@router.post("/settings/password")
def set_password(request: Request, session: Db, user: AccountHolder, password: Field = "") -> Response:
    service.set_password(session, user, password)
    return sign_in_and_redirect(request, session, user, url_for("accounts.show_settings", saved="password"))
