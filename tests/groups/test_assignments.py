from datetime import UTC, datetime, timedelta

import pytest
from sqlmodel import select

from app.bank.decks import built_in_decks
from app.db import now
from app.decks.models import DeckShare, Rewording, StoredDeck
from app.groups.models import Assignment
from app.workbench.checks.models import Check
from app.workbench.exercises.catalogue import exercises
from app.workbench.exercises.models import Run, StepTry
from app.workbench.projects.models import Project
from tests.groups.club import table, words
from tests.postgres import on_both_databases

QUESTIONS = {"deck": "interview", "questions": ["q02", "q01"]}
EXERCISE = exercises()["module-1"]
WORK = [step for step in EXERCISE.steps if not step.explain]


def assign(club, **form):
    due = f"{now() + timedelta(days=2):%Y-%m-%d}"
    return club.teacher.post(f"{club.page}/assignments", data={"title": "Week 1", "due": due} | form)


@on_both_databases
def test_the_first_answers_after_it_was_set_are_compared(club):
    club.answer(club.aoi, "q01", ("local", 0), days_ago=1)
    page = assign(club, **QUESTIONS).url.path
    club.answer(club.aoi, "q01", ("local", 1), ("self", 2))
    club.answer(club.aoi, "q01", ("local", 3))
    club.answer(club.ren, "q01", ("local", 3), withheld=True)
    club.answer(club.ren, "q02", ("examiner", 2), days_ago=-5)

    compared = words(club.ren.get(page), "first-attempts")
    assert "Aoi 1 of 3 Marked automatically Not tried yet Ren Not tried yet 2 of 3 Marked by Teacher Late" in compared
    assert "Aoi 2 of 3 Self-marked" in words(club.ren.get(page, params={"marks": "own"}), "first-attempts")
    rows = [row for row in table(club.teacher.get(f"{page}/results.csv")) if row["Result"]]
    assert [[row[key] for key in ("Name", "ID", "Result", "Self-marked", "Late")] for row in rows] == [
        ["Aoi", "q01", "1", "2", ""],
        ["Ren", "q02", "2", "", "Yes"],
    ]
    assert "Week 1" in words(club.ren.get(club.page), "due")


def test_an_assigned_question_leads_back_to_its_assignment(club):
    page = assign(club, **QUESTIONS).url.path
    assert f'href="{page}/questions/q02"' in club.aoi.get(page).text
    draft = club.aoi.get(f"{page}/questions/q02").url.path
    assert club.aoi.post(f"{draft}/next").url.path == page


def test_someone_who_shares_no_scores_sees_their_own_progress_and_is_not_listed(club):
    page = assign(club, **QUESTIONS).url.path
    club.aoi.post(f"{club.page}/score-sharing")
    club.answer(club.aoi, "q01", ("local", 1))
    assert "Attempted" in words(club.aoi.get(page), "to-do")
    assert "Aoi" not in club.teacher.get(page).text + club.teacher.get(f"{page}/results.csv").text


@on_both_databases
def test_a_task_is_compared_by_its_first_check(club):
    page = assign(club, build="task:add").url.path
    checks = [(club.aoi, "add", None), (club.aoi, "add", "proved"), (club.teacher, "greet", "proved")]
    with club.site.sessions.begin() as session:
        for client, task, verdict in [*checks, (club.ren, "add", "failed"), (club.ren, "add", "proved")]:
            how = {"subject": "server", "transport": "stdio", "confined": True}
            session.add(Check(user_id=client.user.id, task=task, verdict=verdict, **how))
    assert "Teacher Not tried yet Aoi Proved at the first check Shown by checks Ren Proved at a later check" in words(
        club.aoi.get(page), "first-attempts"
    )


def start_run(club, client):
    with club.site.sessions.begin() as session:
        session.add(project := Project(user_id=client.user.id, title=EXERCISE.title))
        session.flush()
        session.add(run := Run(user_id=client.user.id, exercise=EXERCISE.id, project_id=project.id, help="task"))
    return run


def pass_steps(club, run, steps):
    with club.site.sessions.begin() as session:
        session.add_all(StepTry(run_id=run.id, step=step.id, final=False, outcomes=[]) for step in steps)


@on_both_databases
def test_an_exercise_is_compared_by_the_first_run_worked_on_since_it_was_set(club):
    begun = start_run(club, club.aoi)
    pass_steps(club, begun, WORK[:1])
    pass_steps(club, start_run(club, club.teacher), WORK)
    page = assign(club, build=f"exercise:{EXERCISE.id}").url.path
    pass_steps(club, begun, WORK[1:2])
    start_run(club, club.ren)
    assert "Teacher Not tried yet Aoi 2 of 5 steps passed Shown by checks Ren Not tried yet" in words(
        club.aoi.get(page), "first-attempts"
    )
    assert words(club.aoi.get(page), "to-do").endswith("2 of 5 steps passed")
    assert words(club.ren.get(page), "to-do").endswith("Do it now")

    pass_steps(club, start_run(club, club.aoi), WORK)
    assert "Aoi 2 of 5 steps passed, and all in a later run" in words(club.aoi.get(page), "first-attempts")
    assert words(club.aoi.get(page), "to-do").endswith("Completed")


@on_both_databases
def test_a_result_says_that_the_lesson_was_read_first(club):
    page = assign(club, **QUESTIONS).url.path
    club.answer(club.ren, "q01", ("local", 3))
    for client in club.aoi, club.ren:
        client.post(client.get(f"{page}/questions/q01").url.path + "/teach")
    club.answer(club.aoi, "q01", ("local", 3))
    compared = words(club.teacher.get(page), "first-attempts")
    assert "Aoi 3 of 3 Marked automatically Read the lesson first Not tried yet" in compared
    rows = [row for row in table(club.teacher.get(f"{page}/results.csv")) if row["Result"]]
    assert {row["Name"]: row["Read the lesson first"] for row in rows} == {"Aoi": "Yes", "Ren": ""}


def share_deck(club):
    with club.site.sessions.begin() as session:
        session.add(stored := StoredDeck(owner_id=club.ren.user.id, content=built_in_decks()["interview"]))
        session.flush()
        session.add(DeckShare(deck_id=stored.id, group_id=club.id, owner_id=club.ren.user.id))
    return stored


def test_results_outlive_a_rewording_and_later_answers_say_so(club):
    stored = share_deck(club)
    page = assign(club, deck=stored.id, questions="q01").url.path
    club.answer(club.aoi, "q01", ("local", 3), deck=stored.id)
    with club.site.sessions.begin() as session:
        session.add(Rewording(deck_id=stored.id, question="q01", at=now()))
    club.answer(club.ren, "q01", ("local", 1), deck=stored.id)
    assert "Aoi 3 of 3 Marked automatically Ren 1 of 3 Marked automatically Answered after rewording" in words(
        club.aoi.get(page), "first-attempts"
    )
    rows = table(club.teacher.get(f"{page}/results.csv"))
    assert [row["Answered after rewording"] for row in rows] == ["", "", "Yes"]


@pytest.mark.parametrize("loss", ["deck", "question", "sharer"])
def test_results_outlive_their(club, loss):
    stored = share_deck(club)
    deck = stored.content
    page = assign(club, **QUESTIONS | {"deck": stored.id}).url.path
    club.answer(club.aoi, "q01", ("local", 3), deck=stored.id)
    if loss == "deck":
        club.ren.post(f"{stored.page}/delete")
    elif loss == "sharer":
        club.ren.post(f"{club.page}/leave")
    else:
        with club.site.sessions.begin() as session:
            session.get(StoredDeck, stored.id).content = deck.model_copy(update={"questions": deck.questions[1:]})

    shown = club.aoi.get(page)
    assert "Aoi 3 of 3" in words(shown, "first-attempts")
    assert "cannot be answered now" in words(shown, "to-do")
    assert f"{page}/questions/q01" not in shown.text
    rows = [row for row in table(club.teacher.get(f"{page}/results.csv")) if row["Name"] == "Aoi"]
    assert [(row["Question or task"], row["Result"]) for row in rows] == [
        (deck.question("q01").title.en, "3"),
        (deck.question("q02").title.en, ""),
    ]


def test_a_finished_assignment_shows_as_completed_wherever_it_is_listed(club):
    assign(club, **QUESTIONS)
    club.answer(club.aoi, "q01", ("local", 0))
    assert "Completed" not in words(club.aoi.get(club.page), "due")
    club.answer(club.aoi, "q02")
    assert "Week 1 Completed" in words(club.aoi.get(club.page), "due")
    assert "Week 1 Completed" in words(club.aoi.get("/"), "appointments")
    assert "Completed" in club.aoi.get(f"{club.page}/assignments").text
    assert "Completed" not in club.ren.get(f"{club.page}/assignments").text


def test_deleting_an_assignment_asks_first(club):
    page = assign(club, **QUESTIONS)
    delete = f"{page.url.path}/delete"
    assert f'href="{delete}"' in page.text
    assert "its CSV are deleted for good" in words(club.teacher.get(delete), "confirm")
    assert club.aoi.get(page.url.path).is_success
    assert "No assignments yet" in club.teacher.post(delete).text


def test_a_day_ends_at_the_midnight_of_whoever_set_it(club):
    club.teacher.cookies["viva_zone"] = "America/Lima"
    page = assign(club, **QUESTIONS).url.path
    assert 'value="2999-01-01"' in club.teacher.post(f"{page}/due", data={"due": "2999-01-01"}).text
    with club.site.sessions() as session:
        assert session.exec(select(Assignment.due_at)).one() == datetime(2999, 1, 2, 4, 59, 59, tzinfo=UTC)


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"deck": "interview"}, "Tick at least one"),
        ({"deck": "private", "questions": "q01"}, "Tick at least one"),
        ({"build": "task:none"}, "Choose a task"),
        ({"build": "title:add"}, "Choose a task"),
        (QUESTIONS | {"due": "2020-01-01"}, "today or a later day"),
        (QUESTIONS | {"due": "9999-12-31"}, "today or a later day"),
        (QUESTIONS | {"title": " "}, "Enter a name"),
    ],
)
def test_a_bad_assignment_is_refused_with_its_cause(club, form, cause):
    assert cause in assign(club, **form).text
