"""The input and the result of a trial, which tests one part of an installation."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from app.language import Text
from app.settings import Settings

# A note is worth knowing, but is nothing that the user must or can repair now.
State = Literal["ok", "note", "broken"]


@dataclass(frozen=True)
class TrialOptions:
    settings: Settings
    download: bool = False
    on_progress: Callable[[float], None] | None = None
    claude: bool = False
    """Whether a sample answer may be sent to the language model."""


@dataclass(frozen=True)
class TrialResult:
    state: State
    message: Text
    detail: str = ""  # a tool's own words
