"""Prepares the kit, which a workspace installs from with no network: wheels, npm packages and MCP Inspector."""

import json
import os
import shlex
import shutil
import sys
from collections.abc import Collection, Mapping
from functools import partial
from pathlib import Path

from app.messages import say
from app.sandbox import inside
from app.sandbox.runtimes import dependencies
from app.sandbox.runtimes.cache import Progress, cached, run_tool, run_uv
from app.sandbox.runtimes.interpreters import host_python
from app.sandbox.runtimes.node import find_node, run_npm
from app.sandbox.runtimes.prepare import PACKAGES, Runtime
from app.sandbox.workspace.npm_registry import shelve
from app.sandbox.workspace.snapshot import Manifest

Installer = dependencies.Installer

INSPECTOR = "@modelcontextprotocol/inspector@2.12.0"

_SCRIPTS = {name: Path(inside.__file__).with_name(name).read_bytes() for name in ("npx", "mcp-inspector")}
_PIP = "26.3.1"
# The two generations of the SDK cannot be resolved together.
_WHEEL_SETS = ({**PACKAGES["python"], "pytest-asyncio": "1.5.0", "pip": _PIP}, PACKAGES["python-v1"])
_NPM = {**PACKAGES["node"], "typescript": "7.1.2", "@types/node": "26.6.12"}
_NPM_OLDER = {"zod-3": "npm:zod@3.25.76"}  # most tutorials still ask for it

OFFERED = {"pip": tuple(name for name in _WHEEL_SETS[0] if name != "pip"), "npm": tuple(_NPM)}


def manifest_with(packages: Mapping[Installer, Collection[str]]) -> Manifest:
    """Return the manifest of a project that starts with these packages in .venv and node_modules."""
    pip = {name: _WHEEL_SETS[0][name] for name in packages.get("pip", ())}
    npm = {name: _NPM[name] for name in packages.get("npm", ())}
    return Manifest(pip={".venv": pip} if pip else {}, npm={"node_modules": npm} if npm else {})


def prepare_kit(cache_dir: Path, progress: Progress | None = None) -> Runtime:
    """Return the runtime of a workspace: interpreters and installers, with no package installed."""
    report = progress or (lambda _: None)

    def build(folder: Path) -> None:
        node = find_node(cache_dir, report)
        report(say("Preparing packages for pip (once only)…"))
        _gather_wheels(folder)
        report(say("Preparing packages for npm (once only)…"))
        _gather_npm(folder, node)
        report(say("Preparing MCP Inspector (once only)…"))
        run_npm(node, "install", "--prefix", "inspector", INSPECTOR, cwd=folder)
        _add_commands(folder / "bin", node)

    recipe = (_WHEEL_SETS, _NPM, _NPM_OLDER, INSPECTOR, _SCRIPTS, str(host_python()), sys.version)
    folder = cached(cache_dir, "kit", recipe, build, proof="bin/node")
    return Runtime("kit", folder, (folder / "bin/node").resolve(), {})


def _gather_wheels(folder: Path) -> None:
    python = host_python()
    run_uv("pip", "install", "--python", python, "--compile-bytecode", "--target", "lib", f"pip=={_PIP}", cwd=folder)
    for packages in _WHEEL_SETS:
        pins = [f"{'mcp[cli]' if name == 'mcp' else name}=={version}" for name, version in packages.items()]
        download: list[str | Path] = [python, "lib/pip", "download", "--only-binary", ":all:", "--dest", "wheels"]
        run_tool([*download, *pins], folder, {"PIP_REQUIRE_VIRTUALENV": "0"})


def _gather_npm(folder: Path, node: Path) -> None:
    project, shelf = folder / "project", folder / "npm"
    project.mkdir()
    shelf.mkdir()
    (project / "package.json").write_text(json.dumps({"dependencies": _NPM | _NPM_OLDER}), encoding="utf-8")
    run_npm(node, "install", cwd=project)
    shelve(project, shelf, partial(run_npm, node, cwd=project))
    shutil.rmtree(project)


def _add_commands(folder: Path, node: Path) -> None:
    folder.mkdir()
    folder.with_name("libexec").mkdir()
    for link in (folder / "node", folder / "npm", folder.with_name("libexec") / "npx"):
        link.symlink_to(os.path.realpath(node.with_name(link.name)))
    for name, content in _SCRIPTS.items():
        (folder / name).write_bytes(content)
        (folder / name).chmod(0o755)
    # Not links: a virtual environment made through one would look for the standard library beside it.
    python = shlex.quote(str(host_python()))
    for name, command in {"python": python, "pip": f'{python} "${{0%/*}}/../lib/pip"'}.items():
        for script in (folder / name, folder / f"{name}3"):
            script.write_text(f'#!/bin/sh\nexec {command} "$@"\n', encoding="utf-8")
            script.chmod(0o755)
