import os
import time

import pytest

from app.sandbox import Limits, SandboxError, open_sandbox
from app.sandbox.confinement.limits import MB
from app.sandbox.inside.supervisor import NICENESS
from tests.sandbox.support import PATIENCE, python

pytestmark = [pytest.mark.slow, pytest.mark.anyio]

SMALL = Limits(seconds=PATIENCE, memory=64 * MB, processes=12, disk=4 * MB, files=200, output=10_000)
PRELUDE = "import _thread, ctypes, mmap, os, time\n"
# Each asks for a bounded amount, so that a broken limit fails the test and not the machine.
GREEDY = {
    "one process": ("memory", "held = b'x' * 100_000_000"),
    "several processes": ("memory", "os.fork(); os.fork(); held = b'x' * 25_000_000"),
    "a process that hides its mappings": ("memory", "ctypes.CDLL(None).prctl(4, 0); held = b'x' * 100_000_000"),
    "a shared mapping": ("memory", "held = mmap.mmap(-1, 10**8)\nfor at in range(0, 10**8, 4096): held[at] = 1"),
    "a thread that outlives the first": (
        "memory",
        "def grow(): held = [b'x' * 10**6 for _ in range(100)]; time.sleep(99)\n"
        "_thread.start_new_thread(grow, ()); ctypes.CDLL(None).pthread_exit(0)",
    ),
    "forks": ("processes", "shared = b'x' * 20_000_000\nfor _ in range(20):\n    if not os.fork(): break"),
    "threads": ("processes", "for _ in range(20): _thread.start_new_thread(time.sleep, (99,))"),
    "a large file": ("disk", "open('big', 'wb').write(bytes(5_000_000))"),
    "shared memory's folder": ("disk", "open('/dev/shm/big', 'wb').write(bytes(5_000_000))"),
    "two folders together": ("disk", "for path in ('big', '/tmp/big'): open(path, 'wb').write(bytes(3_000_000))"),
    "empty files": ("disk", "for name in range(300): open(str(name), 'w').close()"),
}


@pytest.mark.parametrize(("limit", "code"), GREEDY.values(), ids=GREEDY)
async def test_taking_too_much_ends_the_sandbox_and_names_the_limit(limit, code):
    async with open_sandbox(limits=SMALL) as box:
        done = await python(box, f"{PRELUDE}{code}\ntime.sleep(99)")
        assert (box.limit, done.status != 0) == (limit, True)
        with pytest.raises(SandboxError, match="ended"):
            await box.run(["true"])


async def test_modest_use_meets_no_limit():
    async with open_sandbox(limits=SMALL) as box:
        done = await python(box, "held = b'x' * 20_000_000; open('f', 'wb').write(bytes(10**6)); print('x' * 9_999)")
    assert (box.limit, done.status, len(done.stdout)) == (None, 0, 10_000)


async def test_the_kernel_backs_up_the_watchdog_on_processes():
    code = """
import _thread, resource, time
print(resource.getrlimit(resource.RLIMIT_NPROC))
resource.setrlimit(resource.RLIMIT_NPROC, (5, 5))
for _ in range(8): _thread.start_new_thread(time.sleep, (99,))
"""
    async with open_sandbox(limits=SMALL) as box:
        done = await python(box, code)
    assert done.stdout == b"(28, 28)\n"
    assert b"can't start new thread" in done.stderr  # for root, the kernel would have ignored the cap


@pytest.mark.parametrize("confined", [True, False])
async def test_an_endless_loop_runs_out_of_time(confined):
    async with open_sandbox(limits=Limits(seconds=0.2), confined=confined) as box:
        done = await box.run(["sh", "-c", "trap '' TERM; while :; do :; done"])
    assert (box.limit, done.status) == ("time", -9)


async def test_the_limits_hold_while_the_event_loop_is_busy():
    async with open_sandbox(limits=Limits(seconds=0.2)) as box:
        process = await box.spawn(["sleep", "99"])
        deadline = time.monotonic() + PATIENCE
        while process.returncode is None and time.monotonic() < deadline:
            time.sleep(0.01)
        assert (box.limit, process.returncode) == ("time", -9)


@pytest.mark.parametrize("confined", [True, False])
@pytest.mark.parametrize("flood", ["yes", "yes >&2"])
async def test_a_flood_of_output_is_cut_at_the_limit(confined, flood):
    async with open_sandbox(limits=SMALL, confined=confined) as box:
        done = await box.run(["sh", "-c", flood])
    assert (box.limit, len(done.stdout + done.stderr)) == ("output", SMALL.output)


async def test_a_sandbox_has_a_lower_priority_than_viva_and_cannot_raise_it():
    async with open_sandbox() as box:
        done = await box.run(["nice", "-n", "-5", "nice"])
    assert int(done.stdout) == min(os.nice(0) + NICENESS, 19)


async def test_a_session_of_the_sandbox_is_lowered_again_when_it_is_new_or_raises_itself():
    """Where Linux has no autogrouping, it has no such file, and a process's own niceness is all that counts."""
    code = f"""
import os, time
def wait_until_lowered():
    while os.path.exists(path) and not open(path).read().endswith("nice {NICENESS}\\n"):
        time.sleep(0.01)
path = "/proc/self/autogroup"
wait_until_lowered()
if os.fork():
    os._exit(os.waitstatus_to_exitcode(os.wait()[1]))
os.setsid()
wait_until_lowered()
while os.path.exists(path) and os.system("echo 0 > /proc/self/autogroup"):
    time.sleep(0.05)
wait_until_lowered()
print("lowered")
"""
    async with open_sandbox() as box:
        done = await python(box, code)
    assert (done.status, done.stdout) == (0, b"lowered\n")
