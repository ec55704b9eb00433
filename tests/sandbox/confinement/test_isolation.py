import errno
import os
import socket
import sys
import sysconfig
from pathlib import Path

import pytest

from app.sandbox import open_sandbox, probe
from tests.sandbox.support import CACHE, python

pytestmark = [pytest.mark.slow, pytest.mark.anyio]
# The same attempt succeeds without confinement, which shows that it could have failed.
both_ways = pytest.mark.parametrize("confined", [True, False])


async def test_the_probe_finds_a_working_sandbox():
    assert await probe() is None


@both_ways
async def test_a_file_outside_is_read_only_without_confinement(confined, tmp_path):
    secret = tmp_path / "secret"
    secret.write_bytes(b"sesame")
    async with open_sandbox(confined=confined) as box:
        done = await box.run(["cat", str(secret), f"/proc/1/root{secret}"])
    assert (b"sesame" in done.stdout) is not confined


async def test_viva_its_cache_and_the_owners_packages_are_out_of_sight():
    packages = sysconfig.get_path("purelib", "posix_prefix", {"base": sys.base_prefix})
    code = "import glob, sys; print([found for path in sys.argv[1:] for found in glob.glob(path + '/*')])"
    async with open_sandbox() as box:
        done = await python(box, code, str(Path(__file__).parent), str(CACHE), packages, "/run", "/var", "/sys")
    assert done.stdout == b"[]\n"


@both_ways
async def test_no_variable_of_vivas_gets_in(confined, monkeypatch):
    monkeypatch.setenv("VIVA_TEST_SECRET", "sesame")
    everything = "env; cat /proc/*/environ /proc/*/cmdline" if confined else "env"
    async with open_sandbox(confined=confined) as box:
        done = await box.run(["sh", "-c", everything], env={"GIVEN": "yes"})
    assert b"GIVEN=yes" in done.stdout
    assert b"sesame" not in done.stdout


@both_ways
@pytest.mark.parametrize("family", ["tcp", "path", "abstract"])
async def test_a_listener_outside_is_reached_only_without_confinement(confined, family, tmp_path):
    address = {"tcp": ("127.0.0.1", 0), "path": str(tmp_path / "s"), "abstract": f"\0viva-{os.getpid()}"}[family]
    with socket.socket(socket.AF_INET if family == "tcp" else socket.AF_UNIX) as listener:
        listener.bind(address)
        listener.listen()
        code = f"import socket; socket.socket({int(listener.family)}).connect({listener.getsockname()!r})"
        async with open_sandbox(confined=confined) as box:
            done = await python(box, code)
    assert done.status == (1 if confined else 0)


async def test_loopback_is_the_only_way_out_and_no_other_process_is_seen():
    code = "import os; print(open('/proc/net/route').readlines()[1:], [p for p in os.listdir('/proc') if p.isdigit()])"
    async with open_sandbox() as box:
        assert (await python(box, code)).stdout == b"[] ['1', '2']\n"


async def test_only_the_sized_folders_can_be_written():
    code = """
import contextlib, os
for line in open("/proc/mounts"):
    place = line.split()[1]
    with contextlib.suppress(OSError):
        os.mkdir(place + "/viva-test")
        os.rmdir(place + "/viva-test")
        print(place)
"""
    async with open_sandbox(helpers={"shim": b""}) as box:
        writable = (await python(box, code)).stdout.decode().split()
        tampering = await box.run(["sh", "-c", f"chmod +w {box.helpers}/shim"])
    assert sorted(writable) == sorted([box.work, box.home, "/tmp", "/dev/shm"])
    assert b"Read-only" in tampering.stderr


async def test_the_code_has_no_privileges_and_is_never_root_outside():
    async with open_sandbox() as box:
        status = (await box.run(["cat", "/proc/self/status"])).stdout.decode()
        owner = (await box.run(["stat", "-c", "%u", "/usr/bin"])).stdout
    assert "CapEff:\t0000000000000000" in status
    assert "NoNewPrivs:\t1" in status
    assert owner == b"65534\n"  # were the sandbox's user root outside, root's files would be its own


@pytest.mark.parametrize(
    ("call", "refusal"),
    [
        ("os.memfd_create('m')", errno.ENOSYS),
        ("socket.socket(socket.AF_VSOCK)", errno.EAFNOSUPPORT),
        ("open('/proc/1/mem', 'r+b')", errno.EACCES),
        ("os.readlink('/proc/1/fd/0')", errno.EACCES),
    ],
)
async def test_calls_that_lead_round_the_limits_are_refused(call, refusal):
    async with open_sandbox() as box:
        done = await python(box, f"import os, socket\ntry: {call}\nexcept OSError as error: print(error.errno)")
    assert done.stdout == b"%d\n" % refusal


async def test_a_process_inherits_only_its_three_streams():
    async with open_sandbox() as box:
        assert (await box.run(["sh", "-c", "ls /proc/$$/fd; true"])).stdout.split() == [b"0", b"1", b"2"]


async def test_signals_from_inside_do_not_stop_the_supervisor():
    async with open_sandbox() as box:
        await box.run(["sh", "-c", "for signal in INT TERM STOP KILL; do kill -s $signal 1; done"])
        assert (await box.run(["echo", "still here"])).stdout == b"still here\n"


async def test_a_link_made_inside_does_not_lead_a_write_outside(tmp_path):
    async with open_sandbox() as box:
        await box.put({}, links={"out": str(tmp_path)})
        with pytest.raises(OSError, match="exists"):
            await box.put({"out/planted": b""})
    assert not list(tmp_path.iterdir())
