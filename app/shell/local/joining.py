"""Finds a build, says what will be recorded, and runs the shell once the user agrees."""

import os
import secrets
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, nullcontext
from pathlib import Path

import typer

from app.common.masking import keys_among
from app.language import Text
from app.livecheck.by_hand import Provided, has_own_data, provided_here
from app.livecheck.tasks import load_task, task_names
from app.messages import Refusal, say
from app.shell.discovery import running_here
from app.shell.local.connection import SiteAccess, VivaConnection, connected, is_dismissal, printable
from app.shell.local.control import current_session
from app.shell.local.folder import RecordedFolder, refuse_unsuitable
from app.shell.local.outbox import Outbox
from app.shell.local.session import ShellSession
from app.shell.local.speaker import Speaker
from app.shell.local.startup import users_shell
from app.shell.protocol import BuildBrief, JoiningCode, LocalRequest

_MAX_LISTED = 40


class Joiner:
    """Starts `viva shell` in the current folder. It refuses an unsuitable place before any code is used up."""

    def __init__(self, data_dir: Path, speaker: Speaker, *, ask: bool) -> None:
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            raise Refusal(say("viva shell needs a terminal. Run it with no pipe or redirection."))
        if current_session():
            raise Refusal(say("This terminal is inside viva shell already. Leave it with exit first."))
        refuse_unsuitable(Path.cwd(), data_dir)
        self._data_dir = data_dir.absolute()
        self._speaker = speaker
        self._asks = ask
        self._shell = users_shell()
        self._known_keys = keys_among(os.environ)
        self._folder = RecordedFolder(self._known_keys)
        self._folder.look()
        self._folder.refuse_if_crowded()

    def join_here(self, wanted: LocalRequest) -> int:
        """Record a build of the Viva on this machine, and return the shell's exit status."""
        if (running := running_here(self._data_dir)) is None:
            raise Refusal(
                say("No Viva is running on this computer. Start it, or copy the line from your group's build page.")
            )
        access = SiteAccess(address=running.address, secret=running.key, data_dir=self._data_dir)
        with connected(access, self._speaker.lang) as viva:
            given = viva.ask("/local-code", JoiningCode, wanted)
        return self.join(access.address, given, data_dir=self._data_dir)

    def join(
        self, address: str, code: JoiningCode, fingerprint: str | None = None, data_dir: Path | None = None
    ) -> int:
        send_left_behind(self._data_dir, self._speaker)
        access = SiteAccess(
            address=address, secret=secrets.token_urlsafe(32), fingerprint=fingerprint, data_dir=data_dir
        )
        with connected(access, self._speaker.lang) as viva:
            brief = viva.ask("/join", BuildBrief, code)
            if brief.task not in task_names():
                raise Refusal(say("This build's task is newer than the Viva on this computer. Update it first."))
            self._speaker.show_task(brief)
            self._speaker.tell(*self._warnings(brief, access))
            if self._asks and not self._speaker.agrees(say("Start recording?"), by_default=True):
                self._speaker.tell(say("Nothing was recorded."))
                return 1
            return self._record(viva, brief)

    def _warnings(self, brief: BuildBrief, access: SiteAccess) -> Iterator[Text]:
        yield say(
            "Everything shown in this terminal will be recorded, with each saved change in %(folder)s.",
            folder=printable(str(Path.cwd())),
        )
        yield say("The record goes to the Viva at %(address)s.", address=access.address)
        yield brief.audience
        if access.address.startswith("http:") and not (access.data_dir or access.is_loopback):
            yield say("That address is not HTTPS, so others on the network could read the record.")
        yield say(
            "Passwords, .env files and what .gitignore names are not recorded. "
            "Values that look like keys are masked, but do not rely on that for real ones."
        )
        if self._folder.files:
            yield say(
                "These files are here already, and will be recorded: %(names)s", names=_listed(self._folder.files)
            )
        else:
            yield say("There is no file to record here yet.")
        if self._folder.left_out:
            yield say("These will not be recorded: %(names)s", names=_listed(self._folder.left_out))
        if missing := set(brief.files) - self._folder.files.keys():
            yield say("Viva holds other files for this build, which it will drop: %(names)s", names=_listed(missing))

    def _record(self, viva: VivaConnection, brief: BuildBrief) -> int:
        lang, check = self._speaker.lang, "viva check" if brief.can_check else "viva check --no-sandbox"
        task = load_task(brief.task)
        providing = nullcontext(Provided({}, [])) if has_own_data(task, self._folder.files) else provided_here(task)
        with (
            providing as provided,
            closing(Outbox.create(self._data_dir, viva.access)) as outbox,
        ):
            self._speaker.tell(*provided.notes)
            typer.echo()
            self._speaker.tell(
                say("Recording. Check your work with `%(command)s`, and finish with `exit`.", command=check),
                say("Also: `viva shell task`, `viva shell pause`, `viva shell resume` and `viva shell delete`."),
            )
            session = ShellSession(viva, outbox, self._folder, self._known_keys, brief.task, lang)
            status = session.run(self._shell, provided.env)
            unsent = say("Part of the record has not reached Viva. It is kept here: send it with `viva shell send`.")
            self._speaker.tell(say("Recording has ended.") if outbox.is_empty else unsent)
        return status


def _listed(names: Iterable[str]) -> str:
    ordered = sorted(names)
    more = f" … (+{len(ordered) - _MAX_LISTED})" if len(ordered) > _MAX_LISTED else ""
    return str(printable(", ".join(ordered[:_MAX_LISTED]))) + more


def send_left_behind(data_dir: Path, speaker: Speaker, address: str | None = None) -> bool:
    """Send what earlier shells could not, and return whether nothing is left. `address` is a group's new one."""
    is_all_sent = True
    for outbox in Outbox.left_behind(data_dir):
        is_moved = bool(address and not outbox.access.data_dir)
        access = outbox.access.model_copy(update={"address": address}) if is_moved else outbox.access
        with closing(outbox), connected(access, speaker.lang) as viva:
            try:
                while not outbox.is_empty:
                    outbox.send_some(viva)
                speaker.tell(say("The rest of an earlier recording has been sent."))
            except Refusal as refusal:
                speaker.tell(say("The rest of an earlier recording could not be sent."), refusal.text)
                if is_moved or not is_dismissal(refusal):
                    is_all_sent = False
                else:
                    outbox.discard()
    return is_all_sent
