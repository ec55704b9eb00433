from contextlib import closing
from dataclasses import replace

import psutil
import pytest

from app.sandbox import WarmPool, prepare_runtime
from app.sandbox.warm.box import WarmSandbox
from tests.sandbox.support import CACHE, until, waiting_interpreters

pytestmark = pytest.mark.anyio

LOOK_AROUND = b"""
import { readdirSync, writeFileSync } from "node:fs";
import { z } from "zod";
console.log(globalThis.left, z.config().left, readdirSync("."), readdirSync("/tmp"));
globalThis.left = z.config().left = "behind";
for (const path of ["left", "/tmp/left"]) writeFileSync(path, "");
"""


@pytest.fixture
def node():
    return prepare_runtime("node", CACHE)


@pytest.fixture
async def pool(node):
    """A pool whose one place has gone to Node, which was asked for in vain."""
    before = psutil.Process().children()
    with closing(WarmPool(1, CACHE, {})) as pool:
        assert not waiting_interpreters()
        async with pool.open(node, 60) as box:
            assert not isinstance(box, WarmSandbox)
        pool.wait_until_filled()
        yield pool
    assert psutil.Process().children() == before


@pytest.mark.slow
async def test_each_sandbox_serves_one_program_once(pool, node):
    for _ in range(2):
        (waiting,) = waiting_interpreters()
        async with pool.open(node, 60) as box:
            await box.put({"a.mjs": LOOK_AROUND})
            done = await box.run(["node", "a.mjs"])
        assert (box.started_warm, done.stdout) == (True, b"undefined undefined [ 'a.mjs' ] []\n")
        assert not waiting.is_running()
        pool.wait_until_filled()


@pytest.mark.slow
async def test_a_lent_sandbox_has_the_time_limit_of_its_check(pool, node):
    async with pool.open(node, 4) as box:
        await box.put({"a.mjs": b"setInterval(() => {}, 1000)"})
        await box.run(["node", "a.mjs"])
    assert (box.started_warm, box.limit) == (True, "time")


@pytest.mark.slow
async def test_a_runtime_with_other_packages_gets_none_and_one_that_died_is_replaced(pool, node, tmp_path):
    (waiting,) = waiting_interpreters()
    tmp_path.chmod(0o755)
    async with pool.open(replace(node, folder=tmp_path), 60) as box:
        assert not isinstance(box, WarmSandbox)
    assert waiting_interpreters() == [waiting]
    waiting.kill()
    await until(lambda: pool.fill() or waiting_interpreters() not in ([], [waiting]))


def test_filling_downloads_nothing(tmp_path):
    with closing(WarmPool(4, tmp_path, {})) as pool:
        pool.fill()
        pool.wait_until_filled()
    assert not list(tmp_path.iterdir())
