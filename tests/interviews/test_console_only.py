import pytest
from sqlmodel import select

from app.interviews.models import Mock, Turn
from app.interviews.turns.drawing import task_pool
from app.interviews.turns.spot_calls import draw_calls, runs_anywhere
from app.jobs.models import Job
from app.practice.models import Attempt
from tests.interviews.mocks import Sitting


@pytest.fixture
def alone(site, owner):
    return Sitting.at_the_console(site, owner, task="add")


def test_the_examiners_ticks_never_become_their_own_practice(alone, site, owner):
    turn = alone.open()
    alone.console(f"items/{turn.id}/marks", points="none")
    alone.open()
    alone.console(f"items/{turn.id}/reopen")
    alone.end()
    alone.console("release", 200, verdict="fail")
    assert (alone.mock.assessment.asked, alone.mock.assessment.unmarked) == (2, 1)
    assert owner.get(f"/attempts/{turn.attempt_id}").status_code == 404
    assert turn.attempt_id not in owner.get("/").text + owner.get("/history").raise_for_status().text

    with site.sessions.begin() as session:
        session.merge(owner.user).name = "Me"
    owner.post("/my-data/delete", data={"name": owner.user.login or "Me"}).raise_for_status()
    with site.sessions() as session:
        assert [session.exec(select(table)).all() for table in (Mock, Attempt, Job)] == [[], [], []]


def test_releasing_opens_the_report_to_send_even_when_another_candidate_waits(alone, site, owner):
    Sitting.at_the_console(site, owner, task="add")
    alone.open()
    alone.end()
    assert "next-candidate" in alone.desk()
    released = owner.post(f"{alone.url}/console/release", data={"verdict": "fail"})
    assert released.url.path == f"{alone.url}/report"


def test_values_stay_through_a_reload_until_others_are_drawn(alone):
    alone.console("values", 409)
    (call,) = alone.open(alone.mock.build).spot_calls
    assert call.shows == [str(call.arguments["a"] + call.arguments["b"])]
    assert call.shows[0] in alone.desk()
    alone.console("values")
    assert call.shows[0] not in alone.desk()


def test_each_task_that_needs_nothing_from_viva_has_a_result_to_look_for():
    calls = {id: draw_calls(Turn(task=id)) for id, task in task_pool().items() if runs_anywhere(task)}
    assert calls.keys() == {"add", "greet", "divide", "average", "todo"}
    assert all(any(call.shows for call in each) for each in calls.values())
    quotient, by_zero = calls["divide"][:2]
    assert float(quotient.shows[0]) == pytest.approx(quotient.arguments["a"] / quotient.arguments["b"], abs=0.0051)
    assert (by_zero.arguments["b"], by_zero.refused.en) == (0, "division by zero")
