"""Validates the course's files, and that the questions and exercises that they name exist."""

from collections.abc import Collection, Iterator
from pathlib import Path

from app.bank.decks import built_in_decks
from app.bank.document import Document, Place
from app.bank.files import validate
from app.bank.problems import BankError, Problem
from app.course import syllabus
from app.course.quiz import apportion
from app.course.syllabus import AnswerNeed, AspectNeed, AssessmentRules, ExerciseNeed, Module, Need, questions_on
from app.workbench.exercises.catalogue import exercises

_Mistakes = Iterator[tuple[Place, str]]


def check_course(folder: Path = syllabus.FOLDER) -> list[Path]:
    """Return the modules' files, or raise a BankError with every problem in the course."""
    modules = syllabus.module_files(folder)
    problems: list[Problem] = []
    for path in *modules, folder / "assessment.yaml":
        try:
            document = Document(path)
            if path in modules:
                mistakes = _in_module(validate(document, Module))
            else:
                mistakes = _in_assessment(validate(document, AssessmentRules))
            problems += [document.problem(*mistake) for mistake in mistakes]
        except BankError as error:
            problems += error.problems
    if problems:
        raise BankError(problems)
    return modules


def _unknown(place: Place, name: str | None, known: Collection[str], kind: str) -> _Mistakes:
    if name and name not in known:
        yield place, f'there is no {kind} "{name}"'


def _too_few(place: Place, deck: str, topic: str, needed: int) -> _Mistakes:
    if len(questions_on(deck, topic)) < needed:
        yield place, f'the deck "{deck}" needs {needed} or more questions with the topic "{topic}"'


def _in_module(module: Module) -> _Mistakes:
    yield from _too_few(("id",), syllabus.CHECKS_DECK, module.id, 3)
    yield from _unknown(("exercise",), module.exercise, exercises(), "exercise")
    if module.drill:
        yield from _too_few(("drill",), syllabus.CHECKS_DECK, module.drill, 1)


def _in_assessment(assessment: AssessmentRules) -> _Mistakes:
    for topic, count in apportion(assessment.quiz.questions, assessment.quiz.weights).items():
        yield from _too_few(("quiz", "weights", topic), syllabus.QUIZ_DECK, topic, count)
    steps = {step.id for step in exercises()[syllabus.CAPSTONE_EXERCISE].steps}
    attachments = {
        each.id: {point.id for point in each.points} for each in questions_on(syllabus.CAPSTONE_DECK, "rubric")
    }
    for index, aspect in enumerate(assessment.rubric):
        for number, level in enumerate(aspect.levels):
            place: Place = ("rubric", index, "levels", number)
            if level.step:
                yield from _unknown(place, level.step, steps, "step of the capstone")
            else:
                yield from _unknown(place, f"level-{number + 1}", attachments.get(aspect.id, ()), "attachment's point")
    for index, skill in enumerate(assessment.skills):
        for number, needs in enumerate(skill.levels):
            for which, need in enumerate(needs):
                yield from _in_need(("skills", index, "levels", number, which), need, assessment)


def _in_need(place: Place, need: Need, assessment: AssessmentRules) -> _Mistakes:
    match need:
        case AnswerNeed() if deck := built_in_decks().get(need.deck):
            for question in need.any_of:
                yield from _unknown(place, question, {each.id for each in deck.questions}, "question")
        case AnswerNeed():
            yield from _unknown(place, need.deck, built_in_decks(), "deck")
        case ExerciseNeed():
            yield from _unknown(place, need.exercise, exercises(), "exercise")
        case AspectNeed():
            yield from _unknown(place, need.aspect, {each.id for each in assessment.rubric}, "aspect")
