"""Presets, which set a mock interview's length and rules. docs/mocks.md describes the format."""

from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import Field, field_validator

from app.bank.decks import INTERVIEW, built_in_decks
from app.bank.files import read_content
from app.bank.schema import Content, Deck
from app.language import Text
from app.resources import QUESTION_BANK

Span = Annotated[float, Field(gt=0, le=180)]
Share = Annotated[float, Field(ge=0, le=1)]


def interview_deck() -> Deck:
    return built_in_decks()[INTERVIEW]


class Minutes(Content):
    question: Span
    follow_up: Span
    """A probe has as long."""
    design: Span = 5
    build: Span | None = None
    """Without it there is no build, and no explanation of one."""
    explanation: Span = 3


class PassMark(Content):
    answers: Share
    """Of the answers asked for, the share that must pass."""
    typed: Share
    """Of the characters in the build, the share that must be typed and not pasted."""


class Preset(Content):
    order: int = 100
    title: Text
    summary: Text
    usual_minutes: int = Field(ge=1)
    """How far apart one examiner's candidates are booked."""
    questions: int = Field(ge=1)
    probes: int = Field(default=0, ge=0)
    """The most that Viva asks when it is the examiner."""
    design: str | None = None
    """The id of the interview deck's question that is asked last."""
    minutes: Minutes
    pass_mark: PassMark | None = None
    """Without it there is no verdict."""


class _PresetFile(Preset):
    """A preset as read from its file. Unlike a mock's stored copy, it is checked against the current deck."""

    @field_validator("design")
    @classmethod
    def _is_in_the_deck(cls, design: str | None) -> str | None:
        if design and all(question.id != design for question in interview_deck().questions):
            raise ValueError("is not a question of the interview deck")
        return design


def load_presets(folder: Path = QUESTION_BANK / "mocks") -> dict[str, Preset]:
    """Return the presets by file name, in the order to offer them."""
    found = {path.stem: read_content(path, _PresetFile) for path in sorted(folder.glob("*.yaml"))}
    return dict(sorted(found.items(), key=lambda pair: pair[1].order))


@cache
def presets() -> dict[str, Preset]:
    return load_presets()
