"""Settling a mark whose pass or fail depends on a doubtful point: by a reply to a probe, or by the candidate.

In a conversation, a reply about a missed or contradicted point changes the mark in the same way.
"""

from sqlmodel import Session, col, select

from app.db import acquire_lock
from app.grading.grade import PointMark, Status, deciding_point
from app.jobs.events import announce
from app.messages import BadRequest
from app.practice.models import Attempt, Mark, Reply, Source
from app.practice.service import require_answered, select_attempts

MAX_PROBES = 2


def answer_asked_about(session: Session, reply: Attempt) -> Attempt:
    """Return the answer whose mark `reply` was asked to settle."""
    answer_id = select(Mark.attempt_id).where(Mark.id == reply.settles_mark_id).scalar_subquery()
    return session.exec(select_attempts().where(col(Attempt.id) == answer_id)).one()


def takes_a_reply(mark: Mark) -> bool:
    """Whether a probe may be asked about an unsettled mark. If not, the candidate decides the remaining doubts."""
    return mark.source != Source.SELF and len(mark.replies) < MAX_PROBES


def settle_by_reply(session: Session, reply: Attempt) -> None:
    """Add a mark to the answer that `reply` was asked about, with that point settled.

    A reply with no words settles nothing. A corrected one settles its point again.
    """
    if reply.settles_mark_id is None or reply.mark is None:
        return
    acquire_lock(session.connection(), f"mark {reply.settles_mark_id}")
    answer = answer_asked_about(session, reply)
    original = next(mark for mark in answer.marks if mark.id == reply.settles_mark_id)
    latest = answer.automatic_mark
    if latest is None or latest.revision != original.revision:
        return  # The answer was corrected meanwhile.

    point_id = reply.asked.points[0].id
    found = reply.mark.by_point[point_id]
    quote = found.quote if found.status in {"covered", "contradicted"} else None
    evidence = Reply(point_id=point_id, prompt=reply.asked.prompt, text=reply.text, lang=reply.lang, quote=quote)
    replies = {each.point_id: each for each in latest.replies}
    if earlier := replies.get(point_id):
        is_corrected = reply.revision > 0 and reply.text != earlier.text
        if not is_corrected or answer.own_mark or answer.examiner_mark:
            return
        latest.withdrawn = True
    elif (latest.settled and not original.settled) or (answer.unsettled_mark and answer.own_mark):
        return  # No doubt is left, or the candidate has begun to decide them.

    # The doubt comes from the original mark. The other points stay as any other reply left them.
    points = _replaced(latest, _point_after_reply(answer, original.by_point[point_id], reply, found))
    answer.add_mark(
        latest.source,
        points,
        version=latest.version,
        fallback_reason=latest.fallback_reason,
        replies=[*(replies | {point_id: evidence}).values()],
        settled=deciding_point(answer.asked.points, points) is None,
    )
    announce(session, answer.user_id, answer.id)


def _point_after_reply(answer: Attempt, doubtful: PointMark, reply: Attempt, found: PointMark) -> PointMark:
    if found.status == "covered":
        return PointMark(id=found.id, status="covered")
    if found.status == "contradicted":
        # A probe lists only the misconceptions about its own point, so their places differ.
        stated = None if found.misconception is None else reply.asked.misconceptions[found.misconception]
        place = answer.asked.misconceptions.index(stated) if stated else None
        return PointMark(id=found.id, status="contradicted", misconception=place)
    if doubtful.status == "contradicted":
        return doubtful.model_copy(update={"otherwise": None})
    return PointMark(id=found.id, status="missing")


def decide_point(attempt: Attempt, point_id: str, status: Status) -> None:
    """Record the candidate's own mark: their word on one point, and the grader's best guess on the rest.

    It stays unsettled while another doubtful point decides pass or fail.
    """
    require_answered(attempt)
    if status == "unsure" or point_id not in {point.id for point in attempt.asked.points}:
        raise BadRequest
    # Otherwise it is a double click, or it was settled in another tab.
    mark = attempt.unsettled_mark or attempt.mark
    is_asked = attempt.doubtful_point and attempt.doubtful_point.id == point_id
    if mark and (is_asked or len(mark.by_point[point_id].possible_statuses) > 1):
        decided = _replaced(mark, PointMark(id=point_id, status=status))
        # The other doubts are kept, since the gate's safety questions ask about each.
        kept = [PointMark(id=point.id, status=point.status, otherwise=point.otherwise) for point in decided]
        attempt.add_mark(Source.SELF, kept, settled=mark.settled or deciding_point(attempt.asked.points, kept) is None)


def _replaced(mark: Mark, settled: PointMark) -> list[PointMark]:
    return [settled if point.id == settled.id else point for point in mark.points]
