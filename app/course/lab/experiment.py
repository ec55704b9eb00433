"""Runs real servers under each transport, and reads what reached the client."""

from pathlib import Path
from typing import Literal, get_args

from pydantic import BaseModel, ValidationError

from app.course.lab import inside
from app.livecheck.report.schema import Era
from app.messages import Refusal, say
from app.sandbox import Limits, Runtime, open_sandbox

Setup = Literal["stdio", "http", "stateless", "json", "stateless-json"]
Message = Literal["result", "progress", "log", "sampling", "list-changed"]
Cell = tuple[Setup, Message]

SETUPS: tuple[Setup, ...] = get_args(Setup)
MESSAGES: tuple[Message, ...] = get_args(Message)
CELLS: tuple[Cell, ...] = tuple((setup, message) for setup in SETUPS for message in MESSAGES)
PROGRAMS = {name: Path(inside.__file__).with_name(name).read_bytes() for name in ("server.py", "client.py")}

_LIMITS = Limits(seconds=120)


class ObservedConnection(BaseModel):
    arrived: list[Message | Literal["input-required"]]
    trace: list[str]


class Observation(BaseModel):
    sdk: str
    eras: dict[Era, dict[Setup, ObservedConnection]]


async def observe(runtime: Runtime, *, confined: bool) -> Observation:
    async with open_sandbox(runtime, limits=_LIMITS, confined=confined) as box:
        await box.put(PROGRAMS)
        done = await box.run(["python", "client.py"])
    try:
        return Observation.model_validate_json(done.stdout)
    except ValidationError as error:
        error.add_note(done.stderr.decode(errors="replace"))
        raise Refusal(say("The experiment did not finish. Your prediction is kept, so try again.")) from error
