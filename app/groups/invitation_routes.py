"""Accepting an invitation, as a user, a guest or a new visitor."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from app.accounts.forms import Field, render_form
from app.accounts.models import Group, Invitation, Membership, User
from app.accounts.signed_in import Visitor, sign_in_and_redirect
from app.groups import invitations
from app.messages import Refusal
from app.pages.dependencies import Db
from app.pages.rendering import render, see_other
from app.pages.urls import url_for

router = APIRouter(prefix="/invitations/{secret}")

PAGE = "groups/invitation.html"


def _this_invitation(session: Db, user: Visitor, secret: str) -> Invitation:
    """Find the link's invitation. For a member of its group, an expired or used one still leads there."""
    found = invitations.find_invitation(session, secret)
    if found and user and session.get(Membership, (found.group_id, user.id)):
        return found
    return invitations.get_invitation(session, secret)


ThisInvitation = Annotated[Invitation, Depends(_this_invitation)]


def _offer(session: Db, invitation: ThisInvitation) -> dict[str, str]:
    """Describe the invitation in strings, since a refused form is rendered after the session has rolled back."""
    return {
        "group": session.get_one(Group, invitation.group_id).name,
        "inviter": session.get_one(User, invitation.inviter_id).shown_name,
        "role": invitation.role,
    }


Offer = Annotated[dict[str, str], Depends(_offer)]


@router.get("")
def show(request: Request, session: Db, user: Visitor, secret: str) -> Response:
    try:
        invitation = _this_invitation(session, user, secret)
    except Refusal as refusal:
        if user or not invitations.find_invitation(session, secret):
            raise
        return render(request, "groups/used_invitation.html", refusal.status, message=refusal.text)
    if user and session.get(Membership, (invitation.group_id, user.id)):
        return see_other(url_for("groups.show", group_id=invitation.group_id))
    return render_form(
        request, PAGE, offer=_offer(session, invitation), name=user.name if user else "", login="", shares_scores=True
    )


@router.post("")
def accept(
    request: Request,
    session: Db,
    user: Visitor,
    invitation: ThisInvitation,
    offer: Offer,
    name: Field = "",
    login: Field = "",
    password: Field = "",
    shares_scores: Annotated[bool, Form()] = False,
) -> Response:
    group_page = url_for("groups.show", group_id=invitation.group_id)
    if user and not user.is_guest:
        invitations.join(session, invitation, user, shares_scores=shares_scores)
        return see_other(group_page)
    try:
        user = invitations.open_account(session, user, name, login, password)
    except Refusal as refusal:
        session.rollback()
        return render_form(request, PAGE, refusal, offer=offer, name=name, login=login, shares_scores=shares_scores)
    invitations.join(session, invitation, user, shares_scores=shares_scores)
    return sign_in_and_redirect(request, session, user, group_page)
