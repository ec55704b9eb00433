"""A pytest of its own, on sample tests of which some are in the wrong class."""

import subprocess
import sys

from app.resources import ROOT

SAMPLES = """
import contextlib, subprocess
import pytest
from app.grading.marker import Marker
from app.settings import Settings

@pytest.fixture
def wheel(): pass

def test_quick(): subprocess.run(["true"])
def test_slow_by_its_fixture(wheel): pass
def test_hidden_fixture(request): request.getfixturevalue("wheel")
def test_hidden_model():
    with contextlib.suppress(Exception):
        Marker(Settings()).load()
def test_hidden_sandbox():
    with contextlib.suppress(Exception):
        subprocess.run(["bwrap", "--version"])
@pytest.mark.slow
def test_needlessly_marked(): pass
"""


def run_samples(folder, *options):
    (folder / "test_samples.py").write_text(SAMPLES, encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "-c", ROOT / "pyproject.toml", "--rootdir", folder, "-q", "-rA"]
    plugins = ["--disable-plugin-autoload", "-p", "tests.conftest"]
    return subprocess.run(
        [*command, *plugins, *options, folder], cwd=ROOT, capture_output=True, encoding="utf-8"
    ).stdout


def test_an_unmarked_test_that_needs_a_slow_part_fails_and_a_needless_marker_is_named(tmp_path):
    output = run_samples(tmp_path)
    for part in "wheel", "the cache's models", "the sandbox":
        assert f"This test needs {part}. Mark it" in output
    assert "6 passed, 3 errors" in output
    [needless] = [line for line in output.splitlines() if "used nothing slow" in line]
    assert needless.endswith("test_needlessly_marked")


def test_quick_leaves_out_the_marked_and_those_with_a_slow_fixture(tmp_path):
    assert "4/6 tests collected (2 deselected)" in run_samples(tmp_path, "--quick", "--collect-only")
