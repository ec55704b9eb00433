"""Who is in which group, and what that lets them do."""

from collections.abc import Sequence

from sqlmodel import Session, col, select
from sqlmodel.sql.expression import SelectOfScalar

from app.accounts.models import Group, Membership, Role, User
from app.messages import NotFound


def group_ids_of(user: User) -> SelectOfScalar[str]:
    """Return a subquery of the user's groups, for `col(...).in_(group_ids_of(user))`."""
    return select(Membership.group_id).where(Membership.user_id == user.id).correlate(None)


def groups_of(session: Session, user: User) -> Sequence[Group]:
    return session.exec(select(Group).where(col(Group.id).in_(group_ids_of(user))).order_by(Group.name)).all()


def get_membership(session: Session, user: User, group_id: str) -> Membership:
    membership = session.get(Membership, (group_id, user.id))
    if membership is None:
        raise NotFound
    return membership


def group_mate_ids(user: User) -> SelectOfScalar[str]:
    """Return a subquery of the other members of the user's groups, whom the user may examine."""
    fellows = select(Membership.user_id).where(col(Membership.group_id).in_(group_ids_of(user)))
    return fellows.where(Membership.user_id != user.id).correlate(None)


def group_mates(session: Session, user: User) -> list[User]:
    mates = session.exec(select(User).where(col(User.id).in_(group_mate_ids(user))))
    return sorted(mates, key=lambda mate: mate.shown_name)


def may_examine(session: Session, examiner: User, candidate_id: str) -> bool:
    """Return whether the two share a group. Anyone else has to accept a link to be examined."""
    return session.exec(group_mate_ids(examiner).where(Membership.user_id == candidate_id)).first() is not None


def may_invite(session: Session, user: User) -> bool:
    """Whether the user may start a group or offer an account, which can run code and spend the owner's key."""
    owned = group_ids_of(user).where(Membership.role == Role.OWNER)
    return user.is_owner or session.exec(owned).first() is not None
