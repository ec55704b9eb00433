"""Guesses the language of code from its text, since pasted code has no file name."""

import re
from typing import Literal

Suffix = Literal[".py", ".mjs", ".cjs", ".ts"]

# Enough to hold the imports and the first tools.
SAMPLE_CHARS = 20_000

_PYTHON = re.compile(
    r"from [\w.]+ import\b|import [\w., ]+$|(async )?def \w|@\w+\.|#(?!!.*node)|print\(|pass$|raise \w"
    r"|(if|for|while|with|try|except|else|elif|class|async)\b.*:$|\w+\.run\(.*\)$"
)
_IMPORT = re.compile(r"""(import\b|\}).*\bfrom ?["']|import ?["'{*]|export\b""")
_JAVASCRIPT = re.compile(r"(const|let|var|function|async function)\b|//|console\.|process\.|.*(;|\) ?(=> ?)?\{)$")
_TYPES = re.compile(
    r"^(export )?(interface \w|type \w+ ?[=<]|enum \w)|^import type\b"
    r"|\bas (const|any|string|number|unknown|[A-Z]\w*[;),.])"
    r"|[\w)}?] ?: ?(string|number|boolean|void|any|unknown|(Promise|Record|Array)<)(?![\w(])"
    r"|\b(const|let) \w+ ?: ?\S|\bnew \w+<|[\w)\]]!( ?[;,.)}\]]|$)|\(\w+: [A-Z]\w*[,)]|\): [A-Z][\w\[\]<>]* (\{|=>)"
)
_STRING_OR_COMMENT = re.compile(r""""[^"]*"|'[^']*'|`[^`]*`|//.*|^/?\*.*""")


def guess_suffix(code: str) -> Suffix | None:
    """Guess the file suffix by counting typical lines. It does not parse, because the code may be broken."""
    lines = [" ".join(line[:300].split()) for line in code[:SAMPLE_CHARS].removeprefix("\ufeff").splitlines()]
    python = sum(bool(_PYTHON.match(line)) for line in lines)
    imports = sum(bool(_IMPORT.match(line)) for line in lines)
    javascript = imports + sum(bool(_JAVASCRIPT.match(line)) for line in lines)
    if python == javascript:
        return None
    if python > javascript:
        return ".py"
    if any(_TYPES.search(_STRING_OR_COMMENT.sub('""', line)) for line in lines):
        return ".ts"
    return ".cjs" if not imports and any("require(" in line for line in lines) else ".mjs"
