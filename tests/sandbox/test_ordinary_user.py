"""Root and an ordinary user start the sandbox in different ways, so a suite run by root repeats part of itself."""

import os
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from app.sandbox import prepare_runtime
from app.sandbox.runtimes.interpreters import host_python
from app.sandbox.workspace.kit import prepare_kit
from tests.sandbox.support import CACHE

USER = 60123
PROJECT = Path(__file__).parents[2]
REPEATED = [
    "confinement/test_isolation.py",
    "confinement/test_limits.py",
    "confinement/test_lifetime.py::test_a_daemon_ends_when_viva_is_killed",
    "runtimes/test_runtimes.py::test_each_python_runtime_has_its_own_sdk_compiled",
    "workspace/test_terminal.py::test_ctrl_c_stops_the_command_and_not_the_shell",
    "workspace/test_session.py::test_what_the_shell_does_to_files_is_reported",
]


def view_with(paths):
    """A command prefix under which anyone can reach `paths`. The mounts are private: no permission changes."""
    closed = {parent for path in paths for parent in path.parents if not parent.stat().st_mode & stat.S_IXOTH}
    options = ["bwrap", "--dev-bind", "/", "/", "--cap-add", "ALL", "--die-with-parent", "--tmpfs", "/tmp"]
    options += ["--chmod", "1777", "/tmp"]
    for folder in sorted(closed):
        options += ["--tmpfs", folder]
    for path in sorted(paths):
        options += ["--dir", path.parent, "--ro-bind", path, path]
    return options


if os.geteuid() == 0:

    @pytest.mark.slow
    def test_confinement_limits_and_terminals_hold_for_an_ordinary_user():
        runtimes = [prepare_runtime("python", CACHE), prepare_runtime("python-v1", CACHE), prepare_kit(CACHE)]
        interpreters = [host_python(), Path(sys.executable), *(runtime.interpreter for runtime in runtimes)]
        paths = {PROJECT / "app", PROJECT / "tests", PROJECT / "pyproject.toml", Path(sys.base_prefix)}
        paths |= {runtime.folder for runtime in runtimes} | {interpreter.parents[1] for interpreter in interpreters}
        become = [shutil.which("setpriv"), f"--reuid={USER}", f"--regid={USER}", "--clear-groups"]
        pytest = [sys.executable, "-m", "pytest", "-q", "--noconftest", "-p", "anyio", "-p", "no:cacheprovider"]
        done = subprocess.run(
            [*view_with(paths), *become, *pytest, *(f"tests/sandbox/{name}" for name in REPEATED)],
            cwd=PROJECT,
            env={
                "PATH": os.environ["PATH"],
                "HOME": "/tmp",
                "USER": "candidate",
                "VIVA_CACHE_DIR": str(CACHE.resolve()),
                "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
            },
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        assert done.returncode == 0, done.stdout + done.stderr
