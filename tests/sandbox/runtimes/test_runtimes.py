import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from app.resources import ROOT
from app.sandbox import SandboxError, open_sandbox, prepare_runtime
from app.sandbox.runtimes.cache import cached
from app.sandbox.runtimes.node import find_node
from app.sandbox.runtimes.prepare import Runtime
from tests.sandbox.support import CACHE

pytestmark = pytest.mark.anyio

SDKS = ["sdk/server/mcp.js", "server", "client", "node", "express"]
NODE_PACKAGES = [*(f"@modelcontextprotocol/{name}" for name in SDKS), "express", "zod", "dotenv"]


async def run(name, file, files, confined=True):
    runtime = prepare_runtime(name, CACHE)
    async with open_sandbox(runtime, confined=confined) as box:
        await box.put({path: source.encode() for path, source in files.items()})
        done = await box.run(runtime.command(file))
    assert done.status == 0, done.stderr
    return done.stdout.decode().strip()


@pytest.mark.slow
@pytest.mark.parametrize(("name", "expected"), [("python", "2 True True"), ("python-v1", "1 False True")])
async def test_each_python_runtime_has_its_own_sdk_compiled(name, expected):
    source = """
import os
from importlib import metadata, util
assert all(map(util.find_spec, ["httpx", "requests", "pytest", "dotenv"]))
print(metadata.version("mcp")[0], bool(util.find_spec("fastmcp")), os.path.exists(util.find_spec("mcp").cached))
"""
    assert await run(name, "-a.py", {"-a.py": source}) == expected


@pytest.mark.slow
@pytest.mark.parametrize(("file", "load"), [("deep/er/a.mjs", "await import"), ("deep/er/a.cjs", "require")])
async def test_node_packages_resolve_from_any_folder(file, load):
    assert await run("node", file, {file: f"for (const p of {NODE_PACKAGES}) {load}(p); console.log('ok')"}) == "ok"


@pytest.mark.slow
@pytest.mark.parametrize("confined", [True, False])
async def test_typescript_runs_as_a_module(confined):
    source = "import { z } from 'zod'; const n: number = await z.number().parseAsync(7); console.log(`${n}`)"
    assert await run("node", "a.ts", {"a.ts": source, "package.json": '{"type": "module"}'}, confined) == "7"


@pytest.mark.slow
async def test_a_node_that_is_too_old_is_replaced_by_one_in_the_cache(monkeypatch, tmp_path):
    (tmp_path / "node").write_text(f"#!/bin/sh\necho 18 {tmp_path}/node", encoding="utf-8")
    (tmp_path / "node").chmod(0o755)
    (tmp_path / "npm").touch()
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    node = find_node(CACHE, lambda _: None)
    assert node.is_relative_to(CACHE.resolve())
    async with open_sandbox(Runtime("node", node.parents[1], node, {})) as box:
        assert (await box.run(["node", "--version"])).stdout.startswith(b"v22.")


def test_an_unknown_runtime_is_refused_with_the_choices(tmp_path):
    with pytest.raises(SandboxError, match="python, python-v1, node"):
        prepare_runtime("ruby", tmp_path)


def test_being_offline_is_named_and_leaves_no_half_built_runtime(monkeypatch, tmp_path):
    steps = []
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("UV_DEFAULT_INDEX", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        monkeypatch.setenv("UV_HTTP_RETRIES", "0")
        with pytest.raises(SandboxError) as failure:
            prepare_runtime("python", tmp_path, steps.append)
    assert failure.value.code == "offline"
    assert "python" in steps[0].ja
    assert [path.suffix for path in (tmp_path / "runtimes").iterdir()] in ([], [".lock"])


def test_a_folder_is_built_once_for_all_who_ask_and_again_if_it_breaks(tmp_path):
    builds = []

    def build(folder):
        builds.append(folder)
        (folder / "done").touch(0o600)

    def ask(recipe=1):
        return cached(tmp_path, "thing", recipe, build, proof="done")

    with ThreadPoolExecutor(4) as pool:
        (folder,) = set(pool.map(ask, [1] * 4))
    assert len(builds) == 1
    assert (folder / "done").stat().st_mode & 0o777 == 0o644
    (folder / "done").unlink()
    assert (ask(), len(builds)) == (folder, 2)
    assert ask(recipe=2) != folder


def test_set_up_finds_node_the_same_way_and_downloads_only_when_told(tmp_path):
    def find(cache, *flags):
        env = os.environ | {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}", "VIVA_CACHE_DIR": str(cache)}
        command = [sys.executable, "-m", "scripts.find_node", *flags]
        done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, encoding="utf-8", check=False)
        return done.returncode, done.stdout.strip(), done.stderr

    (tmp_path / "node").write_text(f"#!/bin/sh\necho 16 {tmp_path}/node", encoding="utf-8")
    (tmp_path / "node").chmod(0o755)
    assert find(tmp_path / "empty") == (1, "", "")
    status, folder, _ = find(CACHE, "--download")
    assert status == 0
    assert Path(folder).is_relative_to(CACHE.resolve())
    assert (Path(folder) / "npm").exists()
