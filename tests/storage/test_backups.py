import shutil
import sqlite3
import threading
from contextlib import closing

import pytest
from fastapi.testclient import TestClient
from sqlmodel import select
from typer.testing import CliRunner

from app.accounts.models import Purpose, User
from app.accounts.service import issue_token
from app.cli import cli
from app.messages import Refusal
from app.practice.models import Mark
from app.settings import Settings
from app.site import Site
from app.storage import schema
from app.storage.backups import back_up, restore
from app.storage.usage_lock import DatabaseInUse
from app.web import create_app
from tests.postgres import on_both_databases
from tests.storage.rows import every_row, practise

UPGRADE = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", {previous!r}

def upgrade():
    # On SQLite this copies the table and drops the old one.
    with op.batch_alter_table("user") as user:
        user.alter_column("name", nullable=True)
    {then}
"""


@pytest.fixture(params=["into sqlite", pytest.param("into postgresql", marks=pytest.mark.slow)])
def elsewhere(request, tmp_path):
    url = request.getfixturevalue("postgres").new_database() if "postgresql" in request.param else None
    return Settings(data_dir=tmp_path / "elsewhere", database_url=url)


@pytest.fixture
def open_site():
    sites = []
    yield lambda settings: sites.append(Site(settings)) or sites[-1]
    for site in sites:
        site.engine.dispose()


@pytest.fixture
def update_viva(tmp_path, monkeypatch):
    """Gives Viva one more migration, until `monkeypatch` is undone."""

    def update_viva(then=""):
        folder = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
        code = UPGRADE.format(previous=schema.known_revisions()[0], then=then)
        (folder / "versions/next.py").write_text(code, encoding="utf-8")
        monkeypatch.setattr(schema, "MIGRATIONS", folder)

    return update_viva


@on_both_databases
def test_a_backup_restores_whole_into_either_database(site, owner, elsewhere, open_site, tmp_path):
    practise(site, owner)
    back_up(site.settings, tmp_path / "backup.db")
    assert (tmp_path / "backup.db").stat().st_mode & 0o077 == 0

    restore(elsewhere, tmp_path / "backup.db")
    restored = open_site(elsewhere)
    assert every_row(restored) == every_row(site)
    with restored.sessions.begin() as session:
        mark = session.exec(select(Mark)).one()
        session.add(next_mark := Mark.model_validate(mark, update={"id": None}))
    assert next_mark.id > mark.id


@on_both_databases
def test_a_backup_taken_during_writes_is_of_one_moment(site, tmp_path):
    written, enough = threading.Event(), threading.Event()

    def write_pairs():
        while not enough.wait(0.002):
            with site.sessions.begin() as session:
                session.add(user := User())
                session.flush()
                issue_token(session, user, Purpose.LINK)
            written.set()

    writer = threading.Thread(target=write_pairs)
    writer.start()
    try:
        assert written.wait(60)
        back_up(site.settings, tmp_path / "backup.db")
    finally:
        enough.set()
        writer.join()
    with closing(sqlite3.connect(tmp_path / "backup.db")) as backup:
        users, tokens = backup.execute("SELECT count(*), (SELECT count(*) FROM token) FROM user").fetchone()
    assert users == tokens > 0


@on_both_databases
def test_a_database_with_data_is_replaced_only_when_asked_and_is_backed_up_first(site, owner, tmp_path):
    before = every_row(site)
    back_up(site.settings, tmp_path / "backup.db")
    practise(site, owner)
    after = every_row(site)
    with pytest.raises(Refusal, match="--replace"):
        restore(site.settings, tmp_path / "backup.db")
    assert every_row(site) == after

    replaced = restore(site.settings, tmp_path / "backup.db", replace=True)
    assert every_row(site) == before
    restore(site.settings, replaced, replace=True)
    assert every_row(site) == after


@on_both_databases
def test_nothing_is_restored_while_the_site_runs(site, owner, tmp_path):
    before = every_row(site)
    back_up(site.settings, tmp_path / "backup.db")
    practise(site, owner)
    after = every_row(site)
    with TestClient(create_app(site, work=False)), pytest.raises(DatabaseInUse):
        restore(site.settings, tmp_path / "backup.db", replace=True)
    assert every_row(site) == after
    restore(site.settings, tmp_path / "backup.db", replace=True)
    assert every_row(site) == before


@pytest.mark.parametrize("damage", [lambda whole: b"not a database" * 100, lambda whole: whole[: len(whole) // 2]])
def test_a_damaged_database_names_the_command_that_replaces_it(site, owner, open_site, tmp_path, damage):
    back_up(site.settings, backup := tmp_path / "backup.db")
    (folder := tmp_path / "damaged").mkdir()
    (folder / "viva.db").write_bytes(damaged := damage(backup.read_bytes()))

    def viva(*arguments):
        return CliRunner().invoke(cli, arguments, env={"VIVA_DATA_DIR": str(folder)})

    assert "`viva restore FILE --replace`" in viva("link").output
    assert viva("restore", str(backup), "--replace").exit_code == 0
    assert [kept.read_bytes() for kept in folder.glob("backups/*.db")] == [damaged]
    assert every_row(open_site(Settings(data_dir=folder))) == every_row(site)


@on_both_databases
def test_an_upgrade_backs_up_first_and_the_older_viva_refuses_its_result(
    site, owner, update_viva, open_site, monkeypatch, tmp_path
):
    practise(site, owner)
    before = every_row(site)
    update_viva()
    assert every_row(open_site(site.settings)) == before
    open_site(site.settings)
    (backup,) = (site.settings.data_dir / "backups").iterdir()
    back_up(site.settings, tmp_path / "newer.db")
    restore(later := Settings(data_dir=tmp_path / "later"), backup)
    assert every_row(open_site(later)) == before

    monkeypatch.undo()
    with pytest.raises(schema.NewerData):
        Site(site.settings)
    earlier = Settings(data_dir=tmp_path / "earlier")
    with pytest.raises(schema.NewerData):
        restore(earlier, tmp_path / "newer.db")
    restore(earlier, backup)
    assert every_row(open_site(earlier)) == before


@on_both_databases
def test_an_upgrade_that_fails_changes_nothing(site, owner, update_viva, open_site, monkeypatch):
    before = every_row(site)
    update_viva(then='op.drop_table("token"); 1 / 0')
    with pytest.raises(ZeroDivisionError):
        Site(site.settings)
    monkeypatch.undo()
    assert every_row(open_site(site.settings)) == before


def test_the_commands_say_what_they_did_or_why_not(site, owner, tmp_path):
    def viva(folder, *arguments):
        done = CliRunner().invoke(cli, list(map(str, arguments)), env={"VIVA_DATA_DIR": str(tmp_path / folder)})
        return done.exit_code, done.output.splitlines()[-1]

    backup = tmp_path / "毎日の backup's 100%?.db"
    assert viva("data", "backup", backup) == (0, f"The backup is in {backup}.")
    assert "exists already" in viva("data", "backup", backup)[1]
    assert "no folder" in viva("data", "backup", tmp_path / "absent/backup.db")[1]
    assert "nothing to back up" in viva("empty", "backup", tmp_path / "other.db")[1]

    whole = backup.read_bytes()
    for content in b"", b"PK not a database" * 100, whole[: len(whole) // 2]:
        (tmp_path / "wrong.db").write_bytes(content)
        code, words = viva("new", "restore", tmp_path / "wrong.db")
        assert (code, "is damaged" in words) == (2, True)
    assert viva("new", "restore", backup) == (0, "The backup is restored.")
    assert backup.read_bytes() == whole
