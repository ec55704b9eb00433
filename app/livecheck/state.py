"""The state of one check, which its parts share."""

from dataclasses import dataclass, field
from typing import Any

from app.language import Text
from app.livecheck.finding_codes import FindingCode
from app.livecheck.findings.collector import Findings
from app.livecheck.fresh_values import FreshValues
from app.livecheck.report.schema import Era, Proof, Tool, ToolReply
from app.livecheck.report.timeline import CheckTimeline
from app.livecheck.request import CheckRequest
from app.livecheck.tasks import Task
from app.sandbox import WarmPool

_FIRST_STATELESS_VERSION = "2026-07-28"


@dataclass
class Offer:
    """What a server lists."""

    tools: list[Tool] = field(default_factory=list)
    resources: list[str] = field(default_factory=list)
    templates: list[str] = field(default_factory=list)
    # Each prompt's arguments, by its name.
    prompts: dict[str, list[str]] = field(default_factory=dict)
    # By the tool's name.
    output_schemas: dict[str, dict[str, Any]] = field(default_factory=dict)
    # Whether a list went on past what Viva reads.
    is_cut_short: bool = False

    def tool(self, name: str) -> Tool | None:
        return next((tool for tool in self.tools if tool.name == name), None)


@dataclass
class Case:
    """One check in progress: its request, and everything that it has seen so far."""

    request: CheckRequest
    task: Task
    timeline: CheckTimeline
    findings: Findings
    fresh: FreshValues = field(default_factory=FreshValues)
    offer: Offer = field(default_factory=Offer)
    protocol_version: str | None = None
    secret: str | None = None
    notes: list[Text] = field(default_factory=list)
    proofs: list[Proof] = field(default_factory=list)
    replies: list[ToolReply] = field(default_factory=list)
    pool: WarmPool | None = None

    @property
    def era(self) -> Era | None:
        if not self.protocol_version:
            return None
        return "stateless" if self.protocol_version >= _FIRST_STATELESS_VERSION else "handshake"

    def note(self, note: Text) -> None:
        if note not in self.notes:
            self.notes.append(note)

    def watch_for_secret(self, text: str, place: str) -> None:
        if self.secret and (at := text.find(self.secret)) >= 0:
            self.findings.add(FindingCode.SECRET_LEAKED, place, text[max(0, at - 200) : at + 200])
