"""A class practises at once on one `viva`, with the real models and sandbox. The simulated users share its cores.

First, how many people can speak at once before the speech queue grows, with one worker and with two, on PostgreSQL.
Then the class, on SQLite: most type their answers, and some speak them or have a server checked.
"""

import argparse
import asyncio
import os
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from functools import partial
from pathlib import Path

import httpx2

from app.settings import Settings
from app.site import Site
from benchmarks.candidate import OTHER_PAGES, Candidate, Log, TimeIsUp, speech, timing
from benchmarks.classroom import DECK, Classroom
from tests.postgres import Postgres
from tests.running_viva import RunningViva

TARGET_MS = 200
ATTEMPTS_EACH = 200
SPEAKING, CHECKING = 0.06, 0.1
"""Shares of the class."""
CROWDS = (1, 2, 3, 4, 6, 8, 12, 16)
KEPT_UP_SECONDS = 10
"""The longest piece of speech. A worker that is further behind than this when people stop has a queue."""

Habit = Callable[[Candidate], Awaitable[None]]


def p95(samples: Sequence[float]) -> float:
    return sorted(samples)[int(len(samples) * 0.95)]


@asynccontextmanager
async def signed_in(classroom: Classroom, url: str) -> AsyncIterator[list[Candidate]]:
    async with AsyncExitStack() as stack:
        candidates = []
        for seed, member in enumerate(classroom.members):
            candidates.append(await stack.enter_async_context(Candidate(url, seed)))
            await candidates[-1].get(classroom.sign_in_path(member))
        yield candidates


async def wait_for_transcript(candidate: Candidate, chunks: Sequence[bytes]) -> float:
    """Seconds from the end of speaking."""
    page = await candidate.load_page("Question", f"/practice/{DECK.id}/q01")
    waited: list[float] = []
    async with candidate.keeping_current(page) as until_shown:
        await candidate.pause(0, 5)
        await candidate.speak(page.url.path, chunks)
        with timing(waited):
            await until_shown("recording transcribed")
    # So that the next round starts with an empty draft.
    await candidate.load_page("Submission", f"{page.url.path}/answer", "POST")
    return waited[0]


async def most_speakers(candidates: Sequence[Candidate], workers: int, known: int) -> int:
    """Tries the crowds above `known`, which fewer cores have served."""
    await asyncio.gather(*(wait_for_transcript(each, speech("neg1")) for each in candidates[:workers]))  # loads models
    chunks = speech("ja1", "ja2", "ja5")
    for crowd in (crowd for crowd in CROWDS if crowd > known):
        longest = max(await asyncio.gather(*(wait_for_transcript(each, chunks) for each in candidates[:crowd])))
        print(f"  {crowd} speaking for {len(chunks)} s: the last transcript took {longest:.1f} s more", flush=True)
        if longest > KEPT_UP_SECONDS:
            break
        known = crowd
    return known


async def measure_speakers(folder: Path) -> None:
    """A worker with one thread stands for a machine with one core, so two of them show what a second machine adds."""
    with Postgres() as postgres:
        database = postgres.new_database(migrated=True)
        site = Site(Settings(data_dir=folder, database_url=database))
        viva = partial(RunningViva, folder, VIVA_DATABASE_URL=database)
        with viva("--no-worker") as web:
            async with signed_in(Classroom(site, max(CROWDS)), web.url) as candidates:
                least = 0
                for workers, threads in (1, 1), (2, 1), (1, 2):
                    print(f"Speech workers: {workers}, threads in each: {threads}", flush=True)
                    with ExitStack() as running:
                        for _ in range(workers):
                            running.enter_context(viva("worker", "--queue", "speech", OMP_NUM_THREADS=str(threads)))
                        most = await most_speakers(candidates, workers, least)
                    print(f"  At most {most} can speak at once")
                    least = least or most
        site.engine.dispose()


async def practise(candidate: Candidate, habit: Habit) -> None:
    try:
        await candidate.pause(0, 15)
        while True:
            await candidate.look_around()
            await habit(candidate)
            await candidate.pause(8, 20)
    except* TimeIsUp:
        pass
    except* (httpx2.HTTPError, TimeoutError) as errors:
        candidate.log.failures += map(repr, errors.exceptions)


async def measure_class(folder: Path, users: int, seconds: float) -> tuple[Log, Log]:
    """What one user meets alone, and what all of them meet together."""
    site = Site(Settings(data_dir=folder, database_url=None))
    classroom = Classroom(site, users)
    classroom.add_history(users * ATTEMPTS_EACH)
    say_an_answer = partial(Candidate.say_an_answer, chunks=speech("ja1"))
    habits = [say_an_answer] * max(round(users * SPEAKING), 1) + [Candidate.check_a_server] * round(users * CHECKING)
    habits += [Candidate.type_an_answer] * (users - len(habits))
    alone, together = Log(), Log()

    with RunningViva(folder) as viva:
        async with signed_in(classroom, viva.url) as candidates:
            first = candidates[0]
            for log in Log(), alone:  # The first round loads the models and the runtimes.
                first.log, first.is_hurried = log, True
                for name, path in OTHER_PAGES.items():
                    await first.load_page(name, path)
                for habit in Candidate.look_around, *dict.fromkeys(habits):
                    await habit(first)
            first.is_hurried = False
            print(f"{users} users practise for {seconds:.0f} s", flush=True)
            for candidate in candidates:
                candidate.log, candidate.stops_at = together, time.monotonic() + seconds
            await asyncio.gather(*map(practise, candidates, habits))
    site.engine.dispose()
    return alone, together


def show(title: str, alone: dict[str, list[float]], together: dict[str, list[float]], per_second: int) -> None:
    print(f"\n{title:28}{'alone':>8}{'median':>8}{'p95':>8}{'most':>8}{'count':>7}")
    for name, samples in sorted(pair for pair in together.items() if pair[1]):
        figures = statistics.median(alone[name]), statistics.median(samples), p95(samples), max(samples)
        print(f"{name:28}" + "".join(f"{figure * per_second:8.1f}" for figure in figures) + f"{len(samples):7}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--users", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--only", choices=["class", "speakers"])
    options = parser.parse_args()
    # Nothing here may reach Claude, or a database in use.
    for name in "VIVA_ANTHROPIC_API_KEY", "VIVA_ANTHROPIC_BASE_URL", "VIVA_DATABASE_URL":
        os.environ.pop(name, None)

    with tempfile.TemporaryDirectory() as folder:
        if options.only != "class":
            asyncio.run(measure_speakers(Path(folder)))
        if options.only == "speakers":
            return 0
        alone, together = asyncio.run(measure_class(Path(folder), options.users, options.seconds))

    show("Waits, s", alone.waits, together.waits, 1)
    show("In the background, ms", alone.background, together.background, 1000)
    show("Pages, ms", alone.pages, together.pages, 1000)
    print(*together.failures, sep="\n")
    pages = [sample * 1000 for samples in together.pages.values() for sample in samples]
    met = p95(pages) <= TARGET_MS and not together.failures
    print(
        f"{p95(pages):.0f} ms for a page at p95, of {len(pages)} pages; {len(together.failures)} requests failed "
        f"(target {TARGET_MS} and none{'' if met else ', MISSED'})"
    )
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
