"""Puts the question in a terminal. A page can only start it, so a stolen sign-in cannot agree."""

import os
import select
import termios
import threading
import unicodedata
from contextlib import suppress

from app.common.cli_output import tell
from app.messages import say
from app.sandbox import agreement
from app.settings import Settings

MAX_WAIT_SECONDS = 300
_STDIN, _STDOUT = 0, 1
_MAX_ANSWER_BYTES = 1024

_asking = threading.Lock()


def has_terminal() -> bool:
    """Return whether this process can ask. A service has no terminal, and a background job may not read its own."""
    with suppress(OSError):
        return os.isatty(_STDOUT) and os.tcgetpgrp(_STDIN) == os.getpgrp()
    return False


def is_asking() -> bool:
    return _asking.locked()


def ask_in_background(settings: Settings) -> None:
    """Ask in the site's own terminal, unless it has none or is already asking."""

    def ask_once() -> None:
        try:
            print()
            tell(say("A Viva page has asked for this. If that was not you, just press Enter."))
            ask(settings)
        finally:
            _asking.release()

    if has_terminal() and _asking.acquire(blocking=False):
        threading.Thread(target=ask_once, name="unconfined-question", daemon=True).start()


def ask(settings: Settings) -> bool:
    """Ask, remember a yes, and return whether it was one. This process must have a terminal."""
    termios.tcflush(_STDIN, termios.TCIFLUSH)  # What was typed before the question is no answer to it.
    tell(
        say(
            "Where no sandbox can run, may Viva run your own code unconfined? That code can read, change and send "
            "anything that you can. To agree, type yes and press Enter."
        )
    )
    print("> ", end="", flush=True)
    typed = b""
    # A job that was moved to the background meanwhile would be stopped if it read.
    if select.select([_STDIN], [], [], MAX_WAIT_SECONDS)[0] and has_terminal():
        typed = os.read(_STDIN, _MAX_ANSWER_BYTES)
    if unicodedata.normalize("NFKC", typed.decode(errors="replace")).strip().lower() not in ("yes", "はい"):
        tell(say("Nothing was changed."))
        return False
    agreement.agree(settings)
    tell(say("Agreed. It applies at once, and you can withdraw it in Viva's settings."))
    return True
