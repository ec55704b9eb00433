"""Kills the web process and the workers while people use Viva. docs/hosting.md gives the method."""

import argparse
import ctypes
import multiprocessing.forkserver
import signal
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from random import Random

import psutil
from sqlmodel import col, select

from app.jobs.models import Job, Queue
from app.jobs.service import MAX_CRASHES
from app.settings import Settings
from app.site import Site
from benchmarks.crash.full_disk import keep_filling, small_disk
from benchmarks.crash.killing import PATIENCE_SECONDS, kill_web, kill_worker
from benchmarks.crash.users import Users
from tests.forked_viva import ForkedViva
from tests.postgres import Postgres
from tests.running_viva import RunningViva, wait_until

# Fewer for the workers that must load a model each time they start.
KILLS_A_ROUND = {"uploads": 4, "mocks": 4, "checks": 5, "speech": 2, "marking": 1}
PR_SET_CHILD_SUBREAPER = 36
SETTINGS = {
    "VIVA_PUBLIC_URL": "",
    "VIVA_ANTHROPIC_API_KEY": "",
    "VIVA_ANTHROPIC_BASE_URL": "",
    # These make each restart cheaper. Here it only matters that every job gets done.
    "VIVA_SPEECH_MODEL": "openai/whisper-tiny",
    "VIVA_WARM_SANDBOXES": "0",
    "OMP_NUM_THREADS": "1",
}


@contextmanager
def running(
    database_url: str | None, disk: Path | None
) -> Iterator[tuple[Site, RunningViva, dict[Queue, RunningViva]]]:
    """A web process and a worker for each queue, and a way into their database."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=disk)))
        site = Site(Settings(data_dir=folder, database_url=database_url))
        stack.callback(site.engine.dispose)

        def start(*arguments: str) -> RunningViva:
            process = ForkedViva(folder, *arguments, VIVA_DATABASE_URL=database_url or "", **SETTINGS).start()
            # A shell's background job ignores SIGINT.
            stack.callback(process.stop, signal.SIGTERM)
            return process

        yield site, start("--no-worker", "--no-link"), {queue: start("worker", "--queue", queue) for queue in Queue}


def in_words(counts: Counter[str]) -> str:
    return ", ".join(f"{work}: {count}" for work, count in counts.copy().items())


def kill_while_in_use(
    users: Users, web: RunningViva, workers: dict[Queue, RunningViva], rounds: int, seed: int, disk: Path | None
) -> Counter[str]:
    """Counts the kills that cut some work short."""
    cut_short: Counter[str] = Counter()

    def keep_killing_web() -> None:
        random = Random(seed)
        for number in range(rounds):
            print(f"Round {number + 1} of {rounds}. Cut short so far: {in_words(cut_short)}", file=sys.stderr)
            for work, writes in ("uploads", users.uploading), ("mocks", users.in_a_mock):
                cut_short[work] += sum(kill_web(web, writes, random) for _ in range(KILLS_A_ROUND[work]))

    def keep_killing_worker(queue: Queue) -> None:
        random = Random(f"{seed} {queue}")
        for _ in range(rounds * KILLS_A_ROUND[queue]):
            cut_short[queue] += kill_worker(workers[queue], users.site, queue, random)

    def use_while_killed(queue: Queue) -> None:
        """Checks keep only their worker busy. The other users keep the web process busy too."""
        killers = [killing[queue]] if queue == Queue.CHECKS else [killing[queue], killing_web]
        users.repeat(queue, lambda: all(killer.done() for killer in killers))

    enough = threading.Event()
    with ThreadPoolExecutor(2 * len(Queue) + 2) as threads:
        filling = threads.submit(keep_filling, disk, users.site, enough, Random(seed)) if disk else None
        killing_web = threads.submit(keep_killing_web)
        killing = {queue: threads.submit(keep_killing_worker, queue) for queue in Queue}
        everything = [*(threads.submit(use_while_killed, queue) for queue in Queue), killing_web, *killing.values()]
        try:
            for thread in as_completed(everything):
                if error := thread.exception():
                    print(f"This run has failed, and ends when its threads do: {error!r}", file=sys.stderr)
        finally:
            enough.set()
    for thread in everything:
        thread.result()
    if filling:
        print(f"The disk was full {filling.result()} times, and Viva refused {len(users.refused)} requests")
        if not users.refused:
            raise RuntimeError("No request met the full disk, so this run says nothing about it")
    return cut_short


def drain(users: Users) -> int:
    """Waits for the queues. Returns how many jobs had lost their worker too often, which the owner then retries."""

    def jobs(*, failed: bool) -> list[Job]:
        with users.site.sessions() as session:
            return list(session.exec(select(Job).where(col(Job.failure).is_not(None) == failed)))

    def wait_for_the_queues() -> None:
        # The ledger reports what is left.
        with suppress(AssertionError):
            wait_until(lambda: not jobs(failed=False), PATIENCE_SECONDS)

    wait_for_the_queues()
    failed = jobs(failed=True)
    if failed and all(job.deaths >= MAX_CRASHES for job in failed):
        users.owner.post("/status/retry").raise_for_status()
        wait_for_the_queues()
    return len(failed)


def try_database(
    name: str, database_url: str | None, rounds: int, seed: int, disk: Path | None
) -> tuple[int, list[str]]:
    """The number of kills, and the faults."""
    with running(database_url, disk) as (site, web, workers):
        users = Users(site, web.url)
        cut_short = kill_while_in_use(users, web, workers, rounds, seed, disk)
        given_up = drain(users)
        with site.sessions() as session:
            faults = users.ledger.faults(session)
    kills = rounds * sum(KILLS_A_ROUND.values())
    print(f"{name}: {kills} kills. They cut short {in_words(cut_short)}")
    print(f"  Acknowledged {users.ledger}. Jobs that failed and waited for a retry: {given_up}", flush=True)
    return kills, [f"{name}: {fault}" for fault in faults]


def processes_left(own_helpers: list[psutil.Process]) -> list[str]:
    """Ends them too."""
    _, left = psutil.wait_procs(set(psutil.Process().children(recursive=True)) - set(own_helpers), timeout=5)
    faults = [f"A process was left: {process.cmdline()}" for process in left]
    for process in left:
        process.kill()
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4, help="of 16 kills, on each database; 32 make 1,024 kills")
    parser.add_argument("--fill", type=small_disk, help="a file system of 1 GB or less, to hold the data and be filled")
    parser.add_argument("--seed", type=int, default=0)
    options, began = parser.parse_args(), time.monotonic()
    # A sandbox that outlives its worker becomes this process's child, where it can be found.
    if ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0):
        raise OSError("This system cannot adopt orphaned processes")
    multiprocessing.forkserver.ensure_running()
    rounds, disk, own_helpers = options.rounds, options.fill, psutil.Process().children()
    results = [try_database("SQLite", None, rounds, options.seed, disk)]
    with tempfile.TemporaryDirectory(dir=disk) as tables, Postgres() as postgres:
        results.append(try_database("PostgreSQL", postgres.new_database_in(tables), rounds, options.seed, disk))
    kills = sum(kills for kills, _ in results)
    faults = [fault for _, faults in results for fault in faults] + processes_left(own_helpers)
    minutes = (time.monotonic() - began) / 60
    print(*faults, f"{kills} kills in {minutes:.1f} minutes. Faults: {len(faults)} (target: none)", sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
