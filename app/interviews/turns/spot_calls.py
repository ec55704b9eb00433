"""The calls that an examiner reads out when the build is on a shared screen, where Viva cannot check it."""

from app.interviews.models import Mock, SpotCall, Turn
from app.livecheck.fresh_values import FreshValues
from app.livecheck.server.scene import render
from app.livecheck.tasks import Draw, Task, TaskStep
from app.messages import Refusal, say
from app.workbench.checks.service import tasks

MAX_CALLS = 4
_WORD_LENGTH = 5  # Short enough to spell aloud.
_DECIMAL_PLACES = 2


def runs_anywhere(task: Task) -> bool:
    """Return whether the task only has tools, and needs no API, variables or files from Viva."""
    return not (task.api or task.env or task.files) and all(step.tool for step in task.steps)


def draw_values(wanted: dict[str, Draw], fresh: FreshValues) -> dict[str, object]:
    return {name: fresh.word(_WORD_LENGTH) if kind == "word" else fresh.draw(kind) for name, kind in wanted.items()}


def spot_call(step: TaskStep, values: dict[str, object]) -> SpotCall:
    numbers = [f"{float(each):.{_DECIMAL_PLACES}f}".rstrip("0").rstrip(".") for each in render(step.numbers, values)]
    shows = [*numbers, *map(str, render(step.contains, values))]
    return SpotCall(tool=step.tool or "", arguments=render(step.arguments, values), shows=shows, refused=step.refused)


def draw_calls(build: Turn) -> list[SpotCall]:
    task, fresh = tasks()[build.task or ""], FreshValues()
    shared = draw_values(task.values, fresh)
    return [spot_call(step, shared | draw_values(step.values, fresh)) for step in task.steps[:MAX_CALLS]]


def draw_again(mock: Mock) -> None:
    if not (mock.is_console_only and mock.build and mock.build.opened_at) or mock.released_at:
        raise Refusal(say("Values are drawn only during a build that is run from the console alone."), 409)
    mock.build.spot_calls = draw_calls(mock.build)
