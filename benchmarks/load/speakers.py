"""How many people can speak at once before the speech queue grows, with one worker and with two, on PostgreSQL."""

import asyncio
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from app.settings import Settings
from app.site import Site
from benchmarks.classroom import DECK, Classroom
from benchmarks.load.candidate import Candidate, signed_in, speech, timing
from tests.postgres import Postgres
from tests.running_viva import RunningViva

CROWDS = (1, 2, 3, 4, 6, 8, 12, 16)
KEPT_UP_SECONDS = 10
"""The longest piece of speech. A worker that is further behind than this when people stop has a queue."""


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
