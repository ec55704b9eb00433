"""What a trial is given, and what it finds. The words are in messages.yaml."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

from app.language import Text
from app.livecheck.findings.explanations import fill
from app.settings import Settings

# A note is worth knowing, but is nothing that the user must or can repair now.
State = Literal["ok", "note", "broken"]


@dataclass(frozen=True)
class Visit:
    settings: Settings
    download: bool = False
    on_progress: Callable[[float], None] | None = None
    claude: bool = False
    """Whether a sample answer may be sent to the language model."""


@dataclass(frozen=True)
class Result:
    state: State
    message: Text
    detail: str = ""  # a tool's own words


@cache
def _messages() -> Any:
    return yaml.safe_load(Path(__file__).with_name("messages.yaml").read_bytes())


def say(section: str, key: str, /, **values: object) -> Text:
    return fill(_messages()[section][key], values)


def found(state: State, key: str, /, detail: object = "", **values: object) -> Result:
    return Result(state, say(state, key, **values), str(detail))
