"""How quickly the workbench answers, through the real `viva` command and its sockets, beside a bare bash on a pty.

Ten users each have a sandbox open and type at once. Then one of them runs `yes`. It also measures what `viva shell`
adds to a key's echo in the user's own terminal, which --own-terminal measures alone.
"""

import os
import pty
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import psutil

from app.accounts.models import User
from app.sandbox.workspace.kit import prepare_kit
from app.settings import Settings
from app.site import Site
from app.workbench.evidence.models import Timeline
from app.workbench.projects.service import saved_files
from benchmarks.percentile import p95
from tests.running_viva import VIVA, RunningViva
from tests.shell.terminal import PROMPT, OwnTerminal, home_in
from tests.workbench.serving import BenchClient, Visitor

USERS = 10
KEYS = 75
KEYS_A_SECOND = 5
SAMPLES = 20
MB = 2**20


def timed(action: Callable[[], object]) -> float:
    """In milliseconds."""
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


def type_keys(press: Callable[[], None], delay: float = 0) -> list[float]:
    time.sleep(delay)
    echoes = []
    for _ in range(KEYS):
        echoes.append(timed(press))
        time.sleep(1 / KEYS_A_SECOND)
    return echoes


def bare_bash() -> tuple[float, float]:
    """The time to a prompt, and the p95 of an echo."""
    master, slave = pty.openpty()

    def wait_for(text: bytes) -> None:
        while text not in os.read(master, 4096):
            pass

    def press() -> None:
        os.write(master, b"x")
        wait_for(b"x")

    start = time.perf_counter()
    streams = {"stdin": slave, "stdout": slave, "stderr": slave}
    with subprocess.Popen(
        ["bash", "--norc", "-i"], env=os.environ | {"PS1": "$ "}, start_new_session=True, **streams
    ) as bash:
        wait_for(b"$ ")
        figures = (time.perf_counter() - start) * 1000, p95(type_keys(press))
        bash.kill()
    os.close(master)
    os.close(slave)
    return figures


def recording_overhead(viva: RunningViva) -> tuple[str, float, float]:
    """Types in turn in a recorded bash and a bare one, while an editor saves a file every fifth key."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = home_in(Path(scratch))
        command = [VIVA, "--data-dir", viva.data_dir, "shell", "--task", "add"]
        with OwnTerminal(command, folder) as recorded, OwnTerminal(["bash", "-i"], folder) as bare:
            recorded.agree()
            bare.see(r"\$ $")
            echoes: dict[OwnTerminal, list[float]] = {recorded: [], bare: []}
            for number in range(4 * KEYS):
                if number % 5 == 0:
                    (folder / "server.py").write_text("x = 1\n" * number, "utf-8")
                for terminal, times in echoes.items():
                    times.append(timed(partial(terminal.type, "x" if number % 6 else " ")))
                    time.sleep(0.5 / KEYS_A_SECOND)
            recorded.press("\x15\r")
            assert "[REC]" in recorded.see(PROMPT)
            bare.process.kill()
    with_viva, without = map(p95, echoes.values())
    return (
        f"ms that viva shell adds to a key's echo, p95 ({with_viva:.2f} against {without:.2f})",
        with_viva - without,
        5,
    )


def everyone_types(seats: Sequence[BenchClient]) -> float:
    def one_types(place: int, seat: BenchClient) -> list[float]:
        def press() -> None:
            seat.screens[1] = ""
            seat.press("x")
            seat.see("x")

        echoes = type_keys(press, delay=place / len(seats) / KEYS_A_SECOND)
        seat.press("\x15")  # Ctrl-U clears the line
        return echoes

    with ThreadPoolExecutor(len(seats)) as pool:
        return p95([echo for echoes in pool.map(one_types, range(len(seats)), seats) for echo in echoes])


@contextmanager
def flooding(seat: BenchClient) -> Iterator[list[int]]:
    """Runs `yes`, and gathers the sizes of what arrives."""
    sizes: list[int] = []

    def read() -> None:
        while (message := seat.receive())["type"] != "command":
            sizes.append(len(message.get("text") or ""))
            seat.screens.clear()

    seat.press("yes\r")
    reader = threading.Thread(target=read)
    reader.start()
    try:
        yield sizes
    finally:
        seat.press("\x03")
        reader.join()


def time_to_database(site: Site, seat: BenchClient, number: int) -> float:
    def write() -> None:
        seat.press(f"echo {number} > a.txt\r")
        while True:
            with site.sessions() as session:
                if saved_files(session, seat.project_id).get("a.txt") == b"%d\n" % number:
                    return
            time.sleep(0.01)

    return timed(write)


def times_to_replay(visitor: Visitor, seat: BenchClient) -> list[float]:
    batches = visitor.follow(seat.project_id)

    def save(text: str) -> None:
        seat.save("b.txt", text, base=text[:-1])
        while not any(entry.get("lines") == [text] for entry in next(batches)):
            pass

    times = [timed(lambda length=length: save("x" * length)) for length in range(1, SAMPLES + 1)]
    batches.close()
    return times


def measure(viva: RunningViva, site: Site, visitors: Sequence[Visitor]) -> list[tuple[str, float, float]]:
    """Each figure with its name and its target."""
    seats: list[BenchClient] = []

    def open_project(visitor: Visitor) -> None:
        project = visitor.start_project()
        visitor.get(f"/workbench/{project}")
        seats.append(visitor.sit(project))

    prompts = [timed(lambda visitor=visitor: open_project(visitor)) for visitor in visitors]
    to_database = max(time_to_database(site, seats[1], number) for number in range(SAMPLES))
    to_replay = p95(times_to_replay(visitors[1], seats[1]))
    echo = everyone_types(seats)

    memory = psutil.Process(viva.process.pid).memory_info
    with flooding(seats[0]) as sizes:
        time.sleep(3)  # for the scrollback to fill
        before = memory().rss
        echo_in_flood = everyone_types(seats[1:])
        grown = (memory().rss - before) / MB
    with site.sessions() as session:
        recorded = session.get_one(Timeline, seats[0].project_id).size / MB
    return [
        (f"ms to a prompt, slowest of {USERS} (median {statistics.median(prompts):.0f})", max(prompts), 1000),
        (f"ms from a command to its file in the database, slowest of {SAMPLES}", to_database, 2000),
        ("ms from a save to the replay's stream, p95", to_replay, 300),
        (f"MB more memory while yes sent {sum(sizes) / MB:.0f} MB", grown, 10),
        ("MB of timeline for it", recorded, 1),
        ("ms to echo a key beside yes, p95", echo_in_flood, 50),
        (f"ms to echo a key with {USERS} users typing, p95", echo, 50),
    ]


def measure_workbench(viva: RunningViva) -> list[tuple[str, float, float]]:
    prepare_kit(Settings().cache_dir)
    print("Bare bash: {:.0f} ms to a prompt, {:.1f} ms to echo a key at p95".format(*bare_bash()))
    site = Site(Settings(data_dir=viva.data_dir))
    users = [User(login=f"user{number}") for number in range(USERS)]
    with ExitStack() as stack:
        return measure(viva, site, [stack.enter_context(Visitor(viva.url)).sign_in(site, user) for user in users])


def main() -> int:
    with tempfile.TemporaryDirectory() as folder, RunningViva(Path(folder)) as viva:
        figures = [recording_overhead(viva)]
        if "--own-terminal" not in sys.argv:
            figures += measure_workbench(viva)
    for name, figure, target in figures:
        print(f"{figure:8.1f} {name} (target {target}{', MISSED' if figure > target else ''})")
    return int(any(figure > target for _, figure, target in figures))


if __name__ == "__main__":
    sys.exit(main())
