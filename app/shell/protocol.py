"""What `viva shell` and a Viva say to each other. Every request can be repeated safely.

A reply holds only things to show. None of it is typed, run, written to a file or put in the environment.
"""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from app.language import Text
from app.livecheck.report.schema import Report, Subject
from app.livecheck.request import Call, TransportChoice
from app.sandbox.workspace.snapshot import MAX_FILE_BYTES, MAX_FILES, Manifest, ProjectPath
from app.workbench.evidence.moments import Closed, Finished, Joined, Output, Pasted, Paused, Ran, Resized, Typed

PREFIX = "/shell"
MAX_ITEMS = 500
MAX_SIDE = 1000
MAX_REPORT_BYTES = 4 * 2**20

_Word = Annotated[str, Field(pattern=r"^[\w-]{1,100}$")]
_Count = Annotated[int, Field(ge=0, lt=2**31)]
_Seconds = Annotated[float, Field(ge=0, le=2**33)]


class LocalRequest(BaseModel):
    """Asks the Viva on this machine for a code: for this build, for a new build of a task, or else for the latest."""

    build: _Word | None = None
    task: _Word | None = None


class JoiningCode(BaseModel):
    code: _Word


class BuildBrief(BaseModel):
    title: Text
    task: str
    statement: list[Text]
    """What to do now: the task, or the current step of a guided build."""
    audience: Text
    files: list[str]
    """Those that Viva holds. The folder's take their place."""
    can_check: bool
    """False if a plain `viva check` is of no use, because this Viva cannot run the user's code."""


class FilesChanged(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    kind: Literal["files"] = "files"
    changed: dict[ProjectPath, Annotated[bytes, Field(max_length=MAX_FILE_BYTES)] | None] = Field(
        max_length=2 * MAX_FILES
    )
    """None for a file that is gone."""
    manifest: Manifest = Manifest()
    watched: bool
    """If not, as at the start and after a pause, `changed` is the whole folder."""


Recorded = Joined | Resized | Output | Typed | Pasted | Ran | Finished | Paused | Closed | FilesChanged


class RecordedItem(BaseModel):
    number: _Count
    """Counts from 1 in each shell."""
    at: _Seconds
    """By the shell's clock."""
    what: Recorded = Field(discriminator="kind")

    @model_validator(mode="after")
    def _can_be_replayed(self) -> Self:
        match self.what:
            case Resized(rows=rows, columns=columns) if not (0 < rows <= MAX_SIDE and 0 < columns <= MAX_SIDE):
                raise ValueError("no terminal has this size")
            case Typed(characters=count) | Pasted(characters=count) if not 0 <= count < 2**31:
                raise ValueError("not a number of characters")
        return self


class RecordUpdate(BaseModel):
    sent_at: _Seconds
    """By the shell's clock, which may be set differently from Viva's."""
    items: list[RecordedItem] = Field(default=[], max_length=MAX_ITEMS)
    notices_after: _Count | None = None
    """The previous receipt's `timeline_length`. None asks for no notices."""


class RecordReceipt(BaseModel):
    received: int
    is_over: bool
    """The build's time has ended."""
    notices: list[Text]
    timeline_length: int


class ValueOffer(BaseModel):
    """A call that an examiner would like to see."""

    id: str
    call: Call
    can_check: bool


class CheckOrder(BaseModel):
    """Asks Viva to check the recorded files or, with `report`, to keep a result from the user's own environment."""

    id: _Word
    """Chosen by the shell. The same id again starts nothing."""
    subject: Subject | None = None
    """None means the current step of a guided build, and otherwise whatever the project holds."""
    server: ProjectPath | None = None
    client: ProjectPath | None = None
    transport: TransportChoice = "auto"
    offer: _Word | None = None
    report: Report | None = None

    @model_validator(mode="after")
    def _can_be_shown(self) -> Self:
        if report := self.report:
            proofs = [*report.proofs, *(proof for reply in report.replies for proof in reply.logged)]
            cited = {seq for proof in proofs for seq in (proof.request, proof.log, proof.reply, proof.shown)}
            numbers = [event.seq for event in report.events]
            if numbers != list(range(len(numbers))) or not cited <= {None, *numbers}:
                raise ValueError("it cites events that it does not have")
            if len(report.model_dump_json()) > MAX_REPORT_BYTES:
                raise ValueError("the report is too large")
        return self


class CheckAnswer(BaseModel):
    is_done: bool = True
    passed: bool = False
    report: Report | None = None
    problem: Text | None = None
    """Why the check could not run."""
    remarks: list[Text] = []
