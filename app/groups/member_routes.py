"""A group's people and settings."""

from typing import Annotated, Literal

from fastapi import APIRouter, Cookie, Form, Request, Response

from app.accounts.forms import Field
from app.accounts.links import public_link
from app.accounts.models import Role
from app.groups import invitations, service
from app.groups.dependencies import AsMember, AsOwner
from app.groups.service import CurrentMember
from app.pages.dependencies import Db
from app.pages.rendering import render, see_other
from app.pages.urls import url_for

router = APIRouter(prefix="/groups/{group_id}")

Ticked = Annotated[bool, Form()]


# The database cannot give a link back, so the browser that made it keeps it for a while.
NEW_LINK_COOKIE = "viva_new_invitation"
NEW_LINK_SECONDS = 3600


def _back(me: CurrentMember) -> Response:
    return see_other(url_for("groups.member.list_members", group_id=me.group.id))


@router.get("/members")
def list_members(
    request: Request, session: Db, me: AsMember, new_path: Annotated[str, Cookie(alias=NEW_LINK_COOKIE)] = ""
) -> Response:
    return render(
        request,
        "groups/members.html",
        me=me,
        members=service.members(session, me.group.id),
        invitations=invitations.open_invitations(session, me),
        new_link=public_link(request, new_path) if invitations.is_own_open_link(session, me, new_path) else None,
        site_link=public_link(request, url_for("home.home")),
        days_valid=invitations.DAYS_VALID,
        max_members=invitations.MAX_MEMBERS,
    )


@router.post("/invitations")
def invite(
    request: Request,
    session: Db,
    me: AsOwner,
    role: Annotated[Literal["member", "examiner"], Form()],
    places: Annotated[int, Form(ge=1, le=invitations.MAX_MEMBERS)],
) -> Response:
    response = _back(me)
    response.set_cookie(
        NEW_LINK_COOKIE,
        invitations.invite(session, me, Role(role), places),
        max_age=NEW_LINK_SECONDS,
        path=url_for("groups.list_groups"),
        httponly=True,
        secure=request.url.scheme == "https",
    )
    return response


@router.post("/invitations/{invitation_id}/delete")
def revoke_invitation(session: Db, me: AsOwner, invitation_id: str) -> Response:
    invitations.revoke(session, me, invitation_id)
    return _back(me)


@router.post("/members/{user_id}/role")
def give_role(session: Db, me: AsOwner, user_id: str, role: Annotated[Role, Form()]) -> Response:
    service.give_role(session, service.get_member(session, me, user_id).membership, role)
    return _back(me)


@router.get("/members/{user_id}/delete")
def confirm_removal(request: Request, session: Db, me: AsOwner, user_id: str) -> Response:
    member = service.get_member(session, me, user_id)
    losses = service.count_contributions(session, member.membership)
    return render(request, "groups/remove_member.html", me=me, member=member, losses=losses)


@router.post("/members/{user_id}/delete")
def remove_member(session: Db, me: AsOwner, user_id: str) -> Response:
    service.leave(session, service.get_member(session, me, user_id).membership)
    return see_other(url_for("groups.list_groups")) if user_id == me.id else _back(me)


@router.post("/score-sharing")
def share_scores(me: AsMember, shares_scores: Ticked = False) -> Response:
    me.membership.shares_scores = shares_scores
    if not shares_scores:
        me.membership.shares_progress = None
    return _back(me)


@router.post("/progress-sharing")
def share_progress(me: AsMember, shares_progress: Ticked = False) -> Response:
    me.membership.shares_progress = shares_progress
    return see_other(me.page)


@router.post("/leave")
def leave(session: Db, me: AsMember) -> Response:
    service.leave(session, me.membership)
    return see_other(url_for("groups.list_groups"))


@router.post("/settings")
def change_settings(me: AsOwner, name: Field = "", shows_ranking: Ticked = False) -> Response:
    service.change(me.group, name, shows_ranking=shows_ranking)
    return see_other(me.page)


@router.post("/delete")
def delete_group(session: Db, me: AsOwner) -> Response:
    service.delete_group(session, me.group.id)
    return see_other(url_for("groups.list_groups"))
