import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest
from typer.testing import CliRunner

from app import resources
from app.cli import cli
from app.doctor.models import explain_failure
from app.doctor.result import TrialOptions
from app.doctor.trials import TRIALS, run_trial
from app.grading.grade import FallbackReason
from app.sandbox import RUNTIME_NAMES
from app.settings import Settings
from tests.grading.anthropic_stand_in import AnthropicStandIn


def doctor(*arguments, **env):
    return CliRunner().invoke(cli, ["doctor", *arguments], env={"LC_ALL": "en_US.UTF-8", **env})


def trial(name, download=False, **settings):
    return run_trial(name, TrialOptions(Settings(**settings), download))


@pytest.fixture
def only(monkeypatch):
    """Leaves the command with just the named trials, as the others are slow."""

    def only(*names):
        monkeypatch.setattr("app.doctor.display.TRIALS", names)

    return only


@pytest.fixture
def no_bubblewrap(tmp_path):
    """A PATH with every program but bwrap."""
    for folder in ("/usr/bin", Path(shutil.which("node")).parent):
        for program in Path(folder).iterdir():
            if program.name != "bwrap" and not (tmp_path / program.name).is_symlink():
                (tmp_path / program.name).symlink_to(program)
    return str(tmp_path)


@pytest.mark.slow
def test_every_part_works_on_this_machine_and_nothing_is_sent_to_anthropic():
    with AnthropicStandIn() as claude:
        done = doctor("--download", **claude.environment)
    assert done.exit_code == 0, done.output
    assert done.stdout.count("proved a sample server") == len(RUNTIME_NAMES)
    assert "heard the sample" in done.stdout
    assert "told a right answer from a wrong one" in done.stdout
    assert len([line for line in done.stdout.splitlines() if line.startswith("[")]) == len(TRIALS)
    assert not claude.requests


@pytest.mark.parametrize(
    ("arguments", "locale", "words"),
    [
        ((), "ja_JP.UTF-8", "すべて正常です"),
        ((), "C.UTF-8", "Everything works"),
        (("--lang", "JA"), "en_US.UTF-8", "すべて正常です"),
        (("--lang", "en"), "ja_JP.UTF-8", "Everything works"),
    ],
)
def test_the_language_follows_the_option_or_else_the_locale(only, arguments, locale, words):
    only("python")
    assert words in doctor(*arguments, LC_ALL=locale).stdout


def test_models_that_are_not_here_yet_are_neither_fetched_nor_a_failure(only, tmp_path):
    only("speech", "grading")
    done = doctor(VIVA_CACHE_DIR=str(tmp_path))
    assert done.exit_code == 0
    assert done.stdout.count("downloads on first use") == 2
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["speech", "grading"])
def test_a_model_that_cannot_be_had_names_its_setting(tmp_path, name):
    result = trial(name, download=True, cache_dir=tmp_path, **{f"{name}_model": str(tmp_path / "missing")})
    assert result.state == "broken"
    assert f"VIVA_{name.upper()}_MODEL" in result.message.ja


def test_a_missing_bubblewrap_is_one_failure_with_its_fix(only, no_bubblewrap):
    only("sandbox", "runtime-python")
    done = doctor(PATH=no_bubblewrap)
    assert done.exit_code == 1
    assert "sudo apt install bubblewrap" in done.stdout
    assert "Broken parts: 1." in done.stdout


@pytest.mark.slow
def test_with_the_sandbox_turned_off_the_runtimes_are_tried_unconfined(only, no_bubblewrap):
    only("sandbox", "runtime-python")
    done = doctor(PATH=no_bubblewrap, VIVA_NO_SANDBOX="true")
    assert done.exit_code == 0
    assert "runs unconfined" in done.stdout
    assert "proved a sample server" in done.stdout


@pytest.mark.slow
def test_a_runtime_that_cannot_run_a_sound_server_is_broken(monkeypatch):
    monkeypatch.setattr("app.doctor.running._PYTHON_V1_SERVER", b"import a_package_that_is_gone")
    result = trial("runtime-python-v1")
    assert result.state == "broken"
    assert "a_package_that_is_gone" in result.detail


@pytest.mark.parametrize(("name", "setting"), [("database", "data_dir"), ("cache", "cache_dir")])
def test_a_folder_that_cannot_be_made_names_its_setting(tmp_path, name, setting):
    (tmp_path / "file").touch()
    result = trial(name, **{setting: tmp_path / "file/folder"})
    assert result.state == "broken"
    assert f"VIVA_{setting.upper()}" in result.message.en


def test_a_damaged_database_is_reported_and_left_as_it_is(tmp_path):
    (tmp_path / "viva.db").write_bytes(b"not a database" * 100)
    assert "is damaged" in trial("database", data_dir=tmp_path).message.en
    assert (tmp_path / "viva.db").read_bytes() == b"not a database" * 100


def test_damage_that_a_start_would_not_notice_is_found(tmp_path):
    assert trial("database", data_dir=tmp_path).state == "ok"
    with closing(sqlite3.connect(tmp_path / "viva.db")) as database:
        database.execute("CREATE TABLE last (value)")
    with (tmp_path / "viva.db").open("r+b") as file:
        file.seek(-4096, 2)
        file.write(b"\xff" * 4096)
    assert "is damaged" in trial("database", data_dir=tmp_path).message.en


def test_a_database_from_a_newer_viva_asks_for_an_update(tmp_path):
    trial("database", data_dir=tmp_path)
    with closing(sqlite3.connect(tmp_path / "viva.db")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = 'future'")
    assert "Update Viva" in trial("database", data_dir=tmp_path).message.en


def test_missing_page_files_are_listed(monkeypatch, tmp_path):
    monkeypatch.setattr(resources, "STATIC", tmp_path)
    result = trial("page-files")
    assert result.state == "broken"
    assert str(tmp_path / "vendor/htmx.js") in result.detail


def test_a_library_that_does_not_load_fails_its_own_part_alone(only, monkeypatch):
    only("audio", "python")
    monkeypatch.setitem(sys.modules, "app.speech.audio", None)
    done = doctor()
    assert done.exit_code == 1
    assert "[FAIL] Audio: the installation seems damaged" in done.stdout
    assert "[ ok ] Python" in done.stdout


def test_a_wrong_setting_is_named():
    done = doctor(VIVA_NO_SANDBOX="perhaps")
    assert done.exit_code == 1
    assert "unset VIVA_NO_SANDBOX" in done.stdout


def test_the_key_is_tried_only_when_asked_and_a_failure_names_its_cause(only):
    only("language-model")
    with AnthropicStandIn() as claude:
        assert "run this with --claude" in doctor(**claude.environment).stdout
        assert not claude.requests
        claude.will_mark({"stderr": ("covered", "標準エラー出力")})
        claude.will_fail(400, "Your credit balance is too low.")
        good, bad = (doctor("--claude", **claude.environment) for _ in range(2))
    assert (good.exit_code, bad.exit_code) == (0, 1)
    assert "marked a sample answer, for about $0.004" in good.stdout
    assert all(words in bad.stdout for words in ["no credit left", "HTTP 400", "Your credit balance is too low."])


def test_an_address_without_a_models_name_is_pointed_out():
    assert "VIVA_CLAUDE_MODEL" in trial("language-model", anthropic_base_url="http://127.0.0.1:8080").message.en


def test_each_reason_for_no_mark_has_advice_of_its_own():
    reasons = get_args(FallbackReason)
    assert len({explain_failure(reason, model="a", host="b").ja for reason in reasons}) == len(reasons)
