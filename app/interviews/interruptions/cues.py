"""What a build's timeline shows so far, and which interruptions that calls for."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlmodel import Session

from app.db import now
from app.workbench.checks.models import Check
from app.workbench.evidence import timeline
from app.workbench.evidence.moments import Checked, Finished

ERROR_IS_FRESH_FOR = timedelta(minutes=2)


@dataclass(frozen=True)
class BuildCues:
    has_just_failed: bool
    """The latest run or check went wrong, a short while ago."""
    working_server: Check | None
    """The latest check that proved the server."""
    has_proved_pair: bool


def cues_of(session: Session, project_id: str) -> BuildCues:
    checks = timeline.checks_on(session, project_id)
    failed_at: datetime | None = None
    proved: list[Check] = []
    for entry in timeline.entries_of(session, project_id, ["finished", "checked"]):
        match entry.moment:
            case Finished(last_words=output):
                failed_at = entry.at if output else None
            case Checked(check_id=check_id) if check := checks.get(check_id):
                verdict = check.verdict or check.reported_verdict
                failed_at = entry.at if verdict == "failed" else None
                if verdict == "proved" and check.subject != "client":
                    proved.append(check)
    return BuildCues(
        has_just_failed=failed_at is not None and now() - failed_at < ERROR_IS_FRESH_FOR,
        working_server=proved[-1] if proved else None,
        has_proved_pair=any(check.subject == "pair" for check in proved),
    )
