import re

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from app.cli import cli
from app.resources import ROOT


def flags_by_command(command, name):
    flags = {option for parameter in command.params for option in parameter.opts if option.startswith("--")}
    subcommands = getattr(command, "commands", {})
    if flags or not subcommands:
        yield name, flags
    for word, below in subcommands.items():
        yield from flags_by_command(below, f"{name} {word}")


def test_the_docs_list_exactly_the_subcommands_and_their_flags():
    _, *sections = (ROOT / "docs/commands.md").read_text(encoding="utf-8").split("\n## `")
    documented = {
        re.match(r"[a-z -]+", section)[0].strip(): set(re.findall(r"^\| `(--[\w-]+)", section, re.MULTILINE))
        for section in sections
    }
    assert documented == dict(flags_by_command(get_command(cli), "viva"))


@pytest.mark.parametrize("command", ["grade", "eval", "transcribe"])
def test_a_wrong_setting_is_named(command):
    result = CliRunner().invoke(cli, [command, __file__], env={"VIVA_CLAUDE_DAILY_CAP_USD": "plenty"})
    assert result.exit_code == 2
    assert "VIVA_CLAUDE_DAILY_CAP_USD is wrong" in result.stderr
