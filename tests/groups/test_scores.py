import re

import pytest
from sqlalchemy import event

from app.bank.decks import built_in_decks
from tests.groups.club import answer, table, words
from tests.postgres import on_both_databases
from tests.practice.doubts import ONE_DOUBT, graded, reply


@on_both_databases
def test_the_heat_map_takes_the_latest_answers_and_keeps_self_marks_apart(club):
    club.answer(club.aoi, "q01", ("local", 0), days_ago=1)
    club.answer(club.aoi, "q01", ("local", 1), ("self", 3))
    club.answer(club.aoi, "q02", ("examiner", 0), ("examiner", 2), ("claude", 3))
    club.answer(club.ren, "q01", ("self", 2))

    by_others = words(club.ren.get(club.page), "heat-map")
    assert "Aoi 1.5 people 1 automatic 1 – No marks" in by_others
    assert "Ren – No marks" in by_others
    own = words(club.ren.get(club.page, params={"marks": "own"}), "heat-map")
    assert ("Aoi 3.0 self 1" in own, "Everyone 2.5 self 2" in own) == (True, True)

    in_detail = club.ren.get(f"{club.page}/members/{club.aoi.user.id}").text
    assert re.findall(r'(\d) of 3</span>\s*<span class="muted">([^<]+)', in_detail) == [
        ("1", "Marked automatically"),
        ("3", "Self-marked"),
        ("2", "Marked by Teacher"),
    ]
    assert "My private words" not in in_detail


@pytest.mark.parametrize(
    "fields", [{"withheld": True}, {"kind": "probe"}, {"part": 1}, {"state": "draft"}, {"deck": "private"}], ids=str
)
def test_some_answers_never_show(club, fields):
    club.answer(club.aoi, "q01", ("local", 1), days_ago=1)
    club.answer(club.aoi, "q01", ("local", 3), **fields)
    page = club.ren.get(club.page)
    assert "Aoi 1.0 automatic 1" in words(page, "heat-map")
    assert words(page, "trends") is None


def test_a_mark_of_words_since_corrected_does_not_count(club):
    club.answer(club.aoi, "q01", ("local", 3), revision=1)
    assert "Aoi – No marks" in words(club.ren.get(club.page), "heat-map")


@pytest.mark.parametrize("action", ["score-sharing", "leave"])
def test_scores_can_be_withdrawn(club, action):
    for _ in range(2):
        club.answer(club.aoi, "q01", ("local", 1))
    club.aoi.post(f"{club.page}/{action}")
    for page in club.page, f"{club.page}/scores.csv":
        assert ("Ren" in club.teacher.get(page).text, "Aoi" in club.teacher.get(page).text) == (True, False)
    assert club.teacher.get(f"{club.page}/members/{club.aoi.user.id}").status_code == 404


def test_the_weakest_questions_are_those_that_most_have_not_passed(club):
    for question, scores in {"q01": (0, 3), "q02": (1, 1), "q03": (2, 3)}.items():
        for client, score in zip((club.aoi, club.ren), scores, strict=True):
            club.answer(client, question, ("local", score))
    weakest = words(club.aoi.get(club.page), "weakest")
    assert re.findall(r"(Q\d+).*?(\d of \d) people", weakest) == [("Q2", "0 of 2"), ("Q1", "1 of 2")]


@on_both_databases
def test_a_trend_follows_the_last_thirty_answers(club):
    for days_ago in range(40):
        club.answer(club.aoi, "q01", ("local", 3 if days_ago < 5 else 1 if days_ago < 30 else 0), days_ago=days_ago)
    page = club.aoi.get(club.page)
    assert re.search(r"Aoi 1.0 → 3.0 .* automatic 30", words(page, "trends"))
    points = re.search(r'<polyline points="([^"]+)', page.text)[1].split()
    assert (points[0], points[-1]) == ("12.0,44.0", "196.0,4.0")


def test_the_ranking_is_optional_shares_places_and_ignores_self_marks(club):
    club.answer(club.aoi, "q01", ("local", 2))
    club.answer(club.ren, "q02", ("local", 3))
    club.answer(club.teacher, "q01", ("local", 0), ("self", 3))
    assert words(club.aoi.get(club.page), "ranking") is None
    page = club.teacher.post(f"{club.page}/settings", data={"name": "Club", "shows_ranking": "true"})
    assert re.findall(r"(\d) (\w+) automatic", words(page, "ranking")) == [("1", "Aoi"), ("1", "Ren")]
    assert words(club.aoi.get(club.page, params={"marks": "own"}), "ranking") is None


@pytest.mark.parametrize("name", ["=1+1", "+81", "-5", "@all", "＝1＋1"])
def test_the_csv_opens_in_japanese_excel_and_a_name_stays_text(club, name):
    club.aoi.post("/settings/name", data={"name": name})
    club.answer(club.aoi, "q01", ("examiner", 1), ("self", 3))
    response = club.teacher.get(f"{club.page}/scores.csv", headers={"accept-language": "ja"})
    assert response.content.startswith("\ufeff名前,".encode())
    assert response.content.endswith(b"\r\n")
    [row] = [row for row in table(response) if row["結果"]]
    assert [row[key] for key in ("名前", "ID", "結果", "採点者", "自己採点")] == [
        f"'{name}",
        "q01",
        "1",
        "Teacher さんの採点",
        "3",
    ]


def test_the_database_does_no_more_work_for_a_longer_history(club):
    """Counts the steps of SQLite's own machine, which do not depend on the computer's speed."""
    queries, steps = [], []

    @event.listens_for(club.site.engine, "before_cursor_execute", named=True)
    def count(cursor, **_):
        queries.append(1)
        cursor.connection.set_progress_handler(lambda: steps.append(1), 10)

    def work_after(rounds):
        with club.site.sessions.begin() as session:
            for question in built_in_decks()["interview"].questions * rounds:
                session.add(answer(club.aoi.user.id, question.id, ("local", 2)))
                session.add(answer(club.ren.user.id, question.id, ("local", 2), deck="another"))
        queries.clear()
        steps.clear()
        assert "Aoi 2.0" in words(club.aoi.get(club.page), "heat-map")
        return len(queries), len(steps)

    queries_before, steps_before = work_after(2)
    assert work_after(18) == (queries_before, pytest.approx(steps_before, rel=0.05))


def test_only_mocks_between_members_are_listed_and_only_their_two_people_get_a_link(club):
    club.aoi.post("/mocks/new", data={"preset": "short", "mates": club.ren.user.id, "guests": "A guest"})
    club.teacher.post("/mocks", data={"preset": "short"})
    listed = words(club.teacher.get(club.page), "mocks")
    assert (listed.count("Examiner:"), "Ren Examiner: Aoi" in listed) == (1, True)
    pages = [client.get(club.page).text for client in (club.aoi, club.ren, club.teacher)]
    assert [re.findall(r'"entry" href="/mocks/\w+(\S*)"', page) for page in pages] == [["/console"], [""], []]
    club.ren.post(f"{club.page}/leave")
    assert "None is booked" in words(club.teacher.get(club.page), "mocks")


@on_both_databases
def test_an_unsettled_answer_is_no_score_until_it_is_settled(site, club):
    club.answer(club.aoi, "q08", ("local", 3), days_ago=1)
    path = graded(site, club.aoi, **ONE_DOUBT)
    assert "3.0 automatic 1" in words(club.ren.get(club.page), "heat-map")
    shared = club.aoi.post(f"{club.page}/answers", data={"attempt_id": path.rpartition("/")[2]})
    assert "Model answer" not in shared.text
    assert "Key points Waiting to be settled" in words(club.ren.get(shared.url), "points")

    reply(site, club.aoi, path, "HTTP does.", remote={"status": "covered", "quote": "HTTP"})
    assert "2.0 automatic 1" in words(club.ren.get(club.page), "heat-map")
    assert 'data-points="2">HTTP</mark> does.' in club.ren.get(shared.url).text
