from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from pydantic import ValidationError
from sqlmodel import func, select

from app.accounts.models import User
from app.db import acquire_lock
from app.hosting.owner import owner_link
from app.settings import Settings
from app.site import Site
from app.storage.tables import all_tables
from tests.postgres import on_both_databases


@on_both_databases
def test_the_migrations_build_the_tables_that_the_models_describe(site):
    with site.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), all_tables()) == []


def test_only_its_owner_can_enter_the_data_folder(tmp_path):
    Site(Settings(data_dir=tmp_path / "data")).engine.dispose()
    assert (tmp_path / "data").stat().st_mode & 0o077 == 0


@on_both_databases
def test_transactions_that_take_turns_see_each_others_writes(site):
    def add_next(_):
        owner_link(site)
        with site.sessions.begin() as session:
            acquire_lock(session.connection(), "counting")
            session.add(User(login=str(session.exec(select(func.count()).select_from(User)).one())))

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(add_next, range(30)))
    with site.sessions() as session:
        assert set(session.exec(select(User.login))) == {"owner", *map(str, range(1, 31))}


@on_both_databases
def test_a_nul_or_a_huge_number_in_an_address_is_no_fault(owner):
    assert owner.get("/attempts/a%00b").status_code == 404
    assert owner.get(f"/history?page={2**62}").status_code in {200, 422}


@pytest.mark.parametrize("url", ["mysql://host/viva", "postgresql://me:p@ss@host/viva", "postgres://host:port/viva"])
def test_a_wrong_database_url_is_refused(url):
    with pytest.raises(ValidationError, match="it must be like") as refused:
        Settings(database_url=url)
    assert url not in str(refused.value)
