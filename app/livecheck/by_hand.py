"""Provides a task's stand-in API, files and variables to a terminal, so that its program can be run by hand."""

import socket
import tempfile
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path

from anyio.from_thread import start_blocking_portal

from app.language import Text
from app.livecheck.fresh_values import FreshValues
from app.livecheck.server.scene import Ground, TaskScene, render
from app.livecheck.tasks import Task
from app.messages import say
from app.sandbox import Sandbox

_FOLDER_IN_HOME = "task-data"


@dataclass(frozen=True)
class Provided:
    """The variables to add to a shell's environment, and what to tell its user. Most tasks need neither."""

    env: dict[str, str]
    notes: list[Text]


def has_own_data(task: Task, paths: Iterable[str]) -> bool:
    """Return whether a project with these files has its own data, which the task's variables would hide."""
    return any(path.startswith(f"{task.own_data}/") for path in paths) if task.own_data else False


@contextmanager
def provided_here(task: Task) -> Iterator[Provided]:
    """Provide what the task needs on this computer: files in a temporary folder, and the API on a thread."""
    with (
        tempfile.TemporaryDirectory(prefix="viva-task-") as folder,
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(_provide(task, _ThisComputer(folder))) as provided,
    ):
        yield provided


@asynccontextmanager
async def provided_in(box: Sandbox, task: Task) -> AsyncIterator[Provided]:
    """Provide what the task needs in a sandbox. Its files go in the home folder, so they are not the project's."""
    async with _provide(task, _SandboxHome(box)) as provided:
        yield provided


@asynccontextmanager
async def _provide(task: Task, ground: Ground) -> AsyncIterator[Provided]:
    scene = TaskScene(task, ground, FreshValues())
    async with scene.set_up():
        yield Provided(scene.env, list(_notes(task, scene)))


def _notes(task: Task, scene: TaskScene) -> Iterator[Text]:
    if scene.env:
        yield say("These variables are set here for the task: %(names)s", names=", ".join(scene.env))
        yield say("A client passes them to the server only if you tell it to: with env in the SDK, or -e in Inspector.")
    if roots := render(task.roots, scene.values):
        yield say("Folders that your client can give as roots: %(folders)s", folders=", ".join(roots))
    for route in task.api.routes if task.api else ():
        if route.match and route.status >= 400:
            text = render(route.match, scene.values)
            yield say("To get a %(status)s from the API, ask it about %(text)s.", status=route.status, text=text)


@dataclass(frozen=True)
class _ThisComputer:
    work: str

    async def listen(self) -> socket.socket:
        return socket.create_server(("127.0.0.1", 0))

    async def put(self, files: Mapping[str, bytes], *, links: Mapping[str, str]) -> None:
        for name in (*files, *links):
            path = Path(self.work, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            if name in links:
                path.symlink_to(links[name])
            else:
                path.write_bytes(files[name])


class _SandboxHome:
    def __init__(self, box: Sandbox) -> None:
        self.work = f"{box.home}/{_FOLDER_IN_HOME}"
        self._box = box

    async def listen(self) -> socket.socket:
        return await self._box.listen()

    async def put(self, files: Mapping[str, bytes], *, links: Mapping[str, str]) -> None:
        await self._box.put(files, links=links, under=self.work)
