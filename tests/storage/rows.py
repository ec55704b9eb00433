"""Fills a site's main tables as its pages would, and reads every row back."""

from sqlmodel import select

from app.language import Text
from app.practice.models import Attempt
from app.storage.tables import all_tables
from app.workbench.checks.models import Check
from app.workbench.projects.service import create_project
from tests.practice.uploads import chunks_of, upload

SOURCE = "print('こんにちは')\n".encode()


def practise(site, client, words="ログは stderr に書きます。"):
    """A spoken and typed answer with the candidate's own mark, a check with a trial, and a project."""
    attempt = client.get("/practice/interview/q18").url.path
    recording = upload(client, attempt, chunks_of("neg1"))
    assert client.post(f"{attempt}/answer", data={"typed": words}).status_code == 200
    assert client.post(f"{attempt}/marks").status_code == 204
    with site.sessions.begin() as session:
        user_id = session.get_one(Attempt, attempt.rpartition("/")[2]).user_id
        same = {"user_id": user_id, "task": "add", "subject": "server", "transport": "stdio", "confined": True}
        session.add_all([trial := Check(**same), check := Check(**same)])
        session.flush()
        trial.trial_of = check.id  # A row that comes before the one it refers to.
        files = {"src/server.py": SOURCE, "logo.bin": bytes(range(256))}
        create_project(session, client.user, Text(en=words), "add", files)
    return attempt, recording


def every_row(site):
    with site.engine.connect() as connection:
        return {
            name: sorted(map(tuple, connection.execute(select(*table.columns))), key=repr)
            for name, table in all_tables().tables.items()
        }
