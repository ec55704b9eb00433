"""`viva share`, with a stand-in for the tunnel program."""

import re
import socket
import subprocess
from contextlib import ExitStack

import httpx2
import pytest
from typer.testing import CliRunner

from app.accounts import limits
from app.cli import cli
from app.messages import Refusal
from app.sharing import terminal
from app.sharing.programs import programs
from tests.running_viva import VIVA, wait_until
from tests.sharing.tunnels import PASSWORD, visitor


def test_with_no_program_it_says_how_to_install_each(monkeypatch, capsys):
    monkeypatch.setattr("shutil.which", lambda _: None)
    with pytest.raises(Refusal, match="needs a tunnel program"):
        terminal.choose_program(None)
    told = capsys.readouterr().out
    assert "brew install cloudflared" in told
    assert "https://tailscale.com/download" in told


def test_beside_a_running_viva_it_points_to_the_button():
    with socket.create_server(("127.0.0.1", 0)) as running:
        port = running.getsockname()[1]
        with pytest.raises(Refusal, match=f"127.0.0.1:{port}/sharing"):
            terminal.require_not_running("127.0.0.1", port)


def test_nothing_starts_without_the_owners_password(site, owner):
    owner.post("/settings/password", data={"password": PASSWORD})
    with CliRunner().isolation(input="a guess\n"), pytest.raises(Refusal, match="password is wrong"):
        terminal.get_agreement(site, programs()["cloudflare"])


def test_only_the_two_programs_can_be_named():
    assert CliRunner().invoke(cli, ["share", "--via", "ssh"]).exit_code == 2


@pytest.mark.slow
def test_it_warns_asks_serves_tells_visitors_apart_and_takes_the_tunnel_with_it_when_killed(tmp_path, stand_ins):
    command = [VIVA, "--no-browser", "--no-worker", "--port", "0", "--data-dir", tmp_path / "data", "share"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with ExitStack() as opened:
        # In a session of its own it has no terminal, and reads the password from its input.
        viva = opened.enter_context(subprocess.Popen(command, start_new_session=True, **pipes))
        opened.callback(viva.kill)
        viva.stdin.write(f"tailscale\n{PASSWORD}\n{PASSWORD}\n")
        viva.stdin.flush()
        told = ""
        while not (address := re.search(r"https://laptop\S+", told)):
            told += (line := viva.stdout.readline())
            assert line, told
        assert told.index("Anyone on the internet") < told.index("Tailscale's servers") < told.index("New password")

        stranger = opened.enter_context(visitor(address[0], "127.0.0.2"))
        owner = opened.enter_context(visitor(address[0], "127.0.0.3"))
        assert stranger.get("/").status_code == 401
        for number in range(limits.MAX_TRIES_AT_ONE_PLACE + 1):
            refused = stranger.post(
                "/sign-in",
                data={"login": "owner", "password": "guess"},
                headers={"x-forwarded-for": f"192.0.2.{number}"},
            )
        assert refused.status_code == 429
        signed_in = owner.post("/sign-in", data={"login": "owner", "password": PASSWORD})
        assert "Secure" in signed_in.headers["set-cookie"]
        assert f'value="{address[0]}/"' in owner.get("/sharing").text

        # The stand-in is worth having only if it does hold an event stream back.
        with pytest.raises(httpx2.ReadTimeout), owner.stream("GET", "/events", timeout=1) as events:
            next(events.iter_lines())

        viva.kill()
        wait_until(lambda: not stand_ins.is_running(), 30)
