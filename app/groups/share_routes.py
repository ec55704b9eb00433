"""Sharing an answer with a group, and marking and commenting on it."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from app.accounts.forms import Field
from app.accounts.signed_in import AccountHolder
from app.groups import sharing
from app.groups.dependencies import AsMember
from app.groups.service import member_names
from app.groups.sharing import SharedAnswer
from app.pages.dependencies import Db, PageNumber
from app.pages.media import MediaResponse
from app.pages.rendering import render, see_other
from app.pages.urls import url_for
from app.practice import recordings
from app.practice.attempt_routes import PointIds, ThisAttempt

router = APIRouter()

ANSWERS = "/groups/{group_id}/answers"
ANSWER = ANSWERS + "/{share_id}"


def _this_answer(session: Db, me: AsMember, share_id: str) -> SharedAnswer:
    return sharing.get_shared(session, me, share_id)


ThisAnswer = Annotated[SharedAnswer, Depends(_this_answer)]


@router.get("/attempts/{attempt_id}/sharing")
def offer_to_share(request: Request, session: Db, user: AccountHolder, attempt: ThisAttempt) -> Response:
    return render(request, "groups/_sharing.html", attempt=attempt, audiences=sharing.audiences(session, user, attempt))


@router.get(ANSWERS)
def list_answers(request: Request, session: Db, me: AsMember, page: PageNumber = 1) -> Response:
    answers, has_more = sharing.shared_answers(session, me, page)
    return render(
        request,
        "groups/answers.html",
        me=me,
        answers=answers,
        page=page,
        has_more=has_more,
        names=member_names(session, me.group.id),
        unread=sharing.unread_comments(session, me.user, me.group.id),
    )


@router.post(ANSWERS)
def share(session: Db, me: AsMember, attempt_id: Field) -> Response:
    return see_other(sharing.share(session, me, attempt_id).page)


@router.get(ANSWER)
def show(request: Request, session: Db, me: AsMember, shared: ThisAnswer) -> Response:
    comments = sharing.comments_on(session, shared)
    sharing.mark_comments_read(shared, me.user, comments)
    return render(
        request,
        "groups/answer.html",
        me=me,
        shared=shared,
        comments=comments,
        names=member_names(session, me.group.id),
        max_chars=sharing.MAX_COMMENT_CHARS,
    )


@router.get(ANSWER + "/recordings/{recording_id}/audio")
def play(session: Db, shared: ThisAnswer, recording_id: str) -> Response:
    return MediaResponse(*recordings.playable_bytes(session, recordings.find(shared.attempt, recording_id)))


@router.post(ANSWER + "/delete")
def withdraw(session: Db, me: AsMember, shared: ThisAnswer) -> Response:
    sharing.withdraw(session, me, shared)
    return see_other(url_for("groups.share.list_answers", group_id=me.group.id))


@router.post(ANSWER + "/marks")
def mark(
    session: Db,
    me: AsMember,
    shared: ThisAnswer,
    revision: Annotated[int, Form()],
    covered: PointIds,
    contradicted: PointIds,
) -> Response:
    sharing.mark(session, me, shared, revision, covered, contradicted)
    return see_other(f"{shared.share.page}#points")


@router.post(ANSWER + "/comments")
def comment(session: Db, me: AsMember, shared: ThisAnswer, text: Field = "") -> Response:
    sharing.comment(session, me, shared, text)
    return see_other(f"{shared.share.page}#comments")


@router.post(ANSWER + "/comments/{comment_id}/delete")
def delete_comment(session: Db, me: AsMember, shared: ThisAnswer, comment_id: str) -> Response:
    sharing.delete_comment(session, me, shared, comment_id)
    return see_other(f"{shared.share.page}#comments")
