"""Starts a live check on a project's files."""

from typing import Literal

from sqlmodel import Session

from app.accounts.models import User
from app.jobs.events import announce
from app.livecheck.project.entry_point import RUNTIME_OF, Role
from app.livecheck.project.files import BadProgram
from app.livecheck.project.program import Program
from app.livecheck.report.schema import Subject
from app.messages import NotFound, Refusal, say
from app.settings import Settings
from app.workbench.checks.models import Check
from app.workbench.checks.service import start_check
from app.workbench.evidence import timeline
from app.workbench.evidence.moments import Checked
from app.workbench.projects.models import Project
from app.workbench.projects.service import Files, manifest_of


def check_project(
    session: Session,
    settings: Settings,
    user: User,
    project: Project,
    files: Files,
    subject: Subject,
    *,
    server: str | None = None,
    client: str | None = None,
    transport: Literal["stdio", "http"] = "stdio",
) -> Check:
    """Start a check. `server` and `client` name the entry files, which Viva looks for otherwise."""
    if project.task is None:
        raise NotFound
    if not any(path.lower().endswith(tuple(RUNTIME_OF)) for path in files):
        raise Refusal(say("There is no program in this project yet. Create a file such as server.py or server.mjs."))
    the_server = None if subject == "client" else _program(project, files, "server", server)
    the_client = None if subject == "server" else _program(project, files, "client", client)
    if the_server and the_client and the_server.entry == the_client.entry:
        raise Refusal(
            say("A pair needs two files, such as server.py and client.py. Write both, or choose which is which.")
        )
    check = start_check(
        session,
        settings,
        user,
        project.task,
        server=the_server,
        client=the_client,
        transport=transport if subject == "server" else "stdio",
    )
    project.check_id = check.id
    announce(session, user.id, project.id)
    timeline.append_now(session, project.id, [Checked(check_id=check.id, subject=subject)])
    return check


def _program(project: Project, files: Files, role: Role, entry: str | None) -> Program:
    try:
        program = Program.from_files(files, role=role, entry=entry)
    except BadProgram as error:
        raise Refusal(error.text) from error
    # The check runs the generation of the SDK that the user installed.
    installed = {packages["mcp"].split(".")[0] for packages in manifest_of(project).pip.values() if "mcp" in packages}
    older = program.runtime == "python" and installed == {"1"}
    return program.model_copy(update={"runtime": "python-v1"}) if older else program
