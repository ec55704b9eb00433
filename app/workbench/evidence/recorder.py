"""Buffers an open project's timeline entries until they are saved, and drops excess output."""

import re
import time
from collections.abc import Callable
from datetime import UTC, datetime
from signal import SIGINT, SIGPIPE, SIGTERM, SIGTSTP

from app.workbench.evidence.moments import Closed, Finished, Keys, Moment, Output, Pasted, Place, Ran, Timed

# In characters. A token bucket limits the output that is recorded. Time and key presses refill it.
_ALLOWANCE = 100_000
_EARNED_A_SECOND = 500
_EARNED_A_KEY = 2000
_TAIL = 2000
_COMMAND_TAIL = 6000
_LAST_LINES = 6
_BEGINNING = 200

ESCAPES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|[]P][^\x07\x1b]*(?:\x07|\x1b\\)?|O.|[ -/]*[0-~])?")
# A spinner or a progress bar goes back there, and is written over.
_LINE_START = re.compile(r"\r|\x1b\[1?G")
_NODE_STACK = re.compile(r"\s+at |Node\.js v\d")
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


def plain(text: str) -> str:
    """Remove colours, cursor movements and special keys from a terminal's text."""
    return _CONTROLS.sub("", ESCAPES.sub("", text))


def _output_tail(output: str) -> str:
    """Return a command's last lines as the screen shows them, without Node's stack, which would hide the message."""
    lines = (plain(_LINE_START.split(line.rstrip("\r"))[-1]).rstrip() for line in output.split("\n"))
    return "\n".join([line for line in lines if line and not _NODE_STACK.match(line)][-_LAST_LINES:])[-_TAIL:]


def _is_failure(status: int) -> bool:
    """Return whether an exit status is a failure. A command that the user stopped has not failed."""
    return status not in (0, *(128 + signal for signal in (SIGINT, SIGPIPE, SIGTERM, SIGTSTP)))


class Recorder:
    def __init__(self, on_moment: Callable[[], None]) -> None:
        self._on_moment = on_moment
        self._moments: list[Timed] = []

    def note(self, moment: Moment) -> None:
        last = self._moments[-1][1] if self._moments else None
        if isinstance(moment, Output) and isinstance(last, Output) and last.tab == moment.tab and not moment.skipped:
            last.text += moment.text
        else:
            self._moments.append((datetime.now(UTC), moment))
        self._on_moment()

    def pasted(self, place: Place, text: str) -> None:
        self.note(Pasted(place=place, characters=len(text), beginning=text[:_BEGINNING]))

    def take(self) -> list[Timed]:
        moments, self._moments = self._moments, []
        return moments


class TabRecorder:
    """Records one terminal. Of very long output it keeps the start, and the last lines every few seconds."""

    def __init__(self, recorder: Recorder, tab: int) -> None:
        self._recorder = recorder
        self._tab = tab
        self._allowance: float = _ALLOWANCE
        self._earned_at = time.monotonic()
        self._held = ""
        self._skipped = 0
        self._since_command = ""

    def keys(self, text: str, *, pasted: bool) -> None:
        if pasted:
            self._recorder.pasted("terminal", plain(text.replace("\r", "\n")))
        else:
            self._recorder.note(Keys(tab=self._tab, text=text))
        self.pressed()

    def pressed(self) -> None:
        """Allow more output, since someone is at the keyboard."""
        self._earn(_EARNED_A_KEY)

    def output(self, text: str) -> None:
        self._since_command = (self._since_command + text)[-_COMMAND_TAIL:]
        self._held += text
        self._earn(0)
        if len(self._held) > self._allowance:
            self._skipped += max(len(self._held) - _TAIL, 0)
            self._held = self._held[-_TAIL:]
        if len(self._held) <= self._allowance:
            self._release()

    def ran(self, line: str) -> None:
        self._since_command = ""
        self._recorder.note(Ran(tab=self._tab, line=line))

    def finished(self, status: int, *, excused: bool = False) -> None:
        """Record a command's end. An `excused` failure is Viva's doing, so it is not recorded as an error."""
        self._release()
        self._earn(_EARNED_A_KEY)  # for the prompt
        last_words = _output_tail(self._since_command) if _is_failure(status) and not excused else None
        self._recorder.note(Finished(tab=self._tab, status=status, last_words=last_words))

    def closed(self) -> None:
        self._release()
        self._recorder.note(Closed(tab=self._tab))

    def _earn(self, characters: int) -> None:
        waited = time.monotonic() - self._earned_at
        self._earned_at += waited
        self._allowance = min(self._allowance + characters + waited * _EARNED_A_SECOND, _ALLOWANCE)

    def _release(self) -> None:
        if self._held:
            self._recorder.note(Output(tab=self._tab, text=self._held, skipped=self._skipped))
            self._allowance = max(self._allowance - len(self._held), 0)
            self._held, self._skipped = "", 0
