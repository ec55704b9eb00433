import json
import os
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.livecheck.kit import ADD, CLIENT, server
from tests.workbench.checks.programs import bare_server


@pytest.fixture
def viva(tmp_path):
    (tmp_path / "server.py").write_text(server(), encoding="utf-8-sig", newline="\r\n")
    (tmp_path / "noisy.py").write_text(server(f"print('hello \\x1b]0;')\n{ADD}"), encoding="utf-8")
    (tmp_path / "client.py").write_text(CLIENT, encoding="utf-8")

    def viva(*arguments, **environment):
        command = [Path(sys.executable).with_name("viva"), "check", *arguments]
        return subprocess.run(
            command, cwd=tmp_path, env=os.environ | environment, capture_output=True, encoding="utf-8"
        )

    return viva


@pytest.mark.slow
def test_a_proved_pair_exits_0_with_the_contracts_json(viva):
    done = viva("server.py", "--client", "client.py", "--task", "add", "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, done.stderr, report["verdict"], report["findings"]) == (0, "", "proved", [])
    assert {"wire", "stderr"} <= {event["kind"] for event in report["events"]}
    assert [event["time"] for event in report["events"]] == sorted(event["time"] for event in report["events"])


@pytest.mark.slow
def test_a_fault_exits_1_and_is_explained_in_the_locales_language(viva):
    done = viva("noisy.py", LC_ALL="ja_JP.UTF-8")
    assert done.returncode == 1
    assert "noisy.py:9" in done.stdout
    assert "標準出力にメッセージ以外の文字が出ています [stdout-noise]" in done.stdout
    assert "\x1b" not in done.stdout


@pytest.mark.slow
def test_a_package_that_only_the_projects_own_environment_has(viva, tmp_path):
    venv.create(tmp_path / ".venv", symlinks=True)
    (next(tmp_path.glob(".venv/lib/*/site-packages")) / "till_rates.py").write_text("", encoding="utf-8")
    (tmp_path / "server.py").write_text(f"import till_rates\n{server()}", encoding="utf-8")
    (package := tmp_path / "node_modules/till-words").mkdir(parents=True)
    (package / "index.js").write_text("", encoding="utf-8")
    (tmp_path / "till.ts").write_text(bare_server(before='require("till-words") as any;'), encoding="utf-8")

    confined = viva(".", "--lang", "en")
    assert (confined.returncode, "add it to requirements.txt" in confined.stderr) == (2, True)
    for entry, environment in (("server.py", ".venv"), ("till.ts", "node_modules")):
        report = json.loads(viva(".", "--entry", entry, "--no-sandbox", "--json").stdout)
        assert (report["verdict"], report["programs"][0]["own_environment"]) == ("proved", str(tmp_path / environment))
        assert "from your own environment" in report["notes"][-1]["en"]


def test_a_command_runs_unconfined_and_none_of_its_tools_is_called_unasked(viva):
    done = viva("--no-sandbox", "--json", "--", sys.executable, "server.py")
    report = json.loads(done.stdout)
    assert (done.returncode, report["verdict"], report["confined"]) == (1, "unproved", False)
    assert "tools/call" not in {event["method"] for event in report["events"]}
    assert viva("--no-sandbox", "--tool", "add", "--", sys.executable, "server.py").returncode == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["absent.py"], "not found"),
        (["server.py", "--runtime", "node"], "does not run on node"),
        (["--", "python", "server.py"], "--no-sandbox"),
        (["--", "a" * 400], "--no-sandbox"),
        (["--no-sandbox", "--", "./absent"], "cannot be run"),
    ],
)
def test_what_cannot_be_checked_exits_2_and_says_why(viva, arguments, cause):
    done = viva("--lang", "en", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
