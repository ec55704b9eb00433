"""The owner's page for sharing, and the way back in for those who hold a link to an earlier address."""

from typing import Annotated, cast
from urllib.parse import urlsplit

from anyio import from_thread
from fastapi import APIRouter, Depends, Header, Request, Response

from app.accounts import service as accounts
from app.accounts.forms import Field
from app.accounts.links import public_link
from app.accounts.signed_in import SiteOwner, check_password, sign_in_and_redirect
from app.common.tunnelled import came_through_tunnel
from app.messages import Refusal, say
from app.pages.dependencies import Db
from app.pages.rendering import render, see_other
from app.pages.urls import url_for
from app.sharing.programs import installed_programs, programs, who_can_reach_what
from app.sharing.service import Sharing

router = APIRouter(prefix="/sharing")


def _sharing_of(request: Request) -> Sharing:
    return cast(Sharing, request.app.state.sharing)


ThisSharing = Annotated[Sharing, Depends(_sharing_of)]


def _path_in(url: str) -> str:
    """Return the path of a link, as one that cannot lead to another site. It is "/" if the link has none."""
    try:
        return "/" + urlsplit(url.strip()).path.lstrip("/\\")
    except ValueError:
        return "/"


def _render(request: Request, template: str, sharing: Sharing, back: str) -> Response:
    return render(
        request,
        template,
        status=sharing.status,
        programs=programs().values(),
        installed=installed_programs(),
        reach=who_can_reach_what(),
        address=public_link(request, "/"),
        least=accounts.MIN_PASSWORD_CHARS,
        back=_path_in(back),
    )


@router.get("")
def show(
    request: Request, _: SiteOwner, sharing: ThisSharing, back: str = "", referer: Annotated[str, Header()] = ""
) -> Response:
    came_from = _path_in(referer)
    if not back and came_from not in {"/", request.url.path}:
        return see_other(url_for("sharing.show", back=came_from))
    return _render(request, "sharing/sharing.html", sharing, back)


@router.get("/status")
def show_status(request: Request, _: SiteOwner, sharing: ThisSharing, back: str = "") -> Response:
    return _render(request, "sharing/_status.html", sharing, back)


@router.post("/start")
def start(
    request: Request,
    session: Db,
    owner: SiteOwner,
    sharing: ThisSharing,
    via: Field = "",
    password: Field = "",
    back: Field = "/",
) -> Response:
    """Start sharing. An owner who has no password yet chooses one here."""
    program = programs().get(via)
    if program is None or program.path is None:
        raise Refusal(say("Choose a tunnel program that is installed on this computer."))
    page = url_for("sharing.show", back=_path_in(back))
    if owner.password_hash:
        check_password(request, session, str(owner.login), password)
        response: Response = see_other(page)
    else:
        accounts.set_password(session, owner, password)
        response = sign_in_and_redirect(request, session, owner, page)
    session.commit()  # Nothing is shared unless the password is saved.
    from_thread.run_sync(sharing.start, program)
    return response


@router.post("/stop")
async def stop(request: Request, _: SiteOwner, sharing: ThisSharing) -> Response:
    if came_through_tunnel():
        sharing.ask_to_stop()
        return render(request, "sharing/stopped.html")
    await sharing.stop()
    return see_other(url_for("sharing.show", back="/"))


@router.post("/earlier-link")
def open_earlier_link(link: Field = "") -> Response:
    """Open the same page at today's address."""
    if not link.strip().startswith(("https://", "http://")):
        raise Refusal(say("Paste the whole link, starting with https://."))
    return see_other(_path_in(link))
