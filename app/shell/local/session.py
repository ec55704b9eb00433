"""One recorded shell, with the threads that watch its folder, send its record and take orders from inside it."""

import tempfile
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from app.language import Lang, Text
from app.messages import Refusal, say
from app.shell.local.connection import Unreachable, VivaConnection, is_dismissal, printable
from app.shell.local.control import Order, SessionFacts, taking_orders
from app.shell.local.folder import RecordedFolder
from app.shell.local.outbox import MAX_WAITING_MB, Outbox
from app.shell.local.recording import ShellRecording
from app.shell.local.relay import Relay
from app.shell.local.startup import ShellStartup

_SEND_SECONDS = 0.2
_ASK_FOR_NEWS_SECONDS = 1
_RETRY_SECONDS = 1
_WAIT_FOR_SENDING_SECONDS = 3


class ShellSession:
    def __init__(
        self,
        viva: VivaConnection,
        outbox: Outbox,
        folder: RecordedFolder,
        known_keys: Sequence[str],
        task: str,
        lang: Lang,
    ) -> None:
        self._viva = viva
        self._outbox = outbox
        self._folder = folder
        self._known_keys = known_keys
        self._task = task
        self._lang = lang
        self._place = Path.cwd()
        self._notices: deque[str] = deque()
        self._problem: Text | None = None
        self._ending, self._ended = threading.Event(), threading.Event()

    def run(self, shell: str, variables: Mapping[str, str]) -> int:
        """Run the shell to its end, and return its exit status. What could not be sent stays in the outbox."""
        with tempfile.TemporaryDirectory(prefix="viva-", ignore_cleanup_errors=True) as scratch:
            startup = ShellStartup(shell, Path(scratch), variables)
            self._recording = ShellRecording(self._outbox, self._folder, self._known_keys, startup.show)
            watcher, _ = self._in_background(self._keep_watching), self._in_background(self._keep_sending)
            try:
                with taking_orders(Path(scratch), self._obey):
                    return Relay(self._recording, self._notices, self._fail).run(startup.command, startup.env)
            finally:
                self._ending.set()
                watcher.join()
                self._guarded(self._recording.save_files)
                self._guarded(self._recording.stop)
                self._wait_until_sent()
                self._ended.set()

    def _in_background(self, work: Callable[[], None]) -> threading.Thread:
        thread = threading.Thread(target=self._guarded, args=[work], daemon=True)
        thread.start()
        return thread

    def _guarded(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Exception as error:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        self._stop(say("Something went wrong inside Viva (%(reason)s).", reason=repr(error)[:200]))

    def _stop(self, why: Text) -> None:
        if self._recording.state != "stopped":
            self._notify(why)
            self._notify(say("Recording has stopped. You can go on using this shell, or leave it with exit."))
            with suppress(Exception):  # Its state changes first, whatever is wrong with it.
                self._recording.stop()

    def _notify(self, text: Text) -> None:
        self._notices.append(text.get(self._lang))

    def _keep_watching(self) -> None:
        told = set(self._folder.left_out)
        for _ in self._folder.stirrings(self._ending):
            self._recording.save_files()
            if news := sorted(self._folder.left_out.keys() - told):
                told.update(news)
                why = self._folder.left_out.get(news[0], "")
                self._notify(say("%(name)s is not recorded. %(why)s", name=printable(news[0]), why=why))
            if self._outbox.is_full:
                self._stop(say("Over %(size)s MB is waiting to be sent.", size=MAX_WAITING_MB))

    def _keep_sending(self) -> None:
        is_offline, asked_at = False, 0.0
        while not self._ended.wait(_RETRY_SECONDS if is_offline else _SEND_SECONDS):
            is_quiet = self._recording.state == "stopped" or time.monotonic() - asked_at < _ASK_FOR_NEWS_SECONDS
            if self._outbox.is_empty and is_quiet:
                continue
            asked_at = time.monotonic()
            try:
                receipt = self._outbox.send_some(self._viva)
            except Unreachable:
                if not is_offline:
                    self._notify(say("Viva cannot be reached. Carry on: your work is kept, and sent when it is back."))
                is_offline, self._problem = True, None
                continue
            except Refusal as refusal:
                if is_dismissal(refusal):
                    self._stop(refusal.text)
                    self._outbox.discard()
                elif refusal.text != self._problem:
                    self._notify(refusal.text)
                    is_offline, self._problem = True, refusal.text
                continue
            if is_offline:
                self._notify(say("Viva is back, and is getting what you did meanwhile."))
            is_offline, self._problem = False, None
            for notice in receipt.notices:
                self._notify(notice)
            if receipt.is_over:
                self._stop(say("The build is over. Go back to the page."))

    def _wait_until_sent(self) -> bool:
        count, deadline = len(self._outbox), time.monotonic() + _WAIT_FOR_SENDING_SECONDS
        while not (is_sent := self._outbox.has_sent(count)) and time.monotonic() < deadline:
            time.sleep(_SEND_SECONDS / 4)
        return is_sent

    def _obey(self, order: Order) -> SessionFacts:
        actions = {
            "send": self._recording.save_files,
            "pause": self._recording.pause,
            "resume": self._recording.resume,
            "discard": self._recording.stop,
        }
        if order in actions:
            self._guarded(actions[order])
        if order == "discard":
            self._outbox.discard()
        is_sent = order == "send" and self._wait_until_sent()
        return SessionFacts(
            state=self._recording.state,
            is_sent=is_sent,
            problem=self._problem,
            access=self._viva.access,
            folder=self._place,
            task=self._task,
            lang=self._lang,
            masked=sorted(self._folder.masked),
        )
