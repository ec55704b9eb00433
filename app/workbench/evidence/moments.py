"""The kinds of timeline entry. The same models are stored and sent to the replay."""

from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field

from app.language import Text
from app.livecheck.report.schema import Subject

Place = Literal["editor", "terminal"]


class Started(BaseModel):
    """A new sandbox started. The terminals of the previous one are gone."""

    kind: Literal["started"] = "started"


class Opened(BaseModel):
    """The user opened this file in the editor."""

    kind: Literal["opened"] = "opened"
    path: str


class Edited(BaseModel):
    """`lines` replaced `removed` lines of the file, from line `start` (counted from 0)."""

    kind: Literal["edit"] = "edit"
    path: str
    start: int
    removed: int
    lines: list[str]

    @classmethod
    def between(cls, path: str, old: str | None, new: str) -> Self:
        before, after = [] if old is None else old.split("\n"), new.split("\n")
        start = _shared(before, after)
        end = _shared(before[start:][::-1], after[start:][::-1])
        return cls(path=path, start=start, removed=len(before) - start - end, lines=after[start : len(after) - end])


def _shared(one: list[str], other: list[str]) -> int:
    differing = (place for place, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


class Removed(BaseModel):
    """The file is gone, or is no longer text that the editor can show."""

    kind: Literal["removed"] = "removed"
    path: str


class Typed(BaseModel):
    """Characters typed in the editor, or in the user's own terminal, whose keys are only counted.

    Converting Japanese shortens the text, so this can be negative.
    """

    kind: Literal["typed"] = "typed"
    characters: int


class Keys(BaseModel):
    """What was typed in a terminal."""

    kind: Literal["keys"] = "keys"
    tab: int
    text: str


class Pasted(BaseModel):
    kind: Literal["pasted"] = "pasted"
    place: Place
    characters: int
    beginning: str


class Resized(BaseModel):
    """A terminal changed size. It is also the first entry of a new terminal."""

    kind: Literal["resized"] = "resized"
    tab: int
    rows: int
    columns: int


class Output(BaseModel):
    kind: Literal["output"] = "output"
    tab: int
    text: str
    skipped: int = 0
    """How many characters of excess output were left out before `text`."""


class Closed(BaseModel):
    kind: Literal["closed"] = "closed"
    tab: int


class Ran(BaseModel):
    kind: Literal["ran"] = "ran"
    tab: int
    line: str


class Finished(BaseModel):
    kind: Literal["finished"] = "finished"
    tab: int
    status: int
    last_words: str | None
    """The end of what it printed, if it failed."""


class Checked(BaseModel):
    kind: Literal["checked"] = "checked"
    check_id: str
    subject: Subject


class Joined(BaseModel):
    """`viva shell` began to record a terminal on the user's own computer."""

    kind: Literal["joined"] = "joined"
    tab: int


class Grew(BaseModel):
    """One save on the user's own computer made a source file longer by this much, not counting spaces."""

    kind: Literal["grew"] = "grew"
    path: str
    characters: int
    watched: bool
    """False if it happened before the recording began, or while it was paused."""


class Paused(BaseModel):
    """The user paused the recording of their own terminal, or resumed it."""

    kind: Literal["paused"] = "paused"
    tab: int
    paused: bool


class Notice(BaseModel):
    """A short message for the user who is building. `viva shell` prints it, and never types it."""

    kind: Literal["notice"] = "notice"
    text: Text


class Erased(BaseModel):
    """The user deleted the record. This stands in for each deleted entry, and is also added at the end."""

    kind: Literal["erased"] = "erased"


class Full(BaseModel):
    """The timeline reached its size limit. After this, only checks and notices are recorded."""

    kind: Literal["full"] = "full"


Moment = Annotated[
    Started
    | Opened
    | Edited
    | Removed
    | Typed
    | Keys
    | Pasted
    | Resized
    | Output
    | Closed
    | Ran
    | Finished
    | Checked
    | Joined
    | Grew
    | Paused
    | Notice
    | Erased
    | Full,
    Field(discriminator="kind"),
]
Timed = tuple[datetime, Moment]
