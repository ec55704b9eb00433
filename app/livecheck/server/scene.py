"""What a task sets up around a server: drawn values, files, variables and a stand-in web API."""

import json
import socket
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache, partial
from typing import Any, Protocol
from urllib.parse import parse_qsl, unquote

from app.livecheck.fresh_values import FreshValues
from app.livecheck.state import Case
from app.livecheck.tasks import Api, Draw, Task
from app.sandbox import LoopbackReply, LoopbackRequest, Sandbox, serving


@cache
def _compile(template: str) -> Callable[..., Any]:
    # Imported here so that the server is already starting meanwhile.
    from jinja2 import StrictUndefined
    from jinja2.sandbox import SandboxedEnvironment

    jinja = SandboxedEnvironment(undefined=StrictUndefined, keep_trailing_newline=True)
    if template.startswith("{{") and template.endswith("}}") and template.count("{{") == 1:
        return jinja.compile_expression(template[2:-2], undefined_to_none=False)
    return jinja.from_string(template).render


def render(template: Any, values: dict[str, Any]) -> Any:
    """Fill in every string of a JSON value. A string that is one expression keeps that expression's type."""
    if isinstance(template, dict):
        return {render(key, values): render(value, values) for key, value in template.items()}
    if isinstance(template, list):
        return [render(item, values) for item in template]
    return _compile(template)(**values) if isinstance(template, str) and "{{" in template else template


class Ground(Protocol):
    """Where a scene is set up: a folder for its files, and a loopback for its API. A sandbox is one."""

    @property
    def work(self) -> str: ...

    async def listen(self) -> socket.socket: ...

    async def put(self, files: Mapping[str, bytes], *, links: Mapping[str, str]) -> None: ...


class TaskScene:
    """The environment that a task sets up, for a check or for running its program by hand."""

    def __init__(self, task: Task, ground: Ground, fresh: FreshValues) -> None:
        self.values: dict[str, Any] = {"data": ground.work}
        self.env: dict[str, str] = {}
        self.api_port: int | None = None
        self._task = task
        self._ground = ground
        self._fresh = fresh
        self._api_key: str | None = None
        self._files: dict[str, str] = {}

    def draw(self, wanted: dict[str, Draw]) -> dict[str, Any]:
        """Return the scene's values together with newly drawn ones, which differ from each other."""
        drawn: dict[str, Any] = {}
        for name, kind in wanted.items():
            while (value := self._fresh.draw(kind)) in drawn.values() and len(drawn) < 50:
                pass
            drawn[name] = value
        return self.values | drawn

    @asynccontextmanager
    async def set_up(self) -> AsyncIterator[None]:
        task = self._task
        self.values = self.draw(task.values)
        async with AsyncExitStack() as stack:
            if task.api:
                listener = await self._ground.listen()
                self.api_port = listener.getsockname()[1]
                api = serving(listener, partial(self._respond, task.api))
                self.values["api_url"] = await stack.enter_async_context(api)
                self._api_key = render(task.api.key, self.values)
            self.env = {name: str(value) for name, value in render(task.env, self.values).items()}
            self._files = {name: str(text) for name, text in render(task.files, self.values).items()}
            if task.files or task.links:
                files = {name: text.encode() for name, text in self._files.items()}
                await self._ground.put(files, links=render(task.links, self.values))
            yield

    def _answered(self, request: str, status: int) -> None:
        """Called with each request that the API answers."""

    async def _respond(self, api: Api, request: LoopbackRequest) -> LoopbackReply:
        status, body = 404, {"error": "not found"}
        if self._api_key and not any(self._api_key in value for value in request.headers.values()):
            status, body = 401, {"error": "the API key is missing from the headers"}
        else:
            values = self.values | {"query": dict(parse_qsl(request.target.partition("?")[2]))}
            asked = (unquote(request.target) + request.body.decode("utf-8", "replace")).lower()
            if route := next((r for r in api.routes if str(render(r.match, values)).lower() in asked), None):
                status, body = route.status, render(route.body, values)
        self._answered(f"{request.method} {request.target}", status)
        return LoopbackReply(status, json.dumps(body).encode())


class Scene(TaskScene):
    """The environment around one checked server. It records what the server did there."""

    def __init__(self, case: Case, box: Sandbox) -> None:
        super().__init__(case.task, box, case.fresh)
        # The status of each answer that the API gave.
        self.api_answers: list[int] = []
        self._case = case
        self._box = box

    @asynccontextmanager
    async def set_up(self) -> AsyncIterator[None]:
        async with super().set_up():
            self._case.secret = self._api_key
            yield

    async def was_changed(self, marker: str) -> bool:
        """Whether a file of the task that holds `marker` is no longer as it was laid out."""
        files = {name: text for name, text in self._files.items() if marker in text}
        done = await self._box.run(["cat", *(f"{self._box.work}/{name}" for name in files)])
        return self._box.limit is None and done.stdout != "".join(files.values()).encode()

    def _answered(self, request: str, status: int) -> None:
        self.api_answers.append(status)
        self._case.timeline.add("http", "server", f"API: {request} → {status}")
