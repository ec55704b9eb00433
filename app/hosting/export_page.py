"""The page in an export that anyone can read: their answers, mocks, checks and projects, with no Viva running."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import tzinfo

from sqlmodel import Session, col, select

from app.accounts.models import User
from app.db import now
from app.interviews.models import Mock
from app.language import Lang
from app.pages.downloads import inline_styles
from app.pages.rendering import environment
from app.practice.models import Attempt, State
from app.practice.service import select_attempts
from app.workbench.checks.models import Check
from app.workbench.checks.service import task_title
from app.workbench.projects.models import Project

PAGE = "index.html"


def readable_page(session: Session, user: User, names: list[str], lang: Lang, zone: tzinfo) -> str:
    """Return the page for an export that holds the files called `names`."""
    attempts = select_attempts().filter_by(user_id=user.id).order_by(col(Attempt.created_at).desc())
    mocks = select(Mock).where(Mock.candidate_id == user.id, col(Mock.released_at).is_not(None))
    checks = select(Check).filter_by(user_id=user.id, trial_of=None).order_by(col(Check.created_at).desc())
    projects = select(Project).filter_by(user_id=user.id).order_by(col(Project.changed_at).desc())
    return (
        environment(lang)
        .get_template("hosting/export.html")
        .render(
            styles=inline_styles("base", "components"),
            user=user,
            exported_at=now(),
            when=lambda at: f"{at.astimezone(zone):%Y-%m-%d %H:%M}",
            answers=[each for each in session.exec(attempts) if each.state != State.TAUGHT and not each.is_blank],
            mocks=session.exec(mocks.order_by(col(Mock.ended_at).desc())).all(),
            checks=session.exec(checks).all(),
            projects=session.exec(projects).all(),
            task_title=task_title,
            audio={name.removeprefix("audio/").partition(".")[0]: name for name in names if name.startswith("audio/")},
            files=_project_files(names),
        )
    )


def _project_files(names: list[str]) -> Mapping[str, dict[str, str]]:
    """Return each project's files in the zip, by their paths in the project."""
    files: dict[str, dict[str, str]] = defaultdict(dict)
    for name in names:
        if name.startswith("files/project_file/"):
            project_id, _, path = name.removeprefix("files/project_file/").partition("/")
            files[project_id][path] = name
    return files
