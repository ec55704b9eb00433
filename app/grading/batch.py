"""Marks a file of answers from the command line."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import typer
from rich.console import Console
from rich.progress import Progress

from app.bank.decks import BUILT_IN, load_decks
from app.bank.problems import BankError
from app.common.cli_output import read_settings
from app.common.model_store import ModelUnavailable
from app.grading.agreement import Agreement
from app.grading.answer_file import Answer, BadAnswerFile, read_answers
from app.grading.grade import PASS_SCORE, Grade
from app.grading.marker import Marker

_WORST_CASES = 10
_EXCERPT_CHARS = 100


def mark_file(file: Path, bank: Path | None, *, labelled: bool) -> Iterator[tuple[Answer, Grade]]:
    """Marks nothing unless every line is good. One run may spend as much on Claude as the site may in a day."""
    settings = read_settings()
    marker = Marker(settings)
    budget = settings.claude_daily_cap_usd
    try:
        answers = read_answers(file, load_decks(bank or BUILT_IN), labelled=labelled)
        if not marker.is_ready():
            with Progress(console=Console(stderr=True)) as bar:
                task = bar.add_task("Fetching the marking model, once", total=1)
                marker.load(lambda fraction: bar.update(task, completed=fraction))
        for answer in answers:
            grade = marker.mark(answer.part, answer.text, answer.lang, budget)
            budget -= grade.cost_usd
            yield answer, grade
    except (BadAnswerFile, BankError, ModelUnavailable) as error:
        typer.echo(error, err=True)
        raise typer.Exit(2) from None


def summary(marked: Sequence[tuple[Answer, Grade]]) -> Iterator[str]:
    labels = {answer.line: answer.label or 0 for answer, _ in marked}
    should_pass = {line: label >= PASS_SCORE for line, label in labels.items()}
    agreement = Agreement.between(should_pass.values(), (grade.passed for _, grade in marked))
    graders = Counter(" after ".join(filter(None, (grade.grader, grade.fallback_reason))) for _, grade in marked)
    yield f"Answers: {agreement.total} (marked by {', '.join(f'{name}: {n}' for name, n in graders.items())})"
    yield f"Accuracy: {agreement.accuracy:.1%} (pass or fail)"
    rate = agreement.wrong_pass_rate
    yield f"Wrong passes: {agreement.wrong_passes} of {agreement.failing} failing answers ({rate:.1%})"
    yield f"Wrong fails: {agreement.wrong_fails} of {agreement.passing} passing answers"
    yield "Kappa: none, since all pass or all fail" if agreement.kappa is None else f"Kappa: {agreement.kappa:.2f}"

    wrong = [(answer, grade) for answer, grade in marked if grade.passed != should_pass[answer.line]]
    wrong.sort(key=lambda case: (case[1].passed, abs(case[1].score - labels[case[0].line])), reverse=True)
    yield "Worst cases, wrong passes first:" if wrong else "Worst cases: none"
    for answer, grade in wrong[:_WORST_CASES]:
        excerpt = "".join(char if char.isprintable() else " " for char in answer.text[:_EXCERPT_CHARS])
        place = f"line {answer.line}, {answer.question} {answer.part_name}"
        yield f"  {place}: labelled {answer.label}, marked {grade.score}: {excerpt}"
