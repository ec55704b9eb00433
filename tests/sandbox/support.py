import uuid
from contextlib import suppress

import anyio
import psutil

from app.sandbox import Completed, Sandbox
from app.settings import Settings

CACHE = Settings().cache_dir
PATIENCE = 120  # seconds; only a failing test waits this long


async def python(box: Sandbox, code: str, *arguments: str) -> Completed:
    return await box.run([box.python, "-IS", "-c", code, *arguments])


async def until(condition) -> None:
    with anyio.fail_after(PATIENCE):
        while not condition():
            await anyio.sleep(0.01)


def new_tag() -> str:
    """A word to put in a command line, by which the test finds its own processes."""
    return f"tag-{uuid.uuid4().hex}"


def tagged(tag: str) -> list[psutil.Process]:
    return [process for process in psutil.process_iter(["cmdline"]) if tag in (process.info["cmdline"] or [])]


def waiting_interpreters(pid: int | None = None) -> list[psutil.Process]:
    """The interpreters of the warm sandboxes that a process has, by default this one."""
    found = []
    for process in psutil.Process(pid).children(recursive=True):
        with suppress(psutil.Error):
            found += [process] if "/warm/standby." in " ".join(process.cmdline()) else []
    return found
