"""Finds Node.js, or downloads it where the system has none. Both the sandbox and scripts/setup.sh use this."""

import os
import shutil
import subprocess
from pathlib import Path

from app.messages import say
from app.sandbox.runtimes.cache import Progress, cached, run_tool, run_uv
from app.sandbox.runtimes.interpreters import host_python

_SDK_MIN_MAJOR = 20
_FETCHED = "nodejs 22.*"
_RATTLER = "py-rattler==0.30.0"  # the conda project's installer, as a library

_FETCH = """
import asyncio, sys
from pathlib import Path
sys.path.insert(0, "installer")
import rattler

async def fetch():
    gateway = rattler.Gateway(cache_dir=Path("installer/index").resolve())
    records = await rattler.solve(
        ["conda-forge"], [sys.argv[1]], gateway=gateway, virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(records, Path.cwd(), cache_dir=Path("installer/packages").resolve(), show_progress=False)

asyncio.run(fetch())
"""


def find_node(cache_dir: Path, progress: Progress, *, min_major: int = _SDK_MIN_MAJOR) -> Path:
    """Return the real path of a Node that is new enough and has npm beside it."""

    def fetch(folder: Path) -> None:
        progress(say("Downloading Node.js…"))
        run_uv("pip", "install", "--python", host_python(), "--target", "installer", _RATTLER, cwd=folder)
        run_tool([host_python(), "-I", "-c", _FETCH, _FETCHED], folder)
        shutil.rmtree(folder / "installer")

    return _system_node(min_major) or cached(cache_dir, "nodejs", _FETCHED, fetch, proof="bin/node") / "bin/node"


def _system_node(min_major: int) -> Path | None:
    if not (found := shutil.which("node")):
        return None
    # Node is asked where it is, since what PATH finds may be a version manager's shim.
    asked = subprocess.run(
        [found, "-p", "parseInt(process.versions.node) + ' ' + process.execPath"],
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    major, _, path = asked.stdout.strip().partition(" ")
    node = Path(path).resolve()
    return node if major.isdigit() and int(major) >= min_major and node.with_name("npm").exists() else None


def run_npm(node: Path, *arguments: str | Path, cwd: Path) -> str:
    quiet = ["--no-audit", "--no-fund", "--no-update-notifier", "--ignore-scripts"]
    path = f"{node.parent}{os.pathsep}{os.environ.get('PATH', os.defpath)}"
    return run_tool([node.with_name("npm"), *arguments, *quiet], cwd, {"PATH": path})
