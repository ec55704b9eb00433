"""Checks a client, against the reference server or the candidate's own."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import anyio
from anyio.abc import SocketListener

from app.livecheck.client.bridge import HELPERS, Bridge, install_shims
from app.livecheck.client.chat import chat_for
from app.livecheck.client.watch import ClientWatch
from app.livecheck.fresh_values import FreshValues
from app.livecheck.project.launch import Launch, install
from app.livecheck.project.program import Program
from app.livecheck.server.check import ready_server
from app.livecheck.server.scene import render
from app.livecheck.state import Case
from app.livecheck.tasks import Task
from app.livecheck.transports.process import open_box, open_box_for, start
from app.sandbox import Runtime

_JSON_TYPES = {str: "string", int: "number", float: "number", bool: "boolean", list: "array", dict: "object"}


async def check_client(case: Case, program: Program, runtime: Runtime, server_runtime: Runtime | None) -> bool:
    """Run the client, record its findings, and return whether it is proved."""
    number = case.fresh.integer() if case.request.subject == "client" else None
    async with (
        _peer(case, number, server_runtime) as server,
        open_box_for(case, program, runtime) as box,
        chat_for(case, box, program, _reference_tools(case.task)) as chat,
    ):
        program = chat.program if chat else program
        launch, wire = await install_shims(await install(box, program, runtime), program, case.request.server)
        launch.env.update(chat.env if chat else {})
        case.timeline.stage("client-started", "running")
        async with (
            await SocketListener.from_socket(wire) as listener,
            start(case, "client", launch) as client,
            anyio.create_task_group() as tasks,
        ):
            client.read_stdout()
            watch = ClientWatch(case, client, bridge := Bridge(case, client, server), number, chat)
            tasks.start_soon(bridge.serve, listener)
            await watch.wait()
            await bridge.drain()
            tasks.cancel_scope.cancel()
        return watch.conclude()


@asynccontextmanager
async def _peer(case: Case, number: int | None, runtime: Runtime | None) -> AsyncIterator[Launch]:
    if number is None:
        async with ready_server(case, runtime) as (launch, _):
            yield launch
        return
    setup = {"number": number, "tools": _reference_tools(case.task), "any_name": not case.task.client_tool}
    async with open_box(case.request, None, {"reference.py": (HELPERS / "reference.py").read_bytes()}) as box:
        command = [box.python, "-I", "-S", "-X", "utf8", f"{box.helpers}/reference.py"]
        yield Launch(box, command, {"REFERENCE": json.dumps(setup)})


def _reference_tools(task: Task) -> list[dict[str, Any]]:
    """Describe the task's tools for the reference server, the one that the client must call first."""
    examples: dict[str, dict[str, Any]] = {task.client_tool or "add": {} if task.client_tool else {"a": 1, "b": 2}}
    for step in reversed(task.steps):
        if step.tool:
            values = {name: FreshValues().draw(kind) for name, kind in (task.values | step.values).items()}
            examples[step.tool] = render(step.arguments, values | {"data": "", "api_url": ""})
    return [
        {
            "name": name,
            "description": "Returns this run's check number, whatever the arguments are.",
            "inputSchema": {
                "type": "object",
                "properties": {
                    key: {"type": _JSON_TYPES.get(type(value), "string")} for key, value in arguments.items()
                },
                "required": list(arguments),
            },
        }
        for name, arguments in examples.items()
    ]
