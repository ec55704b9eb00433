"""Sound and faulty MCP programs, each with what a check of it must conclude.

A YAML file here holds families. A family names its programs, from `programs/` or a task's `solutions/`, and
each of its cases makes a few edits to them. A case may override any of its family's fields; edits add up.
"""

import re
import sys
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict

from app.livecheck.project.program import Program
from app.livecheck.report.schema import Report, Verdict
from app.livecheck.request import CheckRequest
from app.livecheck.tasks import TASKS

CORPUS = Path(__file__).parent

# Beginners rarely describe their parameters, so this advice is fair for nearly every program here.
ALWAYS_FAIR = {"weak-definition"}


class Case(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    # The verdict, then each code that must be found. `a|b` takes either.
    expect: str
    # Codes that are true of the program too, and need not be reported.
    may: list[str] = []
    # Text on the source line that a finding must point to.
    line: str | None = None
    # Whether the test suite runs it. The benchmark runs every case.
    suite: bool = False

    task: str = "add"
    transport: Literal["stdio", "http"] = "stdio"
    runtime: str | None = None
    server: str | None = None
    client: str | None = None
    # Old and new text, replaced in turn in both programs. New lines take the indentation of the line they land in.
    edits: list[tuple[str, str]] = []
    # Those of the edits that are its family's.
    family_edits: list[tuple[str, str]] = []
    # Whether a server with no SDK is checked as a command, unconfined, and the tools that may be called.
    as_command: bool = False
    tools: list[str] = []
    # For a lone program: the path it is saved under, other files beside it, and whether it has a BOM and CRLF.
    saved_as: str | None = None
    files: dict[str, str] = {}
    windows: bool = False

    @property
    def verdict(self) -> Verdict:
        return self.expect.split()[0]

    @property
    def codes(self) -> list[set[str]]:
        return [set(choice.split("|")) for choice in self.expect.split()[1:]]

    @property
    def key(self) -> str:
        """The same for two cases that are the same check."""
        return self.request().model_dump_json()

    def request(self) -> CheckRequest:
        bases = {role: base for role, base in (("server", self.server), ("client", self.client)) if base}
        sources = {role: self._read(base) for role, base in bases.items()}
        for old, new in self.edits:
            if not any(old in source for source in sources.values()):
                raise ValueError(f"{self.name}: nothing to edit at {old!r}")
            sources = {role: _replace(source, old, new) for role, source in sources.items()}
        if self.as_command:
            command = [sys.executable, "-c", sources["server"]]
            return CheckRequest(task=self.task, tools=self.tools, command=command, confined=False)
        programs = {role: self._save(role, Path(base).suffix, sources[role]) for role, base in bases.items()}
        return CheckRequest(task=self.task, transport=self.transport, **programs)

    def mistakes(self, report: Report) -> list[str]:
        """Where the report differs from what the case expects."""
        found = {finding.code for finding in report.findings}
        mistakes = [f"{report.verdict}, not {self.verdict}"] if report.verdict != self.verdict else []
        mistakes += [f"no {' or '.join(sorted(choice))}" for choice in self.codes if not choice & found]
        mistakes += [f"needless {code}" for code in sorted(found.difference(*self.codes, self.may, ALWAYS_FAIR))]
        if self.line and not any(self.line in (finding.source_line or "") for finding in report.findings):
            mistakes.append(f"no finding points to the line with {self.line!r}")
        return mistakes

    def _read(self, base: str) -> str:
        folder = TASKS / self.task if base.startswith("solutions/") else CORPUS / "programs"
        return (folder / base).read_text(encoding="utf-8")

    def _save(self, role: str, suffix: str, source: str) -> Program:
        content = source.replace("\n", "\r\n").encode("utf-8-sig") if self.windows else source.encode()
        files = {name: text.encode() for name, text in self.files.items()} | {self.saved_as or role + suffix: content}
        return Program.from_files(files, role=role, runtime=self.runtime)


def _replace(source: str, old: str, new: str) -> str:
    def indented(match: re.Match[str]) -> str:
        return match[1] + match[2] + new.removesuffix("\n").replace("\n", "\n" + match[1])

    return re.sub(rf"^( *)(.*?){re.escape(old)}", indented, source, flags=re.MULTILINE)


def load_cases() -> list[Case]:
    cases = []
    for path in sorted(CORPUS.glob("*.yaml")):
        for family, shared in yaml.safe_load(path.read_text(encoding="utf-8"))["families"].items():
            for name, own in shared.pop("cases").items():
                fields = shared | own
                fields.pop("edit", None)
                fields["family_edits"] = list(shared.get("edit", {}).items())
                edits = [*fields["family_edits"], *own.get("edit", {}).items()]
                cases.append(Case(name=f"{family}/{name}", edits=edits, **fields))
    return cases
