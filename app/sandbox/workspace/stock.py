"""Fetches what a workspace's pip or npm asks for beyond the kit, by the rules for declared packages."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from html import escape
from pathlib import Path
from urllib.parse import quote, unquote

import anyio
from packaging.utils import canonicalize_name
from pydantic import BaseModel, ValidationError

from app.messages import say
from app.sandbox.confinement.loopback import LoopbackReply, LoopbackRequest
from app.sandbox.errors import SandboxError
from app.sandbox.runtimes import declared
from app.sandbox.runtimes.cache import cached_within_limit, mark_used
from app.sandbox.runtimes.dependencies import Dependencies, Installer, is_exact, is_from_index
from app.sandbox.runtimes.installers import Installation
from app.sandbox.runtimes.prepare import PACKAGES, Runtime
from app.sandbox.workspace import npm_registry
from app.sandbox.workspace.hints import on_screen
from app.sandbox.workspace.snapshot import Manifest

MAX_SHELVES = 50


@dataclass(frozen=True)
class PackageSource:
    """Where a workspace gets packages beyond the kit, and whether its user may."""

    cache_dir: Path
    # Reads an install command's arguments, and the files that it takes packages from.
    read: Callable[[Installer, Sequence[str], Mapping[str, bytes]], Dependencies]
    may_install: bool


class _InstallCommand(BaseModel):
    """What inside/fetch.py sends."""

    installer: Installer
    packages: list[str]
    files: dict[str, str]


class Stock:
    """The shelves of wheels and npm archives that were fetched for one workspace."""

    def __init__(self, kit: Runtime, source: PackageSource | None, *, confined: bool) -> None:
        self.npm_shelves: list[Path] = []
        self._wheel_shelves: list[Path] = []
        self._kit = kit
        self._source = source
        self._confined = confined
        self._fetching = anyio.Lock()

    async def respond(self, request: LoopbackRequest) -> LoopbackReply:
        """Take an order, or give pip the list of fetched wheels or one of them. No request names a path."""
        if request.target == "/fetch":
            return LoopbackReply(200, (await self._take_order(request.body)).encode(), "text/plain; charset=utf-8")
        wheels = {wheel.name: wheel for shelf in self._wheel_shelves for wheel in shelf.glob("*.whl")}
        if wheel := wheels.get(unquote(request.target.removeprefix("/"))):
            return LoopbackReply(200, wheel, "application/octet-stream")
        links = "".join(f'<a href="/{quote(name)}">{escape(name)}</a>' for name in wheels)
        return LoopbackReply(200 if request.target == "/" else 404, f"<!DOCTYPE html>{links}".encode(), "text/html")

    async def fetch_saved(self, manifest: Manifest) -> None:
        """Fetch the versions that a saved workspace had."""
        saved = [_exactly("pip", packages) for packages in manifest.pip.values()]
        for asked in saved + [_exactly("npm", packages) for packages in manifest.npm.values()]:
            with suppress(SandboxError):  # restoring then does what it can, and the page says if that fails
                await self._fetch(asked)

    async def _take_order(self, body: bytes) -> str:
        """Fetch what a command needs, and return what to tell its user."""
        try:
            if source := self._source:
                command = _InstallCommand.model_validate_json(body)
                files = {name: text.encode() for name, text in command.files.items()}
                asked = await anyio.to_thread.run_sync(source.read, command.installer, command.packages, files)
                await self._fetch(asked)
                if asked.refused:
                    raise declared.not_from_index(asked.refused)
        except ValidationError:
            pass
        except SandboxError as error:
            return on_screen(error.message)
        return ""

    async def _fetch(self, asked: Dependencies) -> None:
        offered = self._kit_versions(asked.installer)
        lacking = [
            name
            for name in asked.wanted
            if not any(declared.is_met(asked, name, {name: version}) for version in offered.get(name, ()))
        ]
        if not (lacking and self._source):
            return
        absent = [name for name in lacking if name not in offered]
        if not (self._source.may_install and self._confined):
            if absent:
                raise declared.not_allowed(absent) if self._confined else declared.needs_sandbox(absent)
            return
        async with self._fetching:
            folder = await anyio.to_thread.run_sync(
                _prepare_shelf, asked, lacking, self._kit, self._source.cache_dir, abandon_on_cancel=True
            )
        shelves = self._wheel_shelves if asked.installer == "pip" else self.npm_shelves
        shelves[:] = [*(shelf for shelf in shelves if shelf != folder / "shelf"), folder / "shelf"][-MAX_SHELVES:]
        for shelf in shelves:
            mark_used(shelf.parent)

    def _kit_versions(self, installer: Installer) -> dict[str, list[str]]:
        if installer == "npm":
            return npm_registry.versions_on(self._kit.folder / "npm")
        versions: dict[str, list[str]] = {}
        for wheel in (self._kit.folder / "wheels").glob("*.whl"):
            name, version, _ = wheel.name.split("-", 2)
            versions.setdefault(canonicalize_name(name), []).append(version)
        return versions


def _exactly(installer: Installer, packages: Mapping[str, str]) -> Dependencies:
    if installer == "pip":
        # The interpreter brings its own pip and setuptools.
        packages = {canonicalize_name(name): packages[name] for name in packages.keys() - {"pip", "setuptools"}}
    operator = "==" if installer == "pip" else ""
    pins = {name: operator + packages[name] for name in sorted(packages) if is_exact(installer, name, packages[name])}
    plain = {name: pin for name, pin in pins.items() if is_from_index(installer, name, pin)}
    return Dependencies(installer=installer, wanted=plain)


def _prepare_shelf(asked: Dependencies, lacking: list[str], kit: Runtime, cache_dir: Path) -> Path:
    def build(folder: Path) -> None:
        declared.refuse_if_many(asked)
        installation = Installation(folder, cache_dir, lambda _: None)
        (shelf := folder / "shelf").mkdir()
        try:
            if asked.installer == "pip":
                installation.download_wheels(asked.wanted, PACKAGES["python"], kit.folder / "lib/pip", shelf)
            else:
                installation.install_npm(asked.wanted, asked.locked)
                # `npm pack` takes even the index's own archives for remote ones. It is given only names and versions.
                npm_registry.shelve(folder, shelf, partial(installation.npm, "--allow-remote=all"))
        except SandboxError as error:
            raise declared.explained(error, lacking) if error.code == "runtime-failed" else error from None
        except (LookupError, TypeError, ValueError) as error:  # a package's own package.json may hold anything
            raise SandboxError("runtime-failed", say("The packages could not be installed."), str(error)) from error
        installation.clear(keeping=shelf)

    return cached_within_limit(
        cache_dir, ("shelf", asked.installer, asked.wanted, asked.locked, kit.folder.name), build, proof="shelf"
    )
