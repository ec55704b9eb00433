"""What a shell does when it is answered, but turned down."""

from contextlib import closing
from types import SimpleNamespace

import httpx2
import pytest

from app.messages import Refusal
from app.shell.local import checking, session
from app.shell.local.connection import SiteAccess, Unreachable, VivaConnection
from app.shell.local.outbox import Outbox
from app.shell.protocol import CheckOrder
from app.workbench.evidence.moments import Output

ACCESS = SiteAccess(address="http://127.0.0.1:1", secret="token")


def answering(status, **reply):
    viva, transport = VivaConnection(ACCESS, "en"), httpx2.MockTransport(lambda _: httpx2.Response(status, **reply))
    viva._connect = lambda: httpx2.Client(base_url=ACCESS.address, transport=transport)
    return viva


@pytest.mark.parametrize(
    ("status", "reply"),
    [
        (422, {"json": {"detail": [{"msg": "Field required"}]}}),
        (422, {"json": {"detail": "Viva could not read what was sent."}}),
        (413, {"text": "Too large"}),
        (200, {"json": {"another": "shape"}}),
    ],
)
def test_a_check_says_that_the_record_is_turned_down_and_the_record_is_kept(tmp_path, monkeypatch, status, reply):
    monkeypatch.setattr(session, "_WAIT_FOR_SENDING_SECONDS", 0)
    viva = answering(status, **reply)
    with closing(Outbox.create(tmp_path, ACCESS)) as outbox:
        outbox.add(Output(tab=0, text="my work"), 1)
        shell = session.ShellSession(viva, outbox, SimpleNamespace(masked=[]), [], "add", "en")
        shell._recording = SimpleNamespace(
            state="recording", **dict.fromkeys(["save_files", "pause", "resume", "stop"], list)
        )
        rounds = iter([False, False, True])
        shell._ended = SimpleNamespace(wait=lambda _: next(rounds))
        shell._keep_sending()
        assert len(shell._notices) == 1
        facts = [shell._obey("send")]
        monkeypatch.setattr(checking, "tell_session", lambda _: facts.pop())
        with pytest.raises(Refusal, match="another version"):
            checking.ShellChecker(facts[0], viva, None)._answer_to(CheckOrder(id="abcd"))
    (kept,) = tmp_path.glob("*/*.jsonl")
    assert "my work" in kept.read_text()


@pytest.mark.parametrize("status", [404, 429, 502])
def test_a_tunnel_that_has_lost_viva_is_waited_for(status):
    with pytest.raises(Unreachable):
        answering(status, text="No such tunnel").ask("/check", dict)
