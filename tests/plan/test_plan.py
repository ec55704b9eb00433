import re
from datetime import UTC, datetime, time, timedelta

import pytest

from app.plan.views import day_name
from app.workbench.exercises.catalogue import exercises
from tests.course.learner import pass_steps
from tests.plan.past import DECK, answered, in_days, own_deck, section, todays_questions, words


def set_exam(client, days):
    return client.post("/plan/exam-date", data={"day": str(in_days(days))})


def make_plan(client, days=None, minutes=60, language="python"):
    day = "" if days is None else str(in_days(days))
    return client.post("/plan", data={"day": day, "minutes_a_day": minutes, "language": language})


def test_the_next_exercise_is_the_first_not_passed_in_the_chosen_language(site, owner):
    make_plan(owner, language="node")
    opened = []
    for _ in range(6):
        id = owner.get("/plan/exercises/next").url.path.removeprefix("/exercises/")
        opened.append(exercises()[id])
        with site.sessions.begin() as session:
            pass_steps(session, owner.user, id)
    assert len({each.id for each in opened}) == 6
    assert [each.language for each in opened if each.kind == "guided"] == ["node"]


@pytest.mark.parametrize("language", ["python", "node"])
def test_the_plan_covers_the_exams_material_in_one_language_and_nothing_of_the_course(owner, language):
    page = make_plan(owner, 20, language=language).text
    days = words(section(owner, "today", "/plan") + section(owner, "days", "/plan"))
    assert "20 days to go" in page
    assert {f"Q{number}" for number in range(1, 21)} <= set(days.split())
    assert days.count("A full mock interview") == 2
    assert max(re.findall(r'data-day="(.*?)"', page)) == str(in_days(19))
    for exercise in exercises().values():
        is_planned = exercise.kind != "course" and exercise.language in (None, language)
        assert (words(exercise.title.en) in days) == is_planned, exercise.id
    assert "Build practice 0 / 1" in words(section(owner, "readiness"))
    assert section(owner, "left-out", "/plan") == ""


def test_the_choices_are_asked_for_once_even_with_no_date(owner):
    assert "Make the plan" in section(owner, "exam")
    make_plan(owner, 9)
    make_plan(owner, minutes=30)
    assert "No date is set" in section(owner, "exam")
    assert make_plan(owner, minutes=5).status_code == make_plan(owner, -1, minutes=90).status_code == 422
    assert '"30" selected' in section(owner, "exam", "/plan")


def test_a_question_shows_when_it_is_next_due_with_or_without_a_date(site, owner):
    def next_due(question, deck=DECK):
        return words(owner.get(f"/plan/questions/{question}/due?deck={deck.id}").text)

    for days_ago in 16, 14, 0:
        answered(site, owner, "q05", 3, days_ago=days_ago)
    answered(site, owner, "q06", 0)
    answered(site, owner, "q07", 0, days_ago=3, deck=(deck := own_deck(site, owner)))
    assert (next_due("q06"), next_due("q07", deck), next_due("q08")) == (
        "Next review: Tomorrow",
        "Next review: Today",
        "",
    )
    assert any(day_name(in_days(days)).en in next_due("q05") for days in range(40, 70))
    make_plan(owner, 20)
    assert any(day_name(in_days(days)).en in next_due("q05") for days in range(15, 20))
    assert "Defining a tool" not in (listed := section(owner, "next-reviews", "/plan").partition("</details>")[0])
    assert "MCP, server and client Tomorrow" in words(listed)


def test_the_date_is_each_users_own_and_can_be_changed_or_cleared(owner, outsider):
    set_exam(owner, 20)
    set_exam(owner, 1)
    assert "It is tomorrow" in section(owner, "exam")
    assert "Make the plan" in section(outsider, "exam")
    owner.post("/plan/exam-date/clear")
    assert "Make the plan" in section(owner, "exam")


@pytest.mark.parametrize("day", [in_days(-2), in_days(400), "0001-01-01", "9999-12-31", "2027-02-30", ""], ids=range(6))
def test_an_impossible_date_is_refused_and_the_old_one_kept(owner, day):
    set_exam(owner, 20)
    assert owner.post("/plan/exam-date", data={"day": str(day)}).status_code == 422
    assert "20 days to go" in section(owner, "exam")


def test_on_the_day_nothing_is_planned_and_afterwards_a_new_date_is_asked_for(owner, monkeypatch):
    set_exam(owner, 0)
    assert "The exam is today" in section(owner, "next-step")
    assert todays_questions(owner) == []
    monkeypatch.setattr("app.plan.material.now", lambda: datetime.now(UTC) + timedelta(days=1))
    assert "Make the plan" in section(owner, "exam", "/plan")
    assert todays_questions(owner) == ["q01", "q02", "q03"]


def test_a_nearer_exam_fills_the_days_minutes_and_names_what_is_left_out(owner):
    make_plan(owner, 1, minutes=180)
    assert todays_questions(owner) == [question.id for question in DECK.questions]
    make_plan(owner, 1, minutes=45)
    assert todays_questions(owner) == ["q01", "q02", "q03"]
    assert re.search(
        r"About 43 min in all .* New question · 5 min .* Build practice · 28 min", words(section(owner, "today"))
    )
    assert "See what was left out" in section(owner, "exam")
    assert re.search(
        r"New question Q4 .* Q20 .* 2 mocks.* Folders and files", words(section(owner, "left-out", "/plan"))
    )


def test_finishing_a_question_ticks_it_and_brings_in_no_other(site, owner):
    answered(site, owner, "q01", 3, source="self")
    assert todays_questions(owner) == ["q01", "q02", "q03"]
    assert re.search(r"1 of \d+ completed .* Completed Q1 .* Self-marked 3 of 3 Q2", words(section(owner, "today")))
    assert "/plan/questions/q02" in section(owner, "next-step")


def test_what_was_failed_or_left_unmarked_yesterday_comes_before_anything_new(site, owner):
    for question, score in ("q01", 3), ("q09", 1), ("q12", None):
        answered(site, owner, question, score, days_ago=1)
    assert todays_questions(owner) == ["q09", "q12", "q02", "q03", "q04"]


def test_a_day_turns_at_the_browsers_midnight(site, owner, monkeypatch):
    noon = datetime.combine(in_days(0), time(12), UTC)
    monkeypatch.setattr("app.plan.material.now", lambda: noon)
    answered(site, owner, "q09", 0, at=noon - timedelta(hours=13))
    assert "q09" not in todays_questions(owner)
    owner.cookies["viva_zone"] = "UTC"
    assert "q09" in todays_questions(owner)


def test_going_on_follows_todays_list_and_ends_at_home(site, owner):
    answered(site, owner, "q09", 0, days_ago=1)
    answered(site, owner, "q02", 3)
    page = owner.get("/plan/next")
    for question in "q09", "q01", "q03":
        assert DECK.question(question).title.en in page.text
        page = owner.post(f"{page.url.path}/next")
    assert page.url.path == "/"


def test_another_decks_reviews_fall_due_below_the_interview(site, owner, outsider):
    deck = own_deck(site, owner)
    answered(site, owner, "q05", 0, days_ago=1, deck=deck)
    answered(site, owner, "q06", 3, days_ago=1, deck=deck)
    answered(site, owner, "q07", 0, days_ago=1, deck=deck, kind="gate")
    assert "1 due" in section(owner, "other-reviews")
    assert todays_questions(owner) == ["q01", "q02", "q03"]
    assert DECK.question("q05").title.en in owner.get(f"/plan/next?deck={deck.id}").text
    assert outsider.get(f"/plan/next?deck={deck.id}").status_code == 404

    answered(site, owner, "q05", 0, deck=deck)
    assert section(owner, "other-reviews") == ""


def test_nothing_is_both_planned_and_left_out(site, owner):
    make_plan(owner, 5)
    answered(site, owner, "q02", 2)
    planned, left_out = (words(section(owner, name, "/plan")) for name in ("days", "left-out"))
    titles = [words(each.title.en) for each in exercises().values()]
    assert [title for title in titles if title in left_out]
    assert [title for title in titles if title in left_out and title in planned] == []
