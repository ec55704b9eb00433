import threading

from sqlmodel import select, update

from app.language import Text
from app.sandbox import SandboxError
from app.site import Site
from app.workbench.projects import bench, benches
from app.workbench.projects.models import ProjectLease
from app.workbench.projects.service import saved_files
from tests.workbench.serving import PATIENCE, serving


def test_users_over_the_cap_are_told_their_place_and_move_up(sign_in, change_settings, monkeypatch):
    change_settings(workbench_seats=1)
    first, second, third = (sign_in(name) for name in "abc")
    seated = first.sit(first.start_project())
    next_up = second.sit(second.start_project(), wait=False)
    assert "number 1 in line" in next_up.status("waiting")
    last = third.sit(third.start_project(), wait=False)
    assert "number 2 in line" in last.status("waiting")

    monkeypatch.setattr(benches, "GRACE_SECONDS", 0)
    seated.socket.close()
    next_up.ready()
    assert "number 1 in line" in last.next("status")["text"]


def test_an_idle_workbench_closes_and_opens_again_with_its_files(site, candidate, seat, change_settings):
    seat.run("echo kept > a.txt; GONE=shell")
    change_settings(workbench_idle_minutes=0.001)
    assert "not being used" in seat.status("closed")

    change_settings(workbench_idle_minutes=30)
    assert "kept []" in candidate.sit(seat.project_id).run('echo $(cat a.txt) "[$GONE]"')


def test_one_user_cannot_take_every_seat(candidate, seat, monkeypatch):
    monkeypatch.setattr(benches, "MAX_OPEN_PER_USER", 1)
    candidate.sit(candidate.start_project())
    assert "because you opened others" in seat.status("closed")


def test_a_second_process_waits_for_the_lease_and_gets_the_last_changes(site, sign_in, candidate):
    project = candidate.start_project()
    other_site = Site(site.settings)
    with serving(other_site) as sign_in_there:
        there = sign_in_there("unused")
        there.cookies = candidate.cookies
        holder = there.sit(project)
        waiter = candidate.sit(project, wait=False)
        waiter.until(lambda: "last session" in (waiter.latest.get("status", {}).get("text") or ""))
        holder.run("echo last > a.txt")
    other_site.engine.dispose()
    assert waiter.ready().ask("read", path="a.txt")["text"] == "last\n"


def test_a_process_that_has_lost_the_lease_saves_nothing_more(site, seat):
    with site.sessions.begin() as session:
        session.exec(update(ProjectLease).values(holder="another"))
    seat.tell("save", id=1, path="a.txt", base="", text="late")
    assert "somewhere else" in seat.status("closed")
    with site.sessions() as session:
        assert saved_files(session, seat.project_id) == {}
        assert session.exec(select(ProjectLease.holder)).all() == ["another"]


def test_first_use_shows_its_progress_and_a_failure_can_be_retried(candidate, monkeypatch):
    seen = threading.Event()

    def offline(_cache, progress):
        progress(Text(ja="準備中", en="Preparing packages"))
        seen.wait(PATIENCE)
        raise SandboxError("offline", Text(ja="接続できません", en="There is no connection"))

    with monkeypatch.context() as patch:
        patch.setattr(bench, "prepare_kit", offline)
        seat = candidate.sit(candidate.start_project(), wait=False)
        seat.until(lambda: seat.latest.get("status", {}).get("text") == "Preparing packages")
        seen.set()
        assert seat.status("closed") == "There is no connection"
    candidate.sit(seat.project_id).run("true")


def test_a_workbench_that_hits_a_limit_says_so_and_keeps_its_files(candidate, seat):
    seat.save("a.txt", "kept")
    seat.press("for n in $(seq 300); do sleep 60 & done\r")
    assert "too many programs" in seat.status("closed")
    assert candidate.sit(seat.project_id).ask("read", path="a.txt")["text"] == "kept"
