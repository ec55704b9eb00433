"""Trials of what practice needs. Each imports what it tries, so that a broken library fails one trial alone."""

import platform
import shutil
import sqlite3
import sys
import tempfile
from pathlib import Path

from app import resources
from app.doctor.result import TrialOptions, TrialResult
from app.messages import say

_LIBRARIES = ("htmx.js", "codemirror.js", "xterm.js", "xterm.css")
_WORKBENCH_PROGRAMS = ("bash", "curl", "git", "jq", "less", "nano")
_ROOMY_GB = 3  # both models, as downloaded and as converted


def python(_: TrialOptions) -> TrialResult:
    import ssl  # An interpreter built by hand often lacks it, and could download nothing.

    message = say(
        "%(version)s with %(ssl)s (%(path)s)",
        version=platform.python_version(),
        path=sys.prefix,
        ssl=ssl.OPENSSL_VERSION,
    )
    return TrialResult("ok", message)


def database(visit: TrialOptions) -> TrialResult:
    from sqlalchemy.exc import DBAPIError

    from app.storage.opening import open_database
    from app.storage.schema import NewerData

    folder = visit.settings.data_dir
    try:
        engine = open_database(visit.settings)
        try:
            with engine.connect() as connection:
                if visit.settings.database_url:
                    message = say(
                        "connected to PostgreSQL %(version)s",
                        version=connection.exec_driver_sql("SHOW server_version").scalar(),
                    )
                    return TrialResult("ok", message)
                health = connection.exec_driver_sql("PRAGMA quick_check").scalar_one()
        finally:
            engine.dispose()
    except NewerData:
        return TrialResult("broken", say("the database was written by a newer Viva. Update Viva."))
    except OSError as error:
        return _unusable_folder(folder, error)
    except DBAPIError as error:
        if visit.settings.database_url:
            message = say("PostgreSQL cannot be used. Check that it is running, and that VIVA_DATABASE_URL is right.")
            return TrialResult("broken", message, str(error.orig))
        # Locks, permissions and a full disk are "operational"; the rest is the file's content.
        explain = _unusable_folder if isinstance(error.orig, sqlite3.OperationalError) else _damaged_database
        return explain(folder, error.orig)
    if health != "ok":
        return _damaged_database(folder, health)
    message = say(
        "opened with SQLite %(version)s, and found intact (%(folder)s)", folder=folder, version=sqlite3.sqlite_version
    )
    return TrialResult("ok", message)


def _unusable_folder(folder: Path, error: object) -> TrialResult:
    message = say(
        "%(folder)s cannot be used. Check its permissions and free space, or name another folder "
        "with --data-dir or VIVA_DATA_DIR.",
        folder=folder,
    )
    return TrialResult("broken", message, str(error))


def _damaged_database(folder: Path, error: object) -> TrialResult:
    message = say(
        "the database in %(folder)s is damaged. Stop Viva, keep a copy of the folder, and restore a "
        "backup. Or rename the folder to start afresh.",
        folder=folder,
    )
    return TrialResult("broken", message, str(error))


def cache(visit: TrialOptions) -> TrialResult:
    folder = visit.settings.cache_dir
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        message = say(
            "%(folder)s cannot be written. Check its permissions and free space, or name another folder "
            "in VIVA_CACHE_DIR.",
            folder=folder,
        )
        return TrialResult("broken", message, str(error))
    free_gb = shutil.disk_usage(folder).free / 1e9
    if free_gb < _ROOMY_GB:
        message = say(
            "%(folder)s has only %(free).1f GB free, and downloading the models takes about %(roomy)s "
            "GB. Free some space, or name another folder in VIVA_CACHE_DIR.",
            folder=folder,
            free=free_gb,
            roomy=_ROOMY_GB,
        )
        return TrialResult("note", message)
    return TrialResult("ok", say("writable, with %(free).0f GB free (%(folder)s)", folder=folder, free=free_gb))


def questions(_: TrialOptions) -> TrialResult:
    from app.bank.decks import load_decks
    from app.bank.glossary import load_glossary
    from app.bank.problems import BankError
    from app.livecheck.tasks import load_tasks

    try:
        decks, tasks, glossary = load_decks(), load_tasks(), load_glossary()
    except BankError as error:
        return TrialResult("broken", say("its files have mistakes. Correct these places."), str(error))
    count = sum(len(deck.questions) for deck in decks.values())
    message = say(
        "read %(questions)s questions, %(tasks)s tasks and %(terms)s terms",
        questions=count,
        tasks=len(tasks),
        terms=len(glossary.terms),
    )
    return TrialResult("ok", message)


def page_files(_: TrialOptions) -> TrialResult:
    files = [resources.TEMPLATES / "base.html", *(resources.STATIC / "vendor" / name for name in _LIBRARIES)]
    if missing := [str(file) for file in files if not (file.is_file() and file.stat().st_size)]:
        message = say(
            "these files are missing or empty. Delete static/vendor in Viva's folder and run "
            "`scripts/run`, or reinstall Viva."
        )
        return TrialResult("broken", message, "\n".join(missing))
    return TrialResult("ok", say("the templates and browser libraries are in place"))


def workbench_programs(_: TrialOptions) -> TrialResult:
    if missing := [name for name in _WORKBENCH_PROGRAMS if not shutil.which(name)]:
        message = say(
            "the workbench's terminal will lack %(names)s. On Debian or Ubuntu, run `sudo apt install %(names)s`.",
            names=" ".join(missing),
        )
        return TrialResult("note", message)
    return TrialResult("ok", say("found %(names)s", names=", ".join(_WORKBENCH_PROGRAMS)))


def damaged_installation(detail: str = "") -> TrialResult:
    message = say(
        "the installation seems damaged. Delete .venv in Viva's folder and run `scripts/run`, or "
        "reinstall Viva if you used pip."
    )
    return TrialResult("broken", message, detail)
