from app.livecheck.request import Call
from app.shell.discovery import publish, running_here
from app.workbench.checks.models import Check
from app.workbench.checks.service import offer_trial
from app.workbench.projects.models import Project
from tests.access.rules.workbench_projects import project_of
from tests.access.world import ACCOUNTS, EVERYONE, Rule
from tests.shell.wire import Wire, code_on, report


def rules(world):
    yield Rule("POST /shell/builds", *ACCOUNTS, data={"task": "add"})
    for name in "candidate", "guest":
        project = project_of(world, name).rpartition("/")[2]
        wire = Wire.to_build(world.nobody, getattr(world, name), project)
        yield Rule(f"GET /shell/builds/{project}", name)
        for action in "own-terminal", "workbench", "erase":
            yield Rule(f"POST /shell/builds/{project}/{action}", name)

    # The command's routes serve whoever has the secret. Being signed in makes no difference.
    wire.check(report=report()).raise_for_status()
    with world.site.sessions.begin() as session:
        check = session.get_one(Check, session.get_one(Project, project).check_id)
        offer_trial(session, world.examiner.user, check, Call(tool="add"))
    world.guest.post(f"/shell/builds/{project}/own-terminal")
    code = code_on(world.guest.get(f"/shell/builds/{project}").text)
    publish(world.site.settings.data_dir, "http://127.0.0.1:1", None)
    key = {"authorization": f"Bearer {running_here(world.site.settings.data_dir).key}"}
    unknown = Wire(world.nobody).headers
    for request, body, headers in (
        ("POST /shell/local-code", {"task": "add"}, key),
        ("GET /shell/brief", None, wire.headers),
        ("POST /shell/record", wire.update(), wire.headers),
        ("POST /shell/erase", None, wire.headers),
        ("POST /shell/check", {"id": "next", "report": report().model_dump(mode="json")}, wire.headers),
        ("GET /shell/check", None, wire.headers),
        ("GET /shell/offer", None, wire.headers),
    ):
        yield Rule(request, *EVERYONE, json=body, headers=headers)
        yield Rule(request, json=body, headers=unknown)
    yield Rule("POST /shell/join", *EVERYONE, json={"code": code}, headers=unknown)
    yield Rule("POST /shell/join", json={"code": "AAAA-AAAA-AAAA"}, headers=unknown)
