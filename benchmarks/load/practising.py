"""A class practises on SQLite. Most type their answers, and some speak them or have a server checked."""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

import httpx2
import psutil
from websockets import WebSocketException

from app.settings import Settings
from app.site import Site
from benchmarks.classroom import Classroom
from benchmarks.load.candidate import OTHER_PAGES, Candidate, Log, TimeIsUp, signed_in, speech
from benchmarks.percentile import p95
from tests.running_viva import RunningViva

ATTEMPTS_EACH = 200
SPEAKING, CHECKING = 0.06, 0.1
"""Shares of the class."""
ARRIVING_SECONDS = 45
"""A little less than one round of looking around and answering, so that the class does not move in step."""

Habit = Callable[[Candidate], Awaitable[None]]


async def practise(candidate: Candidate, habit: Habit) -> None:
    try:
        await candidate.pause(0, ARRIVING_SECONDS)
        while True:
            await candidate.look_around()
            await habit(candidate)
            await candidate.pause(8, 20)
    except* TimeIsUp:
        pass
    except* (httpx2.HTTPError, WebSocketException, TimeoutError) as errors:
        candidate.log.failures += map(repr, errors.exceptions)


async def measure_class(folder: Path, users: int, seconds: float) -> Log:
    """Print what one user meets alone and what all of them meet together, and return the latter."""
    site = Site(Settings(data_dir=folder, database_url=None))
    classroom = Classroom(site, users)
    classroom.add_history(users * ATTEMPTS_EACH)
    classroom.share_progress()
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
            print(f"\n{users} users practise for {seconds:.0f} s", flush=True)
            for candidate in candidates:
                candidate.log, candidate.stops_at = together, time.monotonic() + seconds
            await asyncio.gather(*map(practise, candidates, habits))
            print(f"Viva's process holds {psutil.Process(viva.process.pid).memory_info().rss / 2**30:.1f} GB")
    site.engine.dispose()

    show("Waits, s", alone.waits, together.waits, 1)
    show("In the background, ms", alone.background, together.background, 1000)
    show("Pages, ms", alone.pages, together.pages, 1000)
    print(*together.failures, sep="\n", flush=True)
    return together


def show(title: str, alone: dict[str, list[float]], together: dict[str, list[float]], per_second: int) -> None:
    print(f"\n{title:28}{'alone':>8}{'median':>8}{'p95':>8}{'most':>8}{'count':>7}")
    for name, samples in sorted(pair for pair in together.items() if pair[1]):
        figures = statistics.median(alone[name] or [0]), statistics.median(samples), p95(samples), max(samples)
        print(f"{name:28}" + "".join(f"{figure * per_second:8.1f}" for figure in figures) + f"{len(samples):7}")
