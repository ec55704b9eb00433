"""A read-only npm registry on a workspace's own loopback, which has only the packages on Viva's shelves.

npm's offline cache will not do: it lists versions that were never downloaded, and npm then picks those.
"""

import json
import re
import socket
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import anyio

from app.sandbox.confinement.loopback import LoopbackReply, LoopbackRequest, address_of, serving
from app.sandbox.runtimes.dependencies import is_exact
from app.sandbox.runtimes.installers import npm_tree

_ADDRESS = "{registry}"


def shelve(project: Path, shelf: Path, npm: Callable[..., str]) -> None:
    """Put the archive of each package that is installed in `project` on `shelf`."""
    places = [place for place, package in npm_tree(project).items() if not package.get("inBundle")]
    manifests = [json.loads((project / place / "package.json").read_bytes()) for place in places]
    by_id = {
        f"{each['name']}@{each['version']}": each
        for each in manifests
        if is_exact("npm", each["name"], each["version"])
    }
    packed = json.loads(npm("pack", "--json", "--prefer-offline", "--pack-destination", shelf, *by_id))
    write_package_index(shelf, [(by_id[each["id"]], each["filename"], each["integrity"]) for each in packed])


def write_package_index(shelf: Path, archives: Iterable[tuple[dict[str, Any], str, str]]) -> None:
    """Describe the archives on `shelf`, each given as its package.json, its file's name and its integrity."""
    packages: dict[str, dict[str, Any]] = {}
    for manifest, file, integrity in archives:
        dist = {"tarball": f"{_ADDRESS}/{file}", "integrity": integrity}
        packages.setdefault(manifest["name"], {})[manifest["version"]] = {**manifest, "dist": dist}
    for name, versions in packages.items():
        (shelf / quote(name, safe="")).write_text(_document(name, versions), encoding="utf-8")


def versions_on(shelf: Path) -> dict[str, list[str]]:
    documents = (json.loads(file.read_bytes()) for file in shelf.iterdir() if file.suffix != ".tgz")
    return {document["name"]: list(document["versions"]) for document in documents}


def _document(name: str, versions: dict[str, Any]) -> str:
    latest = max(versions, key=lambda version: [int(part) for part in re.findall(r"\d+", version)])
    return json.dumps({"name": name, "dist-tags": {"latest": latest}, "versions": versions})


async def serve(listener: socket.socket, shelf: Path, more_shelves: Sequence[Path] = ()) -> None:
    """Answer npm until cancelled. A request only ever picks from a shelf's listing, and never names a path."""

    def answer(request: LoopbackRequest) -> LoopbackReply:
        # A lock file from elsewhere asks for @scope/name/-/name-1.0.0.tgz.
        name = re.sub(r"^(?:@([^/]+)/)?[^/]+/-/", lambda at: f"{at[1]}-" if at[1] else "", unquote(request.target[1:]))
        files = [file for each in (shelf, *more_shelves) for file in each.glob("*") if unquote(file.name) == name]
        if not files:
            return LoopbackReply(404, b'{"error": "not offered in Viva"}')
        if name.endswith(".tgz"):
            return LoopbackReply(200, files[0], "application/octet-stream")
        versions = {key: one for file in files for key, one in json.loads(file.read_bytes())["versions"].items()}
        return LoopbackReply(200, _document(name, versions).replace(_ADDRESS, address_of(listener)).encode())

    async with serving(listener, lambda request: anyio.to_thread.run_sync(answer, request)):
        await anyio.sleep_forever()
