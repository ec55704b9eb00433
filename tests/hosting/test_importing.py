"""Work moves with the person. One site stands for several, since an import knows only its own user."""

import json
import re
from datetime import UTC, timedelta
from pathlib import Path

import pytest
from sqlmodel import select

from app.db import now
from app.groups.first_attempts import compare
from app.groups.models import Assignment
from app.groups.overview import Tally
from app.groups.scores import latest_answers
from app.hosting.importing.archive import table_of
from app.hosting.importing.selection import RECORDS
from app.hosting.ownership import export_rules, owning_keys
from app.interviews.models import Turn
from app.livecheck.report.schema import Report
from app.plan.material import material_of
from app.plan.readiness import readiness_of
from app.practice.models import Source
from app.practice.service import select_attempts
from app.workbench.checks.models import Check, CheckReport
from app.workbench.checks.service import proved_tasks
from app.workbench.evidence import timeline
from app.workbench.evidence.moments import Checked
from app.workbench.projects.models import Project
from app.workbench.projects.service import save_files, saved_files
from tests.hosting.exports import bring_in, edited, export_of, files_in, rows_in, zipped
from tests.interviews.mocks import Sitting
from tests.postgres import on_both_databases
from tests.storage.rows import every_row, practise

RELEASES = sorted((Path(__file__).parents[1] / "releases").glob("*/export.zip"))
IMPORTED_AFTERWARDS = {"project_file", "timeline", "timeline_entry", "audio_chunk", "playback"}
NOT_IMPORTED = {
    *("membership", "share", "comment", "deck_share", "mock_note"),  # They belong with other people.
    *("exam_date", "study_choices", "mock_set"),  # Settings.
    *("check_progress", "project_lease", "sheet_upload", "lab_run"),  # They last only until the next one.
}


def answers_of(site, client):
    with site.sessions() as session:
        return session.exec(select_attempts().filter_by(user_id=client.user.id)).all()


def test_every_exported_table_is_imported_or_known_not_to_be():
    exported = {table.name for table in export_rules() if owning_keys(table)}
    assert exported == {table_of(model).name for model in RECORDS} | IMPORTED_AFTERWARDS | NOT_IMPORTED


def test_each_table_comes_after_those_that_it_refers_to():
    order = [table_of(model) for model in RECORDS]
    for place, table in enumerate(order):
        assert not {key.referred_table for key in table.foreign_key_constraints} & set(order[place + 1 :]), table.name


@pytest.mark.slow
@on_both_databases
@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.parent.name)
def test_a_released_export_comes_in_once_labelled_and_every_page_of_it_opens(site, outsider, release):
    export = release.read_bytes()
    added = bring_in(outsider, export)
    assert added.keys() >= {"answers", "marks", "recordings", "checks", "mocks", "projects", "decks"}
    assert added["answers"] == sum(row["state"] != "draft" for row in rows_in(export, "attempt"))
    before = every_row(site)
    assert bring_in(outsider, export).keys() <= {"unfinished"}
    assert every_row(site) == before

    again = export_of(outsider)
    assert sorted(data for name, data in files_in(again).items() if name.startswith("audio/")) == sorted(
        data for name, data in files_in(export).items() if name.startswith("audio/")
    )
    labelled = {"attempt": "/attempts/{}", "live_check": "/checks/{}", "mock": "/mocks/{}/report"}
    for table, page in (labelled | {"project": "/workbench/{}/evidence"}).items():
        for row in rows_in(again, table):
            assert 'class="badge imported"' in outsider.get(page.format(row["id"])).raise_for_status().text, page
    report = outsider.get(f"/mocks/{rows_in(again, 'mock')[0]['id']}/report").text
    assert "Imported: Marked by teacher" in report
    assert "落ち着いて話せていました。" in report
    assert "badge imported" in outsider.get(f"/mocks/{rows_in(again, 'mock')[0]['id']}/report/file").text
    others = [f"/course/quizzes/{rows_in(again, 'quiz')[0]['id']}", f"/decks/{rows_in(again, 'stored_deck')[0]['id']}"]
    for page in "/", "/history", "/plan", "/mocks", "/workbench", "/exercises", "/course", *others:
        outsider.get(page).raise_for_status()


def test_a_later_export_adds_only_what_is_new_and_work_that_comes_home_is_known(site, visit):
    laptop, group, third = visit("laptop"), visit("group"), visit("third")
    first, _ = practise(site, laptop, "First words")
    with site.sessions.begin() as session:
        for answer in session.exec(select_attempts()):
            answer.recordings[0].state = "transcribed"
    assert bring_in(group, export_of(laptop)) == {"answers": 1, "marks": 1, "recordings": 1, "projects": 1}

    point = answers_of(site, laptop)[0].asked.points[0].id
    laptop.post(f"{first}/marks", data={"covered": point}).raise_for_status()
    laptop.post(f"{first}/correction", data={"text": "Corrected words"}).raise_for_status()
    laptop.post(f"{laptop.get('/practice/interview/q04').url.path}/answer", data={"typed": "Second words"})
    with site.sessions.begin() as session:
        project = session.exec(select(Project).filter_by(user_id=laptop.user.id)).one()
        changes = save_files(session, project.id, saved_files(session, project.id), {"later.py": b"1"})
        timeline.append_now(session, project.id, changes)
    assert bring_in(group, export_of(laptop)) == {"answers": 1, "marks": 2, "projects": 1}
    copy = next(answer for answer in answers_of(site, group) if answer.question == "q18")
    assert (copy.text, copy.mark.by_point[point].status) == ("Corrected words", "covered")
    assert [row["path"] for row in rows_in(export_of(group), "project_file")] == ["later.py"]

    bring_in(third, export_of(group))
    for there, here in (group, laptop), (third, laptop), (third, group), (laptop, third), (laptop, laptop):
        assert bring_in(here, export_of(there)) == {}


def test_what_was_changed_here_is_never_overwritten(site, visit):
    laptop, group = visit("laptop"), visit("group")
    original, _ = practise(site, laptop)

    def heard():
        return edited(export_of(laptop), recording={"state": "transcribed"})

    bring_in(group, heard())
    copy = f"/attempts/{answers_of(site, group)[0].id}"
    for client, attempt, versions in (group, copy, ["Here"]), (laptop, original, ["There", "There again"]):
        for text in versions:
            client.post(f"{attempt}/correction", data={"text": text}).raise_for_status()
            with site.sessions.begin() as session:
                project = session.exec(select(Project).filter_by(user_id=client.user.id)).one()
                timeline.append_now(session, project.id, save_files(session, project.id, {}, {text: b"1"}))
    assert bring_in(group, heard()) == {}
    assert answers_of(site, group)[0].text == "Here"
    assert "Here" in [row["path"] for row in rows_in(export_of(group), "project_file")]


def test_a_mock_comes_only_once_its_report_is_released_and_only_to_its_candidate(site, owner, stranger, outsider):
    sitting = Sitting.booked(site, owner, stranger).arrive()
    sitting.open()
    sitting.answer("My words")
    assert bring_in(outsider, export_of(stranger)) == {"unfinished": 2}
    unanswered = sitting.open()
    sitting.report()
    assert bring_in(outsider, export_of(owner)) == {}
    assert bring_in(outsider, export_of(stranger))["mocks"] == 1
    asked = [row["asked"]["prompt"]["en"] for row in rows_in(export_of(outsider), "mock_item")]
    assert len(asked) == 2
    assert unanswered.asked.prompt.en in asked


def test_a_whole_mock_keeps_its_turns_its_replay_and_its_check_in_either_format(site, owner, stranger, visit):
    sitting = Sitting.booked(site, owner, stranger, preset="full").arrive()
    build = sitting.open(sitting.mock.build)
    with site.sessions.begin() as session:
        same = {"task": build.task, "subject": "pair", "transport": "stdio", "confined": True}
        session.add(check := Check(user_id=sitting.mock.candidate_id, verdict="proved", **same))
        session.flush()
        report = Report.model_validate(rows_in(RELEASES[0].read_bytes(), "check_report")[0]["report"])
        session.add(CheckReport(check_id=check.id, report=report))
        timeline.append_now(session, build.project_id, [Checked(check_id=check.id, subject="pair")])
    while sitting.mock.coming:
        sitting.open()
        sitting.answer("My words")
    sitting.report(verdict="pass")
    export = export_of(stranger)
    turns = rows_in(export, "mock_item")
    bare = [{name: value for name, value in turn.items() if name not in Turn.__export__.without} for turn in turns]

    for name, written in ("now", export), ("earlier", edited(export, mock_item=bare)):
        bring_in(client := visit(name), written)
        again = export_of(client)
        assert sorted(turn["title"]["en"] for turn in rows_in(again, "mock_item")) == sorted(
            turn["title"]["en"] for turn in turns
        )
        report = f"/mocks/{rows_in(again, 'mock')[0]['id']}"
        assert "My words" in client.get(f"{report}/report").raise_for_status().text
        client.get(f"{report}/timeline/checks/{rows_in(again, 'live_check')[0]['id']}").raise_for_status()
        assert client.get(rows_in(again, "project")[0]["link"]).url.path == f"{report}/report"


@pytest.mark.slow
def test_nothing_imported_is_an_examiners_mark_a_proof_or_a_first_attempt(site, owner, outsider):
    group = "/".join(owner.post("/groups", data={"group_name": "Class"}).url.path.split("/")[:3])
    invitation = owner.post(f"{group}/invitations", data={"role": "member", "places": 1}).text
    outsider.post(re.search(r"/invitations/[\w-]{20,}(?=\")", invitation)[0], data={"shares_scores": True})
    due = (now() + timedelta(weeks=1)).date().isoformat()
    works = {"deck": "interview", "questions": "q18"}, {"build": "task:add"}, {"build": "exercise:exit-codes"}
    for work in works:
        owner.post(f"{group}/assignments", data={"title": "Homework", "due": due, **work}).raise_for_status()

    export, later = RELEASES[0].read_bytes(), (now() + timedelta(days=1)).isoformat()
    passed = {"outcomes": [], "final": True, "created_at": later}
    forged = edited(
        export,
        attempt={"finished_at": later},
        mark={"source": "examiner", "examiner_id": owner.user.id, "score": 3, "cost_usd": 100},
        live_check={"verdict": "proved", "created_at": later, "task": "add"},
        mock={"verdict": "pass", "examiner_id": owner.user.id},
        exercise_try=passed,
    )
    bring_in(outsider, forged)

    answers = answers_of(site, outsider)
    marks = {(mark.source, mark.examiner_id, mark.cost_usd) for answer in answers for mark in answer.marks}
    assert marks == {(Source.IMPORTED, None, 0)}
    assert all(answer.finished_at <= now() for answer in answers)
    with site.sessions() as session:
        assert proved_tasks(session, outsider.user) == set()
        material = material_of(session, outsider.user, UTC)
        assert material.mocks == []
        uncounted = {part.area: (part.done, part.imported) for part in readiness_of(material).shares}
        assert (uncounted["builds"], uncounted["drills"]) == ((0, 0), (0, 1))
        assignments = session.exec(select(Assignment)).all()
        assert [compare(session, each, [outsider.user.id]).results for each in assignments] == [{}, {}, {}]
    assert "Imported" in owner.get(group).raise_for_status().text
    assert "Imported" in outsider.get("/exercises").text
    assert "counted once you pass it here 1" in outsider.get("/plan").text
    outsider.get(f"/exercises/runs/{rows_in(export_of(outsider), 'exercise_run')[0]['id']}").raise_for_status()
    assert rows_in(export_of(owner), "mock") == []

    answer = next(each for each in answers if each.question == "q18")
    outsider.post(f"/attempts/{answer.id}/marks").raise_for_status()
    assert next(each for each in answers_of(site, outsider) if each.id == answer.id).mark.source == Source.SELF


def test_an_imported_answer_that_is_marked_here_is_still_labelled_in_a_groups_scores(site, visit):
    laptop, group = visit("laptop"), visit("group")
    practise(site, laptop)
    bring_in(group, edited(export_of(laptop), recording={"state": "transcribed"}))
    (answer,) = answers_of(site, group)
    group.post(f"/attempts/{answer.id}/marks", data={"covered": answer.asked.points[0].id}).raise_for_status()
    with site.sessions() as session:
        (scored,) = latest_answers(session, [group.user.id], answer.deck, [answer.question]).values()
    assert (scored.own.giver.en, Tally([scored.own]).sources) == ("Imported: Self-marked", {"imported": 1})


def test_the_owners_limits_hold_and_audio_follows_once_there_is_room(owner, outsider):
    files = files_in(RELEASES[0].read_bytes())
    export = zipped({name: data * 100 if name.startswith("audio/") else data for name, data in files.items()})
    owner.post("/status/quotas", data={"audio_mb": "1", "projects": "1"})
    added = bring_in(outsider, export)
    assert (added["projects"], added["without_room"], "recordings" in added) == (1, 2, False)
    owner.post("/status/quotas")
    assert bring_in(outsider, export).items() >= {"projects": 1, "recordings": 1}.items()


def test_an_export_that_a_mac_unpacked_and_zipped_again_gives_the_same(visit):
    export = RELEASES[0].read_bytes()
    again = {f"viva-export/{name}": data for name, data in files_in(export).items()}
    again["__MACOSX/viva-export/._export.json"] = b"\0"
    assert bring_in(visit("one"), zipped(again)) == bring_in(visit("two"), export)


def test_the_readable_page_has_my_words_as_text_and_leads_to_the_files_beside_it(site, outsider):
    practise(site, outsider, "<script>alert(1)</script>")
    files = files_in(export_of(outsider))
    page = files["index.html"].decode()
    assert "&lt;script&gt;alert(1)" in page
    assert "<script" not in page
    assert "Self-marked" in page
    linked = set(re.findall(r'(?:src|href)="([^#"]+)"', page))
    assert len(linked) == 3
    assert linked <= files.keys()
    assert json.loads(files["export.json"])["format"] == 1
