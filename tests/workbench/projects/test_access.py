import shutil

import pytest
from websockets import ConnectionClosed, InvalidStatus

from app.language import Text
from app.workbench.checks import confinement
from app.workbench.projects.service import create_project
from tests.running_viva import wait_until


def start(client):
    return client.post("/workbench", data={"task": "add"}).url.path


@pytest.mark.slow
def test_a_project_is_its_owners_alone(owner, outsider, stranger):
    project = start(owner)
    assert project in owner.get("/workbench").text
    assert project not in outsider.get("/workbench").text
    for path in ("", "/download", "/evidence", "/checks/latest"):
        assert owner.get(project + path).status_code == 200
    for path in ("", "/download", "/evidence", "/checks/latest", "/timeline", "/timeline/checks/1"):
        assert outsider.get(project + path).status_code == 404
        assert stranger.get(project + path).status_code == 401
    for path in ("/checks", "/delete"):
        assert outsider.post(project + path, data={"subject": "server"}).status_code == 404

    owner.post(f"{project}/delete")
    assert owner.get(project).status_code == 404
    assert owner.post("/workbench", data={"task": "unknown"}).status_code == 422


@pytest.mark.slow
def test_a_project_that_belongs_elsewhere_opens_there_and_is_not_deleted_alone(site, owner):
    with site.sessions.begin() as session:
        project = create_project(session, owner.user, Text(en="<b>Drill</b>"), link="/history")
    assert "&lt;b&gt;Drill" in owner.get("/workbench").text
    assert owner.get(f"/workbench/{project.id}").url.path == "/history"
    assert "cannot be deleted" in owner.post(f"/workbench/{project.id}/delete").text


def test_the_socket_checks_sign_in_ownership_and_origin(site, sign_in, candidate):
    project = candidate.start_project()
    for visitor, headers in [
        (candidate, {"cookie": ""}),
        (sign_in("outsider"), {}),
        (candidate, {"origin": "http://127.0.0.1:1"}),
        (candidate, {"sec-fetch-site": "same-site"}),
    ]:
        with pytest.raises(InvalidStatus, match="403"):
            visitor.sit(project, **headers)

    seat = candidate.sit(project)
    wait_until(lambda: site.engine.pool.checkedout() == 0, seconds=20)
    candidate.post("/sign-out")
    with pytest.raises(ConnectionClosed):
        seat.next("nothing")


def test_the_opt_in_unconfines_the_owner_and_nobody_else(sign_in, change_settings, tmp_path):
    change_settings(no_sandbox=True)
    (outside := tmp_path / "outside.txt").touch()
    for visitor, confined in [(sign_in("owner", is_owner=True), False), (sign_in("member"), True)]:
        project = visitor.start_project()
        assert ("Unconfined" in visitor.get(f"/workbench/{project}").text) is not confined
        visitor.sit(project).run(f"test -e {outside}", status=int(confined))


def test_without_a_sandbox_the_page_says_why_and_only_the_opted_in_owner_works(sign_in, change_settings, monkeypatch):
    which = shutil.which
    monkeypatch.setattr(shutil, "which", lambda name, **options: None if name == "bwrap" else which(name, **options))
    confinement._try_sandbox.cache_clear()
    owner, member = sign_in("owner", is_owner=True), sign_in("member")
    project = owner.start_project()
    for page in ("/workbench", f"/workbench/{project}"):
        assert "sudo apt install bubblewrap" in owner.get(page).text
    assert "bubblewrap is not installed" in owner.sit(project, wait=False).status("closed")

    change_settings(no_sandbox=True)
    assert 'id="obstacle"' not in owner.get(f"/workbench/{project}").text
    assert "42" in owner.sit(project).run("echo $((6 * 7))")
    assert "Only the person who runs this Viva" in member.sit(member.start_project(), wait=False).status("closed")
