import re
from datetime import timedelta

import pytest

from app.bank.decks import built_in_decks
from app.db import now
from app.grading.grade import PointMark
from app.language import Text
from tests.groups.club import answer, words
from tests.interviews.mocks import Sitting
from tests.plan.past import in_days


@pytest.fixture(autouse=True)
def _summaries_are_never_kept(monkeypatch):
    monkeypatch.setattr("app.groups.progress._KEPT_FOR_EACH_MEMBER", timedelta(0))


def agree(club, *clients):
    for client in clients:
        client.post(f"{club.page}/progress-sharing", data={"shares_progress": "true"})


def shown(club, section="who-is-ready"):
    return words(club.teacher.post(f"{club.page}/progress"), section)


def test_sharing_scores_shows_no_progress_until_the_member_agrees_anew(club):
    assert words(club.aoi.get(club.page), "progress-consent")
    assert "Nobody shares" in shown(club)
    club.ren.post(f"{club.page}/progress-sharing")
    agree(club, club.aoi)
    assert [words(each.get(club.page), "progress-consent") for each in (club.aoi, club.ren)] == [None, None]
    assert ("Aoi" in shown(club), "Ren" in shown(club)) == (True, False)

    club.aoi.post(f"{club.page}/score-sharing")
    club.aoi.post(f"{club.page}/score-sharing", data={"shares_scores": "true"})
    assert "Aoi" not in words(club.teacher.get(club.page), "who-is-ready")
    assert words(club.aoi.get(club.page), "progress-consent")


def test_those_who_need_help_come_first(club):
    agree(club, club.teacher, club.aoi, club.ren)
    club.answer(club.teacher, "q01", ("local", 0), days_ago=9)
    for number in range(1, 12):
        club.answer(club.aoi, f"q{number:02}", ("local", 3), days_ago=1)
    club.ren.post("/plan/exam-date", data={"day": str(in_days(3))})
    Sitting.booked(club.site, club.teacher, club.ren, "full").arrive().report(verdict="fail")
    assert re.search(
        r"Ren The exam is near Did not pass the last mock Readiness 0% .* 3 days to go .* Not passed "
        r"Teacher No practice for a week .* Aoi Readiness 20% \+20 in a week Exam date No date yet",
        shown(club),
    )


def test_the_page_asks_again_until_every_summary_is_up_to_date(club, monkeypatch):
    monkeypatch.setattr("app.groups.progress._KEPT_FOR_EACH_MEMBER", timedelta(hours=1))
    monkeypatch.setattr("app.groups.progress._MAX_UPDATED_AT_ONCE", 2)
    agree(club, club.teacher, club.aoi, club.ren)
    pages = [club.teacher.get(club.page), *(club.teacher.post(f"{club.page}/progress") for _ in range(2))]
    assert [(page.text.count("member-progress"), 'hx-trigger="load"' in page.text) for page in pages] == [
        (0, True),
        (2, True),
        (3, False),
    ]
    monkeypatch.setattr("app.groups.progress.now", lambda: now() + timedelta(hours=4))
    assert 'hx-trigger="load"' in club.teacher.get(club.page).text


def test_misconceptions_are_counted_by_member_until_they_are_put_right(club):
    def hold(client, question, days_ago=1):
        attempt = answer(client.user.id, question, ("local", 0), days_ago=days_ago)
        attempt.marks[0].points = [PointMark(id=attempt.asked.points[0].id, status="contradicted", misconception=0)]
        with club.site.sessions.begin() as session:
            session.add(attempt)

    agree(club, club.aoi, club.ren)
    for client in club.aoi, club.ren, club.teacher:
        hold(client, "q18")
    hold(club.aoi, "q18", days_ago=2)
    hold(club.aoi, "q04")
    agenda = shown(club, "misconceptions")
    assert re.search(r"Q18 .* 2 people .* Q4 .* 1 person", agenda)
    assert built_in_decks()["interview"].question("q04").misconceptions[0].claim.en[:12] in agenda
    assert "Aoi" not in agenda
    club.answer(club.aoi, "q04", ("local", 3))
    assert "Q4" not in shown(club, "misconceptions")


def test_an_import_cannot_put_its_own_words_on_the_agenda(club):
    agree(club, club.aoi)
    genuine, forged = (answer(club.aoi.user.id, question, ("local", 0)) for question in ("q18", "q04"))
    made_up = forged.asked.misconceptions[0].model_copy(update={"claim": Text(en="Made up")})
    forged.asked = forged.asked.model_copy(update={"misconceptions": (made_up,)})
    with club.site.sessions.begin() as session:
        for attempt in genuine, forged:
            attempt.imported = True
            point = PointMark(id=attempt.asked.points[0].id, status="contradicted", misconception=0)
            attempt.marks[0].points = [point]
            session.add(attempt)
    agenda = shown(club, "misconceptions")
    assert "Q18" in agenda
    assert "Made up" not in agenda
