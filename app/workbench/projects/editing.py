"""Saving the editor's text without losing what a terminal did to the same file."""

import zlib
from itertools import count
from pathlib import PurePosixPath

from anyio.to_thread import run_sync

from app.messages import Refusal, say
from app.sandbox import SandboxError
from app.sandbox.workspace.session import Workspace
from app.workbench.projects.text import MAX_EDITABLE_KB, as_content, as_text, merge

# A terminal may write to the file between the look at it and the save.
_MAX_RETRIES = 5


def revision_of(content: bytes) -> int:
    return zlib.crc32(content)


async def save_text(workspace: Workspace, path: str, base: str, text: str) -> str | None:
    """Apply what the editor did between `base` and `text`.

    Where a terminal has changed the same lines, the editor wins and the terminal's version is set aside.
    Returns the name of that copy.
    """
    if as_text(text.encode()) is None:
        raise Refusal(
            say("The editor cannot save this. It takes plain text of up to %(size)s KB.", size=MAX_EDITABLE_KB)
        )
    for _ in range(_MAX_RETRIES):
        try:
            return await _merge_and_write(workspace, path, base, text)
        except SandboxError as error:
            if error.code != "changed":
                raise
    return await _merge_and_write(workspace, path, base, text)


async def _merge_and_write(workspace: Workspace, path: str, base: str, text: str) -> str | None:
    folder = await workspace.sync()
    content = folder.files.get(path)
    theirs = None if path in folder.unsaved else as_text(content)
    merged, copy = None, None
    if theirs in (base, text):
        merged = text
    elif theirs is not None:
        merged = await run_sync(merge, base, text, theirs)
    if merged is None and (content is not None or path in folder.unsaved):
        copies = (f"{path}.terminal-{number}" for number in count(1))
        copy = next(name for name in copies if name not in folder.files and name not in folder.unsaved)
        await workspace.rename(path, copy)
    new = as_content(text if merged is None else merged, content)
    await workspace.write(path, new, replacing=None if merged is None else content)
    return copy


async def create_file(workspace: Workspace, path: str) -> None:
    folder = await workspace.sync()
    if path in folder.files or path in folder.unsaved:
        raise Refusal(say("There is already a file with that name."))
    if not {str(parent) for parent in PurePosixPath(path).parents}.isdisjoint(folder.omitted):
        raise Refusal(say("What is in that folder is not saved, so the editor cannot open it."))
    await workspace.write(path, b"")
