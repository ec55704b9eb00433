"""Builds a debugging drill: a task's solution with a fault added. The drill's file holds only what differs."""

from functools import cache
from typing import Literal

from pydantic import Field

from app.bank.files import read_content
from app.bank.schema import Content, Id, Part, Point
from app.language import Text
from app.livecheck.tasks import TASKS
from app.resources import QUESTION_BANK
from app.sandbox.workspace.kit import Installer
from app.workbench.exercises.schema import (
    CommandCheck,
    Edit,
    Exercise,
    ExerciseStep,
    Live,
    ProgramLanguage,
    Solution,
    Start,
    Template,
)


class _Setting(Content):
    server: str
    client: str
    installed: dict[Installer, tuple[str, ...]]
    run: str
    brief: Text


class _Heading(Content):
    title: Text
    task: Text


class _Shared(Content):
    languages: dict[ProgramLanguage, _Setting]
    fix: _Heading
    result: Text
    explain: _Heading
    probes: dict[Literal["symptom", "cause", "fix"], Text]
    verified: Point


@cache
def _shared() -> _Shared:
    return read_content(QUESTION_BANK / "exercises" / "debugging.yaml", _Shared)


class Drill(Content):
    id: Id
    order: int = 100
    title: Text
    summary: Text
    """What the program should do. Like the id and the title, it is seen before the fault is found."""
    language: ProgramLanguage
    task: Id
    prints: Template | None = None
    """The right result. Without it, a pair that communicates passes, even if it shows a wrong one."""
    questions: tuple[Id, ...] = ()
    minutes: int = Field(default=5, ge=1)
    fault: tuple[Edit, ...] = Field(min_length=1)
    """Undoing these edits is the solution."""
    hint: Text
    lesson: Text
    symptom: Text
    cause: Text
    fix: Text
    answer: Text

    def as_exercise(self) -> Exercise:
        """Build the full exercise. Raises FileNotFoundError if the task has no solution in this language."""
        shared = _shared()
        setting = shared.languages[self.language]
        sound = TASKS / self.task / "solutions"
        files = {name: (sound / name).read_text(encoding="utf-8") for name in (setting.server, setting.client)}
        undoing = tuple(Edit(file=edit.file, old=edit.new, new=edit.old) for edit in reversed(self.fault))
        checks: tuple[CommandCheck, ...] = ()
        if self.prints:
            run = f"{self.language} {setting.client}"
            checks = (CommandCheck(says=shared.result, run=run, runtime=self.language, prints=(self.prints,)),)
        fix = ExerciseStep(
            id="fix",
            title=shared.fix.title,
            task=shared.fix.task,
            outline=self.hint,
            walkthrough=self.lesson,
            solution=Solution(edits=undoing, run=setting.run),
            checks=checks,
            live=Live(subject="pair", server=setting.server, client=setting.client),
        )
        points = [Point(id=name, text=getattr(self, name), probe=probe) for name, probe in shared.probes.items()]
        asked = Part(prompt=shared.explain.task, answer=self.answer, points=(*points, shared.verified))
        return Exercise(
            **self.model_dump(include={"id", "order", "language", "title", "summary", "task", "questions", "minutes"}),
            kind="debugging",
            brief=Text(ja=self.summary.ja + setting.brief.ja, en=f"{self.summary.en} {setting.brief.en}"),
            start=Start(files=files, edits=self.fault, installed=setting.installed),
            steps=(
                fix,
                ExerciseStep(id="explain", title=shared.explain.title, task=shared.explain.task, explain=asked),
            ),
        )
