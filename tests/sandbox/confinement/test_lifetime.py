import asyncio
import os
import subprocess
import sys

import anyio
import psutil
import pytest

from app.resources import ROOT
from app.sandbox import open_sandbox
from tests.sandbox.support import new_tag, tagged, until

pytestmark = [pytest.mark.slow, pytest.mark.anyio, pytest.mark.parametrize("confined", [True, False])]

DAEMON = "import os, time\nif os.fork(): os._exit(0)\nos.setsid(); print('up', flush=True); time.sleep(99)"
VIVA = """
import asyncio, sys
from app.sandbox import open_sandbox

async def main():
    async with open_sandbox(confined={confined}) as box:
        daemon = await box.spawn([box.python, "-IS", "-c", {daemon!r}, {tag!r}])
        await daemon.stdout.receive()
        print(box.work, flush=True)
        await asyncio.sleep(99)

asyncio.run(main())
"""


async def start_daemon(box, tag):
    process = await box.spawn([box.python, "-IS", "-c", DAEMON, tag])
    await process.stdout.receive()
    assert tagged(tag)


def start_viva(confined, tag):
    code = VIVA.format(confined=confined, daemon=DAEMON, tag=tag)
    return subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, cwd=ROOT)


async def test_a_daemon_ends_with_the_block(confined):
    tag = new_tag()
    async with open_sandbox(confined=confined) as box:
        await start_daemon(box, tag)
    assert not tagged(tag)
    assert not os.path.lexists(box.work)


async def test_a_daemon_ends_when_the_scope_is_cancelled(confined):
    tag = new_tag()
    with anyio.CancelScope() as scope:
        async with open_sandbox(confined=confined) as box:
            await start_daemon(box, tag)
            scope.cancel()
            await anyio.sleep_forever()
    assert not tagged(tag)


async def test_cancelling_at_any_moment_of_the_start_leaves_no_process_or_descriptor(confined):
    async def check():
        async with open_sandbox(confined=confined) as box:
            await box.run(["sleep", "99"])

    me = psutil.Process()
    before = (set(me.children(recursive=True)), me.num_fds())
    for moment in (0, 0.002, 0.005, 0.01, 0.02, 0.04):
        task = asyncio.create_task(check())
        await asyncio.wait([task], timeout=moment)
        while task.cancel():  # again and again, so that the clean-up is cancelled too
            await asyncio.sleep(0)
    assert set(me.children(recursive=True)) <= before[0]
    assert me.num_fds() <= before[1]


async def test_a_daemon_ends_when_viva_is_killed(confined):
    tag = new_tag()
    with start_viva(confined, tag) as viva:
        work = viva.stdout.readline().strip()
        assert tagged(tag)
        viva.kill()
    await until(lambda: not tagged(tag) and not os.path.lexists(work))


async def test_nothing_is_left_when_viva_is_killed_as_the_sandbox_starts(confined):
    with start_viva(confined, new_tag()) as viva:
        parent = psutil.Process(viva.pid)
        while not (started := parent.children()):
            assert viva.poll() is None
        viva.kill()

    def has_ended(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    await until(lambda: all(map(has_ended, started)))
