"""Starts a live check on a project's files."""

from sqlmodel import Session

from app.accounts.models import User
from app.jobs.events import announce
from app.livecheck.project.program import Program, ProjectFiles
from app.livecheck.project.source_tree import RUNTIME_OF
from app.livecheck.project.traits import Role
from app.livecheck.report.schema import Subject
from app.livecheck.request import TransportChoice
from app.messages import NotFound, Refusal, say
from app.settings import Settings
from app.workbench.checks.drafts import refusing_bad_programs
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
    transport: TransportChoice = "auto",
) -> Check:
    """Start a check. `server` and `client` name the entry files, which Viva looks for otherwise."""
    if project.task is None:
        raise NotFound
    if not any(path.lower().endswith(tuple(RUNTIME_OF)) for path in files):
        raise Refusal(say("There is no program in this project yet. Create a file such as server.py or server.mjs."))
    with refusing_bad_programs():
        found = ProjectFiles(files)
        the_server = None if subject == "client" else _program(project, found, "server", server)
        the_client = None if subject == "server" else _program(project, found, "client", client)
    check = start_check(
        session,
        settings,
        user,
        project.task,
        server=the_server,
        client=the_client,
        transport=transport if subject == "server" else "auto",
    )
    note_check(session, project, check)
    return check


def note_check(session: Session, project: Project, check: Check) -> None:
    """Put a check on the project's timeline, as its latest."""
    project.check_id = check.id
    announce(session, project.user_id, project.id)
    timeline.append_now(session, project.id, [Checked(check_id=check.id, subject=check.subject)])


def _program(project: Project, found: ProjectFiles, role: Role, entry: str | None) -> Program:
    program = found.program(role, entry=entry)
    # The check runs the generation of the SDK that the user installed.
    installed = {packages["mcp"].split(".")[0] for packages in manifest_of(project).pip.values() if "mcp" in packages}
    if program.runtime == "node" or len(installed) != 1:
        return program
    return program.model_copy(update={"runtime": "python-v1" if installed == {"1"} else "python"})
