"""What a build's page says about its terminals, and what `viva shell` says about its build."""

import shlex

from fastapi import Request
from sqlmodel import Session, select

from app.accounts.links import public_link
from app.accounts.models import User
from app.common.this_computer import viva_command
from app.db import now
from app.interviews.models import Mock, Turn
from app.language import Text
from app.messages import say
from app.settings import Settings
from app.shell.checking import can_check, current_step
from app.shell.discovery import running_here
from app.shell.models import ShellSeat
from app.shell.protocol import BuildBrief
from app.shell.receiving import HEARTBEAT
from app.shell.seats import CODE_MINUTES, build_of, run_of, seats_of
from app.workbench.checks.service import require_task
from app.workbench.evidence import timeline
from app.workbench.evidence.moments import Notice
from app.workbench.projects.models import Project
from app.workbench.projects.service import saved_files

_SILENCE = 3 * HEARTBEAT


def brief_for(session: Session, settings: Settings, seat: ShellSeat) -> BuildBrief:
    project, user = build_of(session, seat)
    task = require_task(project.task or "")
    run = run_of(session, project)
    return BuildBrief(
        title=project.title,
        task=task.id,
        statement=current_step(session, run) if run else [task.statement.server, task.statement.client],
        audience=audience_of(session, user, project),
        files=sorted(saved_files(session, project.id)),
        can_check=bool(run) or can_check(settings, user),
    )


def audience_of(session: Session, user: User, project: Project) -> Text:
    mock = session.exec(select(Mock).join(Turn).where(Turn.project_id == project.id)).first()
    if mock and mock.examiner_id:
        name = session.get_one(User, mock.examiner_id).shown_name
        return say(
            "You and your examiner, %(name)s, will see the record, live and afterwards. "
            "Whoever runs this Viva can read it too.",
            name=name,
        )
    if user.is_owner:
        return say("Only you will see the record. It stays in your own Viva.")
    return say("No other member will see the record. Whoever runs this Viva can read it.")


class ShellStatusView:
    """The state of a project's own terminals, with the lines that start one."""

    code_minutes = CODE_MINUTES

    def __init__(self, request: Request, session: Session, settings: Settings, user: User, project: Project) -> None:
        seats = seats_of(session, project)
        heard = {seat.state if now() - seat.seen_at < _SILENCE else f"silent {seat.state}" for seat in seats}
        if heard & {"silent recording", "silent paused"}:
            heard.add("silent")
        self.state = next((state for state in ("recording", "paused", "silent") if state in heard), "waiting")
        self.project = project
        self.is_over = bool(project.closes_at and project.closes_at < now())
        self.audience = audience_of(session, user, project)
        self.is_guided = run_of(session, project) is not None
        self.can_check = can_check(settings, user)
        self.has_files_from_elsewhere = not any(seat.received for seat in seats) and bool(
            saved_files(session, project.id)
        )
        notices = [entry.moment for entry in timeline.entries_of(session, project.id, ["notice"])]
        self.notice = next((moment.text for moment in reversed(notices) if isinstance(moment, Notice)), None)
        self.local_line = _local_line(settings, project) if user.is_owner else None
        code = next((seat.code for seat in seats if seat.code and not seat.is_local), None)
        self.joining_line = code and _joining_line(request, settings, code)


def _local_line(settings: Settings, project: Project) -> str:
    return shlex.join(viva_command(settings.data_dir, "shell", "--build", project.id))


def _joining_line(request: Request, settings: Settings, code: str) -> str:
    running = running_here(settings.data_dir)
    pin = ["--fingerprint", running.fingerprint] if running and running.fingerprint else []
    return shlex.join(["viva", "shell", "join", public_link(request, "").url, code, *pin])
