"""Reads the current folder for the record, with the workbench's own watcher and rules of its own about secrets."""

import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import watchfiles
from pathspec import GitIgnoreSpec

from app.common.masking import mask_keys
from app.language import Text
from app.livecheck.project.files import is_left_out
from app.messages import Refusal, say
from app.sandbox.inside.watcher import MAX_FILES, Watcher
from app.sandbox.workspace.snapshot import UNSAVED, Manifest, WatcherReport
from app.shell.protocol import FilesChanged

MAX_ENTRIES = 20 * MAX_FILES
_LOOK_AGAIN_MS = 1000
_ENV_FILES = (".env*", "*.env", "*.env.*")
_SECRETS = ("*.pem", "*.key", "id_rsa*", "id_ecdsa*", "id_ed25519*", ".npmrc", ".netrc", ".pypirc")
_EDITORS_SCRATCH = ("*~", ".*.sw?", r"\#*#", ".#*", ".idea/")
_NEVER_READ = GitIgnoreSpec.from_lines([*_ENV_FILES, *_SECRETS, ".ssh/", ".aws/", *_EDITORS_SCRATCH])


def refuse_unsuitable(folder: Path, data_dir: Path) -> None:
    """Refuse a folder that is not one project's own."""
    for private in Path.home(), data_dir:
        # By identity, since a Mac's names ignore case.
        if any(each.exists() and folder.samefile(each) for each in (private.resolve(), *private.resolve().parents)):
            raise Refusal(
                say(
                    "viva shell does not record %(folder)s, which is or holds your home folder or Viva's data. "
                    "Make a folder for the project and run it there: mkdir my-server && cd my-server",
                    folder=folder,
                )
            )


def is_env_file(name: str) -> bool:
    return any(Path(name.lower()).match(pattern) for pattern in _ENV_FILES)


def _lines_in(path: Path) -> list[str]:
    with suppress(OSError):
        if path.is_file() and not any(part.is_symlink() for part in (path, *path.parents)):
            return path.read_text("utf-8-sig", "replace").splitlines()
    return []


def _is_a_rule(line: str) -> bool:
    try:
        GitIgnoreSpec.from_lines([line])
    except ValueError:
        return False  # git skips it too
    return True


class _PrivateWatcher(Watcher):
    def __init__(self) -> None:
        super().__init__()
        self.entries = 0
        self._rules: dict[Path, GitIgnoreSpec] = {}
        self._lines: dict[Path, list[str]] = {}

    def report(self) -> WatcherReport:
        self.entries = 0
        self._rules = {Path(): self._rules_in(Path(".git/info/exclude"), Path(".gitignore"))}
        return WatcherReport.model_validate(self.look() | {"ticket": 0})

    def ignores(self, path: Path, is_folder: bool) -> bool:
        self.entries += 1
        ending = "/" if is_folder else ""
        if self.entries > MAX_ENTRIES or is_left_out(path.name) or _NEVER_READ.match_file(path.name.lower() + ending):
            return True
        for folder in path.parents:  # The nearest rule decides.
            if folder not in self._rules:
                self._rules[folder] = self._rules_in(folder / ".gitignore")
            if (ignored := self._rules[folder].check_file(f"{path.relative_to(folder)}{ending}").include) is not None:
                return ignored
        return False

    def _rules_in(self, *paths: Path) -> GitIgnoreSpec:
        """Read the rules. A file that is empty or gone keeps its last ones, since it may be halfway through a save."""
        self._lines |= {path: lines for path in paths if (lines := _lines_in(path))}
        return GitIgnoreSpec.from_lines(
            line for path in paths for line in self._lines.get(path, ()) if _is_a_rule(line)
        )

    def npm_packages(self, node_modules: Path) -> dict[str, str]:
        """Name the packages by their folders, with no versions, since no file in there may be read."""
        found = (*node_modules.glob("[0-9a-z]*"), *node_modules.glob("@*/*"))
        return {name: "" for path in sorted(found) if (name := str(path.relative_to(node_modules))).isascii()}


class RecordedFolder:
    """The current folder's text files, with keys masked. Use it from one thread at a time."""

    def __init__(self, known_keys: Sequence[str]) -> None:
        self.files: dict[str, bytes] = {}
        self.masked: set[str] = set()
        self.left_out: dict[str, Text] = {}
        self._known_keys = known_keys
        self._watcher = _PrivateWatcher()
        self._folders: list[str] = []
        self._binary: set[str] = set()
        self._manifest = Manifest()
        self._reported: tuple[dict[str, bytes], Manifest] = ({}, self._manifest)
        self._is_crowded = False

    def refuse_if_crowded(self) -> None:
        if self._is_crowded:
            raise Refusal(say("This folder holds too much to be one project. Run viva shell in a folder of its own."))

    def look(self) -> None:
        report = self._watcher.report()
        for name, content in report.changed.items():
            self._take(name, content)
        self._binary.intersection_update(report.files)
        self.files = {name: self.files[name] for name in report.files if name not in self._binary}
        self.masked.intersection_update(self.files)
        self.left_out = {name: UNSAVED[reason] for name, reason in report.unsaved.items()}
        self.left_out |= dict.fromkeys(self._binary, say("It is not plain text, so keys in it could not be masked."))
        self._folders = report.folders
        self._manifest = Manifest.model_validate(report.model_dump(include=set(Manifest.model_fields)))
        self._is_crowded = self._watcher.entries > MAX_ENTRIES or "project-full" in report.unsaved.values()

    def _take(self, name: str, content: bytes) -> None:
        self._binary.discard(name)
        self.masked.discard(name)
        if b"\0" in content:
            self._binary.add(name)
            return
        text = mask_keys(content.decode(errors="surrogateescape"), self._known_keys)
        self.files[name] = text.encode(errors="surrogateescape")
        if self.files[name] != content:
            self.masked.add(name)

    def changes(self, *, watched: bool) -> FilesChanged | None:
        """Return what differs from the last call, if anything. Without `watched`, return the whole folder."""
        files, manifest = self._reported
        self._reported = dict(self.files), self._manifest
        names = (name for name in files.keys() | self.files.keys() if files.get(name) != self.files.get(name))
        changed = {name: self.files.get(name) for name in (names if watched else self.files)}
        if watched and not changed and manifest == self._manifest:
            return None
        return FilesChanged(changed=changed, manifest=self._manifest, watched=watched)

    def stirrings(self, stop: threading.Event) -> Iterator[None]:
        """Yield whenever something may have changed, until `stop` is set."""
        while not stop.is_set():
            folders = self._folders
            try:
                # Not recursively, which would follow links and go into node_modules.
                for _ in watchfiles.watch(
                    os.curdir,
                    *folders,
                    recursive=False,
                    watch_filter=None,
                    stop_event=stop,
                    rust_timeout=_LOOK_AGAIN_MS,
                    yield_on_timeout=True,
                ):
                    yield
                    if self._folders != folders:
                        break
            except (OSError, RuntimeError):  # A folder has just gone, or the system has no watches left.
                stop.wait(_LOOK_AGAIN_MS / 1000)
                yield
