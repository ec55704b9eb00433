"""Masks keys in a terminal's output, which arrives cut anywhere and mixed with cursor movements."""

import re
from collections.abc import Sequence

from app.common.masking import mask_keys
from app.workbench.evidence.recorder import ESCAPES, plain

_CONTEXT = 300
_MAX_HELD = 8000
_PRIVATE_KEY = re.compile(r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^-]*\Z")
_COLOURS = re.compile(r"\x1b\[[0-9;]*m|\x1b\[K|\x1b\(B")
_SHOWN = re.compile(rf"({ESCAPES.pattern})|[^\s\x00-\x1f]")
_ASKS_FOR_A_SECRET = re.compile(
    r"(?i:passw(?:or)?d|passphrase|token|secret|api.?key|パスワード|パスフレーズ|トークン|API ?キー)"
    r"[^\r\n]{0,60}[:：?>›]\s*\Z"
)
# Text that is masked with this after it is the beginning of a key.
_REST_OF_A_KEY = "A1" * 8 + " "
_REST_OF_A_LONG_KEY = "A1" * 16


def _starred(text: str) -> str:
    return _SHOWN.sub(lambda found: found[1] or "*", text)


class MaskedScreen:
    """Turns output into what may be recorded.

    Each word is held back until it is whole, so that a key is seen in one piece. That is not enough for a key that
    is being entered, since line editors redraw it in pieces. So the echo of one is replaced by stars.
    """

    def __init__(self, known_keys: Sequence[str]) -> None:
        self._known_keys = known_keys
        self._released = self._held = ""
        self._entered = self._echo = ""
        self._at_prompt = self._is_starring = self._is_line_ending = False

    def mark(self, *, at_prompt: bool) -> str:
        """Note that the shell's prompt or a command begins, and return what was held back."""
        self._at_prompt, self._is_starring, self._is_line_ending = at_prompt, False, False
        self._entered = self._echo = ""
        rest = self._release(len(self._held))
        self._released = ""
        return rest

    def keys(self, keys: str) -> None:
        """Look at the input, before its echo arrives."""
        if self._is_line_ending:
            self._is_starring = self._is_line_ending = False
        is_answer = not (self._at_prompt or self._entered) and _ASKS_FOR_A_SECRET.search(plain(self._echo))
        is_backspace = keys in ("\x7f", "\b")
        entered = self._entered[:-1] if is_backspace else self._entered + plain(keys.replace("\r", "\n"))
        self._star_if_it_has_a_key(entered)
        self._is_starring |= bool(is_answer) or self._begins_a_key(entered)
        self._entered = "" if entered.endswith("\n") else entered[-_CONTEXT:]
        self._is_line_ending = entered.endswith("\n") and not self._at_prompt

    def output(self, text: str) -> str:
        """Return the part of the output so far that can now be recorded."""
        echo = self._echo + text
        self._echo = echo[-_CONTEXT:]
        if self._at_prompt:  # A line from the history comes with no typing.
            self._star_if_it_has_a_key(plain(echo))
        if self._is_starring:
            line, newline, rest = text.partition("\n") if self._is_line_ending else (text, "", "")
            text = _starred(line) + newline + rest
            self._is_starring = not newline
        self._held += text
        whole = max(map(self._held.rfind, " \n")) + 1
        return self._release(whole if len(self._held) - whole < _MAX_HELD else len(self._held))

    def _star_if_it_has_a_key(self, line: str) -> None:
        """Star the held word too, since some keys are known only at their end, as a URL's password is by the @."""
        if not self._is_starring and self._has_a_key(line):
            self._is_starring, self._held = True, _starred(self._held)

    def _has_a_key(self, text: str) -> bool:
        return mask_keys(text, self._known_keys) != text

    def _begins_a_key(self, text: str) -> bool:
        return any(self._has_a_key(text + rest) for rest in (_REST_OF_A_KEY, _REST_OF_A_LONG_KEY))

    def _release(self, length: int) -> str:
        text, self._held = self._held[:length], self._held[length:]
        if not text:
            return ""
        masked = self._mask_after(self._released, text)
        if "\x1b" in self._released or "\x1b" in text:
            # grep and jq put colours between a key and its name.
            uncoloured = self._mask_after(_COLOURS.sub("", self._released), _COLOURS.sub("", text))
            masked = masked if _COLOURS.sub("", masked) == uncoloured else uncoloured
        so_far = self._released + text
        unfinished = _PRIVATE_KEY.search(so_far[-_MAX_HELD:])
        self._released = unfinished[0] if unfinished else so_far[-_CONTEXT:]
        return masked

    def _mask_after(self, before: str, text: str) -> str:
        """Mask `text`, in which a key may be known only by the name in `before`."""
        start, whole = (mask_keys(each, self._known_keys) for each in (before, before + text))
        return whole.removeprefix(start) if whole.startswith(start) else mask_keys(text, self._known_keys)
