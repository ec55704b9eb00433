"""Reads the exercises, and checks the rules that involve several fields."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import get_args

from app.bank.document import Document, Place
from app.bank.files import validate
from app.bank.problems import BankError, Problem
from app.livecheck.tasks import task_names
from app.resources import QUESTION_BANK
from app.sandbox.workspace.kit import OFFERED
from app.workbench.exercises.changes import DoesNotApply, changed
from app.workbench.exercises.debugging import Drill
from app.workbench.exercises.schema import CommandCheck, Exercise, Kind

EXERCISES = QUESTION_BANK / "exercises"
KINDS: tuple[Kind, ...] = get_args(Kind)


@cache
def exercises() -> dict[str, Exercise]:
    return load_exercises()


def load_exercises(folder: Path = EXERCISES) -> dict[str, Exercise]:
    """Return the exercises by id, in display order. Raises a BankError that lists every problem."""
    found: dict[str, Exercise] = {}
    problems: list[Problem] = []
    for path in sorted(folder.glob("*/*.yaml")):
        try:
            exercise = _read(document := Document(path), is_drill=path.parent.name == "debugging")
        except BankError as error:
            problems += error.problems
            continue
        problems += (document.problem(place, cause) for place, cause in _mistakes(exercise))
        if found.setdefault(exercise.id, exercise) is not exercise:
            problems.append(document.problem(("id",), f'another exercise already has the id "{exercise.id}"'))
    if problems:
        raise BankError(problems)
    return {one.id: one for one in sorted(found.values(), key=lambda one: (KINDS.index(one.kind), one.order))}


def _read(document: Document, *, is_drill: bool) -> Exercise:
    if not is_drill:
        return validate(document, Exercise)
    try:
        return validate(document, Drill).as_exercise()
    except FileNotFoundError as error:
        raise BankError([document.problem(("task",), f"needs a solution at {error.filename}")]) from None


def _mistakes(exercise: Exercise) -> Iterator[tuple[Place, str]]:
    yield from _unknown_task(("task",), exercise.task)
    for installer, packages in exercise.start.installed.items():
        for name in sorted(set(packages) - set(OFFERED[installer])):
            yield ("start", "installed", installer), f'the workbench does not offer "{name}"'
    ids = [step.id for step in exercise.steps]
    for index, step in enumerate(exercise.steps):
        if step.id in ids[:index]:
            yield ("steps", index, "id"), f'another step already has the id "{step.id}"'
        if step.live and not exercise.task:
            yield ("steps", index, "live"), "needs the exercise to name a task"
        yield from _unknown_task(("steps", index, "live", "task"), step.live.task if step.live else None)
    yield from _changes_that_do_not_apply(exercise)


def _unknown_task(place: Place, task: str | None) -> Iterator[tuple[Place, str]]:
    if task and task not in task_names():
        yield place, f'"{task}" is not one of the tasks: {", ".join(task_names())}'


def _changes_that_do_not_apply(exercise: Exercise) -> Iterator[tuple[Place, str]]:
    place: Place = ("start",)
    try:
        files = changed({}, exercise.start)
        for index, step in enumerate(exercise.steps):
            place = ("steps", index, "solution")
            files = changed(files, step.solution) if step.solution else files
            for number, check in enumerate(step.checks):
                if isinstance(check, CommandCheck):
                    place = ("steps", index, "checks", number, "given")
                    changed({}, check.given)  # never the candidate's files, which could hold anything
    except DoesNotApply as error:
        yield place, str(error)
