import re
from contextlib import asynccontextmanager

import anyio

from app.sandbox.workspace.kit import prepare_kit
from app.sandbox.workspace.session import open_workspace
from app.sandbox.workspace.shell_marks import CommandFinished
from tests.sandbox.support import CACHE, PATIENCE


def workspace(files=None, manifest="", **options):
    return open_workspace(prepare_kit(CACHE), files or {}, manifest, **options)


async def read_until(terminal, pattern):
    """The output up to and including `pattern`."""
    output = ""
    with anyio.fail_after(PATIENCE):
        async for item in terminal:
            if isinstance(item, str) and re.search(pattern, output := output + item):
                return output
    raise AssertionError(f"the shell ended without {pattern!r}: {output}")


async def finish(terminal):
    """The next command to finish, and the output until then."""
    output = ""
    with anyio.fail_after(2 * PATIENCE):
        async for item in terminal:
            if isinstance(item, CommandFinished):
                return item, output
            if isinstance(item, str):
                output += item
    raise AssertionError(f"the shell ended: {output}")


async def enter(terminal, line, status=0):
    await terminal.send(line + "\r")
    finished, output = await finish(terminal)
    assert finished == CommandFinished(line, status), output
    return output


@asynccontextmanager
async def at_a_prompt(**options):
    async with workspace(**options) as space:
        terminal = await space.open_terminal()
        await read_until(terminal, r"you@viva.*work.*\$ ")
        yield space, terminal
