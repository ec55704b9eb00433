"""Joins a client's sandbox to a server's. The client starts a shim, and Viva carries and records each line."""

import json
import shlex
import socket
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import anyio
from anyio.abc import SocketListener, SocketStream

from app.livecheck.project.launch import Launch, server_paths
from app.livecheck.project.program import Program
from app.livecheck.state import Case
from app.livecheck.transports.conversation import Conversation, compact
from app.livecheck.transports.process import STREAM_CLOSED, RunningProgram, start
from app.livecheck.transports.wire import WirePiece
from app.sandbox import Sandbox

HELPERS = Path(__file__).with_name("helpers")
MAX_CONNECTIONS = 8
# Commands that would import the server's file, or set a project up, before they run it.
_LAUNCHERS = ("uv", "mcp", "fastmcp")
# How a client may name Python on its author's machine.
_OWN_PYTHONS = [
    ".viva/bin/py",
    *(f"{venv}/{name}" for venv in (".venv", "venv") for name in ("bin/python", "bin/python3", "Scripts/python.exe")),
]


class BridgedConnection(NamedTuple):
    conversation: Conversation
    server: RunningProgram


async def install_shims(launch: Launch, client: Program, server: Program | None) -> tuple[Launch, socket.socket]:
    """Write the stand-in server scripts. Return how to start the client, and the socket they connect to."""
    box = launch.box
    wire = f"{box.tmp}/wire.sock"
    names = server_paths(client, server)
    usual = "server.js" if client.runtime == "node" else "server.py"
    # One word that is both a command and a script suits clients that expect either.
    command = usual if usual in names else f"viva-{usual}"
    files = {name: _shim(name, wire) for name in (*names, command)}
    # The server's language need not be the client's, whose runtime then lacks its interpreter.
    files[".viva/shim.py"] = _shim("shim.py", wire)
    stand_in = f"#!/bin/sh\nexec {shlex.join([box.python, '-I', '-S', f'{box.work}/.viva/shim.py'])}\n".encode()
    missing = ("python", "python3") if client.runtime == "node" else ("node", "npx")
    files |= {f".viva/bin/{name}": stand_in for name in (*missing, *_LAUNCHERS)}
    own = ("node",) if client.runtime == "node" else ("python", "python3")
    files |= {f".viva/bin/{name}": _interpreter(box, own[0]) for name in own}
    files |= dict.fromkeys(_OWN_PYTHONS, f'#!/bin/sh\nexec {shlex.quote(box.python)} "$@"\n'.encode())
    await box.put(files, executable=list(files))
    env = launch.env | {"PATH": f"{box.work}/.viva/bin:{box.env['PATH']}", "PWD": str(Path(box.work, launch.cwd or ""))}
    # The client itself gets the real interpreter, and not the script that is now first on its PATH.
    interpreter, *arguments = launch.command
    real = f"{box.runtime}/bin/{interpreter}"
    started = launch._replace(command=[real, *arguments, f"{box.work}/{command}", "--stdio"], env=env)
    return started, await box.listen_unix(wire)


def _interpreter(box: Sandbox, name: str) -> bytes:
    """Return a script that is the interpreter, but the server if it is given a path in the author's home folder."""
    shim = shlex.join([box.python, "-I", "-S", f"{box.work}/.viva/shim.py"])
    real = shlex.quote(f"{box.runtime}/bin/{name}")
    return f"""#!/bin/sh
case $1 in
  {shlex.quote(box.work)}/*) ;;
  /Users/* | /home/* | /mnt/* | [A-Za-z]:*) exec {shim} ;;
esac
exec {real} "$@"
""".encode()


def _shim(name: str, wire: str) -> bytes:
    source = (HELPERS / ("shim.py" if name.endswith(".py") else "shim.js")).read_text(encoding="utf-8")
    return source.replace('"WIRE_PATH"', json.dumps(wire)).encode()


class Bridge:
    """Relays messages between a client and a server, which it starts anew for each connection."""

    def __init__(self, case: Case, client: RunningProgram, server: Launch) -> None:
        self.connections: list[BridgedConnection] = []
        self._case = case
        self._client = client
        self._server = server
        self._carrying: list[anyio.Event] = []

    async def serve(self, listener: SocketListener) -> None:
        async with anyio.create_task_group() as tasks:
            for _ in range(MAX_CONNECTIONS):
                stream = await listener.accept()
                self._carrying.append(done := anyio.Event())
                tasks.start_soon(self._carry, stream, done)

    async def drain(self) -> None:
        with anyio.move_on_after(self._case.request.deadlines.exit * 2):
            for done in self._carrying:
                await done.wait()

    async def _carry(self, stream: SocketStream, done: anyio.Event) -> None:
        conversation = Conversation(self._case, "client")
        async with stream, start(self._case, "server", self._server) as server:
            self.connections.append(BridgedConnection(conversation, server))
            until_server_leaves = anyio.CancelScope()

            async def to_server(piece: WirePiece) -> None:
                if message := conversation.hear("client", piece):
                    await server.send(compact(message))

            async def to_client(piece: WirePiece) -> None:
                if conversation.hear("server", piece):
                    with suppress(*STREAM_CLOSED):
                        await stream.send(f"{piece.text}\n".encode())

            server.read_wire(to_client, until_server_leaves.cancel)
            with until_server_leaves:
                await self._client.relay(stream, to_server)
            await server.stop(self._case.request.deadlines.exit)
        done.set()
