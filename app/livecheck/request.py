"""What to check, and how."""

from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict

from app.livecheck.project.program import Program
from app.livecheck.project.traits import Role
from app.livecheck.report.schema import Subject

# With `auto`, Viva tells the transport from the server's code, or from the port that it opens.
TransportChoice = Literal["auto", "stdio", "http"]

_MAX_STRETCH = 4


class Call(BaseModel):
    """A call that a person chose."""

    tool: str
    arguments: dict[str, Any] = {}


class Deadlines(BaseModel):
    """How long each phase of a check may take, in seconds."""

    start: float = 15
    reply: float = 10
    # How long a server may take to leave once its input is closed.
    exit: float = 2
    client: float = 20
    total: float = 90

    def for_load(self, load: float) -> Self:
        """Return deadlines multiplied by the load on each core, so that a busy machine does not fail a program."""
        stretch = min(max(load, 1), _MAX_STRETCH)
        return self.model_copy(update={name: round(seconds * stretch, 2) for name, seconds in self})


class CheckRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", ser_json_bytes="base64", val_json_bytes="base64")

    task: str = "any"
    server: Program | None = None
    client: Program | None = None
    # A server on the owner's own machine, in place of `server`. It is never confined.
    command: list[str] = []
    transport: TransportChoice = "stdio"
    # Call no tool but these.
    tools: list[str] = []
    # Make these calls in place of the task's. An empty list only lists what the server offers.
    calls: list[Call] | None = None
    confined: bool = True
    # The user's own .venv or node_modules for each program, in place of Viva's runtime. They are never confined.
    environments: dict[Role, Path] = {}
    # Whether declared packages may be downloaded.
    may_install: bool = True
    deadlines: Deadlines = Deadlines()

    @property
    def programs(self) -> dict[Role, Program]:
        both: dict[Role, Program | None] = {"server": self.server, "client": self.client}
        return {role: program for role, program in both.items() if program}

    @property
    def named_tools_only(self) -> bool:
        """Whether to call only the named tools. True for a command, whose real tools may delete or send."""
        return bool(self.command or self.tools)

    @property
    def subject(self) -> Subject:
        if self.client is None:
            return "server"
        return "pair" if self.server or self.command else "client"
