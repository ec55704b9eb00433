"""Masks values that look like keys, before text is recorded. It imports little, so that `viva tap` starts quickly."""

import re
from collections.abc import Iterable, Mapping, Sequence

MASK = "[masked]"

_MIN_KNOWN_CHARACTERS = 8
# The end of a name that says its value is a secret. A bare `key` is a dictionary's, and `progressToken` is MCP's own.
_NAME = r"(?i:api-?key|[_-]key|(?:access|secret|private)key|secret|(?<!progress)token|passw(?:or)?d|passphrase)"
# A quote is escaped where JSON is inside a JSON string.
_QUOTE = r"""\\{0,3}["']"""
# In a list of dependencies, `path-key` and `tiktoken` are packages.
_NO_VERSION = r"(?![\^~>=]{0,2}[0-9]+\.[0-9x])"
# After `"token: "` or `"?key="` in code, the quote ends a string, and more code follows.
_NO_CODE = r"(?![.,;)\]}]|\+(?![\w+/]{20}))"
# A key can follow an escaped line break, or a terminal's control sequence, with no space between.
_WORD_START = r"(?:(?<![\w-])|(?<=\\[nt])|(?<=[0-9;\[][A-HJKdhlm])|(?<=\(B))"
_SHAPES = (
    r"(?:sk|pk|rk)[-_](?=[\w-]{0,200}[0-9A-Z])[\w-]{20,}",
    r"(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|AIza|pypi-Ag)[\w-]{20,}",
    r"(?:hf|npm|gsk)_[A-Za-z0-9]{30,}",
    r"(?:AKIA|ASIA)[0-9A-Z]{16}\b",
    r"eyJ[\w-]{8,1000}+\.[\w-]{8,}+\.[\w-]{8,}",
)
# In each, the group `secret` is what gets masked.
_PATTERNS = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?P<secret>(?:[\w+/=\s]|\\+[nr/])+)",
        rf"{_WORD_START}(?P<secret>{'|'.join(_SHAPES)})",
        r"(?:Bearer|(?i:authorization): Basic) (?=[\w.~+/-]{0,200}[0-9A-Z])(?P<secret>[\w.~+/=-]{12,})",
        r"://[\w.%+-]{0,100}:(?P<secret>[^\s@/\\\"']{1,200})@",
        rf"{_NAME}(?:{_QUOTE})?\]? ?[:=] ?{_QUOTE}{_NO_VERSION}{_NO_CODE}(?P<secret>[^\s\\\"'${{<][^\s\\\"']{{5,}})",
        # Without quotes it may be code, such as `token = read_token()`, so it needs a digit and no bracket after it.
        rf"{_NAME}(?:=|: )(?=[\w.~+/-]{{0,200}}[0-9])(?P<secret>[\w.~+/-]{{8,}}+=*+)(?![(\[])",
        # A shell's variable needs no digit.
        r"(?:_KEY|SECRET|TOKEN|PASSWORD)=(?P<secret>[\w!@#%^*+/=~-]{6,}+)(?![^\s\\\"'])",
        r"--(?:api-key|token|secret|password) (?P<secret>\w[\w.~+/=-]{7,})",
    )
]
_EDGE_OF_A_KEY = re.compile(r"-----(BEGIN|END) [A-Z ]{0,20}PRIVATE KEY-----")
# A logger may put more around each line of a key. The last line can be short: it is then padded, or ends the line.
_PART_OF_A_KEY = re.compile(
    r"(?<![\w+/\\])(?=[a-z0-9+/]*+[A-Z=])"
    r"(?:[A-Za-z0-9+/]{20,}+=*|[A-Za-z0-9+/]++=++(?!\w)|(?:[A-Za-z0-9+/]{4})++(?=\r?$))"
)
# More than the longest key has, so that one with no end does not affect the rest of the stream.
_MAX_KEY_LINES = 200


def mask_keys(text: str, known: Iterable[str] = ()) -> str:
    """Replace keys, tokens and passwords with MASK, as well as each value in `known`. JSON stays valid.

    A key is found by its shape or by the name in front of it, so pass whole lines.
    """
    for value in known:
        text = text.replace(value, MASK)
    for pattern in _PATTERNS:
        text = pattern.sub(_masked, text)
    return text


class MaskedLines:
    """Masks a stream that comes in whole lines, where a private key may be spread over many."""

    def __init__(self, known: Sequence[str]) -> None:
        self._known = known
        self._key_lines_left = 0

    def mask(self, lines: str) -> str:
        if not self._key_lines_left and "PRIVATE KEY" not in lines:
            return mask_keys(lines, self._known)
        return "\n".join(line and self._mask_line(line) for line in lines.split("\n"))

    def _mask_line(self, line: str) -> str:
        masked = mask_keys(line, self._known)
        if self._key_lines_left:
            masked = _PART_OF_A_KEY.sub(MASK, masked)
            self._key_lines_left -= 1
        for edge in _EDGE_OF_A_KEY.findall(line):
            self._key_lines_left = _MAX_KEY_LINES if edge == "BEGIN" else 0
        return masked


def keys_among(variables: Mapping[str, str]) -> list[str]:
    """Return the values of the environment variables that are named like keys, longest first, for `mask_keys`."""
    values = {value for name, value in variables.items() if re.search(rf"{_NAME}$", name)}
    return sorted((value for value in values if len(value) >= _MIN_KNOWN_CHARACTERS), key=len, reverse=True)


def _masked(match: re.Match[str]) -> str:
    start, end = match.span("secret")
    return match.string[match.start() : start] + MASK + match.string[end : match.end()]
