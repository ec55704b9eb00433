"""A program that builds Viva's application can still change it in FastAPI's usual ways."""

from fastapi.testclient import TestClient

from app.accounts.signed_in import account_holder
from app.web import create_app


def test_a_dependency_can_be_overridden(site, owner):
    app = create_app(site)
    app.dependency_overrides[account_holder] = lambda: owner.user
    assert TestClient(app).get("/groups", follow_redirects=False).status_code == 200
