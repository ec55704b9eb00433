"""Runs a shell on a terminal of its own, and passes bytes between that and the user's, unchanged."""

import os
import re
import select
import signal
import subprocess
import sys
import termios
import time
import tty
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from app.sandbox.workspace.shell_marks import ShellMark, ShellMarkReader
from app.shell.local.recording import ShellRecording

_STDIN, _STDOUT = 0, 1
_LOCAL_FLAGS = 3  # their place in what tcgetattr returns
_TICK_SECONDS = 0.1
_HANG_UP_SECONDS = 2
_READ_BYTES = 65536
_MAX_PROMPT = 4000
# Python lets another thread keep it for 5 ms by default, which a key's echo would wait for.
_THREAD_SWITCH_SECONDS = 0.0005

# Shows the cursor, and ends colours, marked pastes, the mouse and the application keypad.
_RESET_MODES = "\x1b[0m\x1b[?25h\x1b[?2004l\x1b[?1000l\x1b[?1002l\x1b[?1003l\x1b[?1006l\x1b[?1l\x1b>"
_FULL_SCREEN, _NORMAL_SCREEN = "\x1b[?1049h", "\x1b[?1049l"
_NEW_LINE = re.compile(r"\n|\x1b\[[23]J")
# Output that moves between lines or asks the terminal something cannot be drawn a second time.
_UNREPEATABLE = re.compile(r"\x1b(?:\[[0-9;?>=$]*[ABHcfnpqtu]|\][0-9;]*\?|[MP78])")


class Relay:
    """Only the user's keyboard ever writes to the shell. `notices` are printed for the user, where there is room."""

    def __init__(self, recording: ShellRecording, notices: deque[str], on_fault: Callable[[Exception], None]) -> None:
        self._recording = recording
        self._notices = notices
        self._on_fault = on_fault
        self._reader = ShellMarkReader("surrogateescape")
        self._unwritten = b""
        self._size = (-1, -1)
        self._prompt: str | None = None
        self._is_full_screen = self._is_hung_up = False
        self._master = -1

    def run(self, command: Sequence[str], env: Mapping[str, str]) -> int:
        """Run the shell until it exits or the user's terminal closes, and return its exit status."""
        self._master, slave = os.openpty()
        try:
            termios.tcsetattr(slave, termios.TCSANOW, termios.tcgetattr(_STDIN))
            self._follow_size()
            shell = subprocess.Popen(command, env=env, preexec_fn=partial(os.login_tty, slave))
            os.set_blocking(self._master, False)
            with self._raw_terminal(), suppress(OSError, termios.error):  # Either terminal has gone.
                self._pass_bytes(shell)
        finally:
            os.close(slave)
            os.close(self._master)  # This hangs the shell up, as closing a window does.
        with suppress(subprocess.TimeoutExpired):
            shell.wait(_HANG_UP_SECONDS)
        return 1 if shell.returncode is None or shell.returncode < 0 else shell.returncode

    @contextmanager
    def _raw_terminal(self) -> Iterator[None]:
        def hang_up(*_: object) -> None:
            self._is_hung_up = True

        sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
        settings = termios.tcgetattr(_STDIN)
        endings = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM)
        handlers = {number: signal.signal(number, hang_up) for number in endings}
        tty.setraw(_STDIN, termios.TCSADRAIN)
        try:
            yield
        finally:
            with suppress(OSError, termios.error):
                termios.tcsetattr(_STDIN, termios.TCSADRAIN, settings)
                self._show(_RESET_MODES + (_NORMAL_SCREEN if self._is_full_screen else ""))
            for number, handler in handlers.items():
                signal.signal(number, handler)

    def _pass_bytes(self, shell: "subprocess.Popen[bytes]") -> None:
        next_tick = 0.0
        while not self._is_hung_up:
            has_exited = shell.poll() is not None
            sinks = [self._master] if self._unwritten else []
            ready, _, _ = select.select([_STDIN, self._master], sinks, [], 0 if has_exited else _TICK_SECONDS)
            self._follow_size()
            if _STDIN in ready and not has_exited:
                self._read_keys()
            if self._unwritten:
                with suppress(BlockingIOError):  # The program is not reading.
                    self._unwritten = self._unwritten[os.write(self._master, self._unwritten) :]
            if self._master in ready:
                self._read_output()
            elif self._notices and not ready:
                self._show_notices_if_room()
            if time.monotonic() > next_tick:
                next_tick = time.monotonic() + _TICK_SECONDS
                self._record(self._recording.flush)
            # A background job can go on printing after the shell has gone.
            if has_exited:
                return

    def _record(self, note: Callable[[], None]) -> None:
        try:
            note()
        except Exception as error:  # Whatever goes wrong with the recording, the shell goes on.
            self._on_fault(error)

    def _read_keys(self) -> None:
        keys = os.read(_STDIN, _READ_BYTES)
        self._is_hung_up |= not keys
        self._record(partial(self._recording.keys, keys, self._master))
        self._unwritten += keys

    def _read_output(self) -> None:
        chunk = b""
        with suppress(BlockingIOError):
            chunk = os.read(self._master, _READ_BYTES)
        for item in self._reader.feed(chunk):
            if isinstance(item, ShellMark):
                self._prompt = None if item.kind == "start" else ""
                if self._prompt is not None:
                    self._show_notices()
                self._record(partial(self._recording.mark, item))
            else:
                self._show(item)
                self._follow_screen(item)
                self._record(partial(self._recording.output, item))

    def _follow_screen(self, text: str) -> None:
        if (entered := text.rfind(_FULL_SCREEN)) != (left := text.rfind(_NORMAL_SCREEN)):
            self._is_full_screen = entered > left
        if self._prompt is not None:
            line = _NEW_LINE.split(self._prompt + text)[-1]
            self._prompt = line if len(line) < _MAX_PROMPT else None

    def _follow_size(self) -> None:
        if (size := termios.tcgetwinsize(_STDIN)) != self._size:
            self._size = size
            termios.tcsetwinsize(self._master, size)
            self._record(partial(self._recording.resized, *size))

    def _show_notices_if_room(self) -> None:
        """Print above the prompt, or between a command's lines. Inside an editor, they wait for the next prompt."""
        if self._prompt is not None and not _UNREPEATABLE.search(self._prompt):
            self._show("\r\x1b[K")
            self._show_notices()
            self._show(self._prompt)
        elif termios.tcgetattr(self._master)[_LOCAL_FLAGS] & termios.ICANON:
            self._show("\r\n")
            self._show_notices()

    def _show_notices(self) -> None:
        while self._notices:
            self._show("".join(f"\x1b[0;33m[Viva] {line}\x1b[0m\r\n" for line in self._notices.popleft().splitlines()))

    def _show(self, text: str) -> None:
        rest = text.encode(errors="surrogateescape")
        while rest:
            try:
                rest = rest[os.write(_STDOUT, rest) :]
            except BlockingIOError:  # An earlier program left the terminal so.
                select.select([], [_STDOUT], [])
