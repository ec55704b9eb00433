"""`viva check` inside a recorded shell. Viva's sandbox runs the recorded files, unless the user says otherwise."""

import asyncio
import json
import logging
import os
import re
import secrets
import time
from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

import typer
from pydantic import BaseModel

from app.common.cli_output import read_settings
from app.common.masking import keys_among, mask_keys
from app.livecheck.cli import ProgramChoices, build_request
from app.livecheck.project.program import ProjectFiles
from app.livecheck.report.printing import describe
from app.livecheck.report.schema import CannotCheck, Report
from app.livecheck.request import CheckRequest, TransportChoice
from app.messages import Refusal, say
from app.shell.local.connection import Unreachable, VivaConnection
from app.shell.local.control import SessionFacts, tell_session
from app.shell.local.folder import is_env_file
from app.shell.local.speaker import Speaker
from app.shell.protocol import CheckAnswer, CheckOrder, ValueOffer

_POLL_SECONDS = 0.25
_RETRY_SECONDS = 1
_ANY_TASK = "any"
_ASSIGNMENT = re.compile(r"""(\w+)[ \t]*=[ \t]*["']?([^\s"']+)""")

Reply = TypeVar("Reply")


class CheckOptions(BaseModel):
    """What `viva check` was given."""

    server: list[str] | None = None
    client: Path | None = None
    task: str = _ANY_TASK
    runtime: str | None = None
    transport: TransportChoice = "auto"
    tool: list[str] | None = None
    no_sandbox: bool = False
    as_json: bool = False
    timeline: bool = False
    entry: str | None = None
    client_entry: str | None = None
    cwd: str | None = None


def without_keys(report: Report, files: Mapping[str, bytes]) -> Report:
    """Mask a result from the user's own environment. Its program may have logged a key from a `.env` in `files`."""
    texts = (content.decode(errors="replace") for name, content in files.items() if is_env_file(name))
    sources = (os.environ, *(dict(_ASSIGNMENT.findall(text)) for text in texts))
    known = sorted((key for variables in sources for key in keys_among(variables)), key=len, reverse=True)
    return Report.model_validate_json(mask_keys(report.model_dump_json(), known))


class ShellChecker:
    def __init__(self, session: SessionFacts, viva: VivaConnection, speaker: Speaker) -> None:
        self._viva = viva
        self._session = session
        self._speaker = speaker
        self._has_said_offline = False

    def check(self, options: CheckOptions) -> int | None:
        """Check the build and return the exit status, or return None if this is no check of the build."""
        if self._session.state != "recording":
            self._speaker.tell(say("This check is not saved, because nothing is being recorded."), err=True)
            return None
        try:
            order = self._order_for(options)
            if order is None:
                unsaved = say("This check is not saved, because it is not of this build's task and folder as they are.")
                self._speaker.tell(unsaved, err=True)
                return None
            return self._show(self._answer_to(order), order, options)
        except (Refusal, CannotCheck) as refusal:
            if options.as_json:
                typer.echo(json.dumps({"error": refusal.text.model_dump()}, ensure_ascii=False))
            raise

    def run_offer(self, server: str | None, *, own_environment: bool) -> int:
        offer = self._ask("/offer", ValueOffer)
        call = f"{offer.call.tool} {json.dumps(offer.call.arguments, ensure_ascii=False)}"
        self._speaker.tell(say("The examiner's call: %(call)s", call=call))
        order = CheckOrder(id=secrets.token_hex(12), offer=offer.id)
        if own_environment or not offer.can_check:
            words = [server or str(self._session.folder)]
            request = build_request(words, None, ProgramChoices(None, None, None, None), confined=False)
            if not self._speaker.agrees(say("Run your server on this computer, and make this call?"), by_default=False):
                return 1
            order.report = self._run_here(request.model_copy(update={"calls": [offer.call]}))
        answer = self._answer_to(order)
        if answer.report is None or not answer.report.replies:
            return self._show(answer, order, CheckOptions())
        for event in answer.report.events:
            if event.kind == "stderr":
                self._speaker.tell(say("Log: %(line)s", line=event.text.rstrip()))
        reply = answer.report.replies[0]
        self._speaker.tell(say("Reply: %(text)s", text=reply.text), say("The examiner sees this too."))
        return 0 if reply.outcome == "answered" else 1

    def _order_for(self, options: CheckOptions) -> CheckOrder | None:
        """Return what to ask of Viva, after running the check here if that is where it runs."""
        is_whole_task = options.task in (_ANY_TASK, self._session.task) and not options.tool
        # Viva chooses these itself for the recorded files.
        if not is_whole_task or ((options.runtime or options.cwd) and not options.no_sandbox):
            return None
        order = CheckOrder(id=secrets.token_hex(12), transport=options.transport)
        words, client = options.server or [], options.client
        if not (words or client):
            if not (options.no_sandbox or options.entry or options.client_entry):
                return order
            words = [str(self._session.folder)]
            client = self._session.folder if ProjectFiles.from_path(self._session.folder).subject == "pair" else None
        choices = ProgramChoices(options.entry, options.client_entry, options.runtime, options.cwd)
        request = build_request(words, client, choices, confined=not options.no_sandbox)
        request.transport = options.transport
        order.subject = request.subject
        order.server = self._in_folder(Path(words[0]), request.server.entry) if request.server else None
        order.client = self._in_folder(client or Path(words[0]), request.client.entry) if request.client else None
        is_elsewhere = (request.server and not order.server) or (request.client and not order.client)
        if is_elsewhere or (request.command and request.confined):
            return None
        if options.no_sandbox:
            order.report = self._run_here(request)
        return order

    def _in_folder(self, given: Path, entry: str) -> str | None:
        """Return the path in the build's folder of the program that was found at `given`, if it is in there."""
        file = (given / entry if given.is_dir() else given).resolve()
        if file.suffix.lower() != ".zip" and file.is_relative_to(self._session.folder):
            return file.relative_to(self._session.folder).as_posix()
        return None

    def _run_here(self, request: CheckRequest) -> Report:
        # The MCP SDK is slow to import, and a check in Viva's sandbox does without it.
        from app.livecheck import engine

        self._speaker.tell(say("Checking in your own environment…"), err=True)
        logging.disable()  # What the SDK has to say about a faulty server is in the report.
        request = request.model_copy(update={"task": self._session.task})
        report = asyncio.run(engine.check(request, read_settings().cache_dir))
        files = {name: content for program in request.programs.values() for name, content in program.files.items()}
        return without_keys(report, files)

    def _answer_to(self, order: CheckOrder) -> CheckAnswer:
        while not (session := tell_session("send")).is_sent:
            if session.problem:
                raise Refusal(session.problem)
            self._say_offline()
        if session.state != "recording":
            raise Refusal(say("This check is not saved, because nothing is being recorded."))
        self._session = session
        self._ask("/check", type(None), order)
        if order.report is None:
            self._speaker.tell(say("Viva is checking the recorded files…"), err=True)
        while not (answer := self._ask("/check", CheckAnswer)).is_done:
            time.sleep(_POLL_SECONDS)
        return answer

    def _ask(self, path: str, shape: type[Reply], body: BaseModel | None = None) -> Reply:
        while True:
            try:
                return self._viva.ask(path, shape, body)
            except Unreachable:
                self._say_offline()
                time.sleep(_RETRY_SECONDS)

    def _say_offline(self) -> None:
        if not self._has_said_offline:
            self._speaker.tell(say("Waiting for Viva. Ctrl+C gives up, and keeps the shell."), err=True)
        self._has_said_offline = True

    def _show(self, answer: CheckAnswer, order: CheckOrder, options: CheckOptions) -> int:
        if answer.problem:
            hint = say("%(problem)s\nTo check in your own environment, add --no-sandbox.", problem=answer.problem)
            raise Refusal(hint)
        if report := answer.report:
            text = describe(report, self._speaker.lang, timeline=options.timeline)
            typer.echo(report.model_dump_json(indent=2) if options.as_json else text)
        self._speaker.tell(*answer.remarks, err=options.as_json)
        if self._session.masked and not (answer.passed or order.report):
            note = say(
                "Viva ran a copy of %(names)s in which values that look like keys are masked. "
                "If that is the cause, use `viva check --no-sandbox`.",
                names=", ".join(self._session.masked),
            )
            self._speaker.tell(note, err=True)
        return 0 if answer.passed else 1
