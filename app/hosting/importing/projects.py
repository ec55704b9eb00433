"""Brings each imported project's files and timeline up to the export's, one project in each transaction."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from sqlalchemy import insert
from sqlmodel import Session, delete

from app.db import now
from app.hosting.export import Row
from app.hosting.importing.archive import MAX_FILES as MAX_EXPORTED_FILES
from app.hosting.importing.archive import ExportFile, TooLarge, path_of, reporting_damage, table_of, typed_row
from app.hosting.importing.identity import OwnRows
from app.sandbox.confinement.box import checked_name
from app.sandbox.workspace.snapshot import MAX_FILE_BYTES, MAX_FILES, MAX_PROJECT_BYTES, Manifest
from app.site import Site
from app.workbench.evidence import timeline
from app.workbench.evidence.models import Entry
from app.workbench.evidence.moments import Checked
from app.workbench.projects.models import Project, ProjectFile, ProjectLease


def catch_up_projects(site: Site, export: ExportFile, own: OwnRows, projects: list[Row]) -> int:
    """Return how many projects got something new. One that has been worked on here since is left as it is."""
    waiting = {row["id"]: row for row in projects if own.imported("project", row["id"])}
    with reporting_damage(path_of(ProjectFile)):
        listed = _listed_files(export)
    changed = 0
    with reporting_damage(path_of(Entry)):
        for exported_id, written in groupby(export.lines(Entry), lambda row: row["project_id"]):
            if project := waiting.pop(exported_id, None):
                changed += _catch_up(site, export, own, project, list(_entries(written, own)), listed[exported_id])
    for exported_id, project in waiting.items():
        changed += _catch_up(site, export, own, project, [], listed[exported_id])
    return changed


def forget_packages(projects: list[Row]) -> None:
    """Keep these projects from installing packages as they open, which would run whatever their files say."""
    for row in projects:
        manifest = Manifest.model_validate_json(row["manifest"] or "{}")
        row["manifest"] = Manifest(executable=manifest.executable, folders=manifest.folders).model_dump_json()


def _listed_files(export: ExportFile) -> dict[str, dict[str, str]]:
    """Return where each project's files are in the zip, by their paths."""
    listed: dict[str, dict[str, str]] = defaultdict(dict)
    for count, row in enumerate(export.lines(ProjectFile)):
        if count >= MAX_EXPORTED_FILES:
            raise TooLarge
        if checked_name(row["path"]) != row["path"] or max(len(row["path"]), len(row["content"])) > 2000:
            raise ValueError("not a path inside a project")
        listed[row["project_id"]][row["path"]] = row["content"]
    return listed


def _entries(written: Iterator[Row], own: OwnRows) -> Iterator[Row]:
    size = 0
    for number, row in enumerate(written, 1):
        entry = typed_row(Entry, row)
        if isinstance(moment := entry["moment"], Checked):
            # Whoever sees a timeline sees its checks, so it must name nobody else's.
            moment = moment.model_copy(update={"check_id": own.imported("live_check", moment.check_id) or ""})
        if (size := size + timeline.size_of(moment)) > 2 * timeline.MAX_BYTES:
            raise ValueError("longer than a timeline gets")
        yield entry | {"number": number, "kind": moment.kind, "moment": moment}


def _files(export: ExportFile, listed: dict[str, str]) -> dict[str, bytes]:
    with reporting_damage("files/"):
        if len(listed) > MAX_FILES or sum(map(export.size, listed.values())) > MAX_PROJECT_BYTES:
            raise ValueError("larger than a project gets")
        return {path: export.read(member, MAX_FILE_BYTES) for path, member in listed.items()}


def _catch_up(
    site: Site, export: ExportFile, own: OwnRows, row: Row, entries: list[Row], listed: dict[str, str]
) -> bool:
    project_id, files = own.id_for(row["id"]), _files(export, listed)
    with site.sessions.begin() as session:
        if (project := session.get(Project, project_id)) is None:
            return False
        recorded = timeline.lock(session, project_id)
        is_new = own.new("project", row["id"]) is not None
        if not (is_new and recorded.length == 0) and not _is_behind(session, project_id, recorded.length, entries):
            return False
        known = recorded.length
        if later := [entry | {"project_id": project_id} for entry in entries[known:]]:
            session.connection().execute(insert(table_of(Entry)), later)
        recorded.length = len(entries)
        recorded.size += sum(timeline.size_of(entry["moment"]) for entry in entries[known:])
        session.exec(delete(ProjectFile).filter_by(project_id=project_id))
        session.add_all(ProjectFile(project_id=project_id, path=path, content=data) for path, data in files.items())
        project.manifest, project.changed_at = row["manifest"], row["changed_at"]
        project.check_id = own.imported("live_check", row["check_id"])
    return True


def _is_behind(session: Session, project_id: str, length: int, entries: list[Row]) -> bool:
    """Return whether the timeline here is the start of the exported one, and the project is not open."""
    lease = session.get(ProjectLease, project_id)
    if length >= len(entries) or (lease and lease.expires_at > now()):
        return False
    return length == 0 or session.get_one(Entry, (project_id, length)).at == entries[length - 1]["at"]
