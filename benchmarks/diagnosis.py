"""How often the live check is right about the programs in tests/livecheck/corpus.

A case is right when it gets its verdict and its codes, and no finding besides. Each fix that Viva words is applied
to a case, and must work. Each server also runs under the official clients, and none that Viva proves may be rejected.
Programs start warm where they can, as in the site. Each that did is checked cold too, and must get the same report.
"""

import argparse
import asyncio
import logging
import random
import sys
from collections import Counter
from contextlib import suppress

from app.livecheck.engine import check
from app.livecheck.report.schema import CannotCheck, Report
from app.settings import Settings
from tests.livecheck.corpus.cases import Case, load_cases
from tests.livecheck.corpus.fixes import FixTrial, load_trials, untried
from tests.livecheck.corpus.official import rejections
from tests.livecheck.corpus.warm import check_warm, differences

FAULTY_TARGET = 0.95
CASES_A_LINE = 50
PARTS = ("warm", "cases", "fixes", "clients")


class CorpusRun:
    """Checks each program once, however many parts ask for its report."""

    def __init__(self, jobs: int) -> None:
        self._cache_dir = Settings().cache_dir
        self._slots = asyncio.Semaphore(jobs)
        self._reports: dict[str, asyncio.Task[Report]] = {}
        self._started_warm: set[str] = set()

    async def report(self, case: Case) -> Report:
        async def run() -> Report:
            async with self._slots:
                report, started_warm = await check_warm(case.request(), self._cache_dir)
            if started_warm:
                self._started_warm.add(case.key)
            return report

        if case.key not in self._reports:
            self._reports[case.key] = asyncio.create_task(run())
        return await self._reports[case.key]

    async def is_same_cold(self, case: Case) -> bool | None:
        """Return whether a cold start gives the same report, or None if the case started cold anyway."""
        with suppress(CannotCheck):  # the part `cases` reports it
            warm = await self.report(case)
        if case.key not in self._started_warm:
            return None
        async with self._slots:
            return _passes(case.name, differences(warm, await check(case.request(), self._cache_dir)))

    async def is_right(self, case: Case) -> bool:
        try:
            return _passes(case.name, case.mistakes(await self.report(case)))
        except CannotCheck as refusal:
            return _passes(case.name, [str(refusal)])

    async def works(self, trial: FixTrial) -> bool:
        try:
            return _passes(trial.name, trial.mistakes(await self.report(trial.faulty), await self.report(trial.fixed)))
        except CannotCheck as refusal:
            return _passes(trial.name, [str(refusal)])

    async def compare(self, case: Case) -> tuple[str, bool]:
        """Return Viva's verdict, and whether an official client rejects the server."""
        report = await self.report(case)
        async with self._slots:
            rejected = await rejections(case.request(), report, self._cache_dir)
        _passes(case.name, rejected if report.verdict == "proved" else [])
        return report.verdict, bool(rejected)


def _passes(name: str, mistakes: list[str]) -> bool:
    if mistakes:
        print(f"{name}: {'; '.join(mistakes)}", flush=True)
    return not mistakes


async def compare_with_cold(run: CorpusRun, cases: list[Case]) -> bool:
    results: Counter[bool | None] = Counter()
    for first in range(0, len(cases), CASES_A_LINE):
        results.update(await asyncio.gather(*map(run.is_same_cold, cases[first : first + CASES_A_LINE])))
        print(
            f"the same warm and cold: {results[True]} of {results[True] + results[False]} (target: all), "
            f"cold anyway: {results[None]}, to go: {len(cases) - results.total()}",
            flush=True,
        )
    return not results[False]


async def judge_cases(run: CorpusRun, cases: list[Case]) -> bool:
    results = await asyncio.gather(*map(run.is_right, cases))
    sound = [right for case, right in zip(cases, results, strict=True) if case.verdict == "proved"]
    faulty = [right for case, right in zip(cases, results, strict=True) if case.verdict != "proved"]
    print(
        f"right: {sum(sound)} of {len(sound)} sound programs (target: all), "
        f"{sum(faulty)} of {len(faulty)} faulty ones (target: {FAULTY_TARGET:.0%})",
        flush=True,
    )
    return all(sound) and sum(faulty) >= FAULTY_TARGET * len(faulty)


async def judge_fixes(run: CorpusRun, cases: list[Case]) -> bool:
    trials = load_trials(load_cases())
    results = await asyncio.gather(*(run.works(trial) for trial in trials if trial.faulty in cases))
    missing = untried(trials)
    print(f"fixes: {sum(results)} of {len(results)} work (target: all), untried: {missing or 'none'}", flush=True)
    return all(results) and not missing


async def compare_with_clients(run: CorpusRun, cases: list[Case], *, proved_only: bool) -> bool:
    servers = [case for case in cases if case.server and not (case.client or case.as_command)]
    reports = await asyncio.gather(*map(run.report, servers), return_exceptions=True)
    servers = [
        case
        for case, report in zip(servers, reports, strict=True)
        if isinstance(report, Report) and (report.verdict == "proved" or not proved_only)
    ]
    counts = Counter(await asyncio.gather(*map(run.compare, servers)))
    for verdict in sorted({verdict for verdict, _ in counts}):
        rejected, target = counts[verdict, True], " (target: 0)" if verdict == "proved" else ""
        print(f"an official client rejects {rejected} of {rejected + counts[verdict, False]} {verdict}{target}")
    return not counts["proved", True]


async def run_parts(cases: list[Case], options: argparse.Namespace) -> bool:
    run, parts = CorpusRun(options.jobs), options.only or PARTS
    results = [
        "warm" not in parts or await compare_with_cold(run, cases),
        "cases" not in parts or await judge_cases(run, cases),
        "fixes" not in parts or await judge_fixes(run, cases),
        "clients" not in parts or await compare_with_clients(run, cases, proved_only=options.proved_only),
    ]
    return all(results)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="run only the cases whose names start with one of these")
    parser.add_argument("--only", action="append", choices=PARTS, help="run only this part; may be repeated")
    parser.add_argument("--proved-only", action="store_true", help="give the official clients only proved servers")
    parser.add_argument("--jobs", type=int, default=2, help="checks at a time")
    parser.add_argument("--sample", type=int, help="run only so many cases, which are the same each time")
    options = parser.parse_args()
    cases = [case for case in load_cases() if case.name.startswith(tuple(options.names) or "")]
    if not cases:
        parser.error("no case has such a name")
    if options.sample:
        cases = random.Random(0).sample(cases, min(options.sample, len(cases)))
    # The SDK's client logs each fault of the corpus.
    logging.disable()
    return int(not asyncio.run(run_parts(cases, options)))


if __name__ == "__main__":
    sys.exit(main())
