"""Answers that members share with their group, and the marks and comments on them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy.orm import selectinload
from sqlmodel import Session, col, delete, func, or_, select
from sqlmodel.sql.expression import Select

from app.accounts.memberships import group_ids_of, groups_of
from app.accounts.models import Group, User
from app.db import PAGE_SIZE, new_id, now, upsert
from app.groups.models import Comment, Share
from app.groups.service import CurrentMember
from app.jobs.events import announce
from app.language import Text
from app.messages import NotFound, Refusal, say
from app.practice.feedback import Feedback
from app.practice.marks import mark_as_examiner
from app.practice.models import Attempt, Mark
from app.practice.service import get_attempt, is_visible, require_answered

MAX_COMMENT_CHARS = 2000


@dataclass(frozen=True)
class SharedAnswer:
    share: Share
    attempt: Attempt
    author: User
    comment_count: int

    @property
    def marks(self) -> list[Mark]:
        """The latest mark from each marker."""
        current = (mark for mark in self.attempt.current_marks if mark.settled)
        return list({(mark.source, mark.examiner_id or mark.version): mark for mark in current}.values())

    @property
    def feedback(self) -> Feedback:
        return Feedback(self.attempt, self.attempt.mark)

    def mark_by(self, user: User) -> Mark | None:
        return next((mark for mark in self.marks if mark.examiner_id == user.id), None)

    def may_be_marked_by(self, user: User) -> bool:
        """Whether the user may mark it: not its author, and not if it is multiple choice."""
        return user.id != self.author.id and not self.attempt.asked.choices


def _shared_with(seat: CurrentMember) -> Select[Share, Attempt, User, int]:
    comments = select(func.count()).where(Comment.share_id == Share.id).scalar_subquery()
    return (
        select(Share, Attempt, User, comments)
        .join(Attempt, col(Attempt.id) == Share.attempt_id)
        .join(User, col(User.id) == Share.user_id)
        .where(Share.group_id == seat.group.id, is_visible())
        .options(selectinload(Attempt.recordings), selectinload(Attempt.marks))  # type: ignore[arg-type]
    )


def get_shared(session: Session, seat: CurrentMember, share_id: str) -> SharedAnswer:
    row = session.exec(_shared_with(seat).where(Share.id == share_id)).first()
    if row is None:
        raise NotFound
    return SharedAnswer(*row)


def shared_answers(session: Session, seat: CurrentMember, page: int) -> tuple[list[SharedAnswer], bool]:
    """Return one page, newest first, and whether older ones follow."""
    newest_first = _shared_with(seat).order_by(col(Share.created_at).desc())
    rows = session.exec(newest_first.offset((page - 1) * PAGE_SIZE).limit(PAGE_SIZE + 1)).all()
    return [SharedAnswer(*row) for row in rows[:PAGE_SIZE]], len(rows) > PAGE_SIZE


def audiences(session: Session, user: User, attempt: Attempt) -> list[tuple[Group, Share | None]]:
    """Return each of the user's groups, with this answer's share there if it has one."""
    shares = {each.group_id: each for each in session.exec(select(Share).where(Share.attempt_id == attempt.id))}
    return [(group, shares.get(group.id)) for group in groups_of(session, user)]


def share(session: Session, seat: CurrentMember, attempt_id: str) -> Share:
    """Share an answer with the group. Sharing it again changes nothing."""
    require_answered(get_attempt(session, seat.user, attempt_id))
    which = {"group_id": seat.group.id, "attempt_id": attempt_id}
    session.exec(upsert(Share, id=new_id(), user_id=seat.id, created_at=now(), **which).on_conflict_do_nothing())
    return session.exec(select(Share).filter_by(**which)).one()


def withdraw(session: Session, seat: CurrentMember, shared: SharedAnswer) -> None:
    """Stop sharing an answer and delete its comments. Its marks stay with the author."""
    if not (shared.author.id == seat.id or seat.membership.is_owner):
        raise Refusal(say("Only its author or the group's owner can take this down."), 403)
    session.delete(shared.share)


def mark(
    session: Session,
    seat: CurrentMember,
    shared: SharedAnswer,
    revision: int,
    covered: Collection[str],
    contradicted: Collection[str],
) -> None:
    if not shared.may_be_marked_by(seat.user):
        raise Refusal(say("You cannot mark your own answer here, or one that an answer key has marked."), 403)
    if revision != shared.attempt.revision or not shared.attempt.is_text_complete:
        raise Refusal(say("This answer's text is still changing. Reload the page, then mark it."), 409)
    mark_as_examiner(shared.attempt, seat.user, covered, contradicted)
    announce(session, shared.author.id, shared.attempt.id)


def comments_on(session: Session, shared: SharedAnswer) -> Sequence[tuple[Comment, User]]:
    thread = select(Comment, User).join(User).where(Comment.share_id == shared.share.id)
    return session.exec(thread.order_by(col(Comment.created_at))).all()


def mark_comments_read(shared: SharedAnswer, reader: User, shown: Sequence[tuple[Comment, User]]) -> None:
    """Record that the answer's author has seen these comments. Other readers change nothing."""
    if shown and reader.id == shared.author.id:
        shared.share.comments_read_at = shown[-1][0].created_at


def unread_comments(session: Session, user: User, group_id: str | None = None) -> Sequence[tuple[Share, Text, int]]:
    """Return the user's shared answers that have unread comments, each with its title and their number."""
    is_new = or_(col(Share.comments_read_at).is_(None), col(Comment.created_at) > col(Share.comments_read_at))
    unread = select(func.count()).where(Comment.share_id == Share.id, Comment.author_id != user.id, is_new)
    count = unread.scalar_subquery()
    shares = select(Share, col(Attempt.title), count).join(Attempt).where(Share.user_id == user.id, count > 0)
    shares = shares.where(Share.group_id == group_id if group_id else col(Share.group_id).in_(group_ids_of(user)))
    return session.exec(shares.order_by(col(Share.created_at).desc()).limit(PAGE_SIZE)).all()


def comment(session: Session, seat: CurrentMember, shared: SharedAnswer, text: str) -> None:
    text = text.replace("\r\n", "\n").replace("\0", "").strip()
    if not 0 < len(text) <= MAX_COMMENT_CHARS:
        raise Refusal(say("Write a comment of up to %(most)s characters.", most=format(MAX_COMMENT_CHARS, ",")))
    session.add(Comment(share_id=shared.share.id, group_id=seat.group.id, author_id=seat.id, text=text))


def delete_comment(session: Session, seat: CurrentMember, shared: SharedAnswer, comment_id: str) -> None:
    it = delete(Comment).filter_by(id=comment_id, share_id=shared.share.id)
    if not session.exec(it if seat.membership.is_owner else it.filter_by(author_id=seat.id)).rowcount:
        raise NotFound
