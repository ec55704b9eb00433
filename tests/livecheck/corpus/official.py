"""Runs a server of the corpus under the official clients, with their own transports and checks and none of Viva's.

The server stays in its sandbox. A client reaches it through a relay on the loopback, which only copies bytes.
"""

import json
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import anyio
import mcp_types as types
from anyio.abc import SocketAttribute, SocketStream
from mcp import Client, StdioServerParameters

from app.livecheck.findings.collector import Findings
from app.livecheck.project.description import dependencies_of
from app.livecheck.report.schema import Report
from app.livecheck.report.timeline import CheckTimeline
from app.livecheck.request import CheckRequest
from app.livecheck.server.check import ready_server
from app.livecheck.state import Case
from app.livecheck.tasks import load_task
from app.livecheck.transports.process import STREAM_CLOSED
from app.sandbox import SandboxError, prepare_project_runtime, prepare_runtime

CLIENTS = ("Python 2.x", "TypeScript 1.x", "TypeScript 2.x")
MAX_CALLS = 8
SCRIPT = Path(__file__).with_name("official_client.mjs")
# What a stdio client starts as its server.
PIPE = "exec 3<>/dev/tcp/127.0.0.1/$0; cat <&0 >&3 & cat <&3 & wait -n; kill $(jobs -p) 2>/dev/null"
RELAY_ERRORS = (*STREAM_CLOSED, OSError, SandboxError)


async def rejections(request: CheckRequest, report: Report, cache_dir: Path, clients=CLIENTS) -> list[str]:
    """What each client refuses, when it makes the calls that the check made. A server's own error is no refusal."""
    sent = [json.loads(e.text)["params"] for e in report.events if (e.source, e.method) == ("viva", "tools/call")]
    calls = [{"name": call["name"], "arguments": call.get("arguments", {})} for call in sent]
    calls = calls[: MAX_CALLS - 2] + calls[MAX_CALLS - 2 :][-2:]
    # One that Viva failed may well never answer.
    seconds = 10 if report.verdict == "failed" else 90
    found = []
    for client in clients:
        async with _relay(request, report, cache_dir) as (port, heard):
            target = {"command": "bash", "args": ["-c", PIPE, str(port)]}
            target = {"url": f"http://127.0.0.1:{port}/mcp"} if report.transport == "http" else target
            if client.startswith("Python"):
                thrown = await _python_client(target, calls, seconds)
            else:
                order = target | {"version": int(client[-3]), "calls": calls, "seconds": seconds}
                thrown = await _typescript_client(order, cache_dir)
        for step, message in thrown:
            # A server may speak only the current era, which the older client lacks.
            may_refuse = step == "tools/call" or (step, client) == ("connect", "TypeScript 1.x")
            if not (may_refuse and _was_sent(message, heard)):
                found.append(f"{client}, {step}: {' '.join(message.split())[:200]}")
    return found


def _was_sent(message: str, heard: bytearray) -> bool:
    errors = re.findall(rb'"message": ?("(?:[^"\\]|\\.)*")', heard)
    return any(json.loads(error) in message for error in errors)


async def _python_client(target, calls, seconds):
    async def sample(*_):
        return types.CreateMessageResult(role="assistant", model="none", content=types.TextContent(text="A reply"))

    async def list_roots(*_):
        return types.ListRootsResult(roots=[])

    async def elicit(*_):
        return types.ElicitResult(action="decline")

    async def attempt(step, action):
        try:
            await action
        except Exception as error:
            thrown.append((step, str(error)))

    async def talk():
        server = target.get("url") or StdioServerParameters(**target)
        abilities = {"sampling_callback": sample, "list_roots_callback": list_roots, "elicitation_callback": elicit}
        async with Client(server, **abilities) as client:
            for kind in ("tools", "resources", "prompts"):
                if getattr(client.server_capabilities, kind) is not None:
                    await attempt(f"{kind}/list", getattr(client, f"list_{kind}")())
            for call in calls:
                await attempt("tools/call", client.call_tool(**call))

    thrown = []
    with anyio.move_on_after(seconds) as deadline:
        await attempt("connect", talk())
    return thrown + ([("any", "no reply in time")] if deadline.cancelled_caught else [])


async def _typescript_client(order, cache_dir):
    node = prepare_runtime("node", cache_dir)
    command = [node.interpreter, "--input-type=module", "-e", SCRIPT.read_text(encoding="utf-8"), json.dumps(order)]
    return json.loads((await anyio.run_process(command, cwd=node.folder)).stdout.splitlines()[-1])


@asynccontextmanager
async def _relay(request: CheckRequest, report: Report, cache_dir: Path) -> AsyncIterator[tuple[int, bytearray]]:
    """Yield a port that leads to the server, and the bytes that the server has sent so far."""
    request = request.model_copy(update={"transport": report.transport, "deadlines": request.deadlines.for_load(4)})
    case = Case(request, load_task(request.task), CheckTimeline(), Findings({"server": request.server}))
    runtime = prepare_project_runtime(report.runtime, dependencies_of(request.server), cache_dir)
    heard = bytearray()

    async def copy(source, sink=None, kept=None):
        with suppress(*RELAY_ERRORS):
            async for chunk in source:
                if kept is not None:
                    kept.extend(chunk)
                if sink:
                    await sink.send(chunk)

    async def join(client, to_server, from_server):
        async with client, anyio.create_task_group() as both:
            both.start_soon(copy, client, to_server)
            await copy(from_server, client, heard)
            both.cancel_scope.cancel()

    @asynccontextmanager
    async def started():
        process = await launch.box.spawn(launch.command, env=launch.env, cwd=launch.cwd)
        async with process.stdin, process.stdout, process.stderr, anyio.create_task_group() as draining:
            draining.start_soon(copy, process.stderr)
            yield process
            draining.cancel_scope.cancel()

    async def serve_stdio(client):
        with suppress(*RELAY_ERRORS):
            async with started() as process:
                await join(client, process.stdin, process.stdout)

    async def serve_http(client):
        with suppress(*RELAY_ERRORS):
            while not (ports := await launch.box.ports()):
                await anyio.sleep(0.05)
            async with await SocketStream.from_socket(await launch.box.connect(ports[0])) as server:
                await join(client, server, server)

    async def keep_running():
        async with started() as process:
            await copy(process.stdout)
            await anyio.sleep_forever()

    async with (
        ready_server(case, runtime) as (launch, _),
        await anyio.create_tcp_listener(local_host="127.0.0.1") as listener,
        anyio.create_task_group() as tasks,
    ):
        if report.transport == "http":
            tasks.start_soon(keep_running)
        tasks.start_soon(listener.serve, serve_http if report.transport == "http" else serve_stdio)
        yield listener.extra(SocketAttribute.local_port), heard
        tasks.cancel_scope.cancel()
