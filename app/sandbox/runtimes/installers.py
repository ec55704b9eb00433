"""Runs uv and npm on a manifest of Viva's own: from the owner's index alone, and without running any package's code."""

import json
import re
import shutil
import sys
import time
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from packaging.utils import canonicalize_name

from app.messages import say
from app.sandbox.errors import SandboxError
from app.sandbox.runtimes.cache import Progress, cached, run_tool, run_uv, size_of
from app.sandbox.runtimes.dependencies import Installer
from app.sandbox.runtimes.interpreters import host_python
from app.sandbox.runtimes.node import find_node, run_npm

MAX_INSTALL_SECONDS = 300
MAX_INSTALL_BYTES = 600_000_000

# An older npm ignores these options, so Viva brings its own.
_NPM = "npm@11.19.1"
_INDEX_ONLY = [f"--allow-{kind}=none" for kind in ("git", "remote", "file", "directory")]
_SITE_PACKAGES = f"lib/python{sys.version_info.major}.{sys.version_info.minor}/site-packages"
_SCRATCH = "scratch"


def installed_in(folder: Path, installer: Installer) -> dict[str, str]:
    """Return the version of each package that a program can import from a runtime's folder."""
    if installer == "pip":
        stems = (each.stem.rpartition("-") for each in (folder / _SITE_PACKAGES).glob("*.dist-info"))
        return {canonicalize_name(name): version for name, _, version in stems}
    places = {place.removeprefix("node_modules/"): each for place, each in npm_tree(folder).items()}
    return {name: str(each.get("version")) for name, each in places.items() if "node_modules/" not in name}


def npm_tree(folder: Path) -> dict[str, dict[str, object]]:
    """Return npm's record of what it installed, by each package's path."""
    record = folder / "node_modules/.package-lock.json"
    return json.loads(record.read_bytes())["packages"] if record.exists() else {}


def own_npm(node: Path, cache_dir: Path) -> Path:
    def fetch(folder: Path) -> None:
        run_npm(node, "install", "--prefix", folder, _NPM, cwd=folder)

    script = "node_modules/npm/bin/npm-cli.js"
    return cached(cache_dir, "npm", _NPM, fetch, proof=script) / script


class Installation:
    """One installation into an empty folder. All its attempts share the limits on time and size."""

    def __init__(self, folder: Path, cache_dir: Path, progress: Progress) -> None:
        self.folder = folder
        self._cache_dir = cache_dir
        self._progress = progress
        self._deadline = time.monotonic() + MAX_INSTALL_SECONDS
        # Downloads go here and not to the owner's own caches, so that they count towards the limit.
        self._scratch = folder / _SCRATCH
        self._scratch.mkdir()

    def _resolve_wheels(self, wanted: Mapping[str, str], preferred: Mapping[str, str]) -> Path:
        """Choose a version of every package that is needed, and return the file that lists them.

        uv itself refuses a package that depends on an address or a path, before it fetches from there.
        """
        asked, pins = self._scratch / "wanted.txt", self._scratch / "pins.txt"
        asked.write_text("".join(f"{name}{versions}\n" for name, versions in wanted.items()), encoding="utf-8")
        # uv keeps each version that its output already has, unless that one cannot be used.
        pins.write_text("".join(f"{name}=={version}\n" for name, version in preferred.items()), encoding="utf-8")
        self._uv("compile", asked, "--output-file", pins, "--no-header", "--no-annotate")
        return pins

    def install_wheels(self, wanted: Mapping[str, str], preferred: Mapping[str, str]) -> None:
        pins, site = self._resolve_wheels(wanted, preferred), self.folder / _SITE_PACKAGES
        # The folder becomes a virtual environment only afterwards. Its own interpreter would run any .pth file.
        self._uv("install", "--no-deps", "--requirements", pins, "--target", site, "--compile-bytecode")
        scripts = self.folder / "bin"
        scripts.mkdir()
        for script in (site / "bin").glob("*"):
            if script.is_file() and (content := script.read_bytes()).startswith(b"#!"):
                script.write_bytes(re.sub(rb"\A#!.*python.*", b"#!/usr/bin/env python", content))
            script.rename(scripts / script.name)
        for name in ("python", "python3"):
            (scripts / name).unlink(missing_ok=True)
            (scripts / name).symlink_to(host_python())
        (self.folder / "pyvenv.cfg").write_text(f"home = {host_python().parent}\n", encoding="utf-8")

    def download_wheels(self, wanted: Mapping[str, str], preferred: Mapping[str, str], pip: Path, shelf: Path) -> None:
        """Download the wheels that uv chooses. Only pip can keep them as files."""
        pins = self._resolve_wheels(wanted, preferred)
        options = ["--no-deps", "--only-binary", ":all:", "--no-cache-dir"]
        env = {"PIP_REQUIRE_VIRTUALENV": "0", "TMPDIR": str(self._scratch)}
        command: list[str | Path] = [host_python(), pip, "download", *options, "--dest", shelf, "--requirement", pins]
        run_tool(command, self._scratch, env, self.check_limits)

    def install_npm(self, wanted: Mapping[str, str], locked: Mapping[str, str]) -> None:
        manifest = {
            "dependencies": {name: locked.get(name, versions or "*") for name, versions in wanted.items()},
            "overrides": {name: version for name, version in locked.items() if name not in wanted},
        }
        (self.folder / "package.json").write_text(json.dumps(manifest), encoding="utf-8")
        self.npm("install", "--prefix", self.folder, "--no-package-lock", "--no-bin-links")
        # A package's own npm-shrinkwrap.json can ask for a link to any folder.
        if linked := next((place for place, each in npm_tree(self.folder).items() if each.get("link")), None):
            shutil.rmtree(self.folder / "node_modules")
            raise SandboxError(
                "runtime-failed", say("The packages could not be installed."), f"EALLOWDIRECTORY {linked}"
            )
        commands = self.folder / "bin"
        shutil.rmtree(commands, ignore_errors=True)
        commands.mkdir()
        (commands / "node").symlink_to(self._node)
        if (self.folder / "node_modules/tsx").exists():
            (commands / "tsx").symlink_to("../node_modules/tsx/dist/cli.mjs")

    def npm(self, *arguments: str | Path) -> str:
        npm = own_npm(self._node, self._cache_dir)
        # --force lets packages in whose peers disagree, as they were for the author's older npm.
        options = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier", "--force", *_INDEX_ONLY]
        command: list[str | Path] = [self._node, npm, *options, "--cache", self._scratch, *arguments]
        return run_tool(command, self.folder, watch=self.check_limits)

    def clear(self, keeping: Path | None = None) -> None:
        for each in set(self.folder.iterdir()) - {keeping}:
            shutil.rmtree(each) if each.is_dir() else each.unlink()

    def start_again(self) -> None:
        self.clear()
        self._scratch.mkdir()

    def finish(self) -> None:
        shutil.rmtree(self._scratch)

    def check_limits(self) -> None:
        if time.monotonic() > self._deadline:
            message = say(
                "Installing the packages took over %(minutes)s minutes. Declare only those that the program uses, "
                "and try again.",
                minutes=MAX_INSTALL_SECONDS // 60,
            )
            raise SandboxError("packages-too-slow", message)
        if size_of(self.folder) > MAX_INSTALL_BYTES:
            message = say(
                "The packages take over %(megabytes)s MB, which is Viva's limit. Check the program on your own "
                "computer with `viva check --no-sandbox -- COMMAND`.",
                megabytes=MAX_INSTALL_BYTES // 10**6,
            )
            raise SandboxError("packages-too-large", message)

    @cached_property
    def _node(self) -> Path:
        return find_node(self._cache_dir, self._progress)

    def _uv(self, *arguments: str | Path) -> None:
        options: list[str | Path] = ["--python", host_python(), "--only-binary", ":all:", "--cache-dir", "cache"]
        run_uv("pip", *arguments, *options, cwd=self._scratch, watch=self.check_limits, link_mode="hardlink")
