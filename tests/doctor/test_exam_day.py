import os
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.doctor import exam_day
from app.doctor.exam_day import REQUIREMENTS


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a program that prints `version` on a PATH which has only Viva's own venv besides."""
    (folder := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", f"{Path(sys.prefix, 'bin')}{os.pathsep}{folder}")
    monkeypatch.setattr(exam_day, "_CLAUDE_DESKTOP", ())

    def install(name, version, status=0):
        (program := folder / name).write_text(f"#!/bin/sh\necho '{version}'\nexit {status}\n")
        program.chmod(0o755)
        return program

    return install


@pytest.mark.parametrize(
    ("tool", "program", "version", "ok"),
    [
        ("python", "python3", "Python 3.9.6", False),
        ("python", "python3", "Python 3.11.0", True),
        ("node", "node", "v22.18.0", False),
        ("node", "node", "v22.19.0", True),
        ("node", "node", "v24.1.0", True),
        ("git", "git", "git version 2.39.5 (Apple Git-154)", True),
        ("ai-app", "claude", "2.1.0 (Claude Code)", True),
    ],
)
def test_a_tool_must_be_new_enough(install, tool, program, version, ok):
    path = install(program, version)
    assert REQUIREMENTS[tool].look() == exam_day.ToolResult(ok=ok, seen=f"{version} ({path})")


def test_vivas_own_python_is_not_the_candidates(install):
    assert REQUIREMENTS["python"].look() == exam_day.ToolResult(ok=False, seen="")


def test_a_real_python_makes_a_real_venv(install, tmp_path):
    (tmp_path / "bin/python3").symlink_to(Path(sys.executable).resolve())
    result = REQUIREMENTS["venv"].look()
    assert (result.ok, result.seen.split()[0]) == (True, "pip")


def test_under_wsl_a_windows_program_does_not_count(install, monkeypatch):
    monkeypatch.setattr("platform.release", lambda: "6.6.87.2-microsoft-standard-WSL2")
    monkeypatch.setattr("shutil.which", lambda *_, **__: "/mnt/c/Program Files/nodejs/npm")
    assert REQUIREMENTS["npm"].look() == exam_day.ToolResult(ok=False, seen="Windows (/mnt/c/Program Files/nodejs/npm)")


@pytest.mark.parametrize(("system", "fix"), [("macOS", "brew install node"), ("WSL2", "inside WSL2"), ("Linux", "nvm")])
def test_the_command_and_the_owners_page_give_this_systems_fix(
    install, monkeypatch, owner, outsider, site, system, fix
):
    monkeypatch.setattr(exam_day, "this_system", lambda: system)
    install("node", "v20.11.1")
    install("python3", "ensurepip is not available", status=1)
    env = {"SHELL": str(install("zsh", "zsh 5.9")), "VIVA_DATA_DIR": str(site.settings.data_dir)}
    done = CliRunner().invoke(cli, ["doctor", "--exam-day", "--lang", "en"], env=env)
    assert done.exit_code == 1
    assert "[ ok ] Shell: zsh 5.9" in done.output
    assert "[FAIL] venv: ensurepip is not available" in done.output
    assert "microphone" in done.output.splitlines()[-1]
    page = owner.get("/exam-day").text
    for shown in done.output, page:
        assert all(words in shown for words in ("v20.11.1", "22.19", fix))
    assert 'id="tool-shell" class="stack tight" data-seen="ok"' in page

    by_hand = outsider.get("/exam-day").text
    assert all(words in by_hand for words in (fix, 'id="whole_screen"'))
    assert not any(words in by_hand for words in ("v20.11.1", str(site.settings.data_dir)))


def test_a_mocks_preparation_leads_here_and_has_the_same_last_steps(owner):
    assert 'href="/exam-day"' in owner.get("/mocks").text
    preparation = owner.post("/mocks", data={"preset": "short"}).text
    assert all(part in preparation for part in ('href="/exam-day"', 'id="microphone"', 'id="whole_screen"'))
