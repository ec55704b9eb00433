from datetime import timedelta

import pytest

from app.course.syllabus import modules
from tests.practice.doubts import COVERED, ONE_DOUBT, TRANSPORTS, UNSURE, grade_waiting, reply

SAFETY = ["safety-trust", "safety-attacks", "safety-credentials", "safety-roots"]


@pytest.fixture
def graduate(learner, outsider):
    learner.finish_capstone(by=outsider)
    learner.first_asked = learner.sit()
    return learner


def test_the_gate_asks_a_variant_of_each_module_then_the_design_then_safety(graduate):
    knowledge, rest = graduate.first_asked[:7], graduate.first_asked[7:]
    assert [id.partition("-")[0] for id in knowledge] == list(modules())
    assert not [id for id in knowledge if id.endswith("-check")]
    assert rest == ["defend-primitives", "defend-transport", *SAFETY]
    assert (graduate.gate.percent, graduate.gate.passed, graduate.gate.self_assessed) == (100, True, 0)
    assert graduate.sit() == []


def test_half_a_safety_answer_fails_the_gate_and_only_it_is_retaken(learner):
    learner.finish_capstone()
    learner.sit(safety_roots=["advisory"], tools=[])
    assert "can miss a right answer" in learner.client.get("/course/gate").text
    assert learner.gate.percent > 95
    assert not learner.gate.passed
    assert learner.sit() == ["safety-roots"]
    assert learner.gate.passed


def test_below_the_pass_mark_failed_questions_come_again_as_other_variants(learner):
    learner.work("capstone")
    first = learner.sit(tools=[], defend_transport=[])
    assert learner.gate.earned == {"knowledge": pytest.approx(20 * 6 / 7), "practical": 40, "explanation": 10}
    variant, design = learner.sit()
    assert {first[1], variant} == {"tools-hidden", "tools-schema"}
    assert design == "defend-transport"
    assert (learner.gate.percent, learner.gate.passed) == (80, True)


def test_right_answers_do_not_make_up_for_the_capstone(learner):
    learner.sit()
    assert (learner.gate.percent, learner.gate.passed, learner.gate.to_ask) == (40, False, [])
    assert "a capstone score of 10 would" in learner.client.get("/course/gate").text
    learner.work("capstone")
    assert learner.gate.passed


def test_practice_is_no_way_through_the_gate(learner):
    learner.finish_capstone()
    learner.sit(safety_roots=[])
    failed = learner.gate.items[-1].attempt
    learner.answer(learner.client.post(f"/attempts/{failed.id}/again").url.path)
    assert not learner.gate.passed


def test_an_open_question_gives_no_help_and_a_skipped_one_waits(learner, owner):
    first = owner.post("/course/gate/gate").url.path
    assert owner.post(f"{first}/teach").status_code == 409
    assert owner.post(f"{first}/next").url.path != first
    assert owner.post("/course/gate/gate").url.path == first
    assert learner.gate.count("open") == 13


def test_an_unmarked_answer_is_neither_passed_nor_retaken(learner):
    learner.finish_capstone()
    learner.sit(by=None)
    assert "waiting for a mark" in learner.client.get("/course/gate").text
    assert (learner.gate.passed, learner.sit()) == (False, [])


def test_the_learners_own_word_is_labelled_and_an_examiner_overrules_it(graduate, outsider):
    ticked, reworded = (f"/attempts/{item.attempt.id}" for item in graduate.gate.items[-2:])
    graduate.mark(ticked, by="self")
    graduate.client.post(f"{reworded}/correction", data={"text": "The model answer, copied."})
    graduate.mark(reworded, by="model")
    assert (graduate.gate.passed, graduate.gate.self_assessed) == (True, 2)
    graduate.mark(ticked, [], by=outsider)
    assert (graduate.gate.passed, graduate.delayed) == (False, None)


def test_the_delayed_check_falls_due_after_one_week_and_is_late_after_two(graduate, owner):
    graduate.wait(timedelta(days=6, hours=23))
    assert owner.post("/course/gate/delayed").status_code == 409
    assert not graduate.is_reminded
    graduate.wait(timedelta(hours=2))
    assert graduate.is_reminded
    assert "Your delayed check is due" in owner.get("/course").text
    assert "Your delayed check is due" in owner.get("/").text
    assert not graduate.delayed.is_overdue
    graduate.wait(timedelta(weeks=1))
    assert "Late, but still open" in owner.get("/course/gate").text

    asked = graduate.sit("delayed", safety_trust=[], why=[])
    assert set(asked) & set(graduate.first_asked) == set(SAFETY)
    assert (graduate.delayed.passed, graduate.gate.passed) == (False, True)
    assert graduate.sit("delayed") == ["safety-trust"]
    assert not graduate.is_reminded


def test_the_delayed_check_needs_a_pass(owner):
    assert owner.post("/course/gate/delayed").status_code == 409


def test_the_week_counts_from_the_last_thing_that_the_pass_needed(learner):
    learner.sit()
    learner.wait(timedelta(days=30))
    learner.work("capstone")
    assert not learner.delayed.is_due
    learner.wait(timedelta(days=8))
    learner.attach("function")
    assert learner.delayed.is_due


def test_an_unsettled_answer_neither_passes_nor_fails_and_the_gate_leads_to_it(site, learner):
    learner.sit(by=None)
    attempt = learner.gate.items[0].attempt
    grade_waiting(site, attempt.id, TRANSPORTS, **ONE_DOUBT)
    assert learner.gate.count("passed", "failed") == 0
    assert f'class="button primary" href="/attempts/{attempt.id}"' in learner.client.get("/course/gate").text
    reply(site, learner.client, f"/attempts/{attempt.id}", remote={"status": "covered"})
    assert learner.gate.items[0].evidence.ground == "automatic"


@pytest.mark.parametrize(("decision", "status"), [("covered", "passed"), ("missing", "failed")])
def test_a_safety_answer_that_could_score_3_waits_for_the_learner_to_decide_each_doubt(learner, decision, status):
    learner.client.post("/course/gate/gate")
    answer = learner.gate.section("safety")[0].attempt
    learner.answer(f"/attempts/{answer.id}", by=None)
    doubts = {"auth": UNSURE, "child": {"status": "missing", "otherwise": "covered"}}
    grade_waiting(learner.site, answer.id, TRANSPORTS, local=COVERED, remote=COVERED, **doubts)

    page = learner.client.get("/course/gate").text
    for point, said in ("auth", "covered"), ("child", decision):
        assert learner.gate.section("safety")[0].status == "doubtful"
        assert ("could score 3" in page, f'name="point" value="{point}"' in page) == (True, True)
        form = {"point": point, "status": said}
        page = learner.client.post(f"/course/gate/answers/{answer.id}/decision", data=form).text
    assert "could score 3" not in page
    assert learner.gate.section("safety")[0].status == status


def test_a_doubt_that_cannot_make_a_safety_answer_whole_is_not_asked_about(learner):
    learner.client.post("/course/gate/gate")
    answer = learner.gate.section("safety")[0].attempt
    learner.answer(f"/attempts/{answer.id}", by=None)
    grade_waiting(learner.site, answer.id, TRANSPORTS, local=COVERED, remote=COVERED, auth=UNSURE)
    assert learner.gate.section("safety")[0].status == "failed"
