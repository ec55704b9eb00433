"""The site's side of `viva shell`, on a machine with no sandbox."""

import re
from datetime import timedelta

import pytest
from sqlmodel import select, update

from app.db import now
from app.interviews.assessment import assess
from app.interviews.conduct import summary_of
from app.language import Text
from app.livecheck.report.schema import ToolReply
from app.sandbox.workspace.snapshot import Manifest
from app.shell.discovery import publish, running_here
from app.shell.models import ShellSeat
from app.workbench.checks.models import Check
from app.workbench.checks.service import proved_tasks
from app.workbench.evidence import timeline
from app.workbench.evidence.moments import Closed, Finished, Output, Pasted, Paused, Ran, Typed
from app.workbench.evidence.summary import summarise
from app.workbench.exercises.models import Run, StepTry
from app.workbench.projects.models import Project
from app.workbench.projects.service import saved_files
from tests.interviews.mocks import Sitting, shift
from tests.shell.wire import Wire, code_on, moments_of, report


@pytest.fixture(autouse=True)
def _no_sandbox(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))


def new_build(builder):
    return builder.post("/shell/builds", data={"task": "add"}).url.path.rpartition("/")[2]


@pytest.fixture
def wire(outsider, stranger):
    """The shell of a member who is not the owner."""
    return Wire.to_build(stranger, outsider, new_build(outsider))


def local_wire(site, client, project_id):
    publish(site.settings.data_dir, "http://127.0.0.1:1", None)
    key = {"authorization": f"Bearer {running_here(site.settings.data_dir).key}"}
    code = client.post("/shell/local-code", json={}, headers=key).raise_for_status().json()["code"]
    return Wire(client).start(code, project_id)


def read(site, what, wire):
    with site.sessions() as session:
        return what(session, wire.project_id)


def test_a_code_works_once_and_briefly_though_its_shell_may_ask_again(site, outsider, stranger):
    project = new_build(outsider)
    first = code_on(outsider.get(f"/shell/builds/{project}").text)
    outsider.post(f"/shell/builds/{project}/own-terminal")
    code, wire = code_on(outsider.get(f"/shell/builds/{project}").text), Wire(stranger)
    assert [wire.join(each).status_code for each in (first, code.lower(), code)] == [403, 200, 200]
    assert Wire(stranger).join(code).status_code == 403

    outsider.post(f"/shell/builds/{project}/own-terminal")
    late = code_on(outsider.get(f"/shell/builds/{project}").text)
    with site.sessions.begin() as session:
        session.exec(update(ShellSeat).filter_by(code=late).values(expires_at=now()))
    assert "expired" in Wire(stranger).join(late).json()["detail"]


def test_a_new_password_ends_that_users_shells_and_codes(wire, owner, outsider, stranger):
    others, page = Wire.to_build(stranger, owner, new_build(owner)), f"/shell/builds/{wire.project_id}"
    unused = code_on(outsider.get(f"/shell/builds/{new_build(outsider)}").text)
    outsider.post("/settings/password", data={"password": "another long password"}).raise_for_status()
    assert wire.post("/record", wire.update()).status_code == 401
    assert Wire(stranger).join(unused).status_code == 403
    assert others.post("/record", others.update()).status_code == 200
    outsider.get(page).raise_for_status()
    assert Wire.to_build(stranger, outsider, wire.project_id).brief


def test_a_shells_token_opens_no_page(wire):
    token = wire.headers["authorization"].split()[1]
    wire.client.cookies["viva_session"] = token
    for path in f"/workbench/{wire.project_id}/evidence", f"/shell/builds/{wire.project_id}", "/checks":
        assert wire.client.get(path, headers=wire.headers).status_code == 401


def test_only_the_key_in_the_private_file_finds_the_owners_build(site, owner, outsider, stranger):
    own, _ = new_build(owner), new_build(outsider)
    assert Wire(owner).post("/local-code", {}).status_code == 403
    wire = local_wire(site, stranger, own)
    assert "joined" in [moment.kind for moment in moments_of(site, own)]
    assert (site.settings.data_dir / "running.json").stat().st_mode & 0o777 == 0o600
    assert wire.post("/local-code", {}).status_code == 403


def test_what_is_sent_again_is_recorded_once(site, wire):
    first = wire.update(Output(tab=0, text="one"))
    both = first | {"items": first["items"] + wire.update(Output(tab=0, text="two"))["items"]}
    assert [wire.post("/record", each).json()["received"] for each in (first, first, both, first)] == [2, 2, 3, 3]
    assert [moment.text for moment in moments_of(site, wire.project_id) if moment.kind == "output"] == ["one", "two"]


def test_two_terminals_share_a_build_and_their_saves_count_once(site, outsider, stranger, wire):
    second = Wire.to_build(stranger, outsider, wire.project_id)
    for each in wire, second:
        each.save({"server.py": b"x = 1"})
        each.record(Ran(tab=0, line="ls"))
    moments = moments_of(site, wire.project_id)
    assert [moment.tab for moment in moments if moment.kind == "ran"] == [1, 2]
    assert read(site, summarise, wire).growth.small_steps == 3


@pytest.mark.parametrize(
    "what",
    [
        {"kind": "files", "changed": {"../outside.py": ""}, "watched": True},
        {"kind": "checked", "check_id": "someone-elses", "subject": "pair"},
        {"kind": "notice", "text": {"en": "Forged"}},
        {"kind": "resized", "tab": 0, "rows": 10**6, "columns": 80},
        {"kind": "typed", "characters": -1},
    ],
)
def test_an_item_that_no_shell_would_send_is_refused(wire, what):
    body = wire.update() | {"items": [{"number": 2, "at": 0, "what": what}]}
    assert wire.post("/record", body).status_code == 422


def test_the_summary_says_how_files_grew_and_what_was_not_seen(site, outsider, wire):
    wire.save({"old.py": b"o" * 50, "notes.md": b"n" * 900}, watched=False)
    wire.save({"server.py": b"a = 1\n" * 30})
    wire.save({"server.py": b"a = 1\n" * 60})
    wire.save({"client.py": b"c" * 500})
    wire.save({"client.py": None, "renamed.py": b"c" * 500})
    wire.record(Typed(characters=320), Ran(tab=0, line="nano t.py"), Finished(tab=0, status=0, last_words=None))
    wire.save({"t.py": b"t" * 300})
    wire.record(Pasted(place="terminal", characters=20, beginning=""), Ran(tab=0, line="pip install mcp"))
    wire.record(Paused(tab=0, paused=True))

    summary = read(site, summarise, wire)
    arrivals = [(one.grew.path, one.grew.characters, one.grew.watched) for one in summary.growth.arrivals]
    assert (summary.growth.small_steps, arrivals) == (180, [("old.py", 50, False), ("client.py", 500, True)])
    assert summary.typed_share_range == (500 / 1070, 1050 / 1070)
    assert [command.was_pasted for command in summary.commands] == [False, True]
    page = outsider.get(f"/workbench/{wire.project_id}/evidence").text
    assert all(words in page for words in ("500 characters in one save", "could not see", "paused 1 time."))


def test_deleting_the_record_leaves_only_the_checks(site, outsider, wire):
    wire.save({"server.py": b"print('private')"})
    wire.record(Output(tab=0, text="private"), Ran(tab=0, line="echo private"))
    wire.check(report=report()).raise_for_status()
    outsider.post(f"/shell/builds/{wire.project_id}/erase").raise_for_status()
    assert {moment.kind for moment in moments_of(site, wire.project_id)} == {"erased", "checked"}
    assert read(site, saved_files, wire) == {}
    assert wire.post("/record", wire.update(Output(tab=0, text="private"))).status_code == 401
    assert "deleted the record" in outsider.get(f"/workbench/{wire.project_id}/evidence").text


def test_one_place_writes_a_project_at_a_time(site, outsider, wire):
    with outsider.websocket_connect(f"/workbench/{wire.project_id}/socket") as socket:
        assert "your own terminal" in socket.receive_json()["text"]
    wire.save({"server.py": b"kept"})
    outsider.post(f"/shell/builds/{wire.project_id}/workbench")
    assert "moved to the workbench" in wire.post("/record", wire.update()).json()["detail"]
    assert read(site, saved_files, wire) == {"server.py": b"kept"}
    outsider.post(f"/shell/builds/{wire.project_id}/own-terminal")
    assert "unpack them in your folder" in outsider.get(f"/shell/builds/{wire.project_id}").text


def test_a_notice_reaches_the_shell_and_the_page_once(site, outsider, wire):
    seen = wire.record()["timeline_length"]
    with site.sessions.begin() as session:
        timeline.notify(session, session.get_one(Project, wire.project_id), Text(en="What failed?"))
    receipt = wire.record(notices_after=seen)
    assert [notice["en"] for notice in receipt["notices"]] == ["What failed?"]
    assert wire.record(notices_after=receipt["timeline_length"])["notices"] == []
    assert "What failed?" in outsider.get(f"/shell/builds/{wire.project_id}").text


def test_a_result_from_the_users_own_environment_is_a_proof_only_on_their_own_viva(
    site, owner, outsider, stranger, wire
):
    own = local_wire(site, stranger, new_build(owner))
    for each in wire, own:
        assert "--no-sandbox" in each.check().json()["detail"]
        for _ in range(2):
            each.check("repeated", report=report()).raise_for_status()
    with site.sessions() as session:
        assert len(session.exec(select(Check)).all()) == 2
        assert [proved_tasks(session, each.user) for each in (owner, outsider)] == [{"add"}, set()]
    assert "does not count it" in wire.get("/check").json()["remarks"][0]["en"]
    for builder in owner, outsider:
        history = builder.get("/checks").text
        page = builder.get(re.search(r'href="(/checks/\w{24})"', history)[1]).text
        assert "Own environment" in history
        assert ("does not count it as its own proof" in page) == (builder is outsider)


def test_a_result_for_another_task_or_with_missing_events_is_refused(wire):
    assert wire.check(report=report(task="any")).status_code == 422
    forged = report().model_dump(mode="json") | {"proofs": [{"value": "1", "log": 3}]}
    assert wire.post("/check", {"id": "a", "report": forged}).status_code == 422


def test_a_check_in_a_guided_build_hands_in_its_step(site, owner, stranger, run_jobs):
    page = owner.post("/shell/builds", data={"exercise": "first-python"})
    wire = local_wire(site, stranger, re.search(r"/shell/builds/(\w+)", page.text)[1])
    assert "no sandbox to run it in" in owner.get(f"/shell/builds/{wire.project_id}").text
    assert "Make a virtual environment" in wire.brief["statement"][0]["en"]

    def answer():
        wire.check().raise_for_status()
        assert not wire.get("/check").json()["is_done"]
        run_jobs()
        done = wire.get("/check").json()
        return done["passed"], " ".join(remark["en"] for remark in done["remarks"])

    assert answer() == (
        False,
        "✗ There is a virtual environment.\n  There is no virtual environment in the project's folder.",
    )
    wire.save({}, manifest=Manifest(pip={".venv": {}}))
    passed, said = answer()
    assert passed
    assert "Current step: Install the SDK" in said

    with site.sessions.begin() as session:
        run = session.exec(select(Run)).one()
        session.add_all(StepTry(run_id=run.id, step=step, final=False, outcomes=[]) for step in ("sdk", "server"))
    for verdict, step in ("failed", "Add a tool"), ("proved", "Connect a client"):
        wire.check(report=report(verdict, "server")).raise_for_status()
        assert step in wire.get("/brief").json()["statement"][0]["en"]


def test_a_drill_stays_in_the_workbench(site, owner):
    assert owner.post("/shell/builds", data={"exercise": "capstone"}).status_code == 422
    with site.sessions() as session:
        assert session.exec(select(Project)).all() == []


@pytest.fixture
def examined(site, owner, visit, stranger):
    sitting = Sitting.booked(site, owner, visit(), "full").arrive()
    sitting.wire = Wire.to_build(stranger, sitting.candidate, sitting.open(sitting.mock.build).project_id)
    return sitting


def test_an_examiners_value_waits_for_the_candidate_to_run_it(site, examined):
    wire, task = examined.wire, examined.mock.build.task
    assert "your examiner, owner" in wire.brief["audience"]["en"]
    wire.check(report=report(task=task)).raise_for_status()
    seen = wire.record()["timeline_length"]
    trials = re.search(r'action="(\S+/trials)', examined.examiner.get(f"{examined.url}/console/trying").text)[1]
    for value in "1", "70001":
        examined.examiner.post(trials, json={"tool": 0, "values": [value]}).raise_for_status()

    assert 'add {"a": 70001}' in wire.record(notices_after=seen)["notices"][-1]["en"]
    assert 'data-outcome="offered"' in examined.examiner.get(f"{trials}/latest").text
    offer = wire.get("/offer").json()
    reply = ToolReply(**offer["call"], outcome="answered", text="70002")
    wire.check(offer=offer["id"], report=report("unproved", "server", task, replies=[reply])).raise_for_status()
    shown = examined.examiner.get(f"{trials}/latest").text
    assert all(words in shown for words in ("70002", "Own environment"))
    assert wire.get("/offer").status_code == 404

    with site.sessions() as session:
        communicated = assess(examined.mock, summary_of(session, examined.mock)).criteria["communicated"]
    assert (communicated.judgement, communicated.left_out) == ("not_assessed", False)


def test_what_was_done_in_time_counts_however_late_it_arrives(site, examined):
    wire = examined.wire
    shift(site, examined.url, timedelta(minutes=30))
    wire.record(Output(tab=0, text="in time"), ago=10 * 60)
    assert wire.record(Output(tab=0, text="too late"), Closed(tab=0))["is_over"]
    assert [moment.text for moment in moments_of(site, wire.project_id) if moment.kind == "output"] == ["in time"]
    assert wire.check(report=report(task=examined.mock.build.task)).status_code == 409
