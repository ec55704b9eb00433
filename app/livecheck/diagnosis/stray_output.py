"""Reports what a stdio server wrote to stdout besides its messages, whether or not it reached the wire."""

import re
from collections.abc import Sequence

from app.livecheck.diagnosis.failures import uses_sdk
from app.livecheck.finding_codes import FindingCode
from app.livecheck.state import Case
from app.livecheck.transports.stdout_watch import StdoutWrite

_PRINTS = re.compile(r"\s*(print|console\.(log|info))\(")
_REDIRECTS = re.compile(r"(console\.log|sys\.stdout|\bprint) *=[^=]|redirect_stdout|dup2|def print|import print")


def judge_stdout_writes(case: Case, writes: Sequence[StdoutWrite]) -> None:
    findings = case.findings
    noise = findings.observations.get((FindingCode.STDOUT_NOISE, "server"))
    if not uses_sdk(case) or any("jsonrpc" in write.text for write in writes):
        # The program writes its own messages, so only the wire tells which of its writes are stray.
        writes = [write for write in writes if noise and write.text.strip() in noise.evidence]
    elif "dup2" in findings.source("server"):
        writes = [write for write in writes if not write.diverted]
    if writes:
        evidence = "\n".join(write.text.strip() for write in writes[:5])
        findings.add(FindingCode.STDOUT_NOISE, "diverted" if writes[0].diverted else "dropped", evidence)
        findings.observations[FindingCode.STDOUT_NOISE, "server"].lines = [(one.file, one.line) for one in writes]


def advise_of_unreached_prints(case: Case) -> None:
    """Name the lines that would write to stdout, in a server whose calls happened not to run them."""
    findings = case.findings
    if case.request.transport != "stdio" or not uses_sdk(case) or _REDIRECTS.search(findings.source("server")):
        return
    if lines := [place.text.strip() for place in findings.stdout_lines() if _PRINTS.match(place.text)]:
        findings.add(FindingCode.STDOUT_NOISE, "unreached", "\n".join(lines[:5]), advice=True)
