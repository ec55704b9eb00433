"""Links that let people into a group. Only a digest of each is stored."""

import secrets
from collections.abc import Sequence
from datetime import timedelta

from sqlmodel import Session, col, delete, func, select, update
from sqlmodel.sql.expression import SelectOfScalar

from app.accounts import registration
from app.accounts.models import Invitation, Membership, Role, User
from app.accounts.service import clean_name, create_guest, digest_of
from app.db import now, upsert
from app.groups.service import CurrentMember
from app.messages import Refusal, say
from app.pages.urls import url_for

DAYS_VALID = 7
MAX_MEMBERS = 200


def _usable() -> SelectOfScalar[Invitation]:
    return select(Invitation).where(Invitation.places > 0, Invitation.expires_at > now())


def _invitation_unusable() -> Refusal:
    return Refusal(say("This invitation has expired or is used up. Ask the group's owner for a new link."), 404)


def invite(session: Session, seat: CurrentMember, role: Role, places: int) -> str:
    """Create an invitation and return its link's path."""
    secret = secrets.token_urlsafe(24)
    session.add(
        Invitation(
            digest=digest_of(secret),
            group_id=seat.group.id,
            inviter_id=seat.id,
            role=role,
            places=places,
            expires_at=now() + timedelta(days=DAYS_VALID),
        )
    )
    return url_for("groups.invitation.show", secret=secret)


def open_invitations(session: Session, seat: CurrentMember) -> Sequence[Invitation]:
    return session.exec(_usable().filter_by(group_id=seat.group.id).order_by(col(Invitation.expires_at))).all()


def revoke(session: Session, seat: CurrentMember, invitation_id: str) -> None:
    session.exec(delete(Invitation).filter_by(id=invitation_id, group_id=seat.group.id))


def find_invitation(session: Session, secret: str) -> Invitation | None:
    """Return the link's invitation, even if it has expired or is used up."""
    return session.exec(select(Invitation).where(Invitation.digest == digest_of(secret))).first()


def is_own_open_link(session: Session, member: CurrentMember, path: str) -> bool:
    """Return whether this is the path of an invitation that the member made to this group, and that still works."""
    own = _usable().filter_by(group_id=member.group.id, inviter_id=member.id, digest=digest_of(path.rpartition("/")[2]))
    return session.exec(own).first() is not None


def get_invitation(session: Session, secret: str) -> Invitation:
    invitation = session.exec(_usable().where(Invitation.digest == digest_of(secret))).first()
    if invitation is None:
        raise _invitation_unusable()
    return invitation


def open_account(session: Session, guest: User | None, name: str, login: str, password: str) -> User:
    """Create an account for an invited person. A guest keeps their mock interviews."""
    user = guest or create_guest(session, name)
    user.name = clean_name(name)
    registration.register(session, user, login, password)
    return user


def join(session: Session, invitation: Invitation, user: User, *, shares_scores: bool) -> None:
    """Add the user to the group. An existing member keeps their role and uses up no place."""
    membership = upsert(
        Membership,
        group_id=invitation.group_id,
        user_id=user.id,
        role=invitation.role,
        shares_scores=shares_scores,
        joined_at=now(),
    )
    if not session.exec(membership.on_conflict_do_nothing()).rowcount:
        return
    has_a_place = update(Invitation).where(col(Invitation.id) == invitation.id, col(Invitation.places) > 0)
    if not session.exec(has_a_place.values(places=Invitation.places - 1)).rowcount:
        raise _invitation_unusable()
    if session.exec(select(func.count()).where(Membership.group_id == invitation.group_id)).one() > MAX_MEMBERS:
        raise Refusal(say("This group is full: it can have %(most)s members.", most=MAX_MEMBERS), 409)
