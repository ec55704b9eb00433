"""What an exercise's file holds. docs/exercises.md describes the format."""

import re
from typing import Annotated, Any, Literal, Self

from jinja2 import StrictUndefined, TemplateError
from jinja2.sandbox import SandboxedEnvironment
from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, StringConstraints, Tag, model_validator

from app.bank.schema import Content, Id, Part
from app.language import Text
from app.livecheck.fresh_values import FreshValues
from app.livecheck.report.schema import Subject
from app.sandbox import SandboxError
from app.sandbox.confinement.box import checked_name
from app.sandbox.workspace.kit import Installer
from app.workbench.evidence.explanation import shared_questions

Kind = Literal["guided", "shell", "debugging", "testing", "course"]
Help = Literal["full", "outline", "task"]
ProgramLanguage = Literal["python", "node"]

_templates = SandboxedEnvironment(undefined=StrictUndefined)


def draw_values() -> dict[str, int | str]:
    """Return new random values for a command, so that its output cannot be hard-coded."""
    fresh = FreshValues()
    return {"A": fresh.integer(), "B": fresh.integer(), "WORD": fresh.word(), "SECRET": fresh.word()}


def fill_in(template: str, values: dict[str, int | str]) -> str:
    return _templates.from_string(template).render(values)


def _check_template(template: str) -> str:
    try:
        fill_in(template, draw_values())
    except (TemplateError, TypeError) as error:
        raise ValueError(f"cannot be filled in: {error}") from None
    return template


def _check_pattern(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"is not a regular expression: {error}") from None
    return pattern


def _check_path(path: str) -> str:
    try:
        return checked_name(path)
    except SandboxError:
        raise ValueError("should be a path inside the project's folder") from None


def _look_up_question(asked: Any) -> Any:
    if not isinstance(asked, str):
        return asked
    if asked not in (shared := shared_questions()):
        raise ValueError(f"should be a question, or one of: {', '.join(shared)}")
    return shared[asked]


Verbatim = Annotated[str, StringConstraints(strip_whitespace=False)]
FilePath = Annotated[str, AfterValidator(_check_path)]
Pattern = Annotated[str, AfterValidator(_check_pattern)]
Template = Annotated[str, AfterValidator(_check_template)]


class Edit(Content):
    file: FilePath
    old: Verbatim
    """It must be in the file exactly once."""
    new: Verbatim = ""

    @property
    def added(self) -> tuple[str, str] | None:
        """The lines put above and below `old`, if that is all that it does."""
        above, kept, below = f"\n{self.new}\n".partition(f"\n{self.old}\n")
        return (above and f"{above[1:]}\n", below) if kept else None


class FileChanges(Content):
    """Changes to a project's files, applied in the order of the fields."""

    folder: Id | None = None
    """The files of question_bank/exercises/folders/NAME."""
    files: dict[FilePath, Verbatim] = Field(default_factory=dict)
    edits: tuple[Edit, ...] = ()


class Start(FileChanges):
    installed: dict[Installer, tuple[str, ...]] = Field(default_factory=dict)


class Solution(FileChanges):
    run: str = ""
    """Commands, typed after the files are changed."""
    input: str = ""
    """Lines typed into a program that is left running, by `run` or by an earlier step."""


class StepRequirement(Content):
    says: Text
    """The requirement, as the candidate reads it."""
    advice: Text | None = None
    """What to try when it is not met."""


class FileCheck(StepRequirement):
    file: FilePath
    matches: tuple[Pattern, ...] = ()
    lacks: tuple[Pattern, ...] = ()


class InstalledCheck(StepRequirement):
    installed: Installer
    packages: tuple[str, ...] = ()


class CommandCheck(StepRequirement):
    """A bash script, run on a copy of the project in a fresh sandbox."""

    run: str
    runtime: Literal["python", "python-v1", "node", "workbench"] = "python"
    given: FileChanges = FileChanges()
    status: int = 0
    prints: tuple[Template, ...] = ()
    never_prints: tuple[Template, ...] = ()
    seconds: int = Field(default=60, ge=1, le=300)


def _kind_of_check(check: Any) -> str | None:
    keys = check if isinstance(check, dict) else getattr(check, "__dict__", {})
    return next((f"by {key}" for key in ("run", "installed", "file") if key in keys), None)


StepCheck = Annotated[
    Annotated[FileCheck, Tag("by file")]
    | Annotated[InstalledCheck, Tag("by installed")]
    | Annotated[CommandCheck, Tag("by run")],
    Discriminator(_kind_of_check, custom_error_type="check", custom_error_message="needs file, installed or run"),
]


class Live(Content):
    """The live check must prove this, once the step's other checks have passed."""

    subject: Subject
    task: str | None = None
    """In place of the exercise's."""
    server: FilePath | None = None
    client: FilePath | None = None
    transport: Literal["stdio", "http"] = "stdio"


class ExerciseStep(Content):
    id: Id
    title: Text
    task: Text
    outline: Text | None = None
    walkthrough: Text | None = None
    """The full help, shown with the solution."""
    solution: Solution | None = None
    checks: tuple[StepCheck, ...] = ()
    live: Live | None = None
    explain: Annotated[Part | None, BeforeValidator(_look_up_question)] = None

    @model_validator(mode="after")
    def _is_judged_one_way(self) -> Self:
        if bool(self.explain) == bool(self.checks or self.live):
            raise ValueError("needs either explain, or checks or live")
        if not (self.explain or self.solution):
            raise ValueError("needs a solution, which shows that its checks can be passed")
        return self


class Exercise(Content):
    id: Id
    kind: Kind
    order: int = 100
    language: ProgramLanguage | None = None
    """It is planned only for those who build in this language, and a random draw can be limited to it."""
    title: Text
    summary: Text
    """One sentence, for lists."""
    brief: Text | None = None
    """Shown above every step."""
    questions: tuple[Id, ...] = ()
    """The interview questions that it is practice for."""
    minutes: int | None = Field(default=None, ge=1)
    """The time to beat."""
    help: Help = "task"
    """The help shown by default on the first run. Each pass takes one level away."""
    task: str | None = None
    """The live check's task."""
    start: Start = Start()
    helpers: dict[FilePath, Verbatim] = Field(default_factory=dict)
    """Files that commands find under $HELPERS, and that the candidate never sees."""
    steps: tuple[ExerciseStep, ...] = Field(min_length=1)
