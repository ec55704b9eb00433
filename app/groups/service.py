"""Creating and deleting groups, and changing who is in them and in which role."""

import unicodedata
from collections import Counter
from dataclasses import dataclass, field

from sqlmodel import Session, SQLModel, col, delete, func, select

from app.accounts.memberships import get_membership, may_invite
from app.accounts.models import Group, Invitation, Membership, Role, User
from app.accounts.service import clean_name
from app.db import acquire_lock
from app.decks.models import DeckShare
from app.groups.models import Comment, Share
from app.interviews.former_mates import dismiss_former_mates
from app.messages import NotFound, Refusal, say
from app.pages.urls import url_for


@dataclass(frozen=True)
class Member:
    user: User
    membership: Membership
    has_namesake: bool = field(default=False, kw_only=True)

    @property
    def id(self) -> str:
        return self.user.id

    @property
    def name(self) -> str:
        """The name to show. If another member has the same one, the user name follows it."""
        return f"{self.user.shown_name} ({self.user.login})" if self.has_namesake else self.user.shown_name


@dataclass(frozen=True)
class CurrentMember(Member):
    """The signed-in member and their group. Every query of a group's data takes one."""

    group: Group

    @property
    def page(self) -> str:
        return url_for("groups.show", group_id=self.group.id)


def get_current_member(session: Session, user: User, group_id: str) -> CurrentMember:
    return CurrentMember(user, get_membership(session, user, group_id), session.get_one(Group, group_id))


def members(session: Session, group_id: str) -> list[Member]:
    """Return the group's members in the order that they joined."""
    everyone = select(User, Membership).join(Membership).where(Membership.group_id == group_id)
    rows = session.exec(everyone.order_by(col(Membership.joined_at), col(User.id))).all()
    uses = Counter(_comparable_name(user) for user, _ in rows)
    return [Member(user, membership, has_namesake=uses[_comparable_name(user)] > 1) for user, membership in rows]


def _comparable_name(user: User) -> str:
    return "".join(unicodedata.normalize("NFKC", user.shown_name).casefold().split())


def member_names(session: Session, group_id: str) -> dict[str, str]:
    """Return the name to show for each member, by user id."""
    return {member.id: member.name for member in members(session, group_id)}


def sharing_members(session: Session, group_id: str) -> list[Member]:
    """Return the members who let the group see their scores."""
    return [member for member in members(session, group_id) if member.membership.shares_scores]


def get_member(session: Session, seat: CurrentMember, user_id: str) -> Member:
    member = next((each for each in members(session, seat.group.id) if each.id == user_id), None)
    if member is None:
        raise NotFound
    return member


def create(session: Session, user: User, group_name: str, own_name: str | None) -> Group:
    if not may_invite(session, user):
        raise Refusal(say("Only the person who runs this Viva, or the owner of a group, can start a group."), 403)
    if own_name is not None:
        user.name = clean_name(own_name)
    session.add(group := Group(name=clean_name(group_name)))
    session.flush()
    session.add(Membership(group_id=group.id, user_id=user.id, role=Role.OWNER))
    return group


def change(group: Group, name: str, *, shows_ranking: bool) -> None:
    group.name, group.shows_ranking = clean_name(name), shows_ranking


def _others(session: Session, membership: Membership) -> list[Membership]:
    # Without the lock, two owners who step down at once would leave the group with none.
    acquire_lock(session.connection(), f"group {membership.group_id}")
    return [member.membership for member in members(session, membership.group_id) if member.id != membership.user_id]


def _no_owner_left() -> Refusal:
    return Refusal(say("A group needs an owner. Make someone else an owner first."), 409)


def give_role(session: Session, membership: Membership, role: Role) -> None:
    if role != Role.OWNER:
        if not any(other.is_owner for other in _others(session, membership)):
            raise _no_owner_left()
        session.exec(delete(Invitation).filter_by(group_id=membership.group_id, inviter_id=membership.user_id))
    membership.role = role


def count_contributions(session: Session, membership: Membership) -> dict[str, int]:
    """Count the shared answers, comments and decks that would go with a membership."""

    def count(table: type[SQLModel], user_column: str) -> int:
        theirs = {"group_id": membership.group_id, user_column: membership.user_id}
        return session.exec(select(func.count()).select_from(table).filter_by(**theirs)).one()

    return {
        "answers": count(Share, "user_id"),
        "comments": count(Comment, "author_id"),
        "decks": count(DeckShare, "owner_id"),
    }


def leave(session: Session, membership: Membership) -> None:
    """End a membership, with its shares, comments, decks and invitations. An empty group is deleted."""
    others = _others(session, membership)
    if not others:
        delete_group(session, membership.group_id)
    elif any(other.is_owner for other in others):
        session.delete(membership)
        dismiss_former_mates(session, [membership.user_id, *(other.user_id for other in others)])
    else:
        raise _no_owner_left()


def leave_every_group(session: Session, user: User) -> None:
    """Remove a user from all groups. One with no other owner passes to its first examiner, or else member."""
    for membership in session.exec(select(Membership).where(Membership.user_id == user.id)).all():
        others = _others(session, membership)
        if others and not any(other.is_owner for other in others):
            next((other for other in others if other.is_staff), others[0]).role = Role.OWNER
        leave(session, membership)
    session.flush()


def delete_group(session: Session, group_id: str) -> None:
    user_ids = [member.id for member in members(session, group_id)]
    session.exec(delete(Group).where(col(Group.id) == group_id))
    dismiss_former_mates(session, user_ids)
