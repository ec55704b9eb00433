"""A real site on a temporary database, and a standing cast: its owner, an outsider and a stranger."""

import gc
import os
import shutil
import threading
from contextlib import ExitStack
from functools import cache

import pytest
from hypothesis import settings as hypothesis_settings

pytest_plugins = ["tests.speed_classes"]

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")
# With all of Viva imported, a full collection takes a quarter of a second.
gc.set_threshold(50_000)
if "PYTEST_XDIST_WORKER" in os.environ:
    # The workers share the cores. The speech model's threads would spin while they wait for each other.
    os.environ.setdefault("OMP_NUM_THREADS", "1")


def pytest_addoption(parser):
    parser.addoption("--database", choices=["sqlite", "postgresql"], default="sqlite", help="What `site` stores in.")


@pytest.fixture(autouse=True, scope="session")
def _no_personal_settings(tmp_path_factory):
    """A developer's own key or data must never be used by a test."""
    with pytest.MonkeyPatch.context() as patch:
        for name in os.environ.copy():
            if name.startswith("VIVA_") and name != "VIVA_CACHE_DIR":
                patch.delenv(name)
        patch.setenv("VIVA_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        patch.setenv("VIVA_WARM_SANDBOXES", "0")  # most would be warmed for nothing
        yield


@pytest.fixture(scope="session")
def postgres():
    from tests.postgres import Postgres

    with Postgres() as server:
        yield server


@pytest.fixture
def database_url(request):
    """Of a new PostgreSQL database, or None for SQLite. See `on_both_databases` and the option --database."""
    if getattr(request, "param", request.config.getoption("database")) == "sqlite":
        return None
    return request.getfixturevalue("postgres").new_database(migrated=True)


@pytest.fixture
def settings(tmp_path, database_url):
    from app.settings import Settings

    return Settings(data_dir=tmp_path / "data", database_url=database_url)


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    """An empty database file, which is quicker to copy than to make again."""
    from app.settings import Settings
    from app.site import Site

    folder = tmp_path_factory.mktemp("migrated")
    Site(Settings(data_dir=folder)).engine.dispose()
    return folder / "viva.db"


_COMPILED_SQL = {}


def _share_compiled_sql(engine):
    """Each test's engine would compile every query again. SQLAlchemy keys its cache by the dialect object."""
    engine.dialect, compiled = _COMPILED_SQL.setdefault(engine.dialect.name, (engine.dialect, {}))
    engine.update_execution_options(compiled_cache=compiled)


@pytest.fixture
def site(settings, migrated_sqlite, monkeypatch):
    from pwdlib import PasswordHash
    from pwdlib.hashers.argon2 import Argon2Hasher
    from sqlalchemy import event

    from app.site import Site

    # At its real cost, Argon2 takes a quarter of a second for each password. A `viva` process still pays that.
    monkeypatch.setattr("app.accounts.service._passwords", PasswordHash([Argon2Hasher(1, 8, 1)]))
    if not settings.database_url:
        settings.data_dir.mkdir(mode=0o700, exist_ok=True)
        shutil.copy(migrated_sqlite, settings.data_dir)
    site = Site(settings)
    if not settings.database_url:
        _share_compiled_sql(site.engine)
        # Waiting for the disk at each commit guards only against a power cut.
        event.listen(site.engine, "connect", lambda connection, _: connection.execute("PRAGMA synchronous = OFF"))
    yield site
    if settings.database_url:
        # Stopping does not wait for job threads, and psycopg warns of a connection that one of them leaves open.
        for thread in threading.enumerate():
            if thread.name.startswith("Worker-"):
                thread.join(30)
    site.engine.dispose()


@cache
def _one_app():
    """FastAPI takes 0.4 s to set an app's routes up, so tests share one and give it their own site."""
    from app.web import create_app

    return create_app(None)


@pytest.fixture
def visit(site):
    """Opens a browser-like client, signed in as `login` if one is given. Jobs wait until `run_jobs`."""
    from fastapi.testclient import TestClient

    from app.accounts.models import Purpose, User
    from app.accounts.service import issue_token
    from app.workbench.projects.benches import Benches

    app = _one_app()
    app.state.site, app.state.benches = site, Benches(site)

    def visit(login=None, **fields):
        client = TestClient(app, headers={"accept-language": "en"})
        clients.callback(client.close)
        if login:
            client.user = User(login=login, **fields)
            with site.sessions.begin() as session:
                session.add(client.user)
                session.flush()
                token = issue_token(session, client.user, Purpose.LINK)
            client.get(f"/sign-in/{token}", follow_redirects=False)
        return client

    with ExitStack() as clients:
        yield visit


@pytest.fixture
def owner(visit):
    return visit("owner", is_owner=True)


@pytest.fixture
def outsider(visit):
    return visit("outsider")


@pytest.fixture
def stranger(visit):
    return visit()


@pytest.fixture
def run_jobs(site):
    """Runs every waiting job, in the test's own thread."""
    import app.web  # noqa: F401
    from app.jobs.handlers import declared_handlers
    from app.jobs.models import Queue
    from app.jobs.workers import Workers

    workers = Workers(site, declared_handlers())

    def run_jobs():
        while any(workers.run_next(queue) for queue in Queue):
            pass

    return run_jobs
