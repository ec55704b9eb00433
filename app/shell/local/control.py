"""Lets a `viva` command inside the shell reach its recording, through a socket in a private folder."""

import os
import socket
import socketserver
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal, cast

from pydantic import BaseModel, ValidationError

from app.language import Lang, Text
from app.messages import Refusal, say
from app.shell.cli import SESSION_VARIABLE
from app.shell.local.connection import SiteAccess
from app.shell.local.startup import RecordingState

Order = Literal["look", "send", "pause", "resume", "discard"]

_SOCKET = "control"
_POLL_SECONDS = 0.05


class SessionFacts(BaseModel):
    state: RecordingState
    is_sent: bool
    """After `send`, whether Viva has the files as they are now."""
    problem: Text | None = None
    """Why Viva turns the record down, if it does."""
    access: SiteAccess
    folder: Path
    task: str
    lang: Lang
    masked: list[str]
    """The files in which something was masked."""


@contextmanager
def taking_orders(scratch: Path, obey: Callable[[Order], SessionFacts]) -> Iterator[None]:
    class Handler(socketserver.StreamRequestHandler):
        def handle(self) -> None:
            facts = obey(cast(Order, self.rfile.readline(20).decode().strip()))
            with suppress(OSError):  # The command was interrupted.
                self.wfile.write(facts.model_dump_json().encode())

    with socketserver.ThreadingUnixStreamServer(str(scratch / _SOCKET), Handler) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=[_POLL_SECONDS], daemon=True).start()
        try:
            yield
        finally:
            server.shutdown()


def tell_session(order: Order) -> SessionFacts:
    """Give an order to the recording of the shell that this process runs in."""
    try:
        with socket.socket(socket.AF_UNIX) as connection:
            connection.connect(str(Path(os.environ[SESSION_VARIABLE], _SOCKET)))
            connection.sendall(f"{order}\n".encode())
            with connection.makefile("rb") as reply:
                return SessionFacts.model_validate_json(reply.read())
    except (KeyError, OSError, ValidationError):
        raise Refusal(say("This terminal is not being recorded. Start with `viva shell`.")) from None


def current_session() -> SessionFacts | None:
    try:
        return tell_session("look")
    except Refusal:
        return None
