"""A read-only npm registry on a workspace's own loopback, which has only the kit's packages.

npm's offline cache will not do: it lists versions that were never downloaded, and npm then picks those.
"""

import asyncio
import json
import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import anyio

_ADDRESS = "{registry}"
_WORKERS = 4  # and so the most connections that a sandbox can make Viva hold
_REQUEST_SECONDS = 10
_MAX_REQUEST_BYTES = 16 * 1024


def write_package_index(shelf: Path, archives: Iterable[tuple[dict[str, Any], str, str]]) -> None:
    """Describe the archives on `shelf`, each given as its package.json, its file's name and its integrity."""
    packages: dict[str, dict[str, Any]] = {}
    for manifest, file, integrity in archives:
        dist = {"tarball": f"{_ADDRESS}/{file}", "integrity": integrity}
        packages.setdefault(manifest["name"], {})[manifest["version"]] = {**manifest, "dist": dist}
    for name, versions in packages.items():
        latest = max(versions, key=lambda version: [int(part) for part in re.findall(r"\d+", version)])
        document = {"name": name, "dist-tags": {"latest": latest}, "versions": versions}
        (shelf / quote(name, safe="")).write_text(json.dumps(document), encoding="utf-8")


def address_of(listener: socket.socket) -> str:
    return f"http://127.0.0.1:{listener.getsockname()[1]}"


async def serve(listener: socket.socket, shelf: Path) -> None:
    """Answer npm until cancelled. A request only ever picks from the shelf's listing, and never names a path."""
    loop = asyncio.get_running_loop()
    files = {unquote(file.name): file for file in shelf.iterdir()}
    free = anyio.Semaphore(_WORKERS)

    async def answer(connection: socket.socket) -> None:
        with connection, suppress(OSError), anyio.move_on_after(_REQUEST_SECONDS):
            request = b""
            while b"\r\n\r\n" not in request and len(request) < _MAX_REQUEST_BYTES:
                if not (chunk := await loop.sock_recv(connection, _MAX_REQUEST_BYTES)):
                    break
                request += chunk
            asked = re.match(rb"GET /([!-~]+) ", request)
            status, body = "404 Not Found", b'{"error": "not offered in Viva"}'
            if asked and (file := files.get(unquote(asked[1]))):
                status, body = "200 OK", await anyio.Path(file).read_bytes()
                if file.suffix != ".tgz":
                    body = body.replace(_ADDRESS.encode(), address_of(listener).encode())
            head = f"HTTP/1.1 {status}\r\nContent-Length: {len(body)}\r\nConnection: close\r\n\r\n"
            await loop.sock_sendall(connection, head.encode() + body)
        free.release()

    async with anyio.create_task_group() as group:
        while True:
            await free.acquire()
            connection, _ = await loop.sock_accept(listener)
            group.start_soon(answer, connection)
