"""How long a live check takes, warm and cold, and what the pool costs. docs/live-check.md gives the method."""

import argparse
import asyncio
import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from statistics import median
from typing import Any

import httpx2
import psutil
from mcp import Client, StdioServerParameters, stdio_client

from app.livecheck.engine import check
from app.livecheck.project.program import Program
from app.livecheck.request import CheckRequest
from app.livecheck.tasks import TASKS
from app.sandbox import prepare_runtime
from app.sandbox.workspace.kit import prepare_kit
from app.settings import Settings
from tests.running_viva import RunningViva

WARM_TARGET, COLD_TARGET = 0.25, 1.25
POOL_MEGABYTES_TARGET, IDLE_PERCENT_TARGET = 300, 1
IDLE_SECONDS = 30
POLL_SECONDS = 0.005
# The site is quiet once it has used no more than this share of a core for this long.
QUIET_SHARE, PAUSE_SECONDS = 0.03, 0.5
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
    row = "FROM live_check WHERE id = ?"

    def run() -> None:
        made = browser.post("/checks", json={"task": "add", "server": code}).raise_for_status().json()
        deadline = time.monotonic() + 120
        while not (verdict := database.execute(f"SELECT verdict {row}", [made["id"]]).fetchall()[0][0]):
            assert time.monotonic() < deadline
            time.sleep(POLL_SECONDS)
        assert verdict == "proved", database.execute(f"SELECT first_fault {row}", [made["id"]]).fetchall()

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


class Timer:
    """Times runs in turn, each once the site has finished what the last one left behind, such as refilling its pool."""

    def __init__(self, site: psutil.Process, runs: int) -> None:
        self.targets_met: list[bool] = []
        self._site = site
        self._runs = runs

    def medians(self, *runs: Run) -> list[float]:
        """Return each run's median seconds, after one of each that is not counted."""
        seconds: dict[Run, list[float]] = {run: [] for run in runs}
        for _ in range(self._runs + 1):
            for run, taken in seconds.items():
                self.wait_until_quiet()
                began = time.perf_counter()
                run()
                taken.append(time.perf_counter() - began)
        return [median(taken[1:]) for taken in seconds.values()]

    def wait_until_quiet(self) -> None:
        while processor_share(self._site, PAUSE_SECONDS) > QUIET_SHARE:
            pass

    def compare(self, title: str, ours: float, baseline_name: str, baseline: float, target: float | None) -> None:
        self.judge(f"{title}: {ours:.3f} s, {baseline_name}: {baseline:.3f} s, ratio", ours / baseline, target)

    def judge(self, title: str, figure: float, target: float | None) -> None:
        self.targets_met.append(target is None or figure <= target)
        verdict = "" if target is None else f" (target: at most {target}{'' if self.targets_met[-1] else ', MISSED'})"
        print(f"{title} {figure:.2f}{verdict}", flush=True)


def processor_share(site: psutil.Process, seconds: float) -> float:
    """Return how much of one core the site and its sandboxes use in the next seconds."""

    def used() -> float:
        total = 0.0
        for process in (site, *site.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:4])  # with the children that it has waited for
        return total

    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds


def pool_megabytes(site: psutil.Process) -> float:
    """Return the memory of the site's sandboxes, with each shared page divided among those that share it."""
    return float(sum(process.memory_full_info().pss for process in site.children(recursive=True))) / 10**6


@contextmanager
def opened_site(folder: Path, **settings: str) -> Iterator[tuple[psutil.Process, Callable[[Server], Run]]]:
    """Start a Viva and open its editor. Yield its process, and a function that gives a server's check there."""
    with (
        RunningViva(folder, **settings) as site,
        httpx2.Client(base_url=site.url, trust_env=False, timeout=60) as browser,
    ):
        browser.get(site.link)
        browser.get("/checks/new").raise_for_status()
        with closing(sqlite3.connect(folder / "viva.db")) as database:
            yield psutil.Process(site.process.pid), lambda server: in_the_site(server, browser, database)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=11)
    parser.add_argument("--site-only", action="store_true", help="leave out `viva check` and declared packages")
    options, cache_dir = parser.parse_args(), Settings().cache_dir
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        servers = [Server(name, folder, cache_dir) for name in ("server.py", "server.mjs")]
        with (
            opened_site(folder / "warm") as (site, warm_check),
            opened_site(folder / "cold", VIVA_WARM_SANDBOXES="0") as (_, cold_check),
        ):
            timer = Timer(site, options.runs)
            for one in servers:
                runs = warm_check(one), cold_check(one), inspector(one, cache_dir), bare_script(one)
                warm, cold, inspected, bare = timer.medians(*runs)
                timer.compare(f"Site, warm, {one.language}", warm, "Inspector", inspected, WARM_TARGET)
                timer.compare(f"Site, cold, {one.language}", cold, "Inspector", inspected, None)
                timer.compare(f"Site, cold, {one.language}", cold, "bare script", bare, COLD_TARGET)
            timer.wait_until_quiet()
            timer.judge("The full pool, in MB:", pool_megabytes(site), POOL_MEGABYTES_TARGET)
            idle = 100 * processor_share(site, IDLE_SECONDS)
            timer.judge("An idle Viva with its pool, in % of a core:", idle, IDLE_PERCENT_TARGET)
            if not options.site_only:
                time_outside_the_site(timer, servers, cache_dir)
    return int(not all(timer.targets_met))


def time_outside_the_site(timer: Timer, servers: list[Server], cache_dir: Path) -> None:
    viva = command(Path(sys.executable).with_name("viva"), "check", servers[0].path, "--task", "add")
    ours, inspected = timer.medians(viva, inspector(servers[0], cache_dir))
    timer.compare("viva check, python", ours, "Inspector", inspected, COLD_TARGET)
    for one in servers:
        declaring, plain = timer.medians(*with_and_without_packages(one.path.name, cache_dir))
        timer.compare(f"Declared packages, {one.language}", declaring, "none", plain, COLD_TARGET)


if __name__ == "__main__":
    sys.exit(main())
