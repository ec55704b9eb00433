"""Reports what a stdio server wrote to stdout besides its messages, whether or not it reached the wire."""

from collections.abc import Sequence

from app.livecheck.diagnosis.failures import uses_sdk
from app.livecheck.finding_codes import FindingCode
from app.livecheck.state import Case
from app.livecheck.transports.stdout_watch import StdoutWrite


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
