import re

import pytest
from sqlmodel import select

from app.accounts.models import Group, Membership
from app.interviews.models import Mock, MockSet
from app.interviews.presets import interview_deck
from app.interviews.service import unreleased_mocks
from tests.interviews.mocks import Sitting


def booked_by(site, client):
    with site.sessions() as session:
        return unreleased_mocks(session, client.user, "examiner")


def questions(mock):
    return [turn.question for turn in mock.items if turn.role == "question"]


def choice_of(mock):
    design = next(turn for turn in mock.items if turn.role == "design")
    return questions(mock), design.asked.prompt, mock.build.task


def saved_sets(site):
    with site.sessions() as session:
        return session.exec(select(MockSet)).all()


def test_picked_questions_are_asked_and_the_rest_even_out_the_topics(site, owner):
    form = {"preset": "full", "questions": ["q20", "q06", "q07"], "theme": "meals", "task": "weather"}
    owner.post("/mocks/new", data=form).raise_for_status()
    asked, prompt, task = choice_of(*booked_by(site, owner))
    assert {"q06", "q07", "q20"} < set(asked)
    assert [(int(id[1:]) - 1) // 5 for id in asked] == [0, 0, 1, 1, 2, 2, 3, 3]
    assert (prompt, task) == (interview_deck().question("design").on_theme("meals").prompt, "weather")


def test_more_questions_than_the_preset_has_can_be_picked(site, owner):
    picked = [f"q0{number}" for number in range(1, 7)]
    owner.post("/mocks/new", data={"preset": "short", "questions": picked, "theme": "meals", "task": "add"})
    (mock,) = booked_by(site, owner)
    assert (questions(mock), len(mock.items)) == (picked, 12)


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"questions": "design"}, "not among the choices"),
        ({"theme": "<b>"}, "“&lt;b&gt;” is not among"),
        ({"task": "any"}, "not among the choices"),
        ({"task": "weather", "console_only": "true"}, "has to connect"),
        ({"takes_weakest": "true"}, "same questions for everyone"),
        ({"guests": "A" * 41}, "40 characters"),
    ],
)
def test_a_refused_choice_keeps_the_form_and_saves_nothing(site, owner, form, cause):
    page = owner.post("/mocks/new", data={"preset": "full", "set_name": "June"} | form)
    assert cause in page.text
    assert 'value="June"' in page.text
    assert not (booked_by(site, owner))
    assert not (saved_sets(site))


@pytest.mark.parametrize("shares_scores", [True, False])
def test_the_weakest_questions_are_taken_only_from_shared_scores(site, owner, outsider, shares_scores):
    with site.sessions.begin() as session:
        session.add(group := Group(name="Club"))
        session.flush()
        session.add(Membership(group_id=group.id, user_id=owner.user.id))
        session.add(Membership(group_id=group.id, user_id=outsider.user.id, shares_scores=shares_scores))
    failed = ["q01", "q02", "q03", "q04"]  # One topic, which a draw never gives.
    for id in failed:
        path = outsider.get(f"/practice/interview/{id}").url.path
        outsider.post(f"{path}/answer", data={"typed": "No idea."})
        outsider.post(f"{path}/marks").raise_for_status()
    owner.post("/mocks/new", data={"preset": "short", "mates": outsider.user.id, "takes_weakest": "true"})
    assert (questions(*booked_by(site, owner)) == failed) == shares_scores


def test_a_set_gives_everyone_the_same_and_compares_them(site, owner):
    form = {"preset": "full", "console_only": "true"}
    owner.post("/mocks/new", data=form | {"guests": "Aki\n<i>Ben", "set_name": "June", "questions": "q01"})
    (saved,) = saved_sets(site)
    assert "already have a set" in owner.post("/mocks/new", data=form | {"set_name": "June"}).text
    owner.post("/mocks/new", data=form | {"preset": "short", "guests": "Cho", "set_id": saved.id})
    mocks = {mock.candidate_name: mock for mock in booked_by(site, owner)}
    assert choice_of(mocks["Aki"]) == choice_of(mocks["<i>Ben"]) == choice_of(mocks["Cho"])

    for name, ticked in ("Aki", 9), ("<i>Ben", 0):
        sitting = Sitting(site, f"/mocks/{mocks[name].id}", None, owner)
        turn = sitting.open()
        sitting.console(f"items/{turn.id}/marks", points="none")
        for point in turn.asked.points[:ticked]:
            sitting.console(f"items/{turn.id}/points/{point.id}", status="covered")
        sitting.end()
        sitting.console("release", 200, verdict="pass" if ticked else "fail")
    page = owner.get(f"/mocks/sets/{saved.id}").text
    row = re.search(r'data-row="q01-0".*?</tr>', page, re.DOTALL)[0]
    assert re.findall(r"\d (?:of|/) \d", row) == ["3 of 3", "0 of 3", "1 / 2"]
    assert page.index("Aki") < page.index("&lt;i&gt;Ben") < page.index("Still to finish") < page.index("Cho<")

    owner.post(f"/mocks/sets/{saved.id}/delete").raise_for_status()
    with site.sessions() as session:
        assert [mock.set_id for mock in session.exec(select(Mock))] == [None] * 3
