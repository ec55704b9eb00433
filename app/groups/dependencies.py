"""Route dependencies that require membership, or a role, in the group that the path names."""

from typing import Annotated

from fastapi import Depends

from app.accounts.signed_in import AccountHolder
from app.groups.service import CurrentMember, get_current_member
from app.messages import Refusal, say
from app.pages.dependencies import Db


def _as_member(session: Db, user: AccountHolder, group_id: str) -> CurrentMember:
    return get_current_member(session, user, group_id)


AsMember = Annotated[CurrentMember, Depends(_as_member)]


def _as_staff(me: AsMember) -> CurrentMember:
    if not me.membership.is_staff:
        raise Refusal(say("Only the group's owners and examiners can do this."), 403)
    return me


def _as_owner(me: AsMember) -> CurrentMember:
    if not me.membership.is_owner:
        raise Refusal(say("Only the group's owners can do this."), 403)
    return me


AsStaff = Annotated[CurrentMember, Depends(_as_staff)]
AsOwner = Annotated[CurrentMember, Depends(_as_owner)]
