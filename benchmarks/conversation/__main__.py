"""Measures the spoken conversation against its targets. docs/conversation.md gives the methods."""

import argparse
import sys
import time

from app.grading.marker import Marker
from app.settings import Settings
from app.speech.transcriber import Transcriber
from benchmarks.conversation import candidates, pauses, terms, waits
from benchmarks.conversation.voices import NoSynthesiser

PARTS = ("pauses", "terms", "candidates", "waits")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--tuning", action="store_true", help="use the answers that the rules may be tuned on")
    parser.add_argument("--terms", type=int, default=terms.TERMS, help="how many terms to say")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()}")

    transcriber, marker, tuning = Transcriber(Settings()), Marker(Settings()), arguments.tuning
    measures = {
        "pauses": lambda: pauses.measure(transcriber, tuning=tuning),
        "terms": lambda: terms.measure(transcriber, tuning=tuning, count=arguments.terms),
        "candidates": lambda: candidates.measure(marker, tuning=tuning),
        "waits": waits.measure,
    }
    transcriber.load()
    marker.load()
    figures, started = [], time.monotonic()
    for part in arguments.parts or PARTS:
        print(f"{part} (at {time.monotonic() - started:.0f} s)", flush=True)
        try:
            figures += measures[part]()
        except NoSynthesiser as error:
            parser.error(str(error))
    for name, result, is_met in figures:
        print(f"{name}: {result}{'' if is_met else '. MISSED'}")
    return 0 if all(figure.is_met for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
