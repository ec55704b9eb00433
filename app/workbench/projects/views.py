"""The data for workbench/bench.html and the pages that extend it."""

from sqlmodel import Session

from app.accounts.models import User
from app.livecheck.project.source_tree import RUNTIME_OF
from app.sandbox.workspace.kit import OFFERED
from app.settings import Settings
from app.workbench.checks.confinement import must_confine, why_no_sandbox
from app.workbench.checks.models import Check
from app.workbench.checks.service import tasks
from app.workbench.checks.views import CheckView
from app.workbench.projects.models import Project
from app.workbench.projects.text import MAX_EDITABLE_KB


class BenchView:
    """A project as its owner, `user`, sees it."""

    offered = OFFERED
    program_suffixes = tuple(RUNTIME_OF)
    most_editable_kb = MAX_EDITABLE_KB

    def __init__(self, session: Session, settings: Settings, user: User, project: Project) -> None:
        self.project = project
        self.task = tasks().get(project.task or "")
        self.confined = must_confine(settings, user, project.user_id)
        self.obstacle = why_no_sandbox(user) if self.confined and not project.own_terminal else None
        self.may_install = self.confined and settings.may_install_packages(is_owner=user.is_owner)
        self.check = latest_check_view(session, project)


def latest_check_view(session: Session, project: Project) -> CheckView | None:
    return CheckView(session, session.get_one(Check, project.check_id)) if project.check_id else None
