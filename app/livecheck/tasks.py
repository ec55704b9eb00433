"""Tasks: what a candidate is asked to build, and how it is checked. docs/live-check/tasks.md has the format."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, model_validator

from app.bank.files import read_content
from app.language import Text
from app.resources import QUESTION_BANK

TASKS = QUESTION_BANK / "tasks"

# `integer` and `word` are fresh values, which can prove a call. The others are too short for that.
Draw = Literal["integer", "word", "small", "decimal"]
Primitive = Literal["tool", "resource", "template", "prompt"]
AskKind = Literal["value", "bad_input", "change"]
ASK_KINDS: tuple[AskKind, ...] = get_args(AskKind)


class _TaskModel(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Statement(_TaskModel):
    server: Text
    client: Text


class Sampling(_TaskModel):
    """The server must ask the client's model, in words that hold `about`. The stubbed model gives `reply`."""

    about: list[str] = []
    reply: str


class Elicitation(_TaskModel):
    """The server must ask the user, in a message that holds `about`. The rest is the user's answer."""

    about: list[str] = []
    action: Literal["accept", "decline", "cancel"]
    content: dict[str, Any] | None = None


class TaskStep(_TaskModel):
    """One request, and what must come of it. Any string may hold Jinja expressions over the drawn values."""

    tool: str | None = None
    resource: str | None = None
    prompt: str | None = None
    values: dict[str, Draw] = {}
    repeat: int = Field(default=1, ge=1, le=10)
    arguments: dict[str, Any] = {}
    numbers: list[str] = []
    contains: list[str] = []
    lacks: list[str] = []
    # What `contains` and `lacks` show, as the report words it.
    rule: Text | None = None
    mime_type: str | None = None
    # The fewest progress notifications, and text that the log notifications must hold.
    progress: int | Annotated[str, Field(pattern=r"^\{\{[^{}]+\}\}$")] = 0
    logs: list[str] = []
    sampling: Sampling | None = None
    elicitation: Elicitation | None = None
    # A result and a refusal are both right.
    may_refuse: bool = False
    # Why the call must be refused, as the report words it.
    refused: Text | None = None
    # The request is valid and the tool's own work fails, so a JSON-RPC error will not do.
    tool_failure: bool = False
    # Text that only a file outside the allowed folder holds.
    outside: str | None = None

    @model_validator(mode="after")
    def _is_one_request(self) -> Self:
        if [self.tool, self.resource, self.prompt].count(None) != 2:
            raise ValueError("needs exactly one of tool, resource and prompt")
        if self.refused and (self.numbers or self.contains):
            raise ValueError("a refused call has no numbers or contains")
        if self.lacks and not self.rule:
            raise ValueError("lacks needs a rule, which says why")
        if self.mime_type and not self.resource:
            raise ValueError("only a resource has a mime_type")
        if (self.progress or self.sampling or self.elicitation) and not self.tool:
            raise ValueError("only a tool has progress, sampling or elicitation")
        return self


class Ask(_TaskModel):
    """What an examiner asks for during a mock's build, and the call that shows whether it was done."""

    # It may hold Jinja expressions over the step's values.
    prompt: Text
    step: TaskStep

    @model_validator(mode="after")
    def _calls_a_tool(self) -> Self:
        if not self.step.tool:
            raise ValueError("its step needs a tool")
        return self


class Route(_TaskModel):
    # The route answers a request whose address or body has this text.
    match: str = ""
    status: int = 200
    body: Any = None


class Api(_TaskModel):
    """A stand-in web API on the sandbox's loopback. Its address is `{{ api_url }}`."""

    # A request without it in a header is answered 401, and it must show in no result or log.
    key: str | None = None
    routes: list[Route]


class Task(_TaskModel):
    id: str = Field(pattern=r"^[a-z][a-z0-9-]*$")
    # Tasks are listed by this, lowest first.
    order: int = 100
    # It belongs to the course, so the interview's lists put it last and a mock does not draw it.
    course: bool = False
    title: Text
    statement: Statement
    hints: list[Text] = []
    # Code to start from, by file name.
    starter: dict[str, str] = {}

    # Drawn once a run. `{{ data }}` is the folder that holds `files` and `links`.
    values: dict[str, Draw] = {}
    env: dict[str, str] = {}
    files: dict[str, str] = {}
    links: dict[str, str] = {}
    # A project that has this folder has data of its own, so its terminals get none of the above.
    own_data: str | None = None
    api: Api | None = None
    # Folders that Viva gives as its roots. The server must ask for them.
    roots: list[str] = []

    steps: list[TaskStep] = []
    # Other names that a tool or a parameter of the steps may go by.
    aliases: dict[str, list[str]] = {}
    # A server that does not follow the steps' names is explored, instead of failed.
    open: bool = False
    needs: list[Primitive] = ["tool"]
    # A tool described in fewer sentences draws advice.
    description_sentences: int = Field(default=1, ge=1)
    # The tool that a client must call. Without one, any will do.
    client_tool: str | None = None
    asks: dict[AskKind, Ask] = {}

    @model_validator(mode="after")
    def _checks_something(self) -> Self:
        if not (self.steps or self.open):
            raise ValueError("needs steps, or open: true")
        return self


def load_task(name: str, folder: Path = TASKS) -> Task:
    return read_content(folder / name / "task.yaml", Task)


def task_names(folder: Path = TASKS) -> list[str]:
    return sorted(path.parent.name for path in folder.glob("*/task.yaml"))


def load_tasks(folder: Path = TASKS) -> dict[str, Task]:
    """Every task by its id, in the order to offer them."""
    tasks = [load_task(name, folder) for name in task_names(folder)]
    return {task.id: task for task in sorted(tasks, key=lambda task: (task.course, task.order))}
