"""The scripts' decisions, on a pretend machine whose installers only keep a log. test_packaging.py uses real ones."""

import os
import pty
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from app.resources import ROOT

USER = os.geteuid() or 65534  # root is never asked, so it runs the scripts as nobody
BASICS = "bash cat cksum cp cut dirname env find flock grep gzip mkdir mv perl rm sed sh sha256sum tar tee tr true"
INSTALLED = "caddy zsh initdb bwrap chromium-headless-shell git jq less nano node npm ps python3"
UV = """
case "$*" in
  *--help) echo --group; exit ;;
  "python find"*) [ "$PATH" != /usr/bin ] || echo "$HOME/distribution/python3" ;;
  venv*) mkdir -p .venv/bin; cp "$HOME/echo" .venv/bin/viva; cp "$HOME/python" .venv/bin/python ;;
  pip*) cat; echo chatter; [ ! -e "$HOME/offline" ] || exit 1; mkdir -p static/vendor ;;
esac
echo "${PATH%%:*} uv $* ${UV_PYTHON_PREFERENCE:-}" >>"$HOME/log"
"""
PYTHON = """
case "$*" in
  *find_node) command -v npm >/dev/null && echo /system ;;
  *"find_node --download") [ ! -e "$HOME/no-node" ] && echo /downloaded ;;
  *) exec "$HOME/echo" "$@" ;;
esac
"""
CURL = """
for url; do :; done
case "$*" in *" -o "*) cp "$HOME/site/${url##*/}" . ;; *) cat "$HOME/site/${url##*/}" ;; esac
"""


class Machine:
    def __init__(self, home):
        self.home, self.bin, self.project = home, home / "bin", home / "ビバ (1)"
        shutil.copytree(ROOT / "scripts", self.project / "scripts")
        for name in ("pyproject.toml", "constraints.txt", "package.json"):
            shutil.copy(ROOT / name, self.project)
        self.bin.mkdir()
        for name in BASICS.split():
            (self.bin / name).symlink_to(shutil.which(name))
        for name in INSTALLED.split():
            self.program(f"bin/{name}", "")
        self.program("bin/uv", UV)
        self.program("bin/curl", CURL)
        self.program("bin/fc-list", "echo font")
        self.program("bin/sudo", 'exec "$@"')
        self.program("bin/apt-get", 'cat; echo "apt-get $*" >>"$HOME/log"')
        self.program("bin/uname", 'case $1 in -s) echo Linux ;; *) echo "Linux x86_64" ;; esac')
        self.program("echo", '[ "$1" = -c ] || { pwd; for word; do echo "$word"; done; cat; }')
        self.program("python", PYTHON)
        (home / "log").touch()

    def program(self, path, body):
        (self.home / path).parent.mkdir(parents=True, exist_ok=True)
        (self.home / path).write_text(f"#!/bin/sh\n{body}\n", encoding="utf-8")
        (self.home / path).chmod(0o755)

    def uninstall(self, *names):
        for name in names:
            (self.bin / name).unlink()

    def calls(self, words):
        return [line for line in (self.home / "log").read_text(encoding="utf-8").splitlines() if words in line]

    def hand_over(self):
        if self.home.stat().st_uid == 0:
            subprocess.run(["chown", "-Rh", str(USER), self.home], check=True)

    def run(self, script, *arguments, typed=None, **env):
        """Run a script from the home folder as an ordinary user, with `piped` on stdin and a terminal if `typed`."""
        self.hand_over()
        keyboard, terminal = pty.openpty()
        os.write(keyboard, (typed or "").encode())
        session = [shutil.which("setsid"), "--wait", *(["--ctty"] if typed else [])]
        # Unlike subprocess's own time-out, this ends the script's children too.
        session += [shutil.which("timeout"), "--signal=KILL", "20"]
        try:
            return subprocess.run(
                [*session, "sh", "-c", 'echo piped | "$@"', "sh", f"{self.project.name}/scripts/{script}", *arguments],
                env={"PATH": str(self.bin), "HOME": str(self.home), "LANG": "en_US.UTF-8", **env},
                cwd=self.home,
                user=USER,
                stdin=terminal,
                capture_output=True,
                encoding="utf-8",
            )
        finally:
            os.close(keyboard)
            os.close(terminal)


@pytest.fixture
def machine():
    with tempfile.TemporaryDirectory() as home:  # an ordinary user cannot enter root's tmp_path
        yield Machine(Path(home).resolve())


@pytest.fixture
def mac(machine):
    """A stock Mac, and stand-ins for the makers' download sites."""
    machine.program("bin/uname", 'case $1 in -s) echo Darwin ;; *) echo "Darwin arm64" ;; esac')
    machine.program("bin/xcode-select", "exit 2")
    for placeholder in ("git", "python3"):
        machine.program(f"bin/{placeholder}", 'echo dialog >>"$HOME/log"; exit 1')
    machine.uninstall("apt-get", "bwrap", "flock", "node", "npm", "uv")
    machine.program("site/uv", UV)
    machine.program("site/install.sh", 'mkdir -p "$UV_UNMANAGED_INSTALL"; cp "$HOME/site/uv" "$UV_UNMANAGED_INSTALL"')
    return machine


def test_the_first_run_leaves_the_command_its_folder_arguments_stdin_and_stdout(machine):
    machine.uninstall("bwrap")
    done = machine.run("run", "check", "my server.py", typed="\n")
    assert done.stdout.splitlines() == [str(machine.home), "check", "my server.py", "piped"]
    assert machine.calls("install --yes --no-install-recommends bubblewrap")


@pytest.mark.parametrize(("has_venv", "asked_for"), [("true", "distribution/python3"), ("false", ">=3.11")])
def test_the_distributions_python_is_preferred_if_it_can_make_environments(machine, has_venv, asked_for):
    machine.program("distribution/python3", has_venv)
    machine.run("run")
    assert asked_for in machine.calls("uv venv")[0]


def test_a_second_run_installs_nothing_and_says_nothing(machine):
    machine.run("run")
    assert machine.run("run").stderr == ""
    assert len(machine.calls("--editable")) == 1


@pytest.mark.parametrize("name", ["pyproject.toml", "constraints.txt", "package.json"])
def test_set_up_is_redone_when_what_it_installs_changes(machine, name):
    machine.run("run")
    (machine.project / name).write_text("changed", encoding="utf-8")
    machine.run("run")
    assert len(machine.calls("--editable")) == 2
    assert len(machine.calls("uv venv")) == 1


def test_set_up_is_redone_when_the_folder_has_moved(machine):
    machine.run("run")
    machine.project = machine.project.rename(machine.home / "moved")
    machine.run("run")
    assert len(machine.calls("--editable")) == 2


@pytest.mark.parametrize("system", ["machine", "mac"])
def test_starts_at_the_same_moment_set_up_once(request, system):
    machine = request.getfixturevalue(system)
    machine.hand_over()
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda _: machine.run("run", CI="true"), range(3)))
    assert [done.returncode for done in runs] == [0, 0, 0]
    assert len(machine.calls("--editable")) == 1


def test_viva_starts_without_a_declined_package_and_does_not_ask_again(machine):
    machine.uninstall("bwrap")
    first = machine.run("run", typed="n\n")
    (machine.project / "package.json").write_text("changed", encoding="utf-8")
    second = machine.run("run", typed="y\n")
    assert (first.returncode, second.returncode) == (0, 0)
    assert "Going on without: bubblewrap" in first.stderr
    assert "[Y/n]" not in second.stderr
    assert not machine.calls("apt-get")


def test_viva_starts_for_a_user_whom_sudo_refuses(machine):
    machine.uninstall("bwrap")
    machine.program("bin/sudo", "exit 1")
    done = machine.run("run", typed="y\n")
    assert done.returncode == 0
    assert "Going on without: bubblewrap" in done.stderr
    assert machine.run("run", typed="y\n").stderr == ""


@pytest.mark.parametrize(("ci", "installs"), [("true", True), ("false", False), ("", False)])
def test_with_no_terminal_only_ci_installs_system_packages(machine, ci, installs):
    machine.uninstall("bwrap")
    assert machine.run("run", CI=ci).returncode == 0
    assert bool(machine.calls("bubblewrap")) == installs


def test_a_failed_set_up_says_so_in_the_users_language_and_is_tried_again(machine):
    (machine.home / "offline").touch()
    failed = machine.run("run", LANG="ja_JP.UTF-8")
    assert (failed.returncode, failed.stdout) == (2, "")
    assert "準備を完了できませんでした" in failed.stderr
    (machine.home / "offline").unlink()
    assert machine.run("run").returncode == 0


def test_a_stock_mac_asks_once_and_never_opens_the_xcode_dialog(mac):
    done = mac.run("run", typed="\n")
    assert done.returncode == 0, done.stderr
    assert done.stderr.count("[Y/n]") == 1
    assert mac.calls("--editable")[0].startswith("/downloaded ")
    assert mac.calls("uv venv")[0].endswith("only-managed")
    assert not mac.calls("dialog")


def test_nothing_is_downloaded_after_a_no(mac):
    assert mac.run("run", typed="n\n").returncode == 2
    assert [path.name for path in (mac.project / ".tools").iterdir()] == ["lock"]


def test_set_up_stops_when_node_cannot_be_downloaded(mac):
    (mac.home / "no-node").touch()
    assert mac.run("run", typed="\n").returncode == 2
    assert not mac.calls("--editable")


def test_only_the_tests_need_chromium_and_the_development_packages(machine):
    machine.uninstall("chromium-headless-shell")
    machine.run("run", CI="true")
    assert not machine.calls("chromium") + machine.calls("--group=dev")
    machine.run("test", CI="true")
    assert machine.calls("chromium")
    assert machine.calls("--group=dev")


@pytest.mark.parametrize(("given", "has_workers"), [([], True), (["--quick"], True), (["-k", "one two"], False)])
def test_pytest_runs_in_the_project_with_workers_unless_some_tests_are_chosen(machine, given, has_workers):
    folder, *words, stdin = machine.run("test", *given).stdout.splitlines()
    assert (folder, words[:2], stdin) == (str(machine.project), ["-m", "pytest"], "piped")
    assert words[len(words) - len(given) :] == given
    assert ("--numprocesses" in words) == has_workers


def test_bench_runs_the_named_benchmark_in_the_callers_folder_or_lists_the_names(machine):
    machine.program(f"{machine.project.name}/benchmarks/speech.py", 'if __name__ == "__main__":')
    machine.program(f"{machine.project.name}/benchmarks/helper.py", "")
    done = machine.run("bench", "speech", "clip.wav")
    assert done.stdout.splitlines() == [str(machine.home), "-P", "-m", "benchmarks.speech", "clip.wav", "piped"]
    unknown = machine.run("bench", "helper")
    assert unknown.returncode == 2
    assert unknown.stderr.endswith("one of:\nspeech\n")
