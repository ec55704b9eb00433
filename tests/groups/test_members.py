"""Telling members apart, hearing from them, and removing them."""

import re
import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlmodel import select

from app.accounts.models import User
from app.groups.models import Assignment
from app.interviews.models import Mock
from app.resources import ROOT
from app.site import Site
from app.storage.backups import restore
from tests.groups.club import words
from tests.interviews.mocks import Sitting
from tests.postgres import on_both_databases


def test_two_members_of_one_name_are_told_apart_by_their_user_names(club):
    with club.site.sessions.begin() as session:
        session.get(User, club.ren.user.id).name = "Aoi"
    assert re.search(r"Teacher [^(]* Aoi \(aoi\) .* Aoi \(ren\)", words(club.teacher.get(club.page), "heat-map"))
    shared = club.share(club.aoi, club.answer(club.aoi, "q01"))
    club.ren.post(f"{shared}/marks", data={"revision": 0})
    page = club.ren.post(f"{shared}/comments", data={"text": "Good"})
    assert "Aoi (aoi)" in words(page, "given")
    assert "Marked by Aoi (ren)" in words(page, "points")
    assert "Aoi (ren)" in words(page, "comments")
    for table in f"members/{club.aoi.user.id}", "scores.csv":
        assert "Marked by Aoi (ren)" in club.teacher.get(f"{club.page}/{table}").text


@on_both_databases
def test_the_author_is_told_of_comments_until_they_have_read_them(club):
    shared = club.share(club.aoi, club.answer(club.aoi, "q01"))
    for text in "Good", "Clear":
        club.ren.post(f"{shared}/comments", data={"text": text})
    for page in "/", club.page, f"{club.page}/answers":
        assert "2 new comments" in words(club.aoi.get(page), "new-comments")
    assert words(club.teacher.get(club.page), "new-comments") is None
    club.aoi.post(f"{shared}/comments", data={"text": "Thank you"})
    assert words(club.aoi.get(club.page), "new-comments") is None
    club.teacher.post(f"{shared}/comments", data={"text": "Agreed"})
    assert words(club.aoi.get(club.page), "new-comments").endswith("1 new comment")


def test_removing_a_member_says_what_will_be_lost_and_asks_first(club):
    club.aoi.post(club.share(club.aoi, club.answer(club.aoi, "q01")) + "/comments", data={"text": "Is it right?"})
    remove = f"{club.page}/members/{club.aoi.user.id}/delete"
    assert f'href="{remove}"' in club.teacher.get(f"{club.page}/members").text
    asked = words(club.teacher.get(remove), "confirm")
    assert ("shared answers (1)" in asked, "comments (1)" in asked, "decks" in asked) == (True, True, False)
    assert club.aoi.get(club.page).is_success


def book(club):
    console = club.ren.post("/mocks/new", data={"preset": "short", "mates": club.aoi.user.id})
    return Sitting(club.site, console.url.path.removesuffix("/console"), club.aoi, club.ren)


@on_both_databases
def test_a_removed_examiner_loses_a_running_mock_and_its_candidate_keeps_their_words_and_can_end_it(club):
    sitting = book(club).arrive()
    sitting.open()
    sitting.draft("My first words")
    sitting.console("clock", action="pause")
    club.teacher.post(f"{club.page}/members/{club.ren.user.id}/delete")
    assert club.ren.get(f"{sitting.url}/console/desk").status_code == 404
    assert sitting.mock.paused_at is None
    assert club.aoi.post(f"{sitting.url}/end").is_success
    assert (sitting.mock.stage, sitting.mock.latest.attempt.text) == ("ended", "My first words")


@pytest.mark.parametrize("ending", ["candidate leaves", "group is deleted", "someone else leaves"])
def test_a_booked_mock_keeps_its_examiner_only_while_they_share_a_group(club, ending):
    sitting = book(club)
    if ending == "candidate leaves":
        club.aoi.post(f"{club.page}/leave")
    elif ending == "group is deleted":
        club.teacher.post(f"{club.page}/delete")
    else:
        club.teacher.post(f"{club.page}/members/{club.aoi.user.id}/role", data={"role": "owner"})
        club.teacher.post(f"{club.page}/leave")
    assert club.ren.get(f"{sitting.url}/console").is_success == (ending == "someone else leaves")
    assert club.aoi.post(f"{sitting.url}/cancel").is_success


@on_both_databases
def test_an_upgrade_recovers_titles_and_dismisses_an_examiner_who_had_left(settings, tmp_path):
    backup = shutil.copy(ROOT / "tests/releases/0.1.0/backup.db", tmp_path / "old.db")
    with closing(sqlite3.connect(backup)) as old, old:
        student, question = old.execute("SELECT user_id, question FROM attempt WHERE state = 'answered'").fetchone()
        old.execute("UPDATE attempt SET deck = 'deleted' WHERE question = ?", [question])
        old.execute(
            "UPDATE assignment SET deck = 'deleted', questions = ?, created_at = '2020-01-01 00:00:00.000000'",
            [f'["{question}", "unanswered"]'],
        )
        old.execute("UPDATE mock SET released_at = NULL, join_code = NULL")
        assert old.execute("SELECT count(examiner_id) FROM mock").fetchone()[0]
        old.execute("UPDATE mock SET examiner_id = 'left'")
        old.execute("CREATE TEMP TABLE one AS SELECT * FROM user WHERE id = ?", [student])
        old.execute("UPDATE one SET id = 'left', login = 'left'")
        old.execute("INSERT INTO user SELECT * FROM one")
    restore(settings, backup, replace=True)
    site = Site(settings)
    with site.sessions() as session:
        assert {tuple(each.titles) for each in session.exec(select(Assignment))} == {(question,)}
        assert set(session.exec(select(Mock.examiner_id))) == {None}
    site.engine.dispose()
