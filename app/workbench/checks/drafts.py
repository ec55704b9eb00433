"""The contents of the form for a new check, and their conversion to programs."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import Annotated, Literal, NamedTuple, Self, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict

from app.language import Text
from app.livecheck.project.description import describe, start_of
from app.livecheck.project.entry_point import SDK_NAMES, needed_sdk
from app.livecheck.project.files import BadProgram
from app.livecheck.project.program import Program, ProjectFiles
from app.livecheck.project.source_tree import runtime_of
from app.livecheck.project.traits import Role
from app.livecheck.report.schema import ProgramDescription, Subject
from app.livecheck.request import TransportChoice
from app.messages import Refusal, say
from app.workbench.checks.code_detection import Suffix, guess_suffix
from app.workbench.checks.models import Check

PythonRuntime = Literal["auto", "python", "python-v1"]
# JSON can carry half of a surrogate pair, which UTF-8 cannot.
WellFormed = Annotated[str, AfterValidator(lambda text: text.encode(errors="replace").decode())]
# The name of pasted code, which has none.
PASTED = ""
_CHOICE_NAMES = SDK_NAMES | {"stdio": "stdio", "http": "Streamable HTTP"}


class RunPreview(NamedTuple):
    """The file name that Viva will run some code under, how it will, and a warning if the settings look wrong."""

    name: str | None
    doubt: Text | None = None
    # The field of the draft to change, its better value, and that value's name.
    remedy: tuple[str, str, str] | None = None
    description: ProgramDescription | None = None


class Code(BaseModel):
    """One program in the editor."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    entry: WellFormed = PASTED
    texts: dict[WellFormed, WellFormed] = {PASTED: ""}
    # Files that cannot be edited travel with the rest, untouched.
    binaries: dict[str, bytes] = {}
    # The language of pasted code, if the user chose one.
    suffix: Suffix | None = None
    # The folder to start in, if the user chose one.
    folder: WellFormed | None = None
    # For a client: its files are the server's, so that each has one version.
    shared: bool = False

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
        return cls(entry=program.entry, texts=texts, binaries=binaries, folder=program.folder)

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
        runtime = python if python != "auto" and runtime_of(entry) == "python" else None
        with refusing_bad_programs():
            return ProjectFiles(files, entry).program(role, runtime=runtime, folder=self.folder)


class UploadedCode(Code):
    """An upload's program. If the same project holds the other half of a pair, `partner` is the file that starts it."""

    partner: str | None = None


class Draft(BaseModel):
    task: str = "any"
    subject: Subject = "server"
    transport: TransportChoice = "auto"
    python: PythonRuntime = "auto"
    server: Code = Code()
    client: Code = Code()

    def program(self, role: Role) -> Program | None:
        return self._code(role).program(role, self.python) if self.subject in (role, "pair") else None

    def read(self, role: Role) -> RunPreview:
        code = self._code(role)
        if not (name := code.name(role)) or not code.source.strip():
            return RunPreview(None, _unclear_language() if code.source.strip() else None)
        if (guess := guess_suffix(code.source)) and (runtime_of(name) == "python") != (guess == ".py"):
            looks = "Python" if guess == ".py" else "JavaScript"
            doubt = say("This looks like %(language)s, but it will run as `%(name)s`.", language=looks, name=name)
            return RunPreview(name, doubt)
        try:
            program = code.program(role, self.python)
        except Refusal as refusal:
            return RunPreview(name, refusal.text)
        transport = self.transport if self.subject == "server" and self.transport != "auto" else None
        return self._doubt(program, role, transport)._replace(description=describe(program, role, transport))

    def _doubt(self, program: Program, role: Role, transport: str | None) -> RunPreview:
        name, project = program.entry, ProjectFiles(program.files, program.entry)
        if role == "server" and project.subject == "client":
            return RunPreview(name, say("`%(name)s` looks like a client, but it will run as the server.", name=name))
        if program.runtime != "node":
            needed, reason = needed_sdk(project.tree, name)
            if reason and needed != program.runtime:
                return _mismatch(name, "python", needed, program.runtime)
        if transport and (found := start_of(program).transport) and found != transport:
            return _mismatch(name, "transport", found, transport)
        return RunPreview(name)

    def _code(self, role: Role) -> Code:
        if role == "client" and self.client.shared:
            return self.server.model_copy(update={"entry": self.client.entry, "folder": self.client.folder})
        return self.server if role == "server" else self.client


@contextmanager
def refusing_bad_programs() -> Iterator[None]:
    try:
        yield
    except BadProgram as error:
        raise Refusal(error.text) from error


def draft_of(check: Check, programs: Mapping[str, Program]) -> Draft:
    """Fill the form from an earlier check, so that the user can fix the code. Viva's own choices are made again."""
    draft = Draft.model_validate(
        {"task": check.task, "subject": check.subject} | {role: Code.of(one, role) for role, one in programs.items()}
    )
    for program in programs.values():
        if (
            program.runtime != "node"
            and needed_sdk(ProjectFiles(program.files).tree, program.entry)[0] != program.runtime
        ):
            draft.python = "python-v1" if program.runtime == "python-v1" else "python"
    if not (server := programs.get("server")):
        return draft
    if check.transport not in ("auto", start_of(server).transport or "stdio"):
        draft.transport = "http" if check.transport == "http" else "stdio"
    client = programs.get("client")
    if client and client.files == server.files:
        draft.client = Code(entry=client.entry, texts={}, folder=client.folder, shared=True)
    elif not client and (entry := _partner(ProjectFiles(server.files), server, "server")):
        draft.client = Code(entry=entry, texts={}, shared=True)
    return draft


def unpack(files: Mapping[str, bytes], role: Role) -> UploadedCode:
    """Read an uploaded file, zip or folder for the editor."""
    with refusing_bad_programs():
        project = ProjectFiles.from_upload(files)
        program = project.program(role)
    return UploadedCode.of(program, role).model_copy(update={"partner": _partner(project, program, role)})


def _partner(project: ProjectFiles, program: Program, role: Role) -> str | None:
    """Return the other half of a pair, the one nearest to the program first."""
    others = [entry for entry in project.entries("client" if role == "server" else "server") if entry != program.entry]
    folder = PurePosixPath(program.entry).parent
    return min(others, key=lambda entry: PurePosixPath(entry).parent != folder, default=None)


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


def _as_text(content: bytes) -> str | None:
    try:
        return None if b"\0" in content else content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return None
