"""Agreeing to run the owner's own code unconfined, on a computer with no bubblewrap."""

import os
import re
import select
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from app.accounts.models import User
from app.sandbox import agreement
from app.workbench.checks.confinement import must_confine
from tests.running_viva import VIVA, wait_until
from tests.workbench.checks.programs import bare_server, send
from tests.workbench.serving import PATIENCE, Visitor

ON_ITS_TERMINAL = "import os, sys; os.login_tty(0); os.execv(sys.argv[1], sys.argv[1:])"


@pytest.fixture(autouse=True)
def no_bubblewrap(monkeypatch, tmp_path):
    (folder := tmp_path / "bin").mkdir()
    programs = {program.name: program for path in reversed(os.get_exec_path()) for program in Path(path).glob("*")}
    for name in programs.keys() & {"node", "npm", "sh", "env"}:
        (folder / name).symlink_to(programs[name])
    monkeypatch.setenv("PATH", str(folder))


class Screen:
    def __init__(self, master):
        self.master = master

    def read_until(self, pattern):
        shown = b""
        while not (found := re.search(pattern, shown.decode(errors="replace"))):
            assert select.select([self.master], [], [], PATIENCE)[0], shown
            shown += os.read(self.master, 4096)
        return found[0]

    def type(self, text):
        os.write(self.master, text.encode())


@contextmanager
def on_a_terminal(*arguments):
    master, slave = os.openpty()
    with subprocess.Popen([sys.executable, "-c", ON_ITS_TERMINAL, VIVA, *arguments], stdin=slave) as process:
        try:
            yield Screen(master)
        finally:
            process.terminate()
    os.close(master)
    os.close(slave)


@pytest.mark.slow
def test_the_owner_agrees_in_vivas_terminal_works_with_no_restart_and_withdraws(settings):
    with on_a_terminal("--no-browser", "--port", "0", "--data-dir", settings.data_dir) as terminal:
        link = terminal.read_until(r"http://\S+(?=\s)")
        with Visitor(link.partition("/sign-in")[0]) as owner:
            owner.get(link)
            assert 'href="/unconfined"' in owner.get("/workbench").text

            terminal.type("yes\n")
            terminal.read_until("yes")
            owner.post("/unconfined/ask")
            terminal.read_until("> $")
            assert 'id="asking"' in owner.get("/unconfined").text
            terminal.type("\n")
            terminal.read_until("Nothing was changed")
            wait_until(lambda: 'id="ask"' in owner.get("/unconfined/live").text)
            assert 'id="obstacle"' in owner.get("/checks/new").text

            owner.post("/unconfined/ask")
            terminal.read_until("> $")
            terminal.type("ｙｅｓ\n")
            terminal.read_until("Agreed")
            check = send(owner, bare_server())
            wait_until(lambda: "data-verdict" in owner.get(check).text)
            assert 'data-verdict="proved"' in owner.get(check).text
            seat = owner.sit(owner.start_project("notes"))
            assert "milk" in seat.run('cat "$NOTES_DIR"/*')

            owner.post("/unconfined/withdraw")
            assert "withdrawn" in seat.status("closed")
            assert 'id="obstacle"' in owner.get("/workbench").text


def test_the_command_agrees_only_on_a_terminal_and_withdraws_anywhere(settings):
    command = ["--data-dir", settings.data_dir, "unconfined"]
    piped = subprocess.run([VIVA, *command], input="yes\n", capture_output=True, text=True, check=False)
    assert (piped.returncode, agreement.has_agreed(settings)) == (2, False)
    with on_a_terminal(*command) as terminal:
        terminal.read_until("> $")
        terminal.type("yes\n")
        terminal.read_until("Agreed")
    assert agreement.has_agreed(settings)
    subprocess.run([VIVA, *command, "--withdraw"], capture_output=True, check=True)
    assert not agreement.has_agreed(settings)


def test_a_page_alone_cannot_agree(owner, settings):
    page = owner.post("/unconfined/ask").text
    assert f"--data-dir {settings.data_dir} unconfined" in page
    assert not agreement.has_agreed(settings)


def test_the_agreement_covers_only_the_owners_own_code_and_only_while_no_sandbox_works(settings, monkeypatch):
    owner, member = User(is_owner=True), User()
    assert must_confine(settings, owner, owner.id)
    agreement.agree(settings)
    assert not must_confine(settings, owner, owner.id)
    assert must_confine(settings, owner, member.id)
    assert must_confine(settings, member, member.id)
    assert must_confine(settings, member, owner.id)

    async def works():
        return None

    monkeypatch.setattr(agreement, "probe", works)
    assert must_confine(settings, owner, owner.id)
