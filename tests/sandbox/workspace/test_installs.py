import json
import re
from dataclasses import replace

import pytest

from app.livecheck.project.dependencies import read_install_command
from app.sandbox.workspace.kit import prepare_kit
from app.sandbox.workspace.stock import PackageSource
from tests.livecheck.kit import server
from tests.sandbox.package_index import PackageIndex, cache_with_standard_runtimes
from tests.sandbox.shell import at_a_prompt, enter, workspace
from tests.sandbox.support import CACHE

pytestmark = [pytest.mark.slow, pytest.mark.anyio]

NOT_OFFERED = ("この練習環境にはありません", "not offered in this offline workbench")


async def test_a_python_project_is_set_up_offline_and_comes_back_after_a_restart():
    async with at_a_prompt() as (space, terminal):
        assert "先に仮想環境を作って" in await enter(terminal, "pip install mcp", status=3)
        await enter(terminal, "python3 -m venv .venv && source .venv/bin/activate")
        assert "ModuleNotFoundError" in await enter(terminal, "python -c 'import mcp'", status=1)
        refusal = await enter(terminal, "pip install numpy", status=1)
        assert all(words in refusal for words in NOT_OFFERED)
        assert "mcp-1." in await enter(terminal, "pip install --dry-run --no-deps 'mcp<2'")
        await enter(terminal, "pip install --no-compile mcp httpx pytest")
    saved = space.project
    assert saved.files == {}

    async with workspace(saved.files, saved.manifest) as interrupted:
        pass
    assert (interrupted.project.packages, interrupted.project.manifest) == ("restoring", saved.manifest)

    async with at_a_prompt(files=saved.files, manifest=saved.manifest) as (space, terminal):
        assert space.project.packages == "restoring"  # the prompt did not wait
        assert "Version: 2." in await enter(terminal, ".venv/bin/pip show mcp")
    assert space.project.manifest == saved.manifest


async def test_a_node_project_is_set_up_offline_and_comes_back_after_a_restart():
    async with at_a_prompt() as (space, terminal):
        await enter(terminal, "mkdir app && cd app && npm init -y")
        assert "Cannot find module" in await enter(terminal, "node -e 'require(`zod`)'", status=1)
        refusal = await enter(terminal, "npm install left-pad", status=1)
        assert all(words in refusal for words in NOT_OFFERED)
        await enter(terminal, "npm install @modelcontextprotocol/server zod@3")
    saved = space.project
    assert saved.files.keys() == {"app/package.json", "app/package-lock.json"}
    assert b"127.0.0.1" not in saved.files["app/package-lock.json"]

    of_an_older_kit = re.sub(r'"zod":"3[\d.]+"', '"zod":"3.0.1"', saved.manifest)
    assert of_an_older_kit != saved.manifest
    async with workspace({**saved.files, "app/package.json": b"{ half written"}, of_an_older_kit) as space:
        done = await space.run("jq -r .version app/node_modules/{zod,@modelcontextprotocol/server}/package.json")
        assert ([version[0] for version in done.stdout.decode().split()], space.project.packages) == (
            ["3", "2"],
            "ready",
        )


async def test_installing_works_without_confinement_too():
    async with workspace(confined=False) as space:
        done = await space.run("npm init -y >&2 && npm install dotenv >&2 && ls node_modules && pip --version")
    assert done.stdout.startswith(b"dotenv\npip "), done.stderr


async def test_a_package_that_cannot_be_restored_is_reported():
    async with workspace(manifest=json.dumps({"npm": {"node_modules": {"withdrawn": "1.0.0"}}})) as space:
        assert (await space.run("ls -A")).stdout == b""
        assert space.project.packages == "failed"


async def test_inspector_runs_offline_by_the_name_that_tutorials_give_it():
    async with workspace({"server.py": server().encode()}) as space:
        call = "--cli python server.py --method tools/call --tool-name add --tool-arg a=20 b=22"
        called = await space.run(f"npx -y @modelcontextprotocol/inspector@latest {call}", seconds=120)
        without_cli = await space.run("npx @modelcontextprotocol/inspector python server.py")
        another = await space.run("npx --version")
    assert json.loads(called.stdout)["content"][0]["text"] == "42.0", called.stderr
    assert (without_cli.status, b"--cli" in without_cli.stderr) == (2, True)
    assert another.stdout[:1].isdigit(), another.stderr


async def test_other_packages_are_fetched_for_a_user_who_may_install_them(tmp_path, monkeypatch):
    prepare_kit(CACHE)
    source = PackageSource(cache_with_standard_runtimes(tmp_path), read_install_command, may_install=True)
    use = "venv/bin/python -c 'import till, coins' && node -p 'require(`till`) + require(`coins`)'"
    with PackageIndex(monkeypatch) as index:
        index.add_wheel("till", requires=["coins"])
        index.add_wheel("coins")
        index.add_npm("till", dependencies={"coins": "1"})
        index.add_npm("coins")
        async with at_a_prompt(files={"list.txt": b"till"}, source=source) as (space, terminal):
            await enter(terminal, "python3 -m venv venv && venv/bin/python -m pip install -r list.txt")
            await enter(terminal, "mkdir app && cd $_ && cd .. && npm i till 2>&1")
            assert "1.0.01.0.0" in await enter(terminal, use)
            assert "not install ./gone" in await enter(terminal, "venv/bin/pip install ./gone", status=1)
        index.add_npm("coins", "1.1.0")
        async with workspace(space.project.files, space.project.manifest, source=source) as restarted:
            assert (await restarted.run(use)).stdout == b"1.0.01.0.0\n"

        index.asked.clear()
        async with at_a_prompt(source=replace(source, may_install=False)) as (_, terminal):
            assert "VIVA_MEMBERS_INSTALL_PACKAGES" in await enter(terminal, "npm install till", status=1)
        assert index.asked == []
