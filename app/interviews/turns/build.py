"""The build turn: uploading a project made elsewhere, and the examiner's calls to its server."""

import json
import textwrap
from collections.abc import Mapping, Sequence

from sqlmodel import Session, col, select

from app.accounts.models import User
from app.interviews.examining import require_unreleased
from app.interviews.models import Mock
from app.interviews.turns import clock
from app.interviews.turns.kinds import TurnKind
from app.jobs.service import jobs_on
from app.livecheck.project.program import ProjectFiles
from app.messages import NotFound, Refusal, say
from app.pages.urls import url_for
from app.settings import Settings
from app.workbench.checks import service as checks
from app.workbench.checks.arguments import call_from
from app.workbench.checks.drafts import refusing_bad_programs
from app.workbench.checks.models import Check
from app.workbench.evidence import timeline
from app.workbench.projects.checking import check_project
from app.workbench.projects.models import Project
from app.workbench.projects.service import create_project

_MAX_CALL_SHOWN = 300


def project_id_of(mock: Mock) -> str:
    if not (mock.build and mock.build.project_id):
        raise NotFound
    return mock.build.project_id


def upload(session: Session, settings: Settings, user: User, mock: Mock, sent: Mapping[str, bytes]) -> None:
    """Replace the build's project with an uploaded one. The old one stays among the candidate's projects."""
    turn = mock.current
    if turn is None or turn.role != TurnKind.BUILD:
        raise Refusal(say("A project can be uploaded only while the build is open."), 409)
    with refusing_bad_programs():
        found = ProjectFiles.from_upload(sent)
        found.program("client" if found.subject == "client" else "server")
    files = found.files
    earlier = session.get_one(Project, turn.project_id)
    earlier.link, earlier.closes_at = None, earlier.closes_at if user.is_guest else None
    project = create_project(
        session, user, turn.title, turn.task, files, url_for("interviews.room.enter", mock_id=mock.id)
    )
    turn.project_id, turn.uploaded = project.id, True
    clock.copy_deadline(session, mock, turn)
    check_project(session, settings, user, project, files, found.subject)


def check_to_try(session: Session, mock: Mock) -> Check | None:
    """Return the latest finished check that started the candidate's server."""
    if not (mock.build and mock.build.project_id):
        return None
    every = timeline.checks_on(session, mock.build.project_id).values()
    finished = (check for check in every if check.verdict or check.reported_verdict)
    return max((check for check in finished if check.subject != "client"), key=lambda c: c.created_at, default=None)


def get_check(session: Session, mock: Mock, check_id: str) -> Check:
    check = timeline.checks_on(session, project_id_of(mock)).get(check_id)
    if check is None:
        raise NotFound
    return check


def start_trial(
    session: Session, settings: Settings, examiner: User, mock: Mock, check_id: str, tool: int, values: Sequence[str]
) -> Check:
    require_unreleased(mock)
    check = get_check(session, mock, check_id)
    report = checks.report_of(session, check)
    if report is None or tool >= len(report.tools):
        raise NotFound
    call = call_from(report.tools[tool], values)
    if not takes_offers(session, mock):
        return checks.start_trial(session, settings, examiner, check, call)
    shown = textwrap.shorten(f"{call.tool} {json.dumps(call.arguments, ensure_ascii=False)}", _MAX_CALL_SHOWN)
    notice = say(
        "Your examiner offers a value: %(call)s. To send it to your server, run `viva shell offer`.", call=shown
    )
    timeline.notify(session, session.get_one(Project, project_id_of(mock)), notice)
    if replaced := waiting_offer(session, project_id_of(mock)):
        session.delete(replaced)
    return checks.offer_trial(session, examiner, check, call)


def takes_offers(session: Session, mock: Mock) -> bool:
    """Return whether the candidate is building in their own terminal, where only they can make a call."""
    turn = mock.current
    return bool(turn and turn.project_id and session.get_one(Project, turn.project_id).own_terminal)


def waiting_offer(session: Session, project_id: str) -> Check | None:
    """Return the call that the examiner has offered and the candidate has not run."""
    trials = select(Check).where(col(Check.trial_of).in_(timeline.checks_on(session, project_id)))
    unrun = session.exec(trials.where(col(Check.verdict).is_(None), col(Check.reported_verdict).is_(None))).all()
    started = jobs_on(session, [trial.id for trial in unrun])
    return next((trial for trial in unrun if trial.id not in started), None)


def examiners_trials(session: Session, mock: Mock) -> Sequence[Check]:
    """Return the examiner's calls to the candidate's server, oldest first."""
    if mock.is_solo or not (mock.build and mock.build.project_id):
        return []
    tried = col(Check.trial_of).in_(timeline.checks_on(session, mock.build.project_id))
    return session.exec(
        select(Check).where(tried, Check.user_id == mock.examiner_id).order_by(col(Check.created_at))
    ).all()
