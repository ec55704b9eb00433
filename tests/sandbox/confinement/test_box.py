import asyncio
import os
import socket
import subprocess
import sys

import anyio
import pytest

from app.sandbox import SandboxError, open_sandbox
from tests.sandbox.support import python

pytestmark = pytest.mark.anyio


@pytest.fixture(params=[True, False], ids=["confined", "unconfined"])
async def box(request):
    async with open_sandbox(confined=request.param, helpers={"bin/greet": b"#!/bin/sh\necho hello"}) as box:
        yield box


@pytest.mark.slow
async def test_files_links_and_helpers_arrive_intact(box):
    large = os.urandom(3_000_000)
    files = {"資料/大きい file": large, "run": b"#!/bin/sh\ncat link"}
    await box.put(files, links={"link": "資料/大きい file"}, executable=["run"])
    assert (await box.run(["./run"])).stdout == large
    assert (await box.run([f"{box.helpers}/bin/greet"])).stdout == b"hello\n"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["", ".", "/etc/x", "../x", "a/../../x", "a\0b", "\udc80"])
async def test_a_name_that_is_not_inside_the_folder_is_refused(name):
    async with open_sandbox() as box:
        with pytest.raises(SandboxError) as refusal:
            await box.put({name: b""})
    assert refusal.value.code == "bad-name"


@pytest.mark.slow
async def test_a_process_can_be_talked_to_line_by_line(box):
    process = await box.spawn(["sh", "-c", "read line; echo $line; echo log >/dev/stderr; cat; exit 3"])
    await process.stdin.send(b"one\n")
    assert await process.stdout.receive() == b"one\n"
    assert process.returncode is None
    assert await process.communicate(b"x" * 200_000) == (3, b"x" * 200_000, b"log\n")


@pytest.mark.slow
async def test_a_signal_is_told_from_an_exit_status(box):
    assert (await box.run(["sh", "-c", "kill -TERM $$"])).status == -15
    assert (await box.run(["sh", "-c", "exit 143"])).status == 143


@pytest.mark.slow
async def test_a_missing_program_exits_127_and_says_so(box):
    assert await box.run(["no-such-program"]) == (127, b"", b"no-such-program: No such file or directory\n")


@pytest.mark.slow
async def test_killing_one_process_leaves_the_sandbox_running(box):
    process = await box.spawn(["sleep", "99"])
    await process.kill()
    assert (process.returncode, box.limit) == (-9, None)
    with pytest.raises(anyio.BrokenResourceError):
        await process.stdin.send(b"anyone?")
    assert (await box.run(["true"])).status == 0


@pytest.mark.slow
async def test_an_extra_descriptor_is_inherited_under_its_number(box):
    ours, theirs = socket.socketpair()
    with ours, theirs:
        process = await box.spawn(["sh", "-c", "echo hello >&3"], fds={3: theirs.fileno()})
        assert await process.wait() == 0
        assert ours.recv(100) == b"hello\n"


@pytest.mark.slow
@pytest.mark.parametrize("family", [socket.AF_INET, socket.AF_UNIX])
async def test_code_inside_reaches_a_listener_that_viva_serves(box, family):
    listener = await (box.listen() if family == socket.AF_INET else box.listen_unix(f"{box.tmp}/wire"))

    def greet(_, writer):
        writer.write(b"hello")
        writer.close()

    code = f"import socket; s = socket.socket({int(family)}); s.connect({listener.getsockname()!r}); print(s.recv(9))"
    async with await asyncio.start_server(greet, sock=listener):
        assert (await python(box, code)).stdout == b"b'hello'\n"
        assert await box.ports() == []


@pytest.mark.slow
async def test_viva_finds_and_reaches_a_server_inside(box):
    code = """
import socket
server = socket.create_server(("127.0.0.1", 0))
print(server.getsockname()[1], flush=True)
server.accept()[0].send(b"hello")
"""
    server = await box.spawn([box.python, "-IS", "-c", code])
    port = int(await server.stdout.receive())
    assert await box.ports() == [port]
    with await box.connect(port) as connection:
        assert await asyncio.get_running_loop().sock_recv(connection, 100) == b"hello"
    await server.wait()
    if box.confined:  # outside, the port is no longer the test's own
        with pytest.raises(ConnectionRefusedError):
            await box.connect(port)


async def test_the_owners_command_runs_in_their_own_folder_and_environment(tmp_path):
    async with open_sandbox(confined=False) as box:
        done = await box.run(["sh", "-c", "echo $MINE >made"], cwd=str(tmp_path), env={**os.environ, "MINE": "yes"})
    assert (done.status, (tmp_path / "made").read_bytes()) == (0, b"yes\n")


def test_importing_the_package_loads_nothing_slow():
    code = "import sys, app.sandbox; print({'mcp', 'psutil', 'filelock'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code]) == b"set()\n"
