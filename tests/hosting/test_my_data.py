import io
import json
from datetime import timedelta
from zipfile import ZipFile

import pytest
from sqlmodel import select, update

from app.accounts.models import Group, Membership, Role
from app.db import now
from app.hosting.deletion import delete_some_expired
from app.hosting.housekeeping import run_housekeeping
from app.hosting.ownership import export_rules, owning_keys
from app.language import Text
from app.practice.models import Recording
from app.workbench.projects.service import create_project
from tests.interviews.mocks import Sitting
from tests.postgres import on_both_databases
from tests.practice.uploads import chunks_of
from tests.running_viva import wait_until
from tests.storage.classroom import PRIVATE_NOTE, hold_class
from tests.storage.rows import SOURCE, every_row, practise

# They name no user, and hold nothing of any one user's.
NOBODYS = {"assignment", "quota", "sign_in_tries", "study_group"}
# They have rows only while a job runs or a terminal is open, or after one has.
LEFT_EMPTY = {"check_progress", "check_report", "project_lease", "sign_in_tries"}


def exported(client):
    return ZipFile(io.BytesIO(client.get("/my-data/export").content))


def rows_in(archive, table):
    return [json.loads(line) for line in archive.read(f"tables/{table}.jsonl").splitlines()]


def everything_in(archive):
    return b"".join(map(archive.read, archive.namelist()))


def reaches_user(table, keys_of):
    parents = {key.referred_table for key in keys_of(table)} - {table}
    return table.name == "user" or any(reaches_user(parent, keys_of) for parent in parents)


def test_every_table_is_exported_unless_it_says_otherwise():
    for table, rule in export_rules().items():
        assert set(rule.without) | set(rule.through or ()) <= set(table.columns.keys()), table.name
        assert reaches_user(table, owning_keys) != (rule.through == []), f"No export can reach {table.name}"


def test_deleting_a_user_reaches_every_table_and_nothing_holds_it_back():
    def cascading(table):
        return [key for key in table.foreign_key_constraints if key.ondelete == "CASCADE"]

    assert {table.name for table in export_rules() if not reaches_user(table, cascading)} == NOBODYS
    for table in export_rules():
        assert {key.ondelete for key in table.foreign_key_constraints} <= {"CASCADE", "SET NULL"}, table.name


@on_both_databases
def test_an_export_has_everything_of_mine_and_nothing_else(site, visit, outsider):
    me = visit("me", password_hash="secret-hash")
    _, recording = practise(site, me, "私の答え")
    practise(site, outsider, "another's words")
    archive = exported(me)

    recording_id = recording.rpartition("/")[2]
    assert archive.read(f"audio/as-recorded/{recording_id}.webm") == b"".join(chunks_of("neg1"))
    assert archive.read(f"audio/{recording_id}.mp3") == me.get(f"{recording}/audio").content
    assert [row["typed"] for row in rows_in(archive, "attempt")] == ["私の答え"]
    files = {row["path"]: archive.read(row["content"]) for row in rows_in(archive, "project_file")}
    assert files == {"src/server.py": SOURCE, "logo.bin": bytes(range(256))}
    counts = json.loads(archive.read("export.json"))["rows"]
    assert counts == {name: len(rows) // 2 for name, rows in every_row(site).items() if name in counts}
    for private in "another's words", outsider.user.id, "secret-hash":
        assert private.encode() not in everything_in(archive)


@pytest.mark.slow
@on_both_databases
def test_every_row_of_a_class_is_in_an_export_and_goes_with_its_people(site, visit):
    teacher, student = visit("teacher", is_owner=True), visit("student")
    hold_class(site, teacher, student)
    teacher.post("/mocks/new", data={"preset": "short", "guests": "Never came", "set_name": "June"})
    student.post("/plan", data={"day": f"{now() + timedelta(7):%Y-%m-%d}", "minutes_a_day": 30, "language": "python"})
    archives = exported(teacher), exported(student)
    rows = every_row(site)
    for table in json.loads(archives[0].read("export.json"))["rows"]:
        lines = {line for archive in archives for line in archive.read(f"tables/{table}.jsonl").splitlines()}
        assert len(lines) == len(rows[table]), table
    assert {table for table in rows if not rows[table]} == LEFT_EMPTY
    assert [PRIVATE_NOTE.encode() in everything_in(archive) for archive in archives] == [True, False]

    teacher.post("/my-data/delete", data={"name": "teacher"})
    assert len(rows_in(exported(student), "mock")) == 1
    student.post("/my-data/delete", data={"name": "student"})
    # The owner's new, empty account.
    assert {table for table, left in every_row(site).items() if left} == {"quota", "token", "user"}


def test_an_export_withholds_what_the_mock_withholds_until_its_report(site, owner, stranger):
    sitting = Sitting.booked(site, owner, stranger).arrive()
    item = sitting.open()
    sitting.answer("My words")
    for _ in "sent", "sent again":
        sitting.console(f"items/{item.id}/points/{item.asked.points[0].id}", status="covered")
    sitting.console("note", text=PRIVATE_NOTE)
    mock = sitting.mock
    secrets = [PRIVATE_NOTE, mock.join_code, mock.guest_key]

    archive = exported(stranger)
    assert [(row["typed"], list(row["asked"])) for row in rows_in(archive, "attempt")] == [("My words", ["prompt"])]
    assert rows_in(archive, "mark") == []
    unasked = [each.asked.prompt.en for each in mock.coming]
    assert [secret for secret in secrets + unasked if secret.encode() in everything_in(archive)] == []

    sitting.report()
    archive = exported(stranger)
    assert [row["source"] for row in rows_in(archive, "mark")] == ["examiner"]
    assert rows_in(archive, "attempt")[0]["asked"]["answer"]["en"] == item.asked.answer.en
    assert [secret for secret in secrets if secret.encode() in everything_in(archive)] == []


def test_a_guest_is_led_to_their_data_and_can_delete_it(site, owner, stranger):
    sitting = Sitting.booked(site, owner, stranger).arrive()
    assert 'href="/my-data"' in stranger.get(sitting.url).text
    assert "has been deleted" in stranger.post("/my-data/delete", data={"name": sitting.mock.candidate_name}).text


def test_no_file_name_leads_out_of_the_export(site, owner):
    with site.sessions.begin() as session:
        project = create_project(session, owner.user, Text(en="x"), files={"..\\..\\a": b"", "../b": b""})
    names = [name for name in exported(owner).namelist() if name.startswith("files/")]
    assert sorted(names) == [f"files/project_file/{project.id}/{name}" for name in ("..%5C..%5Ca", "b")]


@on_both_databases
def test_deleting_my_account_leaves_no_row_of_mine_and_every_row_of_others(site, visit, outsider):
    practise(site, outsider)
    with site.sessions.begin() as session:
        session.add(group := Group(name="Class"))
        session.flush()
        session.add(Membership(group_id=group.id, user_id=outsider.user.id, role=Role.OWNER))
    before = every_row(site)
    me = visit("me")
    practise(site, me)
    with site.sessions.begin() as session:
        session.exec(update(Membership).values(role=Role.MEMBER))
        session.add(Membership(group_id=group.id, user_id=me.user.id, role=Role.OWNER))

    assert "Nothing was deleted" in me.post("/my-data/delete", data={"name": "you"}).text
    assert "has been deleted" in me.post("/my-data/delete", data={"name": " ＭＥ"}).text
    assert every_row(site) == before
    assert me.get("/history").status_code == 401


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_deleted_words_stay_in_none_of_sqlites_files(site, outsider):
    def is_on_disk():
        return any(b"Forget me" in file.read_bytes() for file in site.settings.data_dir.glob("viva.db*"))

    attempt = outsider.get("/practice/interview/q18").url.path
    outsider.post(f"{attempt}/answer", data={"typed": "Forget me"})
    assert is_on_disk()
    outsider.post("/my-data/delete", data={"name": "outsider"})
    with run_housekeeping(site):
        wait_until(lambda: not is_on_disk(), 30)


def test_the_owner_who_deletes_everything_still_runs_the_site(site, owner):
    attempt, _ = practise(site, owner)
    assert "Your data has been deleted" in owner.post("/my-data/delete", data={"name": "owner"}).text
    assert (owner.get(attempt).status_code, owner.get("/status").status_code) == (404, 200)


@on_both_databases
def test_deleting_my_audio_keeps_my_words_and_other_peoples_audio(site, owner, outsider):
    attempt, recording = practise(site, owner, "My words")
    _, theirs = practise(site, outsider)
    assert "about 1 MB" in owner.get("/my-data").text
    assert "No audio of yours" in owner.post("/my-data/delete-audio", data={"understood": "true"}).text

    page = owner.get(attempt).text
    assert "The audio has been deleted" in page
    assert "My words" in page
    assert not owner.get(f"{recording}/audio").content
    assert outsider.get(f"{theirs}/audio").content
    assert not [name for name in exported(owner).namelist() if name.startswith("audio/")]


@on_both_databases
def test_audio_goes_when_it_is_older_than_the_owner_allows(site, owner, outsider):
    def tidy():
        with site.sessions.begin() as session:
            while delete_some_expired(session):
                pass
            return set(session.exec(select(Recording.id).where(Recording.audio_deleted)))

    old, recent = (practise(site, client)[1].rpartition("/")[2] for client in (owner, outsider))
    with site.sessions.begin() as session:
        session.get_one(Recording, old).created_at = now() - timedelta(days=31)
        session.get_one(Recording, recent).created_at = now() - timedelta(days=29)
    assert tidy() == set()
    owner.post("/status/quotas", data={"audio_days": "30"})
    assert tidy() == {old}
    rows = every_row(site)
    assert {row[0] for row in rows["audio_chunk"] + rows["playback"]} == {recent}
