"""What a check saw and what it concluded. All of it is JSON, and `viva check --json` prints it."""

from typing import Any, Literal

from pydantic import BaseModel

from app.language import Text
from app.livecheck.finding_codes import EXPLAINS_NO_PROOF, FindingCode

Verdict = Literal["proved", "unproved", "failed"]
Severity = Literal["fault", "advice"]
Party = Literal["viva", "server", "client"]
Subject = Literal["server", "client", "pair"]
Era = Literal["handshake", "stateless"]
StageName = Literal[
    "preparing",
    "started",
    "connected",
    "listed",
    "called",
    "logged",
    "bad-input",
    "client-started",
    "client-connected",
    "client-called",
    "client-shown",
]
StageState = Literal["waiting", "running", "passed", "failed", "skipped"]


class CannotCheck(Exception):
    """The check could not run, so it says nothing about the program."""

    def __init__(self, text: Text) -> None:
        super().__init__(text.get("en"))
        self.text = text


class CheckStage(BaseModel):
    name: StageName
    title: Text
    state: StageState


class CheckEvent(BaseModel):
    """One line of the timeline."""

    # Counts from 0, and is the event's place in `Report.events`.
    seq: int
    # Seconds since the check began.
    time: float
    # `wire` is a JSON-RPC message, and `stdout` is any other text on that stream.
    kind: Literal["stage", "wire", "stderr", "stdout", "http", "exit", "omitted"]
    source: Party
    text: str = ""
    # For a message, its method, or that of the request it answers.
    method: str | None = None
    stage: CheckStage | None = None
    truncated: bool = False


class CodeLine(BaseModel):
    file: str
    line: int
    source_line: str


class Finding(BaseModel):
    code: FindingCode
    severity: Severity
    # Whose program it is about.
    party: Party
    title: Text
    cause: Text
    fix: Text
    evidence: str
    file: str | None = None
    line: int | None = None
    source_line: str | None = None
    # Further lines that may be the cause.
    other_lines: list[CodeLine] = []
    # Which explanation this is: `CODE/CAUSE` of findings.yaml, or a name in errors.yaml.
    diagnosis: str = ""
    # The question of the deck `interview` that covers it.
    question: str


class Proof(BaseModel):
    """A value, and the `seq` of each event that carries it."""

    value: str
    request: int | None = None
    log: int | None = None
    reply: int | None = None
    # Where a client printed it.
    shown: int | None = None


class Tool(BaseModel):
    name: str
    description: str = ""
    input_schema: dict[str, Any] = {}
    # Roughly what its definition adds to each request to a model.
    tokens: int = 0


class ToolReply(BaseModel):
    """What came of a call that a person chose."""

    tool: str
    arguments: dict[str, Any]
    outcome: Literal["answered", "refused", "unanswered"]
    text: str
    # The arguments' values that the server's own log repeats.
    logged: list[Proof] = []


class ProgramDescription(BaseModel):
    """How one program of a project is run."""

    role: Literal["server", "client"]
    entry: str
    # As its author would type it, in `folder` of the project.
    command: str
    folder: str
    runtime: str
    transport: Literal["stdio", "http"]
    # The versions that the project declares, by package.
    packages: dict[str, str] = {}
    # The user's own .venv or node_modules, if it ran on that.
    own_environment: str | None = None
    # The project's other programs of the same role.
    others: list[str] = []
    # All this in sentences, with the reasons for Viva's choices.
    lines: list[Text] = []


class Report(BaseModel):
    verdict: Verdict
    # The verdict in a sentence.
    summary: Text
    findings: list[Finding]
    notes: list[Text] = []
    task: str
    subject: Subject
    transport: Literal["stdio", "http"] = "stdio"
    # None for a command, which brings its own.
    runtime: str | None = None
    programs: list[ProgramDescription] = []
    confined: bool
    era: Era | None = None
    protocol_version: str | None = None
    seconds: float
    stages: list[CheckStage]
    fresh_values: list[str] = []
    proofs: list[Proof] = []
    tools: list[Tool] = []
    # The sum of the tools' `tokens`.
    definition_tokens: int = 0
    resources: list[str] = []
    resource_templates: list[str] = []
    prompts: list[str] = []
    replies: list[ToolReply] = []
    events: list[CheckEvent]

    @property
    def obstacle(self) -> Text:
        """Why the verdict is not `proved`: the cause of the first finding that stands in the way, or else a note."""
        causes = [one.cause for one in self.findings if one.severity == "fault" or one.code in EXPLAINS_NO_PROOF]
        return next(iter(causes + self.notes[::-1]), self.summary)
