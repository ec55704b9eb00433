"""Sums up a timeline by the interview's three criteria. It gives facts for a person to judge, and no verdict."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import groupby

from sqlmodel import Session

from app.workbench.checks.models import Check
from app.workbench.evidence import growth, timeline
from app.workbench.evidence.growth import Growth
from app.workbench.evidence.models import Entry
from app.workbench.evidence.moments import Checked, Edited, Finished, Full, Keys, Pasted, Ran, Started, Typed
from app.workbench.evidence.recorder import plain

_KINDS = ("started", "edit", "typed", "keys", "pasted", "ran", "finished", "checked", "full", *growth.KINDS)
_MAX_FOLLOWING = 8


@dataclass(frozen=True)
class Action:
    """Something that the user did, with its entry's number and time."""

    number: int
    at: datetime


@dataclass(frozen=True)
class Paste(Action):
    pasted: Pasted


@dataclass(frozen=True)
class FileChange(Action):
    path: str


@dataclass(frozen=True)
class Command(Action):
    line: str
    status: int | None = None
    """None if it was never seen to end."""
    output: str | None = None
    """The last lines, if it failed."""
    ended_number: int | None = None
    was_pasted: bool = False

    @property
    def failed(self) -> bool:
        return self.output is not None


@dataclass(frozen=True)
class CheckRun(Action):
    check: Check

    @property
    def failed(self) -> bool:
        return (self.check.verdict or self.check.reported_verdict) in ("failed", "unproved")


@dataclass(frozen=True)
class Error:
    """A command or a check that went wrong, and what followed: until it went right, or else until the next error."""

    step: Command | CheckRun
    edited: list[str]
    commands: list[str]
    resolved_by: Command | CheckRun | None

    @property
    def seen_at(self) -> int:
        """The entry at which the replay shows it."""
        return (isinstance(self.step, Command) and self.step.ended_number) or self.step.number


@dataclass(frozen=True)
class Summary:
    typed: int
    """Characters, in the editor and the terminals together."""
    pastes: list[Paste]
    commands: list[Command]
    checks: list[CheckRun]
    errors: list[Error]
    complete: bool
    """False if the timeline filled up."""
    growth: Growth | None = None
    """Only for a build in the user's own terminal."""

    @property
    def pasted(self) -> int:
        return sum(paste.pasted.characters for paste in self.pastes)

    @property
    def typed_share(self) -> float | None:
        return self.typed / (self.typed + self.pasted) if self.typed or self.pasted else None

    @property
    def typed_share_range(self) -> tuple[float, float] | None:
        """The least and the most that the typed share can be, given the code that Viva did not see being written."""
        files = self.growth or Growth()
        typed = self.typed + files.small_steps
        total = typed + self.pasted + files.unseen
        return (typed / total, (typed + files.unseen) / total) if total else None

    @property
    def has_only_reported_proof(self) -> bool:
        """Whether the pair's last result is a proof from the user's own environment, which Viva cannot count."""
        results = [run.check for run in self.checks if run.check.verdict or run.check.reported_verdict]
        last = next((check for check in reversed(results) if check.subject == "pair"), None)
        return bool(last and last.reported_verdict == "proved" and not last.verdict)

    @property
    def proof(self) -> CheckRun | None:
        """The latest proved check, a pair's if there is one."""
        proved = [run for run in self.checks if run.check.verdict == "proved"]
        return max(proved, key=lambda run: (run.check.subject == "pair", run.number), default=None)


def summarise(session: Session, project_id: str) -> Summary:
    """Sum up a project's timeline. The caller checks that the reader may see the project."""
    entries = timeline.entries_of(session, project_id, _KINDS)
    checks = timeline.checks_on(session, project_id)
    commands = _commands(entries)
    typed, pastes, changes, runs = 0, [], [], []
    for entry in entries:
        match entry.moment:
            case Typed(characters=characters):
                typed += characters
            case Keys(text=text):
                typed += len(plain(text))
            case Pasted() as pasted:
                pastes.append(Paste(entry.number, entry.at, pasted))
            case Edited(path=path):
                changes.append(FileChange(entry.number, entry.at, path))
            case Checked(check_id=check_id) if check_id in checks:
                runs.append(CheckRun(entry.number, entry.at, checks[check_id]))
    # A `viva check` that fails is one error, which its check tells best.
    own_steps = [command for command in commands if not _ran_a_check(command, runs)]
    steps = sorted([*own_steps, *runs, *changes], key=lambda step: step.number)
    # One word typed is many changes, and one of each run is enough.
    steps = [next(run) for _, run in groupby(steps, lambda step: getattr(step, "path", step.number))]
    complete = not any(isinstance(entry.moment, Full) for entry in entries)
    return Summary(max(typed, 0), pastes, commands, runs, list(_errors(steps)), complete, growth.growth_in(entries))


def _ran_a_check(command: Command, runs: Sequence[CheckRun]) -> bool:
    during = range(command.number, command.ended_number or 0)
    return "viva check" in command.line and any(run.number in during for run in runs)


def _commands(entries: Sequence[Entry]) -> list[Command]:
    commands: list[Command] = []
    running: dict[int, int] = {}
    was_pasted = False
    for entry in entries:
        match entry.moment:
            case Started():
                running.clear()
            case Pasted(place="terminal"):
                was_pasted = True
            case Ran(tab=tab, line=line):
                running[tab] = len(commands)
                commands.append(Command(entry.number, entry.at, line.strip(), was_pasted=was_pasted))
                was_pasted = False
            case Finished(tab=tab, status=status, last_words=output) if tab in running:
                place, was_pasted = running.pop(tab), False
                commands[place] = replace(commands[place], status=status, output=output, ended_number=entry.number)
    return commands


def _errors(steps: Sequence[Action]) -> Iterator[Error]:
    """Find each failure and what followed it. Walks backwards, so that later actions are already known."""
    errors: list[Error] = []
    next_success: dict[tuple[str, str], tuple[int, Command | CheckRun]] = {}
    next_error = len(steps)
    for place, step in reversed(list(enumerate(steps))):
        if not isinstance(step, Command | CheckRun):
            continue
        aim = ("command", step.line) if isinstance(step, Command) else ("check", step.check.subject)
        if step.failed:
            end, resolved_by = next_success.get(aim, (next_error, None))
            following = steps[place + 1 : end]
            edited = dict.fromkeys(one.path for one in following if isinstance(one, FileChange))
            lines = dict.fromkeys(one.line for one in following if isinstance(one, Command))
            errors.append(Error(step, [*edited][:_MAX_FOLLOWING], [*lines][:_MAX_FOLLOWING], resolved_by))
            next_error = place
        elif isinstance(step, Command) and step.status == 0:
            next_success[aim] = (place, step)
        elif isinstance(step, CheckRun) and "proved" in (step.check.verdict, step.check.reported_verdict):
            covered = ("server", "client", "pair") if step.check.subject == "pair" else (step.check.subject,)
            next_success |= {("check", subject): (place, step) for subject in covered}
    return reversed(errors)
