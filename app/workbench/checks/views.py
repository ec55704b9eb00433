"""The data that templates need to show a check."""

from sqlmodel import Session

from app.workbench.checks import service
from app.workbench.checks.arguments import fields_of
from app.workbench.checks.models import Check
from app.workbench.checks.transcript import Transcript


class CheckView:
    """A check with its report or progress. The caller checks that the reader may see it."""

    def __init__(self, session: Session, check: Check) -> None:
        state = service.state_of(session, check)
        self.check = check
        self.title = service.task_title(check.task)
        self.job = state.job
        self.report = state.report
        self.stages = state.stages
        task = service.tasks().get(check.task)
        self.transcript = Transcript(state, answers_checked=bool(task and not task.open))
        # Left unread while the page follows a running check, since they may be megabytes.
        self.programs = {} if self.job and not self.job.failure else service.programs_of(session, check)
        self.forms = [(tool, fields_of(tool)) for tool in self.report.tools] if self.report else []
