"""Guesses the language, SDK version and transport of code from its text, since pasted code has no file name."""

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

_ONLY_IN = {
    "python-v1": re.compile(r"^\s*from mcp\.server(\.fastmcp\S* import| import FastMCP)", re.MULTILINE),
    "python": re.compile(r"^\s*from (mcp\S* import .*\b(MCPServer|Client)\b|fastmcp\b)", re.MULTILINE),
}
_TRANSPORTS = {
    "stdio": re.compile(r"stdio|stdin|\.run\(\)", re.IGNORECASE),
    "http": re.compile(r"""streamable[-_]?http|createMcpHandler|transport ?= ?["']http""", re.IGNORECASE),
}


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


def needed_transport(code: str) -> str | None:
    """Return the transport that a server's code names, if it names only one."""
    named = [transport for transport, name in _TRANSPORTS.items() if name.search(code[:SAMPLE_CHARS])]
    return named[0] if len(named) == 1 else None


def needed_python(code: str) -> str | None:
    """Return the Python runtime that has what the code imports, if only one does."""
    lines = "\n".join(filter(str.strip, code[:SAMPLE_CHARS].splitlines()))
    needed = [runtime for runtime, imports in _ONLY_IN.items() if imports.search(lines)]
    return needed[0] if len(needed) == 1 else None
