"""The interpreters and packages that checked programs run on, prepared in the cache on first use."""

import json
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from app.language import Text
from app.messages import say
from app.sandbox.errors import SandboxError
from app.sandbox.runtimes.cache import Progress, cache_folder, cached, run_tool, run_uv
from app.sandbox.runtimes.interpreters import host_python
from app.sandbox.runtimes.node import find_node, run_npm

_PYTHON_EXTRAS = {"httpx": "0.29.0", "requests": "2.34.2", "pytest": "9.2.0", "python-dotenv": "1.2.4"}
PACKAGES = {
    "python": {"mcp": "2.4.1", "fastmcp": "4.2.10", "anthropic": "2.25.0", **_PYTHON_EXTRAS},
    "python-v1": {"mcp": "1.30.0", **_PYTHON_EXTRAS},
    "node": {
        "@modelcontextprotocol/sdk": "1.32.3",
        "@modelcontextprotocol/server": "2.6.0",
        "@modelcontextprotocol/client": "2.6.0",
        "@modelcontextprotocol/node": "2.1.2",
        "@modelcontextprotocol/express": "2.0.2",
        "express": "5.3.0",
        "zod": "4.6.7",
        "tsx": "4.23.16",
        "dotenv": "18.0.10",
    },
}
RUNTIME_NAMES = tuple(PACKAGES)

_TYPESCRIPT = (".ts", ".mts", ".cts")


@dataclass(frozen=True)
class Runtime:
    name: str
    folder: Path  # its bin/ comes first on a sandbox's PATH
    interpreter: Path
    packages: Mapping[str, str]
    notes: tuple[Text, ...] = ()  # where it differs from what a project declares

    def command(self, file: str) -> list[str]:
        """The command that runs a source file in a sandbox."""
        file = f"./{file}" if file.startswith("-") else file
        if self.name != "node":
            return ["python", file]
        return ["node", "--import", "tsx", file] if file.endswith(_TYPESCRIPT) else ["node", file]


def prepare_runtime(name: str, cache_dir: Path, progress: Progress | None = None) -> Runtime:
    """Return the runtime of that name. The first call downloads it, and reports each step to `progress`."""
    if name not in PACKAGES:
        names = ", ".join(RUNTIME_NAMES)
        message = say("There is no runtime %(name)r. Choose from %(known)s.", name=name, known=names)
        raise SandboxError("unknown-runtime", message)
    packages = PACKAGES[name]
    report = progress or (lambda _: None)

    def build(folder: Path) -> None:
        report(say("Preparing the %(name)s runtime (once only)…", name=name))
        if name == "node":
            _build_node(folder, packages, find_node(cache_dir, report))
        else:
            _build_python(folder, packages)

    folder = cached(cache_dir, name, _recipe(name), build, proof=_interpreter(name))
    return Runtime(name, folder, (folder / _interpreter(name)).resolve(), packages)


def prepared_runtime(name: str, cache_dir: Path) -> Runtime | None:
    """Return the runtime of that name if it needs no download."""
    is_prepared = (cache_folder(cache_dir, name, _recipe(name)) / _interpreter(name)).exists()
    return prepare_runtime(name, cache_dir) if is_prepared else None


def _recipe(name: str) -> object:
    return PACKAGES[name] if name == "node" else (PACKAGES[name], str(host_python()), sys.version)


def _interpreter(name: str) -> str:
    return "bin/node" if name == "node" else "bin/python"


def _build_python(folder: Path, packages: Mapping[str, str]) -> None:
    python = folder / "bin/python"
    run_uv("venv", "--relocatable", "--no-project", "--python", host_python(), ".", cwd=folder)
    pins = [f"{package}=={version}" for package, version in packages.items()]
    run_uv("pip", "install", "--compile-bytecode", "--python", python, *pins, cwd=folder)
    # Some interpreters come without byte-code for their own library, and a sandbox could not save it.
    run_tool([python, "-I", "-c", "import mcp.server.stdio, mcp.client.stdio, httpx, requests"], folder)


def _build_node(folder: Path, packages: Mapping[str, str], node: Path) -> None:
    (folder / "package.json").write_text(json.dumps({"dependencies": packages}), encoding="utf-8")
    run_npm(node, "install", "--no-package-lock", cwd=folder)
    (folder / "bin").mkdir()
    (folder / "bin/node").symlink_to(node)
