"""How often the local grader's pass or fail is right, and what it costs. docs/grading.md gives the method."""

import argparse
import csv
import resource
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from app.bank.decks import built_in_decks
from app.bank.key_points import points_from_answer
from app.bank.schema import Part
from app.grading.agreement import Agreement
from app.grading.answer_file import BadAnswerFile, read_answers
from app.grading.grade import MAX_ANSWER_CHARS, PASS_SCORE
from app.grading.marker import Marker
from app.language import Lang, Text
from app.settings import Settings
from app.speech.transcriber import Transcriber
from tests.speech.recordings import clip

ACCURACY_TARGET = 0.9
WRONG_PASS_TARGET = 0.08
F1_TARGET = 0.7
SECONDS_TARGET = 1.0
GIGABYTES_TARGET = 2.5

DATA = Path(__file__).parent / "grading_data"


class Case(NamedTuple):
    part: Part
    text: str
    lang: Lang
    should_pass: bool


def deck_cases(file: Path) -> list[Case]:
    answers = read_answers(file, built_in_decks(), labelled=True)
    return [Case(answer.part, answer.text, answer.lang, (answer.label or 0) >= PASS_SCORE) for answer in answers]


def scientsbank_cases(file: Path) -> list[Case]:
    with file.open(encoding="utf-8-sig", newline="") as table:
        rows = list(csv.DictReader(table))
    cases = []
    for row in rows:
        reference = row["reference_answer"]
        part = Part(prompt=Text(en=row["question"]), answer=Text(en=reference), points=points_from_answer(reference))
        cases.append(Case(part, row["student_answer"], "en", row["label"] == "correct"))
    return cases


def overlap_baseline(cases: Sequence[Case]) -> Agreement:
    """Passes by an answer's share of the model answer's letter pairs, at the best cut-off for these cases."""

    def pairs(text: str) -> set[str]:
        return {text[start : start + 2].lower() for start in range(len(text))}

    wanted = [pairs(case.part.answer.get(case.lang)) for case in cases]
    shares = [len(pairs(case.text) & some) / len(some) for case, some in zip(cases, wanted, strict=True)]
    tries = (Agreement.between((c.should_pass for c in cases), (share >= cut for share in shares)) for cut in shares)
    return max(tries, key=lambda agreement: agreement.weighted_f1)


def measure(name: str, cases: Sequence[Case], passes: Callable[[Case], bool]) -> Agreement:
    result = Agreement.between((case.should_pass for case in cases), map(passes, cases))
    baseline = overlap_baseline(cases)
    print(
        f"{name}: {result.total} answers, accuracy {result.accuracy:.1%} (baseline {baseline.accuracy:.1%}), "
        f"weighted F1 {result.weighted_f1:.3f} (baseline {baseline.weighted_f1:.3f}), "
        f"wrong passes {result.wrong_passes} of {result.failing} (baseline {baseline.wrong_passes})",
        flush=True,
    )
    return result


def peak_gigabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="as `viva eval` takes; by default the held-out answers")
    parser.add_argument("--scientsbank", type=Path, help="CSV with question, reference_answer, student_answer, label")
    arguments = parser.parse_args()
    try:
        sets = {file.stem: deck_cases(file) for file in arguments.files or sorted(DATA.glob("held_out_*.jsonl"))}
        science = scientsbank_cases(arguments.scientsbank) if arguments.scientsbank else []
    except (BadAnswerFile, OSError) as error:
        parser.error(str(error))
    except KeyError as error:
        parser.error(f"{arguments.scientsbank} has no column {error}")

    settings = Settings().without_language_model()
    transcriber, marker = Transcriber(settings), Marker(settings)
    transcriber.advance(clip("ja1"), "ja", final=True)
    marker.load()
    seconds: list[float] = []

    def passes(case: Case) -> bool:
        started = time.perf_counter()
        grade = marker.mark(case.part, case.text, case.lang)
        seconds.append(time.perf_counter() - started)
        return grade.passed

    results = [measure(name, cases, passes) for name, cases in sets.items()]
    slow = quantiles(seconds, n=20)[-1]
    print(f"Time for one answer: median {median(seconds):.2f} s, 95th percentile {slow:.2f} s")
    question = built_in_decks()["interview"].question("q13")
    for length in 300, MAX_ANSWER_CHARS:
        passes(Case(question, (question.answer.ja * MAX_ANSWER_CHARS)[:length], "ja", True))
        print(f"Time for {length:,} Japanese characters and {len(question.points)} points: {seconds[-1]:.2f} s")
    f1 = measure("SciEntsBank", science, passes).weighted_f1 if science else None

    accuracy = min(result.accuracy for result in results)
    wrong_passes = sum(result.wrong_passes for result in results) / max(sum(result.failing for result in results), 1)
    print(
        f"Lowest accuracy: {accuracy:.1%} (target {ACCURACY_TARGET:.0%}). "
        f"Failing answers that pass: {wrong_passes:.1%} (target {WRONG_PASS_TARGET:.0%}). "
        f"SciEntsBank F1: {'not run' if f1 is None else f'{f1:.3f}'} (target {F1_TARGET:.2f}). "
        f"Time: {slow:.2f} s (target {SECONDS_TARGET:.0f} s). "
        f"Peak memory with both models: {peak_gigabytes():.2f} GB (target {GIGABYTES_TARGET} GB)."
    )
    accurate = accuracy >= ACCURACY_TARGET and wrong_passes <= WRONG_PASS_TARGET and (f1 is None or f1 >= F1_TARGET)
    return 0 if accurate and slow <= SECONDS_TARGET and peak_gigabytes() <= GIGABYTES_TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
