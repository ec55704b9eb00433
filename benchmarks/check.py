"""How long a live check takes, beside a bare script and MCP Inspector. docs/live-check.md gives the method."""

import argparse
import asyncio
import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import Any

import httpx2
from mcp import Client, StdioServerParameters, stdio_client

from app.livecheck.engine import check
from app.livecheck.project.program import Program
from app.livecheck.request import CheckRequest
from app.livecheck.tasks import TASKS
from app.sandbox import prepare_runtime
from app.sandbox.workspace.kit import prepare_kit
from app.settings import Settings
from tests.running_viva import RunningViva

TARGET = 1.25
POLL_SECONDS = 0.005
# Long enough for whatever a run left behind to finish before the next is timed.
PAUSE_SECONDS = 0.5
DECLARATIONS = {"requirements.txt": b"mcp>=2\nhumanize\n", "package.json": b'{"dependencies": {"dayjs": "^1.11.0"}}'}

Run = Callable[[], object]


class Server:
    """A solution of the task `add`, ready to run outside any sandbox."""

    def __init__(self, name: str, folder: Path, cache_dir: Path) -> None:
        self.path = folder / name
        self.path.write_bytes((TASKS / "add/solutions" / name).read_bytes())
        program = Program.from_path(self.path)
        runtime = prepare_runtime(program.runtime, cache_dir)
        self.language = program.runtime
        self.command = [str(runtime.folder / "bin" / program.runtime), str(self.path)]
        if program.runtime == "node":
            (folder / "node_modules").symlink_to(runtime.folder / "node_modules")
        report = asyncio.run(check(CheckRequest(task="add", server=program), cache_dir))
        sent = [event for event in report.events if (event.source, event.method) == ("viva", "tools/call")]
        self.calls: list[dict[str, Any]] = [json.loads(event.text)["params"] for event in sent]


def bare_script(server: Server) -> Run:
    """The SDK's client, already imported, with no sandbox, record or judging."""

    async def run() -> None:
        parameters = StdioServerParameters(command=server.command[0], args=server.command[1:])
        with tempfile.TemporaryFile("w", encoding="utf-8") as log:
            async with Client(stdio_client(parameters, log), validate_tool_results=False) as client:
                await client.list_tools()
                outcomes = [
                    await asyncio.gather(client.call_tool(call["name"], call["arguments"]), return_exceptions=True)
                    for call in server.calls
                ]
        assert not outcomes[0][0].is_error

    return lambda: asyncio.run(run())


def in_the_site(server: Server, browser: httpx2.Client, database: sqlite3.Connection) -> Run:
    """From sending the code until the report is stored."""
    code = {"entry": server.path.name, "texts": {server.path.name: server.path.read_text(encoding="utf-8")}}

    def run() -> None:
        made = browser.post("/checks", json={"task": "add", "server": code}).raise_for_status().json()
        deadline = time.monotonic() + 120
        while not (
            verdict := database.execute("SELECT verdict FROM live_check WHERE id = ?", [made["id"]]).fetchall()[0][0]
        ):
            assert time.monotonic() < deadline
            time.sleep(POLL_SECONDS)
        assert verdict == "proved"

    return run


def with_and_without_packages(name: str, cache_dir: Path) -> tuple[Run, Run]:
    """Two checks of the same code, of which the first declares a package. Neither imports it."""
    files = {name: (TASKS / "add/solutions" / name).read_bytes()}

    def check_of(project: dict[str, bytes]) -> Run:
        def run() -> None:
            request = CheckRequest(task="add", server=Program.from_files(project))
            report = asyncio.run(check(request, cache_dir))
            assert (report.verdict, report.notes) == ("proved", [])

        return run

    return check_of(files | DECLARATIONS), check_of(files)


def command(*words: str | Path, **environment: str) -> Run:
    return lambda: subprocess.run(words, env=os.environ | environment, capture_output=True, check=True)


def inspector(server: Server, cache_dir: Path) -> Run:
    kit = prepare_kit(cache_dir)
    node, script = kit.interpreter, kit.folder / "inspector/node_modules/.bin/mcp-inspector"
    call = ["--method", "tools/call", "--tool-name", "add", "--tool-arg", "a=2", "--tool-arg", "b=3"]
    home = str(server.path.parent)
    return command(node, script, "--cli", *server.command, *call, MCP_INSPECTOR_SECRET_STORE="memory", HOME=home)


def compare(title: str, ours: Run, baseline_name: str, baseline: Run, runs: int) -> float:
    """Print the medians of interleaved runs, after one of each to warm up, and return their ratio."""
    seconds: dict[Run, list[float]] = {ours: [], baseline: []}
    for _ in range(runs + 1):
        for run, taken in seconds.items():
            began = time.perf_counter()
            run()
            taken.append(time.perf_counter() - began)
            time.sleep(PAUSE_SECONDS)
    viva, other = (median(taken[1:]) for taken in seconds.values())
    print(f"{title}: {viva:.3f} s, {baseline_name}: {other:.3f} s, ratio {viva / other:.2f}", flush=True)
    return viva / other


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=21)
    runs, cache_dir = parser.parse_args().runs, Settings().cache_dir
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        servers = [Server(name, folder, cache_dir) for name in ("server.py", "server.mjs")]
        with RunningViva(folder / "data") as site, httpx2.Client(base_url=site.url, trust_env=False) as browser:
            browser.get(site.link)
            with closing(sqlite3.connect(folder / "data/viva.db")) as database:
                ratios = [
                    compare(
                        f"Site, {one.language}",
                        in_the_site(one, browser, database),
                        "bare script",
                        bare_script(one),
                        runs,
                    )
                    for one in servers
                ]
        cold = command(Path(sys.executable).with_name("viva"), "check", servers[0].path, "--task", "add")
        ratios.append(compare("viva check, python", cold, "Inspector", inspector(servers[0], cache_dir), runs))
        for one in servers:
            declaring, plain = with_and_without_packages(one.path.name, cache_dir)
            ratios.append(compare(f"Declared packages, {one.language}", declaring, "none", plain, runs))
    print(f"Worst ratio: {max(ratios):.2f} (target: at most {TARGET})")
    return 0 if max(ratios) <= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
