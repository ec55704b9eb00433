"""Keeps a few warm sandboxes, lends each one once, and replaces it in the background."""

import asyncio
import logging
import selectors
import threading
from collections import Counter
from collections.abc import AsyncIterator, Mapping
from contextlib import aclosing, asynccontextmanager
from itertools import cycle, islice
from pathlib import Path

from app.sandbox.confinement.box import Sandbox, open_sandbox
from app.sandbox.confinement.limits import Limits
from app.sandbox.errors import SandboxError
from app.sandbox.runtimes.prepare import Runtime, prepared_runtime
from app.sandbox.warm.box import WarmSandbox

logger = logging.getLogger(__name__)

MAX_IMPORT_SECONDS = 60


class WarmPool:
    """At most `size` waiting sandboxes, each with `helpers`. It starts nothing until `fill` or `open` is called.

    It begins with Python and Node in turn. A runtime that is asked for in vain takes the place used longest ago.
    """

    def __init__(self, size: int, cache_dir: Path, helpers: Mapping[str, bytes]) -> None:
        self._cache_dir = cache_dir
        self._helpers = helpers
        # The runtime of each place, from the one that was used longest ago.
        self._places = list(islice(cycle(("python", "node")), size))
        self._waiting: list[WarmSandbox] = []
        self._lock = threading.Lock()
        self._filler: threading.Thread | None = None
        self._is_asked_to_fill = False

    def fill(self) -> None:
        """Have the empty places filled in the background. A runtime that was never downloaded is left out."""
        with self._lock:
            self._is_asked_to_fill = True
            if (self._places or self._waiting) and not self._filler:
                self._filler = threading.Thread(target=self._keep_filling, name="warm-pool", daemon=True)
                self._filler.start()

    def wait_until_filled(self) -> None:
        if filler := self._filler:
            filler.join()

    @asynccontextmanager
    async def open(self, runtime: Runtime, seconds: float | None) -> AsyncIterator[Sandbox]:
        """Like `open_sandbox`, but with a warm sandbox if one waits. Nothing that was lent ever comes back."""
        try:
            if self._is_standard(runtime) and (box := await self._take(runtime)):
                async with aclosing(box):
                    await box.begin(seconds)
                    yield box
            else:
                async with open_sandbox(runtime, limits=Limits(seconds=seconds), helpers=self._helpers) as cold:
                    yield cold
        finally:
            self.fill()  # only now, so that the import does not compete with the program

    def close(self) -> None:
        """End the waiting sandboxes, without waiting for an import to finish."""
        with self._lock:
            self._places = []
            for box in self._waiting:
                box.end()
        self.fill()
        self.wait_until_filled()

    def _is_standard(self, runtime: Runtime) -> bool:
        standard = prepared_runtime(runtime.name, self._cache_dir)
        return standard is not None and standard.folder == runtime.folder

    async def _take(self, runtime: Runtime) -> WarmSandbox | None:
        """Take the sandbox that has waited longest. One that is still importing is ahead of a new one too."""
        with self._lock:
            if not self._places:
                return None
            box = next((box for box in self._waiting if box.runtime_name == runtime.name and box.is_usable), None)
            if box:
                self._waiting.remove(box)
                self._places.remove(runtime.name if runtime.name in self._places else self._places[0])
            else:
                self._places.remove(next((name for name in self._places if name != runtime.name), runtime.name))
            self._places.append(runtime.name)
        return box

    def _keep_filling(self) -> None:
        while True:
            with self._lock:
                if not self._is_asked_to_fill:
                    self._filler = None
                    return
                self._is_asked_to_fill = False
            try:
                asyncio.run(self._fill_places())
            except SandboxError:
                pass  # the page or the check that needs a sandbox says why none can start
            except Exception:
                logger.exception("A sandbox could not be warmed, so a check will start cold")

    async def _fill_places(self) -> None:
        """Fill one place at a time. Each is tried once, so an interpreter that keeps dying is not started for ever."""
        for tries_left in range(len(self._places), -1, -1):
            with self._lock:
                unwanted = self._remove_unwanted()
                empty = Counter(self._places) - Counter(box.runtime_name for box in self._waiting)
            await asyncio.gather(*(box.aclose() for box in unwanted))
            runtime = next(filter(None, (prepared_runtime(name, self._cache_dir) for name in empty)), None)
            if not (runtime and tries_left):
                return
            await self._add(runtime)

    def _remove_unwanted(self) -> list[WarmSandbox]:
        room, unwanted = Counter(self._places), []
        for box in list(self._waiting):
            if box.is_usable and room[box.runtime_name]:
                room[box.runtime_name] -= 1
            else:
                self._waiting.remove(box)
                unwanted.append(box)
        return unwanted

    async def _add(self, runtime: Runtime) -> None:
        box, is_kept = WarmSandbox(runtime, self._helpers), False
        try:
            with await box.start_interpreter() as imported, selectors.DefaultSelector() as selector:
                with self._lock:
                    if is_kept := runtime.name in self._places:
                        self._waiting.append(box)
                selector.register(imported, selectors.EVENT_READ)
                selector.select(MAX_IMPORT_SECONDS if is_kept else 0)
        finally:
            if not is_kept:
                await box.aclose()
