"""Projects and their saved files."""

import io
import zipfile
from collections.abc import Mapping, Sequence
from datetime import datetime

from sqlmodel import Session, col, delete, func, select
from sqlmodel.sql.expression import SelectOfScalar

from app.accounts.models import User
from app.db import now, one_page, upsert
from app.language import Text
from app.messages import NotFound, Refusal, say
from app.quotas.models import Limit
from app.quotas.service import require_room
from app.sandbox.workspace.snapshot import Manifest
from app.workbench.checks.models import Check
from app.workbench.checks.service import require_task
from app.workbench.evidence import timeline
from app.workbench.evidence.moments import Edited, Moment, Removed
from app.workbench.projects.models import Project, ProjectFile
from app.workbench.projects.text import as_text

Files = Mapping[str, bytes]


def create_project(
    session: Session,
    user: User,
    title: Text,
    task: str | None = None,
    files: Files | None = None,
    link: str | None = None,
) -> Project:
    project = Project(user_id=user.id, title=title, task=task, link=link)
    session.add(project)
    session.flush()
    timeline.append_now(session, project.id, save_files(session, project.id, {}, files or {}))
    return project


def start_task(session: Session, user: User, task: str) -> Project:
    """Create an empty project for a task, as in the interview."""
    title = require_task(task).title
    # Only projects that the user can delete count, so that an exercise or an interview is never blocked.
    own = select(func.count()).where(Project.user_id == user.id, col(Project.link).is_(None))
    require_room(session, Limit.PROJECTS, user.id, own)
    return create_project(session, user, title, task)


def _readable_by(user: User) -> SelectOfScalar[Project]:
    return select(Project).where(Project.user_id == user.id).order_by(col(Project.changed_at).desc())


def get_project(session: Session, user: User, project_id: str) -> Project:
    if project := session.exec(_readable_by(user).where(Project.id == project_id)).first():
        return project
    raise NotFound


def get_project_to_work_on(session: Session, user: User, project_id: str) -> Project:
    project = get_project(session, user, project_id)
    if project.closes_at and project.closes_at < now():
        raise Refusal(say("The time for this project is over. Its files and its record are kept."), 409)
    return project


def projects_of(session: Session, user: User, page: int) -> tuple[Sequence[Project], bool]:
    """Return one page of projects, last changed first, and whether more follow. Pages count from 1."""
    return one_page(session, _readable_by(user), page)


def project_checked_by(session: Session, user: User, check: Check) -> Project | None:
    """Return the user's project whose latest check this is, while it can still be worked on."""
    project = session.exec(_readable_by(user).where(Project.check_id == check.id)).first()
    return None if project and project.closes_at and project.closes_at < now() else project


def latest_checks(session: Session, projects: Sequence[Project]) -> dict[str, Check]:
    """Return each project's latest check, by the check's id."""
    latest = select(Check).where(col(Check.id).in_([project.check_id for project in projects]))
    return {check.id: check for check in session.exec(latest)}


def delete_project(session: Session, project: Project) -> None:
    """Delete a project. If it is open, its sandbox closes on finding the lease gone."""
    if project.link:
        raise Refusal(say("This project belongs to an exercise or an interview, and cannot be deleted by itself."))
    session.delete(project)


def saved_files(session: Session, project_id: str) -> dict[str, bytes]:
    rows = session.exec(select(ProjectFile).where(ProjectFile.project_id == project_id))
    return {row.path: row.content for row in rows}


def save_files(session: Session, project_id: str, old: Files, new: Files) -> list[Moment]:
    """Write the files that changed, and return the changes for the timeline."""
    moments: list[Moment] = []
    for path in sorted(old.keys() | new.keys()):
        if (content := new.get(path)) == old.get(path):
            continue
        if content is None:
            same = (col(ProjectFile.project_id) == project_id, col(ProjectFile.path) == path)
            session.exec(delete(ProjectFile).where(*same))
        else:
            row = upsert(ProjectFile, project_id=project_id, path=path, content=content)
            session.exec(row.on_conflict_do_update(index_elements=["project_id", "path"], set_={"content": content}))
        before, after = as_text(old.get(path)), as_text(content)
        if after != before:
            moments.append(Removed(path=path) if after is None else Edited.between(path, before, after))
    return moments


def manifest_of(project: Project) -> Manifest:
    return Manifest.model_validate_json(project.manifest or "{}")


def as_zip(project: Project, files: Files, at: datetime) -> bytes:
    executable = set(manifest_of(project).executable)
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for path in sorted(files):
            # Windows would read a backslash as a way into another folder.
            member = zipfile.ZipInfo(path.replace("\\", "_"), at.astimezone().timetuple()[:6])
            member.external_attr = (0o100755 if path in executable else 0o100644) << 16
            zipped.writestr(member, files[path], zipfile.ZIP_DEFLATED)
    return archive.getvalue()
