"""The state of one check, which its parts share."""

from dataclasses import dataclass, field

from app.language import Text
from app.livecheck.findings import Findings
from app.livecheck.fresh import Fresh
from app.livecheck.report import Era, Proof, Reply, Tool
from app.livecheck.request import Request
from app.livecheck.tasks import Task
from app.livecheck.timeline import Timeline

_FIRST_STATELESS_VERSION = "2026-07-28"


@dataclass
class Offer:
    """What a server lists."""

    tools: list[Tool] = field(default_factory=list)
    resources: list[str] = field(default_factory=list)
    templates: list[str] = field(default_factory=list)
    # Each prompt's arguments, by its name.
    prompts: dict[str, list[str]] = field(default_factory=dict)

    def tool(self, name: str) -> Tool | None:
        return next((tool for tool in self.tools if tool.name == name), None)


@dataclass
class Case:
    request: Request
    task: Task
    timeline: Timeline
    findings: Findings
    fresh: Fresh = field(default_factory=Fresh)
    offer: Offer = field(default_factory=Offer)
    protocol_version: str | None = None
    secret: str | None = None
    notes: list[Text] = field(default_factory=list)
    proofs: list[Proof] = field(default_factory=list)
    replies: list[Reply] = field(default_factory=list)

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
            self.findings.add("secret-leaked", place, text[max(0, at - 200) : at + 200])
