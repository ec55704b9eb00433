"""Serves one page's socket. There is no queue: the page is sent whatever changed since its last update."""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import anyio
from anyio.streams.memory import MemoryObjectReceiveStream, MemoryObjectSendStream
from fastapi import WebSocket, WebSocketDisconnect, status
from pydantic import ValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.websockets import WebSocketState

from app.jobs.service import LeaseLost
from app.language import Text
from app.messages import Refusal, say
from app.pages.dependencies import language_of
from app.sandbox import SandboxError
from app.sandbox.workspace.shell_marks import CommandFinished
from app.sandbox.workspace.snapshot import ProjectSnapshot
from app.workbench.evidence.moments import Opened, Typed
from app.workbench.projects import editing, protocol
from app.workbench.projects.bench import Bench, BenchStatus, not_open
from app.workbench.projects.tab import Tab
from app.workbench.projects.text import as_text

logger = logging.getLogger(__name__)

_MAX_UNSHOWN = 4
_MAX_REQUESTS = 16


@dataclass
class _Cursor:
    """How much of a terminal's output has been sent to the page."""

    command: CommandFinished | None
    position: int = 0
    unshown: int = 0


class PageConnection:
    def __init__(self, socket: WebSocket, bench: Bench, news: asyncio.Event) -> None:
        self._socket = socket
        self._bench = bench
        self._news = news
        self._lang = language_of(socket)
        self._status: BenchStatus | None = None
        self._folder: ProjectSnapshot | None = None
        self._cursors: dict[Tab, _Cursor] = {}

    async def serve(self) -> None:
        """Serve the page until its socket or the bench closes."""

        async def to_the_end(work: Awaitable[None]) -> None:
            with suppress(WebSocketDisconnect):
                await work
            tasks.cancel_scope.cancel()

        asked, to_answer = anyio.create_memory_object_stream[protocol.Request](_MAX_REQUESTS)
        with asked, to_answer:
            async with anyio.create_task_group() as tasks:
                for work in (self._keep_showing(), self._listen(asked), self._answer(to_answer)):
                    tasks.start_soon(to_the_end, work)

    async def _send(self, kind: str, **fields: Any) -> None:
        if self._socket.application_state is not WebSocketState.CONNECTED:
            raise WebSocketDisconnect
        await self._socket.send_json({"type": kind, **fields})

    def _localised(self, text: Text | None) -> str | None:
        return text.get(self._lang) if text else None

    async def _keep_showing(self) -> None:
        while True:
            self._news.clear()
            if self._bench.status.state == "ready":
                with suppress(Refusal):
                    await self._show_folder(self._bench.workspace.project)
                await self._show_tabs(list(self._bench.tabs.values()))
            if (now := self._bench.status) != self._status and not (now.state == "ready" and self._folder is None):
                self._status = now
                await self._send("status", state=now.state, text=self._localised(now.text))
            if self._bench.closing and self._status == self._bench.status:
                return
            await self._news.wait()

    async def _show_folder(self, folder: ProjectSnapshot) -> None:
        if folder is not self._folder and folder != self._folder:
            await self._send(
                "folder",
                files={path: editing.revision_of(content) for path, content in folder.files.items()},
                folders=folder.folders,
                omitted=folder.omitted,
                unsaved={path: why.get(self._lang) for path, why in folder.unsaved.items()},
                packages=folder.packages,
            )
        self._folder = folder

    async def _show_tabs(self, tabs: list[Tab]) -> None:
        for tab in self._cursors.keys() - set(tabs):
            del self._cursors[tab]
            await self._send("tab-closed", tab=tab.number)
        for tab in tabs:
            if tab not in self._cursors:
                self._cursors[tab] = _Cursor(tab.last_command, tab.written)
                await self._send("tab", tab=tab.number, scrollback=tab.output_after(0))
            cursor = self._cursors[tab]
            if cursor.position < tab.written and cursor.unshown < _MAX_UNSHOWN:
                text, cursor.position = tab.output_after(cursor.position), tab.written
                cursor.unshown += 1
                await self._send("output", tab=tab.number, text=text)
            if (command := tab.last_command) and command is not cursor.command:
                cursor.command = command
                await self._send("command", line=command.line, status=command.status)

    async def _listen(self, asked: MemoryObjectSendStream[protocol.Request]) -> None:
        while True:
            try:
                message = protocol.INCOMING.validate_json(await self._socket.receive_text())
            except (ValidationError, KeyError):  # the latter for a binary frame
                await self._socket.close(status.WS_1003_UNSUPPORTED_DATA)
                return
            try:
                if isinstance(message, protocol.Request):
                    await asked.send(message)
                else:
                    self._follow(message)
            except Refusal as refusal:
                await self._send("problem", text=self._localised(refusal.text))

    def _follow(
        self, message: protocol.KeyPress | protocol.Resize | protocol.OutputShown | protocol.FileViewed
    ) -> None:
        if isinstance(message, protocol.FileViewed):
            if self._folder and message.path in self._folder.files:
                self._bench.saver.recorder.note(Opened(path=message.path))
        elif tab := self._bench.tabs.get(message.tab):
            match message:
                case protocol.KeyPress():
                    self._bench.touch()
                    tab.press(message.keys, pasted=message.pasted)
                case protocol.Resize():
                    tab.resize(message.rows, message.columns)
                case protocol.OutputShown() if cursor := self._cursors.get(tab):
                    cursor.unshown = max(cursor.unshown - 1, 0)
                    self._news.set()

    async def _answer(self, requests: MemoryObjectReceiveStream[protocol.Request]) -> None:
        async for request in requests:
            try:
                # A page that leaves just after typing still has that saved.
                with anyio.CancelScope(shield=True):
                    async with self._bench.editing:
                        reply = await self._do(request)
            except SandboxError as error:
                reply = {"problem": self._localised(error.message)}
            except Refusal as refusal:
                reply = {"problem": self._localised(refusal.text)}
            except LeaseLost:
                reply = {"problem": self._localised(not_open().text)}
            except SQLAlchemyError:
                logger.exception("An edit was not saved")
                reply = {"problem": self._localised(say("Viva could not save that just now, and will keep trying."))}
            await self._send("reply", id=request.id, **reply)

    async def _do(self, request: protocol.Request) -> dict[str, Any]:
        workspace = self._bench.workspace
        if isinstance(request, protocol.Read):
            return self._file(request.path)
        self._bench.touch()
        match request:
            case protocol.Save():
                return await self._save(request)
            case protocol.OpenTab():
                return {"tab": await self._bench.open_tab()}
            case protocol.CloseTab() if tab := self._bench.tabs.get(request.tab):
                await tab.hang_up()
            case protocol.ChangeTree(type="create-file"):
                await editing.create_file(workspace, request.path)
            case protocol.ChangeTree(type="create-folder"):
                await workspace.make_folder(request.path)
            case protocol.ChangeTree(type="delete"):
                await workspace.delete(request.path)
            case protocol.Rename():
                await workspace.rename(request.path, request.to)
        await self._bench.save()
        await self._show_folder(workspace.project)
        return {}

    async def _save(self, save: protocol.Save) -> dict[str, Any]:
        copy = await editing.save_text(self._bench.workspace, save.path, save.base, save.text)
        recorder = self._bench.saver.recorder
        if save.typed:
            recorder.note(Typed(characters=save.typed))
        for text in save.pasted:
            recorder.pasted("editor", text)
        await self._bench.save()
        clash = copy and say(
            "The terminal changed the same lines as you. The editor's version is saved, and the other is in %(copy)s.",
            copy=copy,
        )
        return self._file(save.path) | {"notice": self._localised(clash or None)}

    def _file(self, path: str) -> dict[str, Any]:
        """Return a file's text and revision. The text is None if the file is gone or the editor cannot show it."""
        folder = self._bench.workspace.project
        content = folder.files.get(path)
        text = None if path in folder.unsaved else as_text(content)
        return {"text": text, "revision": None if content is None else editing.revision_of(content)}
