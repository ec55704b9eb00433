"""Write a small database, deck and export as this version makes them, for later versions' tests to open.

Usage: .venv/bin/python scripts/keep_release.py [FOLDER]
"""

import json
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from fastapi.testclient import TestClient

from app.accounts.models import User
from app.accounts.service import set_password
from app.jobs.handlers import declared_handlers
from app.jobs.models import Queue
from app.jobs.workers import Workers
from app.resources import ROOT
from app.settings import Settings
from app.site import Site
from app.storage.backups import back_up
from app.web import create_app
from tests.storage.classroom import hold_class

PASSWORD = "only-for-tests"


def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as data:
        site = Site(Settings(data_dir=Path(data), database_url=None, public_url=None).without_language_model())
        app = create_app(site)

        def sign_in(user: User) -> TestClient:
            with site.sessions.begin() as session:
                set_password(session, user, PASSWORD)
                session.add(user)
            browser = TestClient(app)
            browser.post("/sign-in", data={"login": user.login, "password": PASSWORD}).raise_for_status()
            browser.user = user
            return browser

        teacher, student = sign_in(User(login="teacher", is_owner=True)), sign_in(User(login="student"))
        pages = hold_class(site, teacher, student)
        workers = Workers(site, declared_handlers())
        while any(workers.run_next(queue) for queue in Queue):
            pass

        folder.mkdir(parents=True, exist_ok=True)
        deck = next(page for page in pages if page.startswith("/decks/"))
        downloads = {f"deck.{kind}": f"{deck}/export.{kind}" for kind in ("yaml", "csv", "xlsx")}
        for name, address in (downloads | {"export.zip": "/my-data/export"}).items():
            (folder / name).write_bytes(student.get(address).raise_for_status().content)
        visit = {"sign_in": {"login": "student", "password": PASSWORD}, "pages": pages}
        (folder / "student.json").write_text(json.dumps(visit, indent=2) + "\n", encoding="utf-8")
        back_up(site.settings, folder / "backup.db")
        site.engine.dispose()
    print(folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "tests/releases" / version("mcp-viva"))
