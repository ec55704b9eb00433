"""Loads one `viva`, with the real models and sandbox. docs/measurements.md gives the method."""

import argparse
import asyncio
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.load.candidate import VERDICT
from benchmarks.load.practising import measure_class
from benchmarks.load.speakers import measure_speakers
from benchmarks.load.spinning import SANDBOXES, measure_slowdown
from benchmarks.percentile import p95


class Figure(NamedTuple):
    value: float
    name: str
    target: float


def speakers(folder: Path, _: argparse.Namespace) -> Iterator[Figure]:
    asyncio.run(measure_speakers(folder))
    yield from ()


def spinning(folder: Path, _: argparse.Namespace) -> Iterator[Figure]:
    yield Figure(measure_slowdown(folder), f"times as long for a page at p95, while {SANDBOXES} sandboxes spin", 1.5)


def verdicts(folder: Path, options: argparse.Namespace) -> Iterator[Figure]:
    users = options.users or 50
    log = asyncio.run(measure_class(folder, users, options.seconds))
    yield Figure(p95(log.waits[VERDICT]), f"s for a verdict at p95, with {users} users", 2)
    yield Figure(len(log.failures), f"requests failed, with {users} users", 0)


def pages(folder: Path, options: argparse.Namespace) -> Iterator[Figure]:
    users = options.users or 200
    log = asyncio.run(measure_class(folder, users, options.seconds))
    name, times = max(log.pages.items(), key=lambda page: p95(page[1]))
    yield Figure(len(log.failures), f"requests failed, with {users} users", 0)
    yield Figure(p95(times) * 1000, f"ms at p95 for the slowest page, {name}, with {users} users", 200)


PARTS = {"speakers": speakers, "spinning": spinning, "verdicts": verdicts, "class": pages}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--users", type=int, help="in place of 50 for the verdicts and 200 for the class")
    parser.add_argument("--seconds", type=float, default=180)
    parser.add_argument("--only", choices=PARTS, action="append", help="it can be repeated")
    options = parser.parse_args()
    # Nothing here may reach Claude, or a database in use.
    for name in "VIVA_ANTHROPIC_API_KEY", "VIVA_ANTHROPIC_BASE_URL", "VIVA_DATABASE_URL":
        os.environ.pop(name, None)

    figures: list[Figure] = []
    for part in options.only or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            figures += PARTS[part](Path(folder), options)
    for value, name, target in figures:
        print(f"{value:8.2f} {name} (target {target}{', MISSED' if value > target else ''})")
    return int(any(figure.value > figure.target for figure in figures))


if __name__ == "__main__":
    sys.exit(main())
