"""What the two programs print, as their source has it, and what Viva makes of it."""

import asyncio
import shlex

import pytest

from app.sharing import process
from app.sharing.process import TunnelFailed, run_tunnel
from app.sharing.programs import programs
from tests.sharing.stand_in import OUTPUT

URL = "https://four-plain-words.quick.test"
OPENED = OUTPUT["cloudflared"].format(url=URL)
NOT_YET_CONNECTED = OPENED.rpartition("\n")[0]
APPROVAL = "https://login.tailscale.com/f/funnel?node=n1"


def printing(text):
    return f"printf '%s\\n' {shlex.quote(text)}\n"


def run(key, heard):
    async def note(page):
        heard.append(page)

    async def share():
        async with run_tunnel(programs()[key], 1) as tunnel:
            heard.append(await tunnel.address(note))
            await tunnel.until_lost()

    with pytest.raises(TunnelFailed) as failed:
        asyncio.run(share())
    return failed.value


@pytest.mark.parametrize(
    ("key", "printed", "advice"),
    [
        ("cloudflare", 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel"', "no address"),
        ("cloudflare", 'ERR status_code="429 Too Many Requests"\nfailed to unmarshal quick Tunnel', "Wait a few"),
        ("tailscale", "Logged out.\nLog in at: https://login.tailscale.com/a/1", "not connected"),
        ("tailscale", "Access denied\n\nTo not require root, use 'sudo tailscale set --operator=$USER' once.", "sudo"),
        ("tailscale", "sending serve config: listener already exists for port 443", "something else"),
        ("tailscale", 'Funnel not available; "funnel" node attribute not set.', "not allowed"),
        ("tailscale", "panic: something new", "program stopped"),
    ],
)
def test_a_program_that_fails_gives_advice_its_own_words_and_no_address(stand_ins, key, printed, advice):
    stand_ins.act(printing(printed) + "exit 1")
    failure = run(key, heard := [])
    assert heard == []
    assert advice in failure.advice.en
    assert failure.last_lines.endswith(printed.splitlines()[-1])


def test_an_address_is_not_given_out_before_it_is_connected_and_a_stubborn_program_is_killed(stand_ins, monkeypatch):
    monkeypatch.setattr(process, "MAX_START_SECONDS", 2)
    monkeypatch.setattr(process, "MAX_STOP_SECONDS", 0.1)
    stand_ins.act(
        "trap '' TERM\n" + printing(NOT_YET_CONNECTED + "\nERR Failed to dial a quic connection") + "sleep 60"
    )
    assert "port 7844" in run("cloudflare", heard := []).advice.en
    assert heard == []
    assert not stand_ins.is_running()


def test_a_quick_tunnel_that_cloudflare_forgets_has_ended_though_the_program_goes_on(stand_ins, monkeypatch):
    monkeypatch.setenv("TUNNEL_NAME", "the owner's own")
    forgotten = printing('ERR Register tunnel error from server side error="Unauthorized: Failed to get tunnel"')
    stand_ins.act(forgotten + printing(OPENED) + "sleep 0.5\n" + forgotten + "sleep 60")
    assert "dropped this address" in run("cloudflare", heard := []).advice.en
    assert heard == [URL]
    assert not stand_ins.is_running()


def test_tailscale_asks_for_approval_once_and_an_address_that_comes_in_pieces_is_whole(stand_ins):
    asking = printing(f"\nFunnel is not enabled on your tailnet.\nTo enable, visit:\n\n         {APPROVAL}\n")
    pieces = "printf 'Success.\\nAvailable on the internet:\\n\\nhttps://lap'; sleep 0.1; echo top.tailnet.test/"
    stand_ins.act(f"{asking}sleep 0.3\n{pieces}")
    assert "program stopped" in run("tailscale", heard := []).advice.en
    assert heard == [APPROVAL, "https://laptop.tailnet.test"]
