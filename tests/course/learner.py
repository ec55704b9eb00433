"""A learner who works through the course's pages, and the clock that they wait on."""

from sqlmodel import select

from app.course.gate import delayed_check_of, gate_of, is_delayed_check_due
from app.course.sittings import items_of
from app.course.skills import skill_standings
from app.grading.grade import PointMark
from app.language import Text
from app.practice.marks import mark_as_examiner, mark_own_answer
from app.practice.models import Attempt, Source
from app.practice.service import select_attempts, submit
from app.workbench.exercises import service as exercises
from app.workbench.exercises.judge import StepCheckOutcome
from app.workbench.exercises.models import StepTry


def pass_steps(session, user, exercise_id, until=None):
    """The page of a new run, passed up to and including a step. The workbench's own tests judge real solutions."""
    exercise = exercises.get_exercise(exercise_id)
    passed = [StepCheckOutcome(says=Text(en="It works."), passed=True)]
    run = exercises.start(session, user, exercise)
    session.flush()
    for step in exercise.steps:
        session.add(StepTry(run_id=run.id, step=step.id, final=step is exercise.steps[-1], outcomes=passed))
        if step.id == until:
            break
    return exercises.page_of(run.id)


def _attempt_at(session, path):
    return session.exec(select_attempts().where(Attempt.id == path.rpartition("/")[2])).one()


def _answer(session, attempt, covered, by):
    submit(session, attempt, "My answer.", 1, "en")
    if by:
        _mark(attempt, covered, by)


def _mark(attempt, covered, by):
    """`by` is "model", "self", or the client of an examiner."""
    points = [point.id for point in attempt.asked.points]
    covered = points if covered is None else covered
    if by == "model":
        attempt.add_mark(
            Source.LOCAL, [PointMark(id=id, status="covered" if id in covered else "missing") for id in points]
        )
    elif by == "self":
        mark_own_answer(attempt, covered, ())
    else:
        mark_as_examiner(attempt, by.user, covered, ())


class Learner:
    def __init__(self, site, client):
        self.site, self.client, self.user = site, client, client.user

    def attempt(self, path):
        with self.site.sessions() as session:
            return _attempt_at(session, path)

    def answer(self, path, covered=None, *, by="model"):
        """`covered` is the ids of the points that it gets, or all of them. `by=None` leaves it unmarked."""
        with self.site.sessions.begin() as session:
            _answer(session, _attempt_at(session, path), covered, by)

    def mark(self, path, covered=None, *, by):
        with self.site.sessions.begin() as session:
            _mark(_attempt_at(session, path), covered, by)

    def sit(self, stage="gate", by="model", **covered_by_slot):
        """Answers all that is asked, in full but for the slots named. Returns the questions' ids."""
        assert self.client.post(f"/course/gate/{stage}", follow_redirects=False).status_code == 303
        with self.site.sessions.begin() as session:
            asked = [item for item in items_of(session, self.user, stage) if item.status == "open"]
            for item in asked:
                _answer(session, item.attempt, covered_by_slot.get(item.slot.id.replace("-", "_")), by)
            return [item.attempt.question for item in asked]

    def practise(self, deck, question):
        path = self.client.get(f"/practice/{deck}/{question}", follow_redirects=False).headers["location"]
        self.answer(path)
        return path

    def work(self, exercise_id, until=None):
        with self.site.sessions.begin() as session:
            return pass_steps(session, self.user, exercise_id, until)

    def attach(self, aspect, covered=None, *, by="self"):
        path = self.client.post(f"/course/capstone/{aspect}/attachment", follow_redirects=False).headers["location"]
        self.answer(path, covered, by=by)
        return path

    def finish_capstone(self, by="self"):
        self.work("capstone")
        for aspect in "function", "safety", "explanation":
            self.attach(aspect, by=by)

    def wait(self, time):
        """Moves all that has happened into the past."""
        with self.site.sessions.begin() as session:
            for attempt in session.exec(select(Attempt)):
                attempt.created_at -= time
                attempt.finished_at = attempt.finished_at and attempt.finished_at - time
            for tried in session.exec(select(StepTry)):
                tried.created_at -= time

    @property
    def gate(self):
        with self.site.sessions() as session:
            return gate_of(session, self.user)

    @property
    def delayed(self):
        with self.site.sessions() as session:
            return delayed_check_of(session, self.user, gate_of(session, self.user))

    @property
    def is_reminded(self):
        with self.site.sessions() as session:
            return is_delayed_check_due(session, self.user)

    @property
    def scores(self):
        return {each.aspect.id: each.score for each in self.gate.rubric.aspects}

    @property
    def levels(self):
        with self.site.sessions() as session:
            return {each.skill.id: each.level for each in skill_standings(session, self.user)}
