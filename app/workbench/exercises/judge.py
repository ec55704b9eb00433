"""Judges a step by its effect. Commands run on a copy of the project, and are judged outside the sandbox."""

import asyncio
import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from pydantic import BaseModel

from app.language import Text
from app.livecheck.fresh_values import mentions
from app.messages import say
from app.sandbox import Completed, Limits, SandboxError, open_sandbox, prepare_runtime
from app.sandbox.workspace.kit import prepare_kit
from app.sandbox.workspace.session import open_workspace
from app.sandbox.workspace.snapshot import Manifest, ProjectSnapshot
from app.workbench.evidence.recorder import plain
from app.workbench.exercises.changes import changed
from app.workbench.exercises.schema import (
    CommandCheck,
    Exercise,
    ExerciseStep,
    FileCheck,
    InstalledCheck,
    draw_values,
    fill_in,
)

_LAST_LINES = 15
_LAST_CHARACTERS = 2000
# Patterns are matched in Viva's own process.
_MAX_MATCHED_BYTES = 100_000


class StepCheckOutcome(BaseModel):
    says: Text
    passed: bool
    why: Text | None = None
    output: str = ""


class Judge:
    def __init__(self, exercise: Exercise, folder: ProjectSnapshot, cache_dir: Path, *, confined: bool = True) -> None:
        self._helpers = {path: text.encode() for path, text in exercise.helpers.items()}
        self._files = folder.files
        self._manifest = Manifest.model_validate_json(folder.manifest or "{}")
        self._cache_dir = cache_dir
        self._confined = confined

    async def outcomes(self, step: ExerciseStep) -> list[StepCheckOutcome]:
        """Run the step's checks up to the first that fails. Raises SandboxError if no sandbox can start."""
        outcomes: list[StepCheckOutcome] = []
        for check in step.checks:
            output = ""
            match check:
                case FileCheck():
                    why = self._fault_in_file(check)
                case InstalledCheck():
                    why = self._fault_in_packages(check)
                case CommandCheck():
                    why, output = await self._fault_in_command(check)
            if why:
                return [*outcomes, StepCheckOutcome(says=check.says, passed=False, why=why, output=output)]
            outcomes.append(StepCheckOutcome(says=check.says, passed=True))
        return outcomes

    def _fault_in_file(self, check: FileCheck) -> Text | None:
        if check.file not in self._files:
            return say("There is no `%(file)s` in the project's folder.", file=check.file)
        text = self._files[check.file][:_MAX_MATCHED_BYTES].decode("utf-8-sig", "replace").replace("\r\n", "\n")
        if not all(re.search(pattern, text, re.MULTILINE) for pattern in check.matches):
            return say("`%(file)s` does not have the required content yet.", file=check.file)
        if any(re.search(pattern, text, re.MULTILINE) for pattern in check.lacks):
            return say("`%(file)s` contains something that it should not.", file=check.file)
        return None

    def _fault_in_packages(self, check: InstalledCheck) -> Text | None:
        places = self._manifest.pip if check.installed == "pip" else self._manifest.npm
        if check.installed == "pip" and not places:
            return say("There is no virtual environment in the project's folder.")
        installed = {name.lower().replace("_", "-") for packages in places.values() for name in packages}
        missing = next((name for name in check.packages if name.replace("_", "-") not in installed), None)
        return say("`%(package)s` is not installed.", package=missing) if missing else None

    async def _fault_in_command(self, check: CommandCheck) -> tuple[Text | None, str]:
        values = draw_values()
        done = await self._run(check, {name: str(value) for name, value in values.items()})
        if done is None:
            return say("It was stopped, because it ran too long or went over a resource limit."), ""
        printed, errors = (plain(stream.decode(errors="replace")) for stream in (done.stdout, done.stderr))
        output = "\n".join((printed + errors).splitlines()[-_LAST_LINES:])[-_LAST_CHARACTERS:]
        if done.status != check.status:
            why = say(
                "Viva tried it, and the result was not what the step asks for. Its exit status was %(status)s, and "
                "should be %(wanted)s.",
                status=done.status,
                wanted=check.status,
            )
            return why, output
        for wanted in (fill_in(template, values) for template in check.prints):
            if not mentions(printed, wanted):
                return say("Viva tried it and expected to see `%(text)s`.", text=wanted), output
        for unwanted in (fill_in(template, values) for template in check.never_prints):
            if mentions(printed + errors, unwanted):
                return say("Viva tried it, and `%(text)s` should not have been shown.", text=unwanted), output
        return None, ""

    async def _run(self, check: CommandCheck, env: dict[str, str]) -> Completed | None:
        """Run a check's command. Returns None if a limit stopped it."""
        given = changed({}, check.given)
        files = {path: content for path, content in self._files.items() if not _clashes(path, given)} | given
        run = self._run_in_workspace if check.runtime == "workbench" else self._run_in_runtime
        done = await run(check, files, env)
        return done if done and done.status >= 0 else None

    async def _run_in_runtime(
        self, check: CommandCheck, files: Mapping[str, bytes], env: dict[str, str]
    ) -> Completed | None:
        runtime = await asyncio.to_thread(prepare_runtime, check.runtime, self._cache_dir)
        limits = Limits(seconds=check.seconds)
        async with open_sandbox(runtime, limits=limits, confined=self._confined, helpers=self._helpers) as box:
            await box.put(files, executable=files.keys() & self._manifest.executable)
            try:
                done = await box.run(["bash", "-c", check.run], env=env | {"HELPERS": box.helpers})
            except SandboxError:
                if not box.limit:
                    raise
            return None if box.limit else done

    async def _run_in_workspace(
        self, check: CommandCheck, files: Mapping[str, bytes], env: dict[str, str]
    ) -> Completed | None:
        kit = await asyncio.to_thread(prepare_kit, self._cache_dir)
        manifest = Manifest(executable=sorted(files.keys() & self._manifest.executable)).model_dump_json()
        async with open_workspace(kit, files, manifest, confined=self._confined, helpers=self._helpers) as workspace:
            try:
                done = await workspace.run(check.run, seconds=check.seconds, env=env | {"HELPERS": workspace.helpers})
            except SandboxError:
                if not workspace.limit:
                    raise
            return None if workspace.limit else done


def _clashes(path: str, given: Mapping[str, bytes]) -> bool:
    """Return whether the candidate has a file where the check needs a folder, or the reverse."""
    ours = PurePosixPath(path)
    return any(ours.is_relative_to(theirs) or PurePosixPath(theirs).is_relative_to(ours) for theirs in given)
