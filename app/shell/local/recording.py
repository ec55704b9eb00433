"""Turns a terminal's input, output and marks, and the folder's changes, into items in the outbox."""

import codecs
import threading
import time
from collections.abc import Callable, Sequence
from typing import cast

from app.common.masking import mask_keys
from app.sandbox.workspace.shell_marks import CommandStarted, CommandTracker, ShellMark
from app.shell.local.folder import RecordedFolder
from app.shell.local.keyboard import KeyCounter
from app.shell.local.outbox import Outbox
from app.shell.local.screen import MaskedScreen
from app.shell.local.startup import RecordingState
from app.shell.protocol import MAX_SIDE, Recorded
from app.workbench.evidence.moments import Closed, Joined, Pasted, Paused, Resized, Typed
from app.workbench.evidence.recorder import Recorder, TabRecorder

# Viva gives the terminal its number.
_TAB = 0


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()


class ShellRecording:
    """Records one terminal and its folder. Any thread may call it."""

    def __init__(
        self,
        outbox: Outbox,
        folder: RecordedFolder,
        known_keys: Sequence[str],
        on_state: Callable[[RecordingState], None],
    ) -> None:
        self.state: RecordingState = "recording"
        self._outbox = outbox
        self._folder = folder
        self._known_keys = known_keys
        self._on_state = on_state
        # Reading files is slow, and must not hold up the terminal. Where both are needed, that lock comes first.
        self._reading, self._lock = threading.RLock(), threading.RLock()
        self._recorder = Recorder(lambda: None)
        self._tab = TabRecorder(self._recorder, _TAB)
        self._commands = CommandTracker()
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._counter = KeyCounter()
        self._screen = MaskedScreen(known_keys)
        self._size = Resized(tab=_TAB, rows=24, columns=80)
        self._recorder.note(Joined(tab=_TAB))
        self._recorder.note(self._size)
        self.save_files(watched=False)

    def keys(self, keys: bytes, terminal: int) -> None:
        """Note input that is about to go to the terminal with this file descriptor."""
        with self._lock:
            if self.state == "recording" and not self._commands.hides_input(terminal):
                text = self._decoder.decode(keys)
                self._counter.feed(text, time.monotonic())
                self._screen.keys(text)
                self._tab.pressed()

    def output(self, text: str) -> None:
        with self._lock:
            if self.state == "recording":
                self._tab.output(self._screen.output(_encodable(text)))

    def mark(self, mark: ShellMark) -> None:
        with self._lock:
            commands = list(self._commands.follow(mark))
            held = self._screen.mark(at_prompt=mark.kind != "start")
            if self.state != "recording":
                return
            self._tab.output(held)
            self._note_counts()
            for command in commands:
                if isinstance(command, CommandStarted):
                    self._tab.ran(mask_keys(_encodable(command.line), self._known_keys))
                else:
                    self._tab.finished(command.status)

    def resized(self, rows: int, columns: int) -> None:
        with self._lock:
            self._size = Resized(tab=_TAB, rows=min(rows or 24, MAX_SIDE), columns=min(columns or 80, MAX_SIDE))
            if self.state == "recording":
                self._recorder.note(self._size)

    def flush(self) -> None:
        """Move what has been noted to the outbox."""
        with self._lock:
            self._note_counts()
            for at, moment in self._recorder.take():
                self._outbox.add(cast(Recorded, moment), at.timestamp())

    def _note_counts(self) -> None:
        typed, pasted = self._counter.take()
        if typed:
            self._recorder.note(Typed(characters=typed))
        if pasted:
            # Its text shows in the output, masked, if it was no secret.
            self._recorder.note(Pasted(place="terminal", characters=pasted, beginning=""))

    def save_files(self, *, watched: bool = True) -> None:
        with self._reading:
            if self.state != "recording":
                return
            self._folder.look()
            changes = self._folder.changes(watched=watched)
            self.flush()
            if changes:
                self._outbox.add(changes, time.time())

    def pause(self) -> None:
        with self._reading:
            self.save_files()
            self._change_state("recording", "paused", Paused(tab=_TAB, paused=True))

    def resume(self) -> None:
        with self._reading:
            if self._change_state("paused", "recording", Paused(tab=_TAB, paused=False), self._size):
                self.save_files(watched=False)

    def stop(self) -> None:
        """End the recording for good. The shell goes on."""
        with self._reading:
            self._change_state("recording", "stopped", Closed(tab=_TAB))
            self._change_state("paused", "stopped", Closed(tab=_TAB))

    def _change_state(self, old: RecordingState, new: RecordingState, *moments: Paused | Resized | Closed) -> bool:
        with self._lock:
            if self.state != old:
                return False
            self._tab.output(self._screen.mark(at_prompt=False))
            self.state = new
            for moment in moments:
                self._recorder.note(moment)
            self.flush()
            self._on_state(new)
            return True
