"""What holds for a request that came through the tunnel."""

import pytest
from fastapi.testclient import TestClient
from sqlmodel import select
from starlette.websockets import WebSocketDisconnect

from app.accounts.limits import limits_for
from app.common.tunnelled import came_through_tunnel, through_tunnel
from app.jobs.models import Job, Queue
from app.jobs.service import request_job, retry_failed
from app.jobs.workers import Workers
from app.language import Text
from app.live.sockets import SUBPROTOCOL
from app.sharing import entrance
from app.workbench.checks.confinement import must_confine
from tests.sharing.tunnels import PASSWORD


@pytest.fixture
def tunnelled_owner(owner):
    client = TestClient(entrance.TunnelEntrance(owner.app), headers=owner.headers, cookies=dict(owner.cookies))
    yield client
    client.close()


def test_the_owners_own_code_is_confined_too(settings, owner):
    unconfined = settings.model_copy(update={"no_sandbox": True})
    assert not must_confine(unconfined, owner.user, owner.user.id)
    with through_tunnel():
        assert must_confine(unconfined, owner.user, owner.user.id)


def test_a_job_knows_that_any_request_for_it_came_through_the_tunnel(site, owner):
    asked = {"local": [False], "first": [True, False], "last": [False, True], "retried": [False]}
    with site.sessions.begin() as session:
        for subject, ways in asked.items():
            for way in ways:
                with through_tunnel(way):
                    request_job(session, Queue.CHECKS, subject, owner.user.id)
        session.exec(select(Job).where(Job.subject_id == "retried")).one().failure = Text(en="Failed")
        with through_tunnel():
            retry_failed(session)
    seen = {}
    workers = Workers(
        site, {(Queue.CHECKS, ""): lambda _, __, job: seen.update({job.subject_id: came_through_tunnel()})}
    )
    while workers.run_next(Queue.CHECKS):
        pass
    assert seen == {"local": False, "first": True, "last": True, "retried": True}


def test_pages_past_the_limit_get_no_socket_until_another_leaves(tunnelled_owner, monkeypatch):
    monkeypatch.setattr(entrance, "MAX_FOLLOWING_PAGES", 1)
    for _ in range(2):
        with tunnelled_owner.websocket_connect("/events", [SUBPROTOCOL]) as first:
            assert first.receive_text().startswith("id:")
            with pytest.raises(WebSocketDisconnect), tunnelled_owner.websocket_connect("/events", [SUBPROTOCOL]):
                pass


def test_a_visitor_cannot_dodge_the_sign_in_limit_within_their_own_ipv6_network(site):
    with site.sessions() as session:
        one, same, other = (limits_for(session, "a", ip, "") for ip in ["2001:db8::1", "2001:db8::2", "2001:db8:1::1"])
    assert one == same != other


@pytest.mark.parametrize(
    ("link", "path"),
    [
        (" https://old.quick.test/invite/abc\u3000", "/invite/abc"),
        ("https://old.quick.test//elsewhere.test", "/elsewhere.test"),
        ("https://[", "/"),
    ],
)
def test_a_link_to_an_earlier_address_opens_here_and_nowhere_else(stranger, link, path):
    assert (
        stranger.post("/sharing/earlier-link", data={"link": link}, follow_redirects=False).headers["location"] == path
    )


@pytest.mark.parametrize(
    ("has_password", "form"),
    [
        (False, {"via": "cloudflare", "password": "short"}),
        (True, {"via": "cloudflare", "password": "not the password"}),
        (True, {"via": "sh", "password": PASSWORD}),
    ],
)
def test_sharing_needs_a_known_program_and_the_owners_password(stand_ins, owner, has_password, form):
    if has_password:
        owner.post("/settings/password", data={"password": PASSWORD})
    assert owner.post("/sharing/start", data=form).status_code in {401, 422}
    assert owner.app.state.sharing.status.state == "off"
