"""The schema and loaders of question_bank/course. docs/course.md describes the files."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from app.bank.decks import built_in_decks
from app.bank.files import read_content
from app.bank.schema import Choices, Content, Id, Question
from app.language import Text
from app.resources import QUESTION_BANK

FOLDER = QUESTION_BANK / "course"

CHECKS_DECK = "course"
CAPSTONE_DECK = "capstone"
QUIZ_DECK = "scenarios"
CAPSTONE_EXERCISE = "capstone"


class PredictionQuestion(Content):
    """Asked before the lesson, and never scored."""

    prompt: Text
    choices: Annotated[Choices, Field(min_length=2)]


class Module(Content):
    id: Id
    """Also the topic of its self-check and that question's variants."""
    title: Text
    summary: Text
    prediction: PredictionQuestion
    diagram: Literal["roles", "control"] | None = None
    lesson: Text
    today: Text | None = None
    """What differs between the protocol's eras, or between versions of an SDK."""
    drill: Id | None = None
    """A topic to go through in one run."""
    lab: bool = False
    exercise: Id


class Level(Content):
    says: Text
    step: Id | None = None
    """The capstone exercise's step that shows it. With none, a person judges an attachment."""


class Aspect(Content):
    id: Id
    """Also the question that asks for its attachment, whose key points are `level-2` and so on."""
    title: Text
    levels: tuple[Level, Level, Level]
    starts_from: str | None = None
    """A file of the capstone's project, whose text a new attachment begins with."""


class AnswerNeed(Content):
    deck: Id
    any_of: tuple[Id, ...] = Field(min_length=1)


class ExerciseNeed(Content):
    exercise: Id


class AspectNeed(Content):
    aspect: Id
    level: int = Field(ge=1, le=3)


class GateNeed(Content):
    gate: Literal["passed"]


Need = AnswerNeed | ExerciseNeed | AspectNeed | GateNeed


class Skill(Content):
    id: Id
    title: Text
    levels: tuple[tuple[Need, ...], ...] = Field(min_length=4, max_length=4)


class QuizRules(Content):
    questions: int = Field(ge=1)
    minutes: int = Field(ge=1)
    weights: dict[Id, Annotated[float, Field(gt=0)]]
    """By topic."""


class AssessmentRules(Content):
    quiz: QuizRules
    rubric: tuple[Aspect, ...]
    skills: tuple[Skill, ...]


def module_files(folder: Path = FOLDER) -> list[Path]:
    return sorted((folder / "modules").glob("*.yaml"))


@cache
def modules() -> dict[str, Module]:
    """Load the modules, by id and in order."""
    found = (read_content(path, Module) for path in module_files())
    return {module.id: module for module in found}


@cache
def assessment() -> AssessmentRules:
    return read_content(FOLDER / "assessment.yaml", AssessmentRules)


def questions_on(deck_id: str, topic: str) -> list[Question]:
    return [question for question in built_in_decks()[deck_id].questions if question.topic == topic]
