"""Real workspaces in which to type an exercise's solutions."""

from contextlib import ExitStack

import anyio

from app.sandbox.workspace.kit import manifest_with
from app.sandbox.workspace.session import open_workspace
from app.sandbox.workspace.shell_marks import CommandFinished
from app.workbench.exercises.changes import changed
from tests.workbench.serving import PATIENCE

CLEAR = "find . -mindepth 1 -maxdepth 1 ! -name .venv ! -name node_modules -exec rm -rf {} +"
# Not all of site-packages: the first import adds __pycache__, which is no reason to install everything again.
LIST_PACKAGES = "ls -d .venv .venv/lib/*/site-packages/*.dist-info node_modules{,/*,/@*/*}"


class Desks:
    """Exercises that start with the same packages take turns at one workspace, so that those are installed once."""

    def __init__(self, portal, kit):
        self._portal = portal
        self._kit = kit
        self._desks = {}

    def laid_out_for(self, exercise):
        manifest = manifest_with(exercise.start.installed).model_dump_json()
        if (desk := self._desks.get(manifest)) and desk.packages() != desk.first_packages:
            self._desks.pop(manifest).close()
        if manifest not in self._desks:
            self._desks[manifest] = Desk(self._portal, self._kit, manifest)
        self._desks[manifest].start(exercise.start)
        return self._desks[manifest]

    def close(self):
        for desk in self._desks.values():
            desk.close()


class Desk(ExitStack):
    def __init__(self, portal, kit, manifest):
        super().__init__()
        self._call = portal.call
        self._workspace = self.enter_context(portal.wrap_async_context_manager(open_workspace(kit, {}, manifest)))
        self._terminal = None
        self._call(self._workspace.run, "true")  # It waits for the packages.
        self.first_packages = self.packages()

    def project(self):
        return self._call(self._workspace.sync)

    def packages(self):
        return self._call(self._workspace.run, LIST_PACKAGES).stdout

    def start(self, start):
        if self._terminal:
            self._call(self._terminal.aclose)
        self._call(self._workspace.run, CLEAR)
        self.change(start)
        self._terminal = self._call(self._workspace.open_terminal)

    def change(self, changes):
        files = self.project().files
        for path, content in changed(files, changes).items() - files.items():
            self._call(self._workspace.write, path, content)

    def type(self, commands):
        """Into the shell that earlier steps used. Returns the last command's status, and all that was shown."""
        return self._call(self._type, commands)

    def send(self, lines):
        """Without waiting for anything to end."""
        self._call(self._terminal.send, lines + "\n")

    async def _type(self, commands):
        shown = ""
        with anyio.move_on_after(PATIENCE):
            await self._terminal.send(f"{{ {commands}\n}}\n")
            async for item in self._terminal:
                if isinstance(item, CommandFinished):
                    return item.status, shown
                shown += item if isinstance(item, str) else ""
        return None, shown
