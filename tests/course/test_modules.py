from sqlmodel import select

from app.course.syllabus import questions_on
from app.practice.models import Attempt

PAGE = "/course/modules/why"
LESSON = "Ten apps means the same trouble ten times."


def test_the_lesson_waits_for_a_prediction_which_is_not_scored(site, owner, outsider):
    assert LESSON not in owner.get(PAGE).text
    page = owner.post(f"{PAGE}/prediction", data={"chosen": 0}).text
    assert LESSON in page
    assert "so there is nothing new to get" in page
    assert "Someone else writes and fixes the integration" in page
    assert LESSON not in outsider.get(PAGE).text
    with site.sessions() as session:
        assert not session.exec(select(Attempt)).all()


def test_the_first_prediction_stands_even_if_it_was_no_idea(owner):
    owner.post(f"{PAGE}/prediction")
    page = owner.post(f"{PAGE}/prediction", data={"chosen": 1}).text
    assert LESSON in page
    assert "Your guess" not in page


def test_what_does_not_exist_is_refused(owner):
    for chosen in -1, 3, "x":
        assert owner.post(f"{PAGE}/prediction", data={"chosen": chosen}).status_code == 422
    for path in "/course/modules/nothing", f"{PAGE}/checks/nothing", f"{PAGE}/drill":
        assert owner.get(path).status_code == 404


def test_a_self_check_leads_back_to_its_module(learner, owner):
    path = owner.get(f"{PAGE}/checks/why-worth").url.path
    learner.answer(path)
    assert owner.post(f"{path}/next").url.path == PAGE
    assert f'href="{path}"' in owner.get("/history").text


def test_a_module_is_done_with_a_passed_check_and_its_exercise(learner, owner):
    learner.practise("course", "why-remains")
    assert "Open module 1" in owner.get("/course").text
    learner.work("module-1")
    assert "Open module 2" in owner.get("/course").text


def test_the_drill_runs_through_its_questions_and_returns_with_a_tally(owner):
    owner.post("/course/modules/control/prediction")
    page = owner.get("/course/modules/control/drill")
    questions = questions_on("course", "drill")
    for _ in questions:
        owner.post(f"{page.url.path}/choice", data={"chosen": 0})
        page = owner.post(f"{page.url.path}/next")
    assert page.url.path == "/course/modules/control"
    assert f"{sum(question.choices[0].correct for question in questions)} of {len(questions)} right" in page.text


def test_a_finished_module_and_its_evidence_outlast_a_failed_retry(learner, owner):
    passed = learner.practise("course", "tools-check")
    learner.work("module-2")
    learner.answer(owner.get("/practice/course/tools-check").url.path, [])
    assert '<span class="module-number good">2</span>' in owner.get("/course").text
    assert f'href="{passed}">See the evidence' in owner.get("/course/skills").text
    learner.mark(passed, [], by="self")
    assert "module-number good" not in owner.get("/course").text
