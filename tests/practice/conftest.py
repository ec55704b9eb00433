import pytest

from app.practice.models import Attempt
from app.practice.service import select_attempts


@pytest.fixture
def stored(site):
    """The attempt whose page is at `path`, as the database has it."""

    def stored(path):
        with site.sessions() as session:
            return session.exec(select_attempts().where(Attempt.id == path.rpartition("/")[2])).one()

    return stored


@pytest.fixture
def draft(owner):
    return owner.get("/practice/interview/q18").url.path


@pytest.fixture
def answered(owner, draft):
    owner.post(f"{draft}/answer", data={"typed": "Logs go to stderr."})
    return draft
