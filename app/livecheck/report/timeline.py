"""Records everything that happens in a check, in order, within a size that fits a database row."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from app.language import Text
from app.livecheck.report.schema import CheckEvent, CheckStage, Party, StageName, StageState
from app.messages import say_in_context

MAX_MESSAGE_CHARS = 20_000
MAX_LINE_CHARS = 2_000

_STAGE_TITLES: dict[StageName, Text] = {
    "preparing": say_in_context("stage", "Runtime prepared (once only)"),
    "started": say_in_context("stage", "Started"),
    "connected": say_in_context("stage", "Connected"),
    "listed": say_in_context("stage", "Listed"),
    "called": say_in_context("stage", "Called"),
    "logged": say_in_context("stage", "Logged"),
    "bad-input": say_in_context("stage", "Bad input handled"),
    "client-started": say_in_context("stage", "Client started"),
    "client-connected": say_in_context("stage", "Client connected"),
    "client-called": say_in_context("stage", "Client called"),
    "client-shown": say_in_context("stage", "Result shown"),
}


class TimelineLine(NamedTuple):
    """A line's full text and time, with its event's number unless the timeline was full."""

    text: str
    time: float
    seq: int | None


@dataclass
class _Budget:
    events: int
    chars: int

    def take(self, text: str) -> bool:
        fits = self.events > 0 and self.chars >= len(text)
        if fits:
            self.events -= 1
            self.chars -= len(text)
        return fits


class CheckTimeline:
    def __init__(self, on_event: Callable[[CheckEvent], None] | None = None) -> None:
        self.events: list[CheckEvent] = []
        self.stages: dict[StageName, CheckStage] = {}
        self._on_event = on_event
        self._began = time.monotonic()
        # Kept apart, so that a flood of log lines crowds out neither the wire nor the proof.
        self._wire_room = _Budget(1000, 400_000)
        self._log_room = _Budget(1500, 250_000)
        self._spare_room = _Budget(100, 50_000)
        self._full = False

    def now(self) -> float:
        return time.monotonic() - self._began

    def add(
        self, kind: str, source: Party, text: str, *, method: str | None = None, keep: bool = False
    ) -> TimelineLine:
        """Record a line. `keep` marks one that matters to the verdict, which has a budget of its own."""
        is_log = kind in ("stderr", "stdout")
        shown = text[: MAX_LINE_CHARS if is_log else MAX_MESSAGE_CHARS]
        if (self._log_room if is_log else self._wire_room).take(shown) or (keep and self._spare_room.take(shown)):
            method = method and method[:100]
            seq = self._emit(kind=kind, source=source, text=shown, method=method, truncated=shown != text)
            return TimelineLine(text, self.now(), seq)
        if not self._full:
            self._full = True
            self._emit(kind="omitted", source=source, text="…")
        return TimelineLine(text, self.now(), None)

    def announce(self, names: Iterable[StageName]) -> None:
        for name in names:
            self.stage(name, "waiting")

    def stage(self, name: StageName, state: StageState, title: Text | None = None) -> None:
        """Set a stage's state. `title` says what is going on, in place of the stage's name."""
        stage = CheckStage(name=name, title=title or _STAGE_TITLES[name], state=state)
        if self.stages.get(name) != stage:
            self.stages[name] = stage
            self._emit(kind="stage", source="viva", stage=stage)

    def settle(self, name: StageName, passed: bool) -> None:
        self.stage(name, "passed" if passed else "failed")

    def fail_running(self) -> None:
        for stage in list(self.stages.values()):
            if stage.state == "running":
                self.stage(stage.name, "failed")

    def close(self) -> None:
        self.fail_running()
        for stage in list(self.stages.values()):
            if stage.state == "waiting":
                self.stage(stage.name, "skipped")

    def _emit(self, **fields: Any) -> int:
        event = CheckEvent(seq=len(self.events), time=round(self.now(), 4), **fields)
        self.events.append(event)
        if self._on_event:
            self._on_event(event)
        return event.seq
