"""Collects the findings of a check, and turns them into the report's explanations."""

import re
from dataclasses import dataclass, field
from textwrap import dedent
from typing import Any

from app.livecheck.finding_codes import FindingCode
from app.livecheck.findings.explanations import catalogue, fill
from app.livecheck.findings.source_lines import SourceLine, find_place, noisy_place, place_in_traceback
from app.livecheck.project.program import Program
from app.livecheck.report.schema import Finding, Party, Severity

MAX_EVIDENCE_CHARS = 1500
_MAX_SEARCHED_CHARS = 20_000
ALWAYS_ADVICE = {
    FindingCode.NO_STDERR_PROOF,
    FindingCode.WEAK_DEFINITION,
    FindingCode.ORIGIN_UNCHECKED,
    FindingCode.PROBE_CRASH,
    FindingCode.HANDSHAKE_ONLY,
}

_AFTER_A_CRASH = {FindingCode.STDOUT_NOISE, FindingCode.BAD_FRAMING, FindingCode.WRONG_ID, FindingCode.PROBE_CRASH}
# A cause, and the findings that only follow from it.
_CONSEQUENCES = {
    FindingCode.IMPORT_ERROR: _AFTER_A_CRASH,
    FindingCode.STARTUP_CRASH: _AFTER_A_CRASH,
    FindingCode.EXITED_EARLY: _AFTER_A_CRASH,
    FindingCode.BAD_FRAMING: {
        FindingCode.STDOUT_NOISE,
        FindingCode.NO_REPLY,
        FindingCode.WRONG_ID,
        FindingCode.NO_CALL,
        FindingCode.NO_HANDSHAKE,
    },
    FindingCode.WRONG_ID: {FindingCode.NO_REPLY},
    FindingCode.NO_HANDSHAKE: {FindingCode.NO_CALL, FindingCode.RESULT_NOT_SHOWN},
    FindingCode.LIMIT_EXCEEDED: {
        FindingCode.WRONG_RESULT,
        FindingCode.ERROR_UNEXPLAINED,
        FindingCode.CRASH_IN_CALL,
        FindingCode.NO_REPLY,
    },
}


@dataclass
class RawFinding:
    """A finding as it was recorded, before it is explained."""

    code: FindingCode
    cause: str
    evidence: str
    party: Party
    severity: Severity
    details: dict[str, Any] = field(default_factory=dict)
    # When the call was sent whose traceback would explain this.
    since: float | None = None
    error_output: str = ""


class Findings:
    """The findings of one check: at most one for each code and program."""

    def __init__(self, programs: dict[Party, Program | None]) -> None:
        self._sources = {party: program.sources() if program else {} for party, program in programs.items()}
        self.observations: dict[tuple[FindingCode, Party], RawFinding] = {}

    def source(self, party: Party) -> str:
        return "\n".join(self._sources[party].values())

    def add(
        self,
        code: FindingCode,
        cause: str,
        evidence: str,
        party: Party = "server",
        *,
        advice: bool = False,
        since: float | None = None,
        error_output: str = "",
        **details: Any,
    ) -> None:
        """Record a finding. The first of each code is kept, unless it is advice and a later one is a fault."""
        severity: Severity = "advice" if advice or code in ALWAYS_ADVICE else "fault"
        known = self.observations.get((code, party))
        if known is None or (known.severity, severity) == ("advice", "fault"):
            self.observations[code, party] = RawFinding(
                code, cause, evidence, party, severity, details, since, error_output
            )

    def has(self, code: FindingCode, party: Party = "server") -> bool:
        return (code, party) in self.observations

    def drop(self, code: FindingCode, party: Party = "server") -> None:
        self.observations.pop((code, party), None)

    def faults(self) -> set[FindingCode]:
        return {seen.code for seen in self.observations.values() if seen.severity == "fault"}

    def worded(self) -> list[Finding]:
        """Explain the findings, leaving out those that only follow from another. Faults come first."""
        found = {(one.code, one.party): one for one in map(self._word, self.observations.values())}
        echoes = {(echo, party) for code, party in found for echo in _CONSEQUENCES.get(code, ())}
        causes = (one for key, one in found.items() if key not in echoes)
        return sorted(causes, key=lambda one: (one.severity != "fault", one.code != FindingCode.NO_STDERR_PROOF))

    def _word(self, seen: RawFinding) -> Finding:
        code, details, sources = seen.code, seen.details, self._sources[seen.party]
        words = catalogue("findings")[code]["causes"][seen.cause]
        evidence = _shorten(seen.evidence)
        place: SourceLine | None = None
        if seen.error_output:
            output = _shorten(seen.error_output, _MAX_SEARCHED_CHARS)
            evidence = f"{evidence}\n{_shorten(_without_library_frames(output))}".strip()
            place = place_in_traceback(output, sources)
            known = recognise(output, place)
            if known and not (words.get("specific") and known[0].get("general")):
                words, details = known[0], details | known[1]
                code = (
                    FindingCode.LIMIT_EXCEEDED
                    if words.get("code") == FindingCode.LIMIT_EXCEEDED and seen.severity == "fault"
                    else code
                )
        if (code, seen.cause) == (FindingCode.STDOUT_NOISE, "print"):
            place = noisy_place(seen.evidence, sources)
        elif not place and "line" in words:
            escaped = {name: re.escape(str(value)) for name, value in details.items()}
            place = find_place(words["line"].format_map(escaped), sources)
        entry = catalogue("findings")[code]
        return Finding(
            code=code,
            severity=seen.severity,
            party=seen.party,
            title=fill(entry["title"], {}),
            cause=fill(words["cause"], details),
            fix=fill(words["fix"], details),
            evidence=evidence,
            file=place and place.file,
            line=place and place.line,
            # A full-width space stays, since it may be the fault.
            source_line=place and place.text.strip(" \t\r")[:300],
            question=words.get("question", entry["question"]),
        )


def recognise(error_output: str, place: SourceLine | None = None) -> tuple[dict[str, Any], dict[str, str]] | None:
    """Return the first entry of errors.yaml that matches the output, and the groups that its pattern captured."""
    text = f"{_shorten(error_output, _MAX_SEARCHED_CHARS)}\nsource: {place.text if place else ''}"
    for known in catalogue("errors").values():
        if match := re.search(known["match"], text, re.MULTILINE):
            return known, {name: (value or "").strip()[:200] for name, value in match.groupdict().items()}
    return None


def _without_library_frames(error_output: str) -> str:
    """A traceback without the frames inside libraries, which tell a beginner nothing."""
    frames = (
        r'(?m)^[ |]*File "[^"\n]*(site-packages|/lib/python|<frozen)[^\n]*\n([ |]{4,}(?!File ")[^\s|][^\n]*\n){0,4}'
    )
    text = re.sub(frames, "", dedent(error_output) + "\n")
    text = re.sub(r"(?m)^(\s+at .*(node:|node_modules).*|\s*[│╭╰].*|Node\.js v.*)\n", "", text)
    return re.sub(r"\n{3,}", "\n\n", re.split(r"\n\s*The above exception was the direct cause", text)[0]).strip("\n")


def _shorten(text: str, most: int = MAX_EVIDENCE_CHARS) -> str:
    return text if len(text) <= most else f"{text[: most // 2]} … {text[-most // 2 :]}"
