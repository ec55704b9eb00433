"""What `viva tap` adds to a server's start and to a call, beside the same server with no tap.

The server is the `add` task's solution, on the Python SDK. Calls with and without the tap alternate.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from typing import Any

import psutil

from app.livecheck.tasks import TASKS
from benchmarks.percentile import p95
from benchmarks.terminal import MB, timed
from tests.running_viva import VIVA

SERVER = [sys.executable, str(TASKS / "add/solutions/server.py")]
HELLO = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "bench", "version": "1"}}
STARTS = 10
# So that calls fall at every point of the recorder's batches.
PAUSE_SECONDS = 0.007


def ask(server: subprocess.Popen[bytes], method: str, params: dict[str, Any]) -> None:
    assert server.stdin
    assert server.stdout
    server.stdin.write(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).encode() + b"\n")
    server.stdin.flush()
    assert "result" in json.loads(server.stdout.readline())


def start_ms(command: Sequence[str]) -> float:
    run = partial(subprocess.run, command, input=b"", capture_output=True, check=True)
    return statistics.median(timed(run) for _ in range(STARTS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=1000, help="All of the default number fit in one record.")
    calls = parser.parse_args().calls
    with ExitStack() as stack:
        tap = [str(VIVA), "--data-dir", stack.enter_context(tempfile.TemporaryDirectory()), "tap", "--"]
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        bare, tapped = (
            stack.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=nowhere))
            for command in (SERVER, [*tap, *SERVER])
        )
        times: dict[subprocess.Popen[bytes], list[float]] = {bare: [], tapped: []}
        for server in times:
            ask(server, "initialize", HELLO)
        for number in range(calls):
            for server, samples in times.items():
                call = {"name": "add", "arguments": {"a": number, "b": 1}}
                samples.append(timed(partial(ask, server, "tools/call", call)))
                time.sleep(PAUSE_SECONDS)
        print(f"{'ms':24}{'no tap':>8}{'tap':>8}{'added':>8}")
        for name, without, through in (
            ("A call, median", statistics.median(times[bare]), statistics.median(times[tapped])),
            ("A call, p95", p95(times[bare]), p95(times[tapped])),
            ("Running `true`, median", start_ms(["true"]), start_ms([*tap, "true"])),
        ):
            print(f"{name:24}{without:8.2f}{through:8.2f}{through - without:8.2f}")
        print(f"The tap's memory: {psutil.Process(tapped.pid).memory_info().rss / MB:.0f} MB")


if __name__ == "__main__":
    main()
