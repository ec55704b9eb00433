"""test_access.py signs out of every stream and socket. These are the other ways in which a right ends."""

import anyio
import pytest
from sse_starlette import EventSourceResponse
from starlette.websockets import WebSocketDisconnect
from uvicorn.protocols.utils import ClientDisconnected

from app.accounts.models import User
from app.accounts.service import set_password
from app.jobs.events import announce
from app.language import Text
from app.live.sockets import SUBPROTOCOL, StreamsOverSockets
from app.workbench.projects.models import Project
from app.workbench.projects.service import create_project
from tests.access.streams import ends_after
from tests.access.world import Rule

both_ways = pytest.mark.parametrize(
    "stream",
    [lambda url: Rule(f"GET {url}"), lambda url: Rule(f"SOCKET {url}", subprotocols=[SUBPROTOCOL])],
    ids=["events", "socket"],
)


def test_a_socket_carries_only_its_own_users_events(site, owner, outsider):
    with owner.websocket_connect("/events", [SUBPROTOCOL]) as socket:
        assert socket.receive_text().startswith("id: 0")
        for user, subject in (outsider.user, "theirs"), (owner.user, "mine"):
            with site.sessions.begin() as session:
                announce(session, user.id, subject)
        assert socket.receive_text() == "data: mine\nid: 2\n\n"


def test_a_socket_opens_only_on_a_stream_that_its_user_may_read_from_this_site(site, owner, outsider, stranger):
    with site.sessions.begin() as session:
        project = create_project(session, owner.user, Text(en="Mine"))
    for client, url, headers in [
        (stranger, "/events", {}),
        (outsider, f"/workbench/{project.id}/timeline", {}),
        (owner, "/events", {"origin": "https://elsewhere.example"}),
        (owner, "/history", {}),
    ]:
        with pytest.raises(WebSocketDisconnect), client.websocket_connect(url, [SUBPROTOCOL], headers=headers):
            pass


def test_a_page_that_leaves_while_an_event_is_sent_raises_nothing():
    sent = []

    async def leave():
        has_left = anyio.Event()

        async def receive():
            await has_left.wait()
            return {"type": "websocket.disconnect"}

        async def send(message):
            sent.append(message["type"])
            if message["type"] != "websocket.accept":
                has_left.set()
                raise ClientDisconnected

        scope = {"type": "websocket", "scheme": "ws", "subprotocols": [SUBPROTOCOL]}
        await StreamsOverSockets(EventSourceResponse(iter(["news"])))(scope, receive, send)

    anyio.run(leave)
    assert sent == ["websocket.accept", "websocket.send", "websocket.close"]


@both_ways
def test_a_new_password_closes_the_streams_of_other_browsers(site, owner, stream):
    def reset_password(_):
        with site.sessions.begin() as session:
            set_password(session, session.get(User, owner.user.id), "another long password")

    assert ends_after(site, owner, stream("/events"), reset_password)


@both_ways
def test_a_timeline_closes_when_its_project_is_no_longer_the_readers(site, owner, outsider, stream):
    with site.sessions.begin() as session:
        project = create_project(session, owner.user, Text(en="Mine"))

    def give_away(_):
        with site.sessions.begin() as session:
            session.get(Project, project.id).user_id = outsider.user.id

    assert ends_after(site, owner, stream(f"/workbench/{project.id}/timeline"), give_away)
