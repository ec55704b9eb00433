"""The workbench's engine: one long-lived sandbox, with terminals, an editor's operations and offline installs."""

import asyncio
import errno
from collections.abc import AsyncIterator, Awaitable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import anyio

from app.language import Text
from app.messages import say
from app.sandbox import inside
from app.sandbox.confinement.box import Sandbox, open_sandbox
from app.sandbox.confinement.limits import MB, LimitName, Limits
from app.sandbox.confinement.loopback import address_of, serving
from app.sandbox.confinement.process import Completed
from app.sandbox.errors import SandboxError
from app.sandbox.runtimes.prepare import Runtime
from app.sandbox.workspace import npm_registry
from app.sandbox.workspace.hints import RestoredVenv
from app.sandbox.workspace.mirror import Mirror
from app.sandbox.workspace.snapshot import MAX_FILE_BYTES, UNSAVED, Manifest, ProjectSnapshot
from app.sandbox.workspace.stock import PackageSource, Stock
from app.sandbox.workspace.terminal import Terminal

LIMITS = Limits(seconds=None, memory=1024 * MB, processes=256, disk=768 * MB, files=100_000, output=None)
MAX_TERMINALS = 8

_HELPERS = ("bashrc", "marks.bash", "gitconfig", "watcher.py", "restore.py", "fetch.py")
_RESTORE_SECONDS = 300
_LAST_LOOK_SECONDS = 2

_EXISTS = ("exists", say("That name is already taken."))
_REFUSALS = {
    errno.EEXIST: _EXISTS,
    errno.EISDIR: _EXISTS,
    errno.ENOTDIR: _EXISTS,
    errno.ENOENT: ("not-found", say("There is no such file.")),
    errno.ESTALE: (
        "changed",
        say("It is not saved yet, because a program in the terminal keeps writing to this file."),
    ),
    errno.ENAMETOOLONG: ("bad-name", say("That name is too long.")),
}
_NOT_WRITTEN = say("The file could not be changed. Check its name and its folder's permissions.")


class Workspace:
    """An open workspace, made by `open_workspace`."""

    def __init__(self, box: Sandbox, mirror: Mirror, restored: asyncio.Event) -> None:
        self.helpers = box.helpers
        self.box = box
        self._mirror = mirror
        self._restored = restored
        self._opening = anyio.Lock()
        self._terminals: list[Terminal] = []
        venvs = Manifest.model_validate_json(mirror.project.manifest).pip
        self._restored_venv = next((RestoredVenv(*venv) for venv in venvs.items()), None)

    @property
    def project(self) -> ProjectSnapshot:
        return self._mirror.project

    @property
    def limit(self) -> LimitName | None:
        """The limit that ended the workspace, if one did."""
        return self.box.limit

    def changes(self) -> AsyncIterator[ProjectSnapshot]:
        """Yield the project whenever it has changed, until the workspace ends. A slow reader gets the latest."""
        return self._mirror.changes()

    async def sync(self) -> ProjectSnapshot:
        return await self._mirror.sync()

    async def write(self, path: str, content: bytes, *, replacing: bytes | None = None) -> None:
        """Write a file. Raises SandboxError with the code `changed` if it no longer holds `replacing`."""
        if len(content) > MAX_FILE_BYTES:
            raise SandboxError("too-large", UNSAVED["too-large"])
        await self._edit(self.box.put({path: content}, replacing=None if replacing is None else {path: replacing}))

    async def make_folder(self, path: str) -> None:
        await self._edit(self.box.make_folder(path))

    async def rename(self, old: str, new: str) -> None:
        await self._edit(self.box.rename(old, new))

    async def delete(self, path: str) -> None:
        await self._edit(self.box.delete(path))

    async def run(
        self, line: str, *, stdin: bytes = b"", seconds: float = 30, env: Mapping[str, str] | None = None
    ) -> Completed:
        """Run a command line in a fresh shell in the project's folder, once the packages are back."""
        await self._restored.wait()
        process = await self.box.spawn(["bash", "-c", line], env=env)
        return await process.communicate(stdin, seconds=seconds, keep=MB)

    async def open_terminal(
        self, rows: int = 24, columns: int = 80, notes: Sequence[Text] = (), *, restarted: bool = False
    ) -> Terminal:
        """Start a shell, which shows `notes` above its first prompt.

        In a project that has `restarted`, it also asks for the virtual environment to be activated again.
        """
        async with self._opening:
            self._terminals = [terminal for terminal in self._terminals if not terminal.closed]
            if len(self._terminals) >= MAX_TERMINALS:
                message = say(
                    "At most %(most)s terminals can be open. Close one that you are not using.", most=MAX_TERMINALS
                )
                raise SandboxError("too-many-terminals", message)
            shell = await self.box.spawn_on_terminal(["bash", "--rcfile", f"{self.box.helpers}/bashrc", "-i"])
            terminal = Terminal(shell, notes, self._restored_venv if restarted else None)
            terminal.resize(rows, columns)
            self._terminals.append(terminal)
            return terminal

    async def _edit(self, operation: Awaitable[None]) -> None:
        try:
            await operation
        except OSError as error:
            code, message = _REFUSALS.get(error.errno or 0, ("not-written", _NOT_WRITTEN))
            raise SandboxError(code, message, str(error)) from error
        await self.sync()


def _environment(box: Sandbox, registry_url: str, stock_url: str) -> dict[str, str]:
    return {
        **{name: box.env[name] for name in box.env.keys() - {"COLUMNS"}},
        "USER": "you",
        "SHELL": "/bin/bash",
        "TERM": "xterm-256color",
        "EDITOR": "nano",
        "BASH_SILENCE_DEPRECATION_WARNING": "1",  # macOS
        "VIVA_WORK": box.work,
        "VIVA_RESTORING": f"{box.tmp}/.viva-restoring",
        "VIVA_PACKAGES": stock_url,
        "VIVA_PYTHON": box.python,
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": f"{box.runtime}/wheels {stock_url}/",
        "PIP_REQUIRE_VIRTUALENV": "1",
        "PIP_DISABLE_PIP_VERSION_CHECK": "1",
        "npm_config_registry": registry_url,
        "npm_config_omit_lockfile_registry_resolved": "true",  # so that a downloaded project installs anywhere
        "npm_config_audit": "false",
        "npm_config_fund": "false",
        "npm_config_update_notifier": "false",
        "GIT_CONFIG_SYSTEM": f"{box.helpers}/gitconfig",
    }


async def _restore(box: Sandbox, manifest: Manifest, stock: Stock, mirror: Mirror, restored: asyncio.Event) -> None:
    try:
        await stock.fetch_saved(manifest)
        with suppress(SandboxError):
            process = await box.spawn([box.python, "-ISXutf8", f"{box.helpers}/restore.py"])
            done = await process.communicate(manifest.model_dump_json().encode(), seconds=_RESTORE_SECONDS, keep=0)
            await box.run(["rm", "-f", box.env["VIVA_RESTORING"]])
            await mirror.restored("failed" if done.status else "ready")
    finally:
        restored.set()


@asynccontextmanager
async def open_workspace(
    kit: Runtime,
    files: Mapping[str, bytes],
    manifest: str = "",
    *,
    confined: bool = True,
    limits: Limits = LIMITS,
    helpers: Mapping[str, bytes] | None = None,
    source: PackageSource | None = None,
) -> AsyncIterator[Workspace]:
    """Start from saved files and the manifest saved with them. Packages come back in the background.

    Without a `source`, only the kit's packages can be installed.
    """
    saved = Manifest.model_validate_json(manifest or "{}")
    restoring = bool(saved.pip or saved.npm)
    helpers = {**(helpers or {}), **{name: Path(inside.__file__).with_name(name).read_bytes() for name in _HELPERS}}
    stock = Stock(kit, source, confined=confined)
    async with (
        open_sandbox(kit, limits=limits, confined=confined, helpers=helpers) as box,
        serving(await box.listen(), stock.respond) as stock_url,
    ):
        with await box.listen() as listener:
            box.env = _environment(box, address_of(listener), stock_url)
            await _write_saved_files(box, files, saved)
            mirror = Mirror(
                box, ProjectSnapshot(dict(files), saved.model_dump_json(), "restoring" if restoring else "ready")
            )
            restored = asyncio.Event()
            work = [npm_registry.serve(listener, kit.folder / "npm", stock.npm_shelves), mirror.follow()]
            if restoring:
                await box.run(["touch", box.env["VIVA_RESTORING"]])
                work.append(_restore(box, saved, stock, mirror, restored))
            else:
                restored.set()
            # Not a task group, which would wrap the caller's own exceptions.
            tasks = [asyncio.create_task(each) for each in work]
            try:
                yield Workspace(box, mirror, restored)
            finally:
                try:
                    with anyio.move_on_after(_LAST_LOOK_SECONDS, shield=True), suppress(SandboxError):
                        await mirror.sync()
                finally:
                    for task in tasks:
                        task.cancel()
                    with anyio.CancelScope(shield=True):
                        await asyncio.wait(tasks)


async def _write_saved_files(box: Sandbox, files: Mapping[str, bytes], manifest: Manifest) -> None:
    # Saved names came out of a sandbox, and one that is both a file and a folder must not stop every later start.
    folders = {str(folder) for name in files for folder in Path(name).parents}
    await box.put({name: files[name] for name in files if name not in folders}, executable=manifest.executable)
    for folder in manifest.folders:
        if folder not in folders:
            with suppress(OSError):
                await box.make_folder(folder)
