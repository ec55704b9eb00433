"""A program that builds Viva's application can still change it in FastAPI's usual ways."""

from fastapi.testclient import TestClient

from app.accounts.signed_in import account_holder
from app.web import create_app


def test_a_dependency_can_be_overridden(site, owner):
    app = create_app(site)
    app.dependency_overrides[account_holder] = lambda: owner.user
    created = TestClient(app).post("/groups", data={"group_name": "Friday", "name": "Owner"}, follow_redirects=False)
    assert created.status_code == 303
    assert "Friday" in owner.get(created.headers["location"]).text
