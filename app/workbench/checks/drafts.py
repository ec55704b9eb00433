"""The contents of the form for a new check, and their conversion to programs."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Annotated, Literal, NamedTuple, Self, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict

from app.language import Text
from app.livecheck.project.entry_point import RUNTIME_OF, Role
from app.livecheck.project.files import BadProgram
from app.livecheck.project.program import Program
from app.livecheck.report.schema import Subject
from app.messages import Refusal, say
from app.workbench.checks.code_detection import Suffix, guess_suffix, needed_python, needed_transport
from app.workbench.checks.models import Check

PythonRuntime = Literal["python", "python-v1"]
# JSON can carry half of a surrogate pair, which UTF-8 cannot.
WellFormed = Annotated[str, AfterValidator(lambda text: text.encode(errors="replace").decode())]
# The name of pasted code, which has none.
PASTED = ""
_CHOICE_NAMES = {"python": "mcp 2.x", "python-v1": "mcp 1.x", "stdio": "stdio", "http": "Streamable HTTP"}


class RunPreview(NamedTuple):
    """The file name that Viva will run some code under, and a warning if the settings look wrong."""

    name: str | None
    doubt: Text | None = None
    # The field of the draft to change, its better value, and that value's name.
    remedy: tuple[str, str, str] | None = None


class Code(BaseModel):
    """One program in the editor."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    entry: WellFormed = PASTED
    texts: dict[WellFormed, WellFormed] = {PASTED: ""}
    # Files that cannot be edited travel with the rest, untouched.
    binaries: dict[str, bytes] = {}
    # The language of pasted code, if the user chose one.
    suffix: Suffix | None = None

    @classmethod
    def of(cls, program: Program, role: str) -> Self:
        texts = {name: text for name, content in program.files.items() if (text := _as_text(content)) is not None}
        suffix = program.entry.removeprefix(role)
        if len(program.files) == 1 and texts and suffix in get_args(Suffix):
            # As if pasted, so that code in another language may be pasted over it.
            text = texts[program.entry]
            chosen = None if guess_suffix(text) == suffix else suffix
            return cls.model_validate({"texts": {PASTED: text}, "suffix": chosen})
        binaries = {name: content for name, content in program.files.items() if name not in texts}
        return cls(entry=program.entry, texts=texts, binaries=binaries)

    @property
    def source(self) -> str:
        return self.texts.get(self.entry, "")

    def name(self, role: Role) -> str | None:
        """Return the file to run, or None for pasted code whose language is unclear."""
        suffix = self.suffix or guess_suffix(self.source)
        return self.entry or (suffix and role + suffix)

    def program(self, role: Role, python: PythonRuntime) -> Program:
        if not (entry := self.name(role)):
            raise Refusal(_unclear_language() if self.source.strip() else _nothing_pasted(role))
        files = self.binaries | {name or entry: text.encode() for name, text in self.texts.items()}
        try:
            return Program.from_files(files, role=role, entry=entry, runtime=python if _is_python(entry) else None)
        except BadProgram as error:
            raise Refusal(error.text) from error


class Draft(BaseModel):
    task: str = "any"
    subject: Subject = "server"
    transport: Literal["stdio", "http"] = "stdio"
    python: PythonRuntime = "python"
    server: Code = Code()
    client: Code = Code()

    def program(self, role: Role) -> Program | None:
        return self._code(role).program(role, self.python) if self.subject in (role, "pair") else None

    def read(self, role: Role) -> RunPreview:
        name, source = self._code(role).name(role), self._code(role).source
        if not name:
            return RunPreview(None, _unclear_language() if source.strip() else None)
        if (guess := guess_suffix(source)) and _is_python(name) != (guess == ".py"):
            looks = "Python" if guess == ".py" else "JavaScript"
            doubt = say("This looks like %(language)s, but it will run as `%(name)s`.", language=looks, name=name)
            return RunPreview(name, doubt)
        if _is_python(name) and (python := needed_python(source)) and python != self.python:
            return _mismatch(name, "python", python, self.python)
        if self.subject == "server" and (transport := needed_transport(source)) and transport != self.transport:
            return _mismatch(name, "transport", transport, self.transport)
        return RunPreview(name)

    def _code(self, role: Role) -> Code:
        return self.server if role == "server" else self.client


def draft_of(check: Check, programs: Mapping[str, Program]) -> Draft:
    """Fill the form from an earlier check, so that the user can fix the code."""
    python = "python-v1" if any(program.runtime == "python-v1" for program in programs.values()) else "python"
    choices = {"task": check.task, "subject": check.subject, "transport": check.transport, "python": python}
    return Draft.model_validate(choices | {role: Code.of(program, role) for role, program in programs.items()})


def unpack(files: Mapping[str, bytes], role: Role) -> Code:
    """Read an uploaded file, zip or folder for the editor."""
    try:
        if len(files) == 1:
            [(name, content)] = files.items()
            return Code.of(Program.from_file(name, content, role=role), role)
        return Code.of(Program.from_files(files, role=role), role)
    except BadProgram as error:
        raise Refusal(error.text) from error


def _mismatch(name: str, field: str, wanted: str, chosen: str) -> RunPreview:
    doubt = say(
        "This code seems to be written for %(wanted)s, but it will be checked with %(chosen)s.",
        wanted=_CHOICE_NAMES[wanted],
        chosen=_CHOICE_NAMES[chosen],
    )
    return RunPreview(name, doubt, (field, wanted, _CHOICE_NAMES[wanted]))


def _unclear_language() -> Text:
    return say("Viva cannot tell which language this is. Choose it under “Language”.")


def _nothing_pasted(role: Role) -> Text:
    if role == "server":
        return say("The server's code is empty. Paste it into the editor, or choose a file.")
    return say("The client's code is empty. Paste it into the editor, or choose a file.")


def _is_python(name: str) -> bool:
    return RUNTIME_OF.get(PurePosixPath(name).suffix.lower()) == "python"


def _as_text(content: bytes) -> str | None:
    try:
        return None if b"\0" in content else content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return None
