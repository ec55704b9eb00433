"""What a workbench page sends over its socket."""

from pathlib import PurePosixPath
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, TypeAdapter

_Path = Annotated[str, Field(max_length=1000), AfterValidator(lambda path: str(PurePosixPath(path)))]
_Side = Annotated[int, Field(ge=1, le=1000)]


class KeyPress(BaseModel):
    type: Literal["press"]
    tab: int
    keys: str
    pasted: bool = False


class Resize(BaseModel):
    type: Literal["resize"]
    tab: int
    rows: _Side
    columns: _Side


class OutputShown(BaseModel):
    """The page has drawn one `output` message, and has room for another."""

    type: Literal["shown"]
    tab: int


class FileViewed(BaseModel):
    """The user opened this file in the editor."""

    type: Literal["look"]
    path: _Path


class Request(BaseModel):
    """A message that gets a `reply` with its id. Requests are handled in order."""

    id: int


class Read(Request):
    type: Literal["read"]
    path: _Path


class Save(Request):
    type: Literal["save"]
    path: _Path
    base: str
    """The text that the editor last read or saved."""
    text: str
    typed: int = Field(default=0, ge=-(10**6), le=10**6)
    pasted: list[str] = Field(default=[], max_length=1000)


class ChangeTree(Request):
    type: Literal["create-file", "create-folder", "delete"]
    path: _Path


class Rename(Request):
    type: Literal["rename"]
    path: _Path
    to: _Path


class OpenTab(Request):
    type: Literal["open-tab"]


class CloseTab(Request):
    type: Literal["close-tab"]
    tab: int


Incoming = KeyPress | Resize | OutputShown | FileViewed | Read | Save | ChangeTree | Rename | OpenTab | CloseTab
INCOMING = TypeAdapter[Incoming](Annotated[Incoming, Field(discriminator="type")])
