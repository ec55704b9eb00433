"""Imports an export: its records at once, then each project, then each recording's audio."""

import threading
from typing import IO

from pydantic import BaseModel

from app.accounts.models import User
from app.db import acquire_lock
from app.decks.models import StoredDeck
from app.hosting.importing.archive import MB, ExportFile, path_of, reporting_damage
from app.hosting.importing.audio import add_audio
from app.hosting.importing.projects import catch_up_projects, forget_packages
from app.hosting.importing.records import RecordWriter
from app.hosting.importing.selection import RECORDS, select_records
from app.hosting.ownership import stored_size
from app.interviews.models import Mock
from app.messages import Refusal, say
from app.practice.models import Attempt, Mark, Recording
from app.site import Site
from app.workbench.checks.models import Check
from app.workbench.projects.models import Project

MAX_ACCOUNT_MB = 4000

# An import holds its records in memory.
_one_at_a_time = threading.Lock()


class ImportTally(BaseModel):
    """What an import added, and what it left out."""

    answers: int = 0
    marks: int = 0
    recordings: int = 0
    checks: int = 0
    mocks: int = 0
    projects: int = 0
    decks: int = 0
    unfinished: int = 0
    without_room: int = 0


def import_export(site: Site, user: User, file: IO[bytes]) -> ImportTally:
    """Add what is new in the export to the user's account, and commit. If it is cut short, another try completes it."""
    if not _one_at_a_time.acquire(blocking=False):
        raise Refusal(say("Another import is under way. Try again in a few minutes."), 429)
    try:
        _require_room(site, user)
        return _import(site, user, ExportFile(file))
    finally:
        _one_at_a_time.release()


def _require_room(site: Site, user: User) -> None:
    """Keep one import after another from filling the disk."""
    with site.sessions() as session:
        if stored_size(session, user.id) > MAX_ACCOUNT_MB * MB:
            why = say(
                "Your account already holds over %(size)s MB, so nothing more can be imported. "
                "Delete audio or projects, then try again.",
                size=format(MAX_ACCOUNT_MB, ","),
            )
            raise Refusal(why, 413)


def _import(site: Site, user: User, export: ExportFile) -> ImportTally:
    records, unfinished = select_records(export)
    if user.is_owner:  # Only the owner's workbench can be unconfined.
        forget_packages(records[Project])
    with site.sessions.begin() as session:
        acquire_lock(session.connection(), f"import {user.id}")
        writer = RecordWriter(session, user, records)
        for model in RECORDS:
            with reporting_damage(path_of(model)):
                writer.write(model)
    projects = catch_up_projects(site, export, writer.own, records[Project])
    recordings, kept_out = add_audio(site, export, writer.own, records[Recording])
    return ImportTally(
        answers=writer.added[Attempt],
        marks=writer.added[Mark],
        recordings=recordings,
        checks=writer.added[Check],
        mocks=writer.added[Mock],
        projects=projects,
        decks=writer.added[StoredDeck],
        unfinished=unfinished,
        without_room=writer.without_room + kept_out,
    )
