"""The real `viva shell`, with a real bash or zsh, against the real `viva`. There is no bubblewrap."""

import os
import signal
import termios
from contextlib import ExitStack, contextmanager

import pytest
from sqlmodel import select

from app.language import Text
from app.workbench.checks.models import Check
from app.workbench.evidence import timeline
from app.workbench.evidence.recorder import plain
from app.workbench.evidence.summary import summarise
from app.workbench.projects.models import Project
from app.workbench.projects.service import saved_files
from tests.forked_viva import ForkedViva
from tests.interviews.mocks import solution
from tests.running_viva import VIVA, wait_until
from tests.shell.terminal import PROMPT, OwnTerminal, home_in
from tests.shell.test_privacy import BODY, KEY
from tests.shell.wire import moments_of

pytestmark = pytest.mark.slow


@pytest.fixture
def folder(tmp_path, no_bubblewrap):
    return home_in(tmp_path)


@contextmanager
def recorded_shell(site, folder, shell="bash", task="add"):
    command = [VIVA, "--data-dir", site.settings.data_dir, "shell", "--task", task]
    with OwnTerminal(command, folder, shell, MY_TOKEN="plainwords") as terminal:
        terminal.said = terminal.agree()
        with site.sessions() as session:
            terminal.project = session.exec(select(Project).order_by(Project.created_at.desc())).first()
        yield terminal


def read(site, what, terminal):
    with site.sessions() as session:
        return what(session, terminal.project.id)


def recorded_text(site, terminal):
    """The output as it showed, and then every other moment."""
    moments = moments_of(site, terminal.project.id)
    output = plain("".join(moment.text for moment in moments if moment.kind == "output"))
    return output + "".join(moment.model_dump_json() for moment in moments if moment.kind != "output")


def use_the_shell(site, folder, shell):
    (folder / "old.py").write_text("x = 1", "utf-8")
    (folder / ".env").write_text("A=never-read", "utf-8")
    with recorded_shell(site, folder, shell, "weather") as terminal:
        assert all(words in terminal.said for words in ("Everything shown", "Only you", "recorded: old.py\n", "[REC]"))
        assert "hello from my settings" in terminal.run("greet")
        assert "http://127.0.0.1:" in terminal.run("echo $WEATHER_API_URL")
        for line in "cat 無い.txt", "cat 無い.txt", "", " echo 直した > 無い.txt", "cat 無い.txt":
            terminal.run(line)

        terminal.enter("""bash -c 'read -rsp Code: word; echo ${#word}'""")
        terminal.see("Code:")
        terminal.press("hidden-and-long-enough-for-a-paste\r")
        terminal.see(f"34\n(?s:.*){PROMPT}")
        terminal.run(f"echo {KEY} $MY_TOKEN")
        terminal.paste(f"export API_KEY={BODY * 5}")
        terminal.run()

        assert "[PAUSED]" in terminal.run("viva shell pause")
        terminal.run("echo while-paused")
        assert terminal.run("viva shell resume").endswith("[REC] mine$ ")

        termios.tcsetwinsize(terminal.master, (40, 120))
        assert "40 120" in terminal.run("stty size")
        terminal.type("echo half")
        with site.sessions.begin() as session:
            timeline.notify(session, terminal.project, Text(en="Why?\x1b[6n\recho injected\r"))
        terminal.see(r"\[Viva\] Why\?echo injected\n(?s:.*)mine\$ .*echo half$")
        assert "\nhalfway\n" in terminal.run("way")
        assert b"\x1b[6n" not in terminal.raw
        terminal.enter("exit 3")
        assert terminal.process.wait() == 3
        assert termios.tcgetattr(terminal.slave) == terminal.settings_before

    summary, text = read(site, summarise, terminal), recorded_text(site, terminal)
    assert [(command.line, command.status) for command in summary.commands[2:6]] == [
        ("cat 無い.txt", 1),
        ("cat 無い.txt", 1),
        ("echo 直した > 無い.txt", 0),
        ("cat 無い.txt", 0),
    ]
    assert [command.line for command in summary.commands[7:9]] == ["echo [masked] $MY_TOKEN", "export API_KEY=[masked]"]
    assert summary.commands[0].line == "greet"
    assert "No such file" in summary.errors[0].step.output
    assert summary.errors[0].resolved_by == summary.commands[5]
    assert (summary.pasted, summary.growth.pauses) == (len(f"export API_KEY={BODY * 5}"), 1)
    assert read(site, saved_files, terminal) == {"old.py": b"x = 1", "無い.txt": "直した\n".encode()}
    assert "hello from my settings" in text
    for private in BODY[:6], BODY[-6:], "plainwords", "hidden", "never-read", "while-paused":
        assert private not in text
    (folder / "無い.txt").unlink()


def test_bash_and_zsh_are_recorded_with_their_own_settings_and_without_secrets(site, folder):
    with ForkedViva(site.settings.data_dir, "--no-worker"):
        for shell in "bash", "zsh":
            use_the_shell(site, folder, shell)
    history = (folder.parent / ".bash_history").read_text("utf-8")
    assert "greet\necho $WEATHER_API_URL\ncat 無い.txt\nbash -c" in history


def test_a_killed_viva_loses_nothing_and_a_result_from_the_own_environment_counts(site, folder):
    with ExitStack() as stack:
        viva = stack.enter_context(ForkedViva(site.settings.data_dir, "--tls"))
        terminal = stack.enter_context(recorded_shell(site, folder))
        viva.stop(signal.SIGKILL)
        terminal.see("cannot be reached")
        terminal.see(PROMPT)
        for name in "server.py", "client.py":
            (folder / name).write_bytes(solution("add", name))
        assert "\n42\n" in terminal.run("echo $((6 * 7))")
        viva.port = 0
        viva.start()
        terminal.see(f"Viva is back(?s:.*){PROMPT}")

        assert "has no sandbox" in terminal.run("viva check")
        assert "Proved" in terminal.run("viva check --no-sandbox")
        with site.sessions() as session:
            check = session.exec(select(Check)).one()
        assert (check.subject, check.verdict, check.reported_verdict) == ("pair", "proved", "proved")

        # Now the command itself is killed too, with something unsent.
        viva.stop(signal.SIGKILL)
        terminal.run("echo last-$((1 + 1))")
        unsent = site.settings.data_dir / "unsent-recordings"
        wait_until(lambda: any(b"last-2" in path.read_bytes() for path in unsent.iterdir()))
        os.kill(terminal.process.pid, signal.SIGKILL)
        terminal.process.wait()
        viva.start()
        with recorded_shell(site, folder) as second:
            assert "earlier recording has been sent" in second.said
            second.run("echo regretted")
            assert "[NOT RECORDING]" in second.run("viva shell delete --yes")
            second.process.terminate()
            second.process.wait()
            assert termios.tcgetattr(second.slave) == second.settings_before

    text = recorded_text(site, terminal)
    assert (text.count("\n42\n"), text.count("\nlast-2\n")) == (1, 1)
    assert {moment.kind for moment in moments_of(site, second.project.id)} == {"erased"}
    assert list(unsent.iterdir()) == []
