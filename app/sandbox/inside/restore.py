"""Installs again what a manifest lists. It exits 1 if anything could not be installed.

If the saved versions are gone, only the major ones are asked for, so that a manifest outlives an upgrade of the kit.
"""

import json
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def _major(version: str) -> str:
    return version.partition(".")[0]


def _restore_venv(venv: Path, packages: dict[str, str]) -> None:
    # A saved environment gets the interpreter's own pip and setuptools back, which takes seconds.
    # An exercise's starting one lists no pip, and takes the kit's along with its packages.
    had_pip = "pip" in packages
    # With -I, a venv.py of the project is not run in place of the real one.
    subprocess.run(["python3", "-I", "-m", "venv", *([] if had_pip else ["--without-pip"]), venv], check=True)
    names = packages.keys() - {"pip", "setuptools"}
    install = ["pip", "--python", str(venv / "bin/python"), "install", "--no-compile", "--", "pip"]
    if (names or not had_pip) and subprocess.call([*install, *(f"{name}=={packages[name]}" for name in names)]):
        subprocess.run([*install, *(f"{name}=={_major(packages[name])}.*" for name in names)], check=True)


def _restore_node_modules(node_modules: Path, packages: dict[str, str]) -> None:
    # Away from the project's own package.json, which may be half written or name a package that is not offered.
    with tempfile.TemporaryDirectory(prefix=".viva-", dir=node_modules.parent) as scratch:
        majors = {name: _major(version) for name, version in packages.items()}
        for wanted in (packages, majors):
            Path(scratch, "package.json").write_text(json.dumps({"dependencies": wanted}), encoding="utf-8")
            if not subprocess.run(
                ["npm", "install", "--ignore-scripts"], cwd=scratch, check=wanted is majors
            ).returncode:
                break
        if packages:
            Path(scratch, "node_modules").rename(node_modules)


def main() -> int:
    manifest = json.load(sys.stdin)
    with ThreadPoolExecutor(2) as pool:
        jobs = [
            pool.submit(restore, Path(folder).absolute(), packages)
            for installer, restore in (("pip", _restore_venv), ("npm", _restore_node_modules))
            for folder, packages in manifest[installer].items()
        ]
    return int(any(job.exception() for job in jobs))


if __name__ == "__main__":
    sys.exit(main())
