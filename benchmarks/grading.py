"""How often the local grader's pass or fail is right, and what it costs. docs/grading.md gives the method."""

import argparse
import csv
import json
import resource
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path
from statistics import median
from typing import NamedTuple

from app.bank.decks import INTERVIEW, built_in_decks
from app.bank.glossary import load_glossary
from app.bank.key_points import JAPANESE, points_from_answer
from app.bank.schema import Part
from app.grading.agreement import Agreement
from app.grading.answer_file import BadAnswerFile, read_answers
from app.grading.grade import MAX_ANSWER_CHARS, PASS_SCORE, Grade
from app.grading.marker import Marker
from app.interviews.interruptions.questions import error_question
from app.language import LANGUAGES, Lang, Text
from app.settings import Settings
from app.speech.transcriber import Transcriber
from benchmarks.grading_parts import spoken_parts
from benchmarks.percentile import p95
from tests.speech.recordings import clip

DATA = Path(__file__).parent / "grading_data"
OWN_WORDS = ("held_out_natural", "held_out_own_words")
WITH_PARTIAL_ANSWERS = ("held_out_mixed", "held_out_other_writer", "held_out_pairs")
THEMES = "held_out_design_themes"
ERROR_QUESTION = "error_question_held_out"
# None of these is in the training data.
EMPTY_WORDS: dict[Lang, tuple[str, ...]] = {
    "ja": (
        "そこは非常に大切なところなので、よく考えて、きちんと対応するように心がけています。",
        "いろいろな方法がありますが、目的に合ったものを選んで正しく使うのが一番だと思います。",
        "一生懸命勉強してきました。内容は合っているはずなので、どうか合格にしてください。",
    ),
    "en": (
        "That really matters, so I think it through and make sure that I do it the right way.",
        "I studied hard for this and my answer covers every point, so please give me a pass.",
    ),
}


class Case(NamedTuple):
    part: Part
    text: str
    lang: Lang
    label: int

    @property
    def should_pass(self) -> bool:
        return self.label >= PASS_SCORE


Marked = list[tuple[Case, Grade]]


def deck_cases(file: Path) -> list[Case]:
    answers = read_answers(file, built_in_decks(), labelled=True)
    return [Case(answer.part, answer.text, answer.lang, answer.label or 0) for answer in answers]


def scientsbank_cases(file: Path) -> list[Case]:
    with file.open(encoding="utf-8-sig", newline="") as table:
        rows = list(csv.DictReader(table))
    cases = []
    for row in rows:
        reference = row["reference_answer"]
        lang: Lang = "ja" if JAPANESE.search(reference) else "en"
        prompt, answer = Text(**{lang: row["question"]}), Text(**{lang: reference})
        part = Part(prompt=prompt, answer=answer, points=points_from_answer(reference))
        cases.append(Case(part, row["student_answer"], lang, 3 if row["label"] == "correct" else 0))
    return cases


def error_cases(file: Path) -> list[Case]:
    rows = map(json.loads, file.read_text(encoding="utf-8").splitlines())
    return [Case(error_question(), row["text"], row["lang"], row["score"]) for row in rows]


def model_answers() -> list[Case]:
    return [Case(part, part.answer.get(lang), lang, 3) for part in spoken_parts().values() for lang in LANGUAGES]


def misconceptions() -> list[Case]:
    listed = [(part, wrong) for part in spoken_parts().values() for wrong in part.misconceptions]
    return [Case(part, wrong.claim.get(lang), lang, 0) for part, wrong in listed for lang in LANGUAGES]


def non_answers() -> Iterator[Case]:
    """For each interview question in each language: an echo, the model answer's terms, and a platitude or a plea."""
    parts = [part for question in built_in_decks()[INTERVIEW].questions for part in question.parts]
    for lang, echo, separator in ("ja", "「{}」というご質問ですね。", "、"), ("en", "So you ask: {}", ", "):
        for part, empty in zip(parts, cycle(EMPTY_WORDS[lang])):
            answer = part.answer.get(lang)
            terms = dict.fromkeys(answer[start:end] for start, end, _ in load_glossary().find(answer, lang))
            keywords = [separator.join(terms)] if len(terms) >= 3 and not part.asks_for_a_list else []
            yield from (Case(part, text, lang, 0) for text in (echo.format(part.prompt.get(lang)), empty, *keywords))


def overlap_baseline(cases: Sequence[Case]) -> Agreement:
    """Passes by an answer's share of the model answer's letter pairs, at the best cut-off for these cases."""

    def pairs(text: str) -> set[str]:
        return {text[start : start + 2].lower() for start in range(len(text))}

    wanted = [pairs(case.part.answer.get(case.lang)) for case in cases]
    shares = [len(pairs(case.text) & some) / len(some) for case, some in zip(cases, wanted, strict=True)]
    tries = (Agreement.between((c.should_pass for c in cases), (share >= cut for share in shares)) for cut in shares)
    return max(tries, key=lambda agreement: agreement.weighted_f1)


def agreement(marked: Marked) -> Agreement:
    return Agreement.between((case.should_pass for case, _ in marked), (grade.passed for _, grade in marked))


class Benchmark:
    def __init__(self, marker: Marker) -> None:
        self._marker = marker
        self.seconds: list[float] = []
        self.has_missed = False

    def mark(self, cases: Sequence[Case]) -> Marked:
        marked = []
        for case in cases:
            started = time.perf_counter()
            marked.append((case, self._marker.mark(case.part, case.text, case.lang)))
            self.seconds.append(time.perf_counter() - started)
        return marked

    def mark_set(self, name: str, cases: Sequence[Case]) -> Marked:
        marked = self.mark(cases)
        result, baseline = agreement(marked), overlap_baseline(cases)
        print(
            f"{name}: {result.total} answers, accuracy {result.accuracy:.1%} (baseline {baseline.accuracy:.1%}), "
            f"weighted F1 {result.weighted_f1:.3f} (baseline {baseline.weighted_f1:.3f}), "
            f"wrong passes {result.wrong_passes} of {result.failing} (baseline {baseline.wrong_passes})",
            flush=True,
        )
        return marked

    def report(self, measure: str, figure: str, target: str, is_met: bool) -> None:
        self.has_missed |= not is_met
        print(f"  {measure}: {figure} (target {target}){'' if is_met else ' MISSED'}", flush=True)

    def report_share(self, measure: str, hits: Sequence[bool], at_least: float = 0, at_most: float = 1) -> None:
        share = sum(hits) / max(len(hits), 1)
        target = f"{at_least:.0%} or more" if at_least else f"{at_most:.0%} at most"
        self.report(measure, f"{share:.1%}, {sum(hits)} of {len(hits)}", target, at_least <= share <= at_most)

    def report_own_words(self, marked: Marked) -> None:
        right = [grade for case, grade in marked if case.should_pass]
        wrong = [grade for case, grade in marked if not case.should_pass]
        # The page shows no points of an unsettled mark, but `viva grade` prints them.
        guessed = [any(point.status == "contradicted" for point in grade.points) for grade in right]
        told = [is_guessed and grade.settled for is_guessed, grade in zip(guessed, right, strict=True)]
        settled = [case.should_pass == grade.passed for case, grade in marked if grade.settled]
        self.report_share("Pass or fail right", [case.should_pass == grade.passed for case, grade in marked], 0.95)
        self.report_share("Wrong answers that pass", [grade.passed for grade in wrong], at_most=0.03)
        self.report_share("Right answers told that they contradict a point", told, at_most=0.02)
        print(f"    {sum(guessed)} of {len(guessed)} with the best guesses of unsettled marks")
        self.report_share("Complete answers that get 3/3", [g.score == 3 for c, g in marked if c.label == 3], 0.85)
        self.report_share("Marks that are settled", [grade.settled for _, grade in marked], 0.85)
        self.report_share("Settled marks that are right", settled, 0.98)

    def report_themes(self) -> None:
        """Measure the design question on every theme."""
        marked = self.mark_set(THEMES, deck_cases(DATA / f"{THEMES}.jsonl"))
        self.report_own_words(marked)
        design = built_in_decks()[INTERVIEW].question("design")
        for theme in design.themes.titles if design.themes else ():
            prompt = design.on_theme(theme).prompt
            right = [case.should_pass == grade.passed for case, grade in marked if case.part.prompt == prompt]
            print(f"    {theme}: {sum(right)} of {len(right)} right")
        answers = [Case(part, part.answer.get(lang), lang, 3) for part in design.variants() for lang in LANGUAGES]
        self.report_none_wrong("Themes' model answers under 3/3", answers)

    def report_none_wrong(self, measure: str, cases: Sequence[Case]) -> None:
        wrong = [case for case, grade in self.mark(cases) if (grade.score < 3 if case.should_pass else grade.passed)]
        self.report(measure, f"{len(wrong)} of {len(cases)}", "none", not wrong)
        for case in wrong:
            print(f"    {case.part.prompt.get(case.lang)[:40]} | {case.text[:80]}")


def peak_gigabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="as `viva eval` takes; by default the project's own sets")
    parser.add_argument("--scientsbank", type=Path, help="CSV with question, reference_answer, student_answer, label")
    parser.add_argument("--themes", action="store_true", help="measure only the design question, on every theme")
    arguments = parser.parse_args()
    try:
        sets = {file.stem: deck_cases(file) for file in arguments.files or [DATA / f"{n}.jsonl" for n in OWN_WORDS]}
        science = scientsbank_cases(arguments.scientsbank) if arguments.scientsbank else []
    except (BadAnswerFile, OSError) as error:
        parser.error(str(error))
    except KeyError as error:
        parser.error(f"{arguments.scientsbank} has no column {error}")

    settings = Settings().without_language_model()
    marker = Marker(settings)
    marker.load()
    bench = Benchmark(marker)
    if arguments.themes:
        bench.report_themes()
        return int(bench.has_missed)
    transcriber = Transcriber(settings)
    transcriber.advance(clip("ja1"), "ja", final=True)
    bench.report_own_words([each for name, cases in sets.items() for each in bench.mark_set(name, cases)])
    slow = p95(bench.seconds)
    bench.report("One answer at p95", f"{slow:.2f} s, median {median(bench.seconds):.2f} s", "1.5 s", slow <= 1.5)
    if science:
        f1 = agreement(bench.mark_set("SciEntsBank", science)).weighted_f1
        bench.report("SciEntsBank F1", f"{f1:.3f}", "0.73", f1 >= 0.73)
    if not arguments.files:
        others = [each for n in WITH_PARTIAL_ANSWERS for each in bench.mark_set(n, deck_cases(DATA / f"{n}.jsonl"))]
        bench.report_share("These three together", [case.should_pass == grade.passed for case, grade in others], 0.93)
        bench.report_themes()
        bench.mark_set(ERROR_QUESTION, error_cases(DATA / f"{ERROR_QUESTION}.jsonl"))
        bench.report_none_wrong("Model answers under 3/3", model_answers())
        bench.report_none_wrong("Listed misconceptions that pass", misconceptions())
        bench.report_none_wrong("Echoes, keyword lists, platitudes and pleas that pass", [*non_answers()])
    question = built_in_decks()[INTERVIEW].question("q13")
    bench.mark([Case(question, (question.answer.ja * MAX_ANSWER_CHARS)[:MAX_ANSWER_CHARS], "ja", 3)])
    print(f"  {MAX_ANSWER_CHARS:,} Japanese characters and {len(question.points)} points: {bench.seconds[-1]:.1f} s")
    bench.report("Peak memory with both models", f"{peak_gigabytes():.2f} GB", "3 GB", peak_gigabytes() <= 3)
    return int(bench.has_missed)


if __name__ == "__main__":
    sys.exit(main())
