"""Measures the spoken conversation against its targets. docs/conversation.md gives the methods."""

import argparse
import sys
import time
from functools import partial

from app.grading.marker import Marker
from app.settings import Settings
from benchmarks.conversation import candidates, hearing, waits

PARTS = ("pauses", "terms", "candidates", "waits")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--tuning", action="store_true", help="use the answers that the rules may be tuned on")
    parser.add_argument("--terms", type=int, default=hearing.TERMS, help="how many terms to say")
    parser.add_argument("--answers", type=int, default=waits.ANSWERS, help="how many answers to time")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()}")

    marker, tuning = Marker(Settings().without_language_model()), arguments.tuning
    heard = partial(hearing.hear_clips, arguments.terms, tuning=tuning)
    measures = {
        "pauses": lambda: hearing.measure_pauses(heard()),
        "terms": lambda: hearing.measure_terms(heard()),
        "candidates": lambda: candidates.measure(marker, tuning=tuning),
        "waits": lambda: waits.measure(arguments.answers),
    }
    figures, started = [], time.monotonic()
    for part in arguments.parts or PARTS:
        print(f"{part} (at {time.monotonic() - started:.0f} s)", flush=True)
        figures += measures[part]()
    print(f"Done in {time.monotonic() - started:.0f} s")
    for name, result, is_met in figures:
        print(f"{name}: {result}{'' if is_met else '. MISSED'}")
    return 0 if all(figure.is_met for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
