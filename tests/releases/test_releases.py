"""What each release wrote must open whole. scripts/keep_release.py writes its folder, which then never changes."""

import io
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from zipfile import ZipFile

import pytest
from sqlmodel import select

from app.decks.library import read_upload
from app.decks.models import StoredDeck
from app.resources import ROOT
from app.site import Site
from app.storage.backups import restore
from tests.postgres import on_both_databases
from tests.storage.rows import every_row

KEPT = {backup.parent.name: backup.parent for backup in Path(__file__).parent.glob("*/backup.db")}


@pytest.fixture(scope="module", params=sorted({*KEPT, version("mcp-viva")}))
def release(request, tmp_path_factory):
    """A version that is not released yet is written afresh."""
    if request.param in KEPT:
        return KEPT[request.param]
    folder = tmp_path_factory.mktemp("release")
    subprocess.run([sys.executable, ROOT / "scripts/keep_release.py", folder], check=True)
    return folder


@pytest.fixture
def site(settings, release):
    restore(settings, release / "backup.db", replace=True)
    site = Site(settings)
    yield site
    site.engine.dispose()


def holds(new, old):
    """Whether `new` has all of `old`. Later versions may add keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def contents(export):
    with ZipFile(export) as archive:
        files = {name: archive.read(name) for name in archive.namelist() if name not in {"export.json", "index.html"}}
    return {
        name: list(map(json.loads, data.splitlines())) if name.startswith("tables/") else data
        for name, data in files.items()
    }


@pytest.mark.slow
@on_both_databases
def test_its_database_has_every_row_gives_its_export_again_and_shows_every_page(release, site, stranger):
    with closing(sqlite3.connect(f"{(release / 'backup.db').as_uri()}?immutable=1", uri=True)) as old:
        tables = old.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
        counts = {name: old.execute(f'SELECT count(*) FROM "{name}"').fetchone()[0] for (name,) in tables.fetchall()}
    del counts["alembic_version"]
    assert {name: len(rows) for name, rows in every_row(site).items() if name in counts} == counts

    student = json.loads((release / "student.json").read_text(encoding="utf-8"))
    stranger.post("/sign-in", data=student["sign_in"])
    exported = contents(io.BytesIO(stranger.get("/my-data/export").content))
    for name, old in contents(release / "export.zip").items():
        assert holds(exported[name], old), name
    assert {page: stranger.get(page).status_code for page in student["pages"]} == dict.fromkeys(student["pages"], 200)


def test_its_deck_reads_the_same_from_each_kind_of_file(release, site):
    def read(name):
        with (release / name).open("rb") as file:
            return read_upload(name, file)

    def japanese(deck):
        """A sheet has one language, and only these columns."""
        return [
            (one.id, one.prompt.ja, one.answer.ja, [point.text.ja for point in one.points]) for one in deck.questions
        ]

    with site.sessions() as session:
        stored = session.exec(select(StoredDeck)).one().content
    assert read("deck.yaml") == stored
    assert japanese(read("deck.csv")) == japanese(read("deck.xlsx")) == japanese(stored)
