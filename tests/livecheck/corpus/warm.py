"""Checks a program warm whatever came before it, and says how two reports of one program differ."""

import re
from pathlib import Path

from app.livecheck.engine import check
from app.livecheck.report.schema import Report
from app.livecheck.request import CheckRequest
from app.livecheck.transports.stdout_watch import helper_files
from app.sandbox import Runtime, WarmPool
from app.sandbox.warm.box import WarmSandbox


class WarmOnDemand(WarmPool):
    """Warms a sandbox when it is asked for, so that none is missing and none is wasted."""

    def __init__(self, cache_dir: Path) -> None:
        super().__init__(0, cache_dir, helper_files())
        self.lent: list[WarmSandbox] = []

    async def _take(self, runtime: Runtime) -> WarmSandbox:
        self.lent.append(box := WarmSandbox(runtime, helper_files()))
        (await box.start_interpreter()).close()
        return box


async def check_warm(request: CheckRequest, cache_dir: Path) -> tuple[Report, bool]:
    """Return the report, and whether any of the programs really started warm."""
    pool = WarmOnDemand(cache_dir)
    report = await check(request, cache_dir, pool=pool)
    return report, any(box.started_warm for box in pool.lent)


def differences(warm: Report, cold: Report) -> list[str]:
    ours, theirs = _conclusions(warm), _conclusions(cold)
    return [f"only warm: {each}" for each in ours - theirs] + [f"only cold: {each}" for each in theirs - ours]


def _conclusions(report: Report) -> set[str]:
    """All that a report concludes. The evidence is left out, because it holds times and drawn values."""
    findings = [
        f"{one.severity} {one.code} of the {one.party}, {one.diagnosis}, at {one.file}:{one.line} {one.other_lines}"
        for one in report.findings
    ]
    stages = [f"{stage.name} {stage.state}" for stage in report.stages if stage.name != "preparing"]
    notes = [re.sub(r"\w*\d\w*", "N", note.en) for note in report.notes]
    return {report.verdict, f"{report.transport} {report.protocol_version}", *findings, *stages, *notes}
