import pytest
from sqlmodel import update

from app.accounts import limits
from app.accounts.models import SignInTries
from app.db import now
from tests.accounts.conftest import sign_in


@pytest.fixture(autouse=True)
def _two_tries(monkeypatch):
    monkeypatch.setattr(limits, "MAX_TRIES_AT_ONE_PLACE", 2)


def use_up_tries(client):
    assert [sign_in(client, password="wrong").status_code for _ in range(3)] == [401, 401, 429]


def test_after_too_many_wrong_passwords_even_the_right_one_waits(site, member, stranger):
    use_up_tries(stranger)
    assert "Wait 5 minutes" in sign_in(stranger).text
    with site.sessions.begin() as session:
        session.exec(update(SignInTries).values(expires_at=now()))
    assert sign_in(stranger).status_code == 303


def test_right_passwords_use_up_nothing(member, visit):
    assert [sign_in(visit()).status_code for _ in range(3)] == [303] * 3


def test_a_stranger_cannot_lock_out_a_browser_that_has_signed_in_before(member, visit):
    sign_in(own := visit())
    own.post("/sign-out")
    use_up_tries(visit())
    assert sign_in(own).status_code == 303
