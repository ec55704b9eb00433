"""Tells typing from pasting in a terminal's input. The input itself is never recorded."""

import re

from app.workbench.evidence.recorder import plain

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_BRACKETS = re.compile(f"({re.escape(_PASTE_START)}|{re.escape(_PASTE_END)})")
# Where a program has not asked for pastes to be marked, a paste is a burst. Japanese input also arrives in bursts,
# so only ASCII counts.
_MIN_BURST = 16
_BURST_GAP_SECONDS = 0.02


class KeyCounter:
    """Counts the characters that were typed and pasted."""

    def __init__(self) -> None:
        self._typed = self._pasted = 0
        self._in_brackets = False
        self._burst_until = 0.0
        self._held = ""

    def feed(self, keys: str, at: float) -> None:
        """Count what one read from the terminal returned, `at` seconds on any clock."""
        keys = self._held + keys
        tail = keys[keys.rfind("\x1b") :]
        is_cut = any(bracket.startswith(tail) and bracket != tail for bracket in (_PASTE_START, _PASTE_END))
        self._held = tail if is_cut and (self._in_brackets or len(tail) > 1) else ""
        for piece in _BRACKETS.split(keys.removesuffix(self._held)):
            if piece in (_PASTE_START, _PASTE_END):
                self._in_brackets = piece == _PASTE_START
            elif self._in_brackets:
                self._pasted += len(plain(piece))
            elif at < self._burst_until or sum(map(str.isascii, plain(piece))) >= _MIN_BURST:
                self._pasted += len(plain(piece))
                self._burst_until = at + _BURST_GAP_SECONDS
            else:
                self._typed += len(plain(piece))

    def take(self) -> tuple[int, int]:
        """Return how many were typed and pasted since the last call."""
        counts, self._typed, self._pasted = (self._typed, self._pasted), 0, 0
        return counts
