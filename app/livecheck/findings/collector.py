"""Collects the findings of a check, and turns them into the report's explanations."""

import re
from dataclasses import dataclass, field
from textwrap import dedent
from typing import Any, NamedTuple

from app.livecheck.finding_codes import EXPLAINS_NO_PROOF, FindingCode
from app.livecheck.findings.explanations import catalogue, fill, known_errors
from app.livecheck.findings.source_lines import SourceLine, find_place, noisy_places, place_in_traceback, place_of_words
from app.livecheck.project.program import Program
from app.livecheck.report.schema import CodeLine, Finding, Party, Severity

MAX_EVIDENCE_CHARS = 1500
MAX_LINES_NAMED = 20
_MAX_SEARCHED_CHARS = 20_000
_MAX_SOURCE_CHARS = 200_000
ALWAYS_ADVICE = {
    FindingCode.NO_STDERR_PROOF,
    FindingCode.OUT_OF_REACH,
    FindingCode.WEAK_DEFINITION,
    FindingCode.ORIGIN_UNCHECKED,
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
        FindingCode.TOOL_CRASH,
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
    # The text of the reply, which is all that some SDKs show of an error.
    said: str = ""
    # The files and lines that were seen to do it.
    lines: list[tuple[str, int]] = field(default_factory=list)


class KnownError(NamedTuple):
    """An entry of errors.yaml or sdk_errors.yaml, and the groups that its pattern captured."""

    words: dict[str, Any]
    details: dict[str, str]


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
        said: str = "",
        **details: Any,
    ) -> None:
        """Record a finding. The first of each code is kept, unless it is advice and a later one is a fault."""
        severity: Severity = "advice" if advice or code in ALWAYS_ADVICE else "fault"
        known = self.observations.get((code, party))
        if known is None or (known.severity, severity) == ("advice", "fault"):
            self.observations[code, party] = RawFinding(
                code, cause, evidence, party, severity, details, since, error_output, said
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
        return sorted(causes, key=lambda one: (one.severity != "fault", one.code not in EXPLAINS_NO_PROOF))

    def recognise(self, error_output: str, party: Party = "server") -> KnownError | None:
        return recognise(error_output, self.place_of(error_output, party), self.source(party))

    def place_of(self, error_output: str, party: Party = "server") -> SourceLine | None:
        return place_in_traceback(_shorten(error_output, _MAX_SEARCHED_CHARS), self._sources[party])

    def stdout_lines(self) -> list[SourceLine]:
        return noisy_places("", self._sources["server"])

    def _word(self, seen: RawFinding) -> Finding:
        code, details, name = seen.code, seen.details, f"{seen.code}/{seen.cause}"
        words = catalogue("findings")[code]["causes"][seen.cause]
        evidence = _shorten(seen.evidence)
        if seen.error_output:
            output = _shorten(seen.error_output, _MAX_SEARCHED_CHARS)
            evidence = f"{evidence}\n{_shorten(_without_library_frames(output))}".strip()
        known = (
            self.recognise(f"{seen.error_output}\n{seen.said}", seen.party) if seen.error_output or seen.said else None
        )
        if known and not (known.words.get("general") and (words.get("specific") or not seen.error_output)):
            words, details, name = known.words, details | known.details, known.words["name"]
            if words.get("code") == FindingCode.LIMIT_EXCEEDED and seen.severity == "fault":
                code = FindingCode.LIMIT_EXCEEDED
        places = self._places(seen, words, details)
        # A full-width space stays, since it may be the fault.
        lines = [CodeLine(file=one.file, line=one.line, source_line=one.text.strip(" \t\r")[:300]) for one in places]
        entry = catalogue("findings")[code]
        return Finding(
            code=code,
            severity=seen.severity,
            party=seen.party,
            title=fill(entry["title"], {}),
            cause=fill(words["cause"], details),
            fix=fill(words["fix"], details),
            evidence=evidence,
            **(lines[0].model_dump() if lines else {}),
            other_lines=lines[1:MAX_LINES_NAMED],
            diagnosis=name,
            question=words.get("question", entry["question"]),
        )

    def _places(self, seen: RawFinding, words: dict[str, Any], details: dict[str, Any]) -> list[SourceLine]:
        """The lines that the finding is about, the likeliest first."""
        sources = self._sources[seen.party]
        if seen.code == FindingCode.STDOUT_NOISE and seen.cause != "repr":
            return noisy_places(seen.evidence, sources, seen.lines)
        # An explanation that depends on something in the source is about that line, wherever the error was raised.
        marks = [words["when"], words.get("line", words["when"])] if words.get("about_when") else []
        place = next(filter(None, (find_place(_with_details(mark, details), sources) for mark in marks)), None)
        place = place or self.place_of(seen.error_output, seen.party)
        if not place and "line" in words:
            place = find_place(_with_details(words["line"], details), sources)
        place = place or place_of_words(f"{seen.error_output[-500:]}\n{seen.said[:500]}", sources)
        return [place] if place else []


def recognise(error_output: str, place: SourceLine | None = None, source: str = "") -> KnownError | None:
    """Return the first known error that the output and the program's `source` match."""
    text = f"{_shorten(error_output, _MAX_SEARCHED_CHARS)}\nsource: {place.text if place else ''}"
    for known in known_errors().values():
        if match := re.search(known["match"], text, re.MULTILINE):
            details = {name: (value or "").strip()[:200] for name, value in match.groupdict().items()}
            if re.search(_with_details(known.get("when", ""), details), source[:_MAX_SOURCE_CHARS], re.MULTILINE):
                return KnownError(known, details)
    return None


def _with_details(pattern: str, details: dict[str, Any]) -> str:
    return pattern.format_map({name: re.escape(str(value)) for name, value in details.items()})


def _without_library_frames(error_output: str) -> str:
    """A traceback without the frames inside libraries, which tell a beginner nothing."""
    frames = (
        r'(?m)^[ |]*File "[^"\n]*(site-packages|/lib/python|<frozen)[^\n]*\n([ |]{4,}(?!File ")[^\s|][^\n]*\n){0,4}'
    )
    text = re.sub(frames, "", dedent(error_output) + "\n")
    text = re.sub(r"(?m)^(\s+at .*(node:|node_modules).*|\s*[│╭╰].*|Node\.js v.*)\n", "", text)
    text = re.sub(r"(?m)^(node:|\S*/node_modules/)\S+:\d+\n.*\n *\^+\n", "", text)
    return re.sub(r"\n{3,}", "\n\n", re.split(r"\n\s*The above exception was the direct cause", text)[0]).strip("\n")


def _shorten(text: str, most: int = MAX_EVIDENCE_CHARS) -> str:
    return text if len(text) <= most else f"{text[: most // 2]} … {text[-most // 2 :]}"
