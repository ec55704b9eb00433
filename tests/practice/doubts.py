"""A question with a rubric of its own, and answers to it with the marks that a grader might give."""

from sqlmodel import select

from app.bank.schema import Misconception, Part, Point
from app.db import now
from app.grading.grade import PointMark, grade_from
from app.jobs.models import Queue
from app.jobs.service import cancel_job
from app.language import Text
from app.practice.marks import keep_grade
from app.practice.models import Attempt, State
from app.practice.service import select_attempts
from app.practice.settling import settle_by_reply


def _point(id, text, probe):
    return Point(id=id, text=Text(en=text), probe=Text(en=probe))


def _misconception(claim, correction, contradicts):
    return Misconception(claim=Text(en=claim), correction=Text(en=correction), contradicts=contradicts)


TRANSPORTS = Part(
    prompt=Text(en="How do the transports differ?"),
    answer=Text(en="One is for this computer, and the other for the network."),
    points=(
        _point("local", "stdio suits local tools.", "When would you choose stdio?"),
        _point("remote", "HTTP suits remote servers.", "Which suits a server far away?"),
        _point("auth", "A public server needs authentication.", "What else does a public server need?"),
        _point("child", "The client starts a stdio server.", "Who starts a stdio server?"),
    ),
    misconceptions=(
        _misconception("A secret URL is enough.", "URLs leak.", "auth"),
        _misconception("HTTP is only for local use.", "HTTP crosses the network.", "remote"),
    ),
)
COVERED, UNSURE = {"status": "covered"}, {"status": "unsure"}
ONE_DOUBT = {"local": COVERED, "remote": UNSURE}


def store_grade(attempt, **by_point):
    """Points that are left out are missing."""
    marks = [PointMark(id=point.id, **by_point.get(point.id, {"status": "missing"})) for point in attempt.asked.points]
    keep_grade(attempt, grade_from(attempt.asked, marks, "en", "local", "test"))


def graded(site, client, text="My answer.", *, asked=TRANSPORTS, **by_point):
    """The page of a new answer, which counts as one to the interview's Q8."""
    which = {"deck": "interview", "question": "q08", "part": 0, "title": Text(en="Transports"), "asked": asked}
    attempt = Attempt(user_id=client.user.id, typed=text, state=State.ANSWERED, finished_at=now(), lang="en", **which)
    store_grade(attempt, **by_point)
    with site.sessions.begin() as session:
        session.add(attempt)
    return f"/attempts/{attempt.id}"


def grade_waiting(site, attempt_id, asked=None, **by_point):
    """Does what its marking job would, with these marks. `asked` replaces the deck's rubric."""
    with site.sessions.begin() as session:
        attempt = session.exec(select_attempts().where(Attempt.id == attempt_id)).one()
        attempt.asked = asked or attempt.asked
        store_grade(attempt, **by_point)
        settle_by_reply(session, attempt)
        cancel_job(session, Queue.MARKING, attempt_id)


def open_reply(site, client, path):
    """The id of the draft that the answer's page opens."""
    client.get(path).raise_for_status()
    with site.sessions() as session:
        return session.exec(select(Attempt.id).filter_by(kind="probe", state=State.DRAFT)).one()


def reply(site, client, path, text="My reply.", **by_point):
    reply_id = open_reply(site, client, path)
    assert client.post(f"/attempts/{reply_id}/answer", data={"typed": text}).url.path == path
    grade_waiting(site, reply_id, **by_point)
    return client.get(path).text
