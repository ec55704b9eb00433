import pytest

from app.pages.guards import MAX_REQUEST_BYTES


@pytest.mark.parametrize(
    "headers",
    [
        {"sec-fetch-site": "cross-site"},
        {"sec-fetch-site": "same-site"},
        {"origin": "http://testserver:81"},
        {"origin": "null"},
        {"origin": "http://["},
    ],
)
def test_another_sites_page_cannot_act_for_the_user(owner, headers):
    assert owner.post("/sign-out", headers=headers).status_code == 403
    assert owner.get("/settings").status_code == 200


@pytest.mark.parametrize("headers", [{"sec-fetch-site": "same-origin"}, {"origin": "http://testserver"}, {}])
def test_our_own_pages_can(owner, headers):
    assert owner.post("/sign-out", headers=headers, follow_redirects=False).status_code == 303


def test_an_oversized_request_is_refused_unread(owner):
    response = owner.post("/sign-in", headers={"content-length": str(MAX_REQUEST_BYTES + 1)})
    assert response.status_code == 413
    assert "The limit is 64 MB" in response.text


def test_pages_load_nothing_from_other_hosts(stranger):
    assert stranger.get("/settings").headers["content-security-policy"].startswith("default-src 'self';")


def test_an_error_is_a_page_for_people_and_json_for_scripts(owner):
    assert "<h1>That did not work" in owner.get("/nowhere").text
    assert owner.get("/nowhere", headers={"accept": "application/json"}).json()["detail"].startswith("There is no such")


def test_a_browser_may_keep_static_files_and_nothing_else(owner):
    assert {owner.get(path).headers["cache-control"] for path in ("/", "/settings", "/gone")} == {"no-store"}
    assert owner.get("/static/icon.svg").headers["cache-control"] == "private, no-cache"
