"""Writes what to give each host, so that it starts a server through the tap."""

import json
import os
import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from app.common.this_computer import viva_command
from app.messages import Refusal, say

SERVER_NAME = "viva-tap"
MAX_COMMAND_CHARS = 2000

_LOOKS_LIKE_A_FILE = re.compile(r"^\.|\.(py|[cm]?[jt]s|jar|rb|php|sh|dll)$")


@dataclass(frozen=True)
class HostLines:
    claude_code: str
    claude_desktop: str
    inspector: str
    relative: list[str]
    """The words that depend on the current folder or on PATH, which a host may not share."""


def lines_for(typed: str, data_dir: Path) -> HostLines:
    """Return the lines for a server's command, as it would be typed in a shell."""
    server = _words_of(typed)
    tapped = viva_command(data_dir, "tap", "--", *server)
    # Under WSL2, Claude Desktop is a Windows program.
    distribution = os.environ.get("WSL_DISTRO_NAME")
    program, *arguments = ["wsl.exe", "-d", distribution, "-e", *tapped] if distribution else tapped
    entry = json.dumps({"command": program, "args": arguments}, ensure_ascii=False)
    files = [server[0], *filter(_LOOKS_LIKE_A_FILE.search, server[1:])]
    return HostLines(
        claude_code=shlex.join(["claude", "mcp", "add", SERVER_NAME, "--", *tapped]),
        claude_desktop=f'{{\n  "mcpServers": {{\n    "{SERVER_NAME}": {entry}\n  }}\n}}',
        # Inspector takes the first -- for its own.
        inspector=shlex.join(["npx", "@modelcontextprotocol/inspector", "--", *tapped]),
        relative=[word for word in files if not word.startswith(("/", "-"))],
    )


def _words_of(typed: str) -> list[str]:
    if len(typed) > MAX_COMMAND_CHARS:
        raise Refusal(say("That command is too long. The limit is %(most)s characters.", most=MAX_COMMAND_CHARS))
    lexer = shlex.shlex(typed, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    lexer.whitespace += "\u3000"  # what Japanese input makes of the space bar
    try:
        words = list(lexer)
    except ValueError:
        raise Refusal(say("A quotation mark in the command is not closed. Correct it, and try again.")) from None
    if not words or {"&&", "|", ";"} & {*words}:
        raise Refusal(say("Give only the one command that starts your server, without cd or &&."))
    # No shell stands between a host and the command.
    return [str(Path.home()) + word[1:] if word.startswith("~/") else word for word in words]
