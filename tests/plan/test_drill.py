import re
from datetime import timedelta

import pytest

from app.practice.models import Attempt
from tests.practice.doubts import COVERED, ONE_DOUBT, TRANSPORTS, grade_waiting, graded
from tests.practice.uploads import speak

ALL = dict.fromkeys(["local", "remote", "auth", "child"], COVERED)


def asked_in(step):
    return re.search(r'data-id="(\w+)"', step)[1]


@pytest.fixture
def drill(owner):
    return owner.get("/plan/drill").url.path


@pytest.fixture
def answer(site, owner, drill):
    def answer(step, asked=TRANSPORTS, **marks):
        speak(site, owner, asked_in(step), "My answer.")
        grade_waiting(site, asked_in(step), asked, **marks)
        first, again = (owner.post(f"{drill}/steps", data={"answered": asked_in(step)}).text for _ in range(2))
        assert first == again
        return first

    return answer


def make_older(site, attempt_id, by):
    with site.sessions.begin() as session:
        attempt = session.get_one(Attempt, attempt_id)
        attempt.created_at -= by
        attempt.finished_at = attempt.finished_at and attempt.finished_at - by


@pytest.mark.parametrize(
    ("marks", "correction"),
    [
        (ALL, "That covers everything."),
        ({"local": COVERED}, "HTTP suits remote servers."),
        (ALL | {"auth": {"status": "contradicted", "misconception": 0}}, "URLs leak."),
        ({}, TRANSPORTS.answer.en),
    ],
)
def test_the_correction_comes_before_the_next_question(owner, drill, answer, marks, correction):
    step = answer(owner.post(f"{drill}/steps").text, **marks)
    assert step.index(correction) < step.index("Here is the next question.")


def test_a_doubt_is_settled_before_the_correction(owner, drill, answer):
    probe = answer(owner.post(f"{drill}/steps").text, **ONE_DOUBT)
    assert "Which suits a server far away?" in probe
    assert "That passes." in answer(probe, None, remote=COVERED)


def test_it_begins_with_what_is_due_and_ends_after_ten_minutes(site, owner, drill, answer):
    make_older(site, graded(site, owner).rpartition("/")[2], timedelta(days=3))
    step = owner.post(f"{drill}/steps").text
    make_older(site, asked_in(step), timedelta(minutes=10))
    assert "That is all for this drill." in answer(step, **ALL)
    page = owner.get(drill).text
    assert ("The drill is over" in page, "Q8" in page) == (True, True)


def test_a_question_left_blank_is_taught_and_not_counted(owner, drill):
    blank = asked_in(owner.post(f"{drill}/steps").text)
    assert "Here is a model answer." in owner.post(f"{drill}/steps", data={"answered": blank}).text
    assert "Read the explanation" in owner.get(drill).text
