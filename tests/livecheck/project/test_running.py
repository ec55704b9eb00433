"""Projects as their authors lay them out, run in the sandbox."""

import pytest

from app.livecheck.project.program import ProjectFiles
from tests.livecheck.kit import CLIENT, codes, edited, faults, run, server

pytestmark = pytest.mark.slow

FOR_MCP_RUN = """\
import sys
from mcp.server.fastmcp import FastMCP
till = FastMCP("till")
@till.tool()
def add(a: float, b: float) -> float:
    print(a, b, file=sys.stderr)
    return a + b
"""


def starting(*command):
    return edited(CLIENT, ("sys.argv[1:]", repr(command)))


def pair(files):
    project = ProjectFiles({name: text.encode() for name, text in files.items()})
    return run(project.program("server"), project.program("client"))


def test_a_pair_in_two_folders_runs_each_half_from_its_own():
    files = {
        "shop/pyproject.toml": '[project.scripts]\ntill = "till.cli:main"',
        "shop/rate.txt": "1",
        "shop/src/till/__init__.py": "",
        "shop/src/till/cli.py": "def main():\n    open('rate.txt')\n    from . import core",
        "shop/src/till/core.py": server(),
        "ask/main.py": f"```python\n{starting('python', '../shop/src/till/cli.py')}```",
    }
    report = pair(files)
    assert (report.verdict, [program.folder for program in report.programs]) == ("proved", ["shop", "ask"])


def test_a_server_that_needs_mcp_run_fails_a_pair_whose_client_starts_it_with_python():
    report = pair({"till.py": FOR_MCP_RUN, "client.py": starting("python", "till.py")})
    assert (report.runtime, faults(report), bool(report.proofs)) == ("python-v1", ["needs-launcher"], True)


@pytest.mark.parametrize(
    ("client", "verdict", "words"),
    [
        (starting("python", "/Users/aki/till/server.py"), "proved", None),
        (starting("/Users/aki/till/.venv/bin/python", "server.py"), "unproved", "only on your computer"),
        (f"def on_click():\n    import tkinter\n    exec({CLIENT!r})", "unproved", "waits for someone"),
        ("from mcp import Client\nClient('http://localhost:8000/mcp')", "unproved", "connects by HTTP"),
    ],
    ids=["own-server-path", "own-python", "app", "by-url"],
)
def test_a_client_is_not_blamed_for_what_only_its_authors_computer_has(client, verdict, words):
    report = run(client=client)
    assert (report.verdict, codes(report)) == (verdict, [])
    assert [words in note.en for note in report.notes] == ([True] if words else [])
