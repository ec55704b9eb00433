"""Chooses where a project is built, and lets a `viva shell` join it by a code."""

import secrets
from collections.abc import Sequence
from datetime import timedelta

from sqlmodel import Session, col, delete, func, or_, select, update
from sqlmodel.sql.expression import SelectOfScalar

from app.accounts.models import Purpose, Token, User
from app.accounts.service import digest_of, site_owner
from app.db import now
from app.jobs.events import announce
from app.messages import NotFound, Refusal, say
from app.settings import Settings
from app.shell.discovery import running_here
from app.shell.models import ShellSeat
from app.shell.protocol import LocalRequest
from app.workbench.evidence import timeline
from app.workbench.evidence.moments import Started
from app.workbench.exercises.models import Run
from app.workbench.exercises.service import get_exercise
from app.workbench.projects.models import Project, ProjectFile, ProjectLease
from app.workbench.projects.service import get_project_to_work_on, start_task

CODE_MINUTES = 10
# Long enough to send, days later, what a lost connection left behind.
TOKEN_LIFETIME = timedelta(days=7)
# No letter that looks like a digit. Twelve of these are 59 bits, which nobody can guess in ten minutes.
_CODE_CHARACTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


def run_of(session: Session, project: Project) -> Run | None:
    return session.exec(select(Run).where(Run.project_id == project.id)).first()


def choose_own_terminal(session: Session, project: Project) -> None:
    """Hand the project over to `viva shell`, and give its page a new joining code."""
    run = run_of(session, project)
    if project.task is None or (run and get_exercise(run.exercise).kind != "guided"):
        raise Refusal(say("This exercise can be done only in the workbench."))
    if not project.own_terminal:
        _move(session, project, own_terminal=True)
    _invite(session, project, is_local=False)


def choose_workbench(session: Session, project: Project) -> None:
    if project.own_terminal:
        _move(session, project, own_terminal=False)
        # The workbench can install only its own versions of packages.
        project.manifest = ""


def _move(session: Session, project: Project, *, own_terminal: bool) -> None:
    """Take the right to write the project from whatever has it. An open workbench or shell then stops recording."""
    session.exec(delete(ProjectLease).where(col(ProjectLease.project_id) == project.id))
    timeline.append_now(session, project.id, [Started()])
    _dismiss_shells(session, project)
    project.own_terminal = own_terminal


def _dismiss_shells(session: Session, project: Project) -> None:
    session.exec(delete(ShellSeat).where(col(ShellSeat.project_id) == project.id))
    announce(session, project.user_id, project.id)


def erase_record(session: Session, project: Project) -> None:
    """Delete the commands, output and files, and end every shell's recording. The live checks are kept."""
    if not project.own_terminal:
        raise NotFound
    timeline.erase(session, project.id)
    session.exec(delete(ProjectFile).where(col(ProjectFile.project_id) == project.id))
    project.manifest = ""
    _dismiss_shells(session, project)


def _invite(session: Session, project: Project, *, is_local: bool) -> str:
    unused = col(ShellSeat.code).is_not(None) & (col(ShellSeat.is_local) == is_local)
    replaced = delete(ShellSeat).where(col(ShellSeat.project_id) == project.id, unused)
    session.exec(replaced)
    code = "-".join("".join(secrets.choice(_CODE_CHARACTERS) for _ in range(4)) for _ in range(3))
    expires_at = now() + timedelta(minutes=CODE_MINUTES)
    session.add(seat := ShellSeat(project_id=project.id, code=code, expires_at=expires_at, is_local=is_local))
    # A new password revokes the user's tokens, and so ends the seat.
    latest_end = expires_at + TOKEN_LIFETIME
    session.add(Token(digest=seat.id, user_id=project.user_id, purpose=Purpose.SHELL, expires_at=latest_end))
    announce(session, project.user_id, project.id)
    return code


def invite_local_shell(session: Session, settings: Settings, key: str, wanted: LocalRequest) -> str:
    """Return a code for one of the owner's builds, to a shell that has read the key in the data folder."""
    running = running_here(settings.data_dir)
    if running is None or not secrets.compare_digest(digest_of(key), digest_of(running.key)):
        raise Refusal(say("The Viva at this address uses another data folder. Copy the line from its page."), 403)
    owner = site_owner(session)
    if wanted.task:
        project = start_task(session, owner, wanted.task)
        choose_own_terminal(session, project)
    else:
        project = _waiting_build(session, owner, wanted.build)
    return _invite(session, project, is_local=True)


def _waiting_build(session: Session, user: User, project_id: str | None) -> Project:
    is_open = or_(col(Project.closes_at).is_(None), col(Project.closes_at) > now())
    waiting = select(Project).outerjoin(ShellSeat).where(Project.user_id == user.id, Project.own_terminal, is_open)
    if project_id:
        waiting = waiting.where(Project.id == project_id)
    if project := session.exec(waiting.order_by(col(ShellSeat.seen_at).desc().nulls_last())).first():
        return project
    advice = say(
        "No such build is waiting for your own terminal. Choose “In my own terminal” on its page, "
        "or start one here with `viva shell --task add`."
    )
    raise Refusal(advice, 404)


def join(session: Session, code: str, token: str) -> ShellSeat:
    """Exchange a code for a token that the shell chose. A code works once, though the same shell may ask again."""
    unused = update(ShellSeat).where(col(ShellSeat.code) == code.upper(), col(ShellSeat.expires_at) > now())
    if _seat_with(session, token) is None:
        session.exec(unused.values(code=None, digest=digest_of(token), expires_at=now() + TOKEN_LIFETIME))
    if (seat := _seat_with(session, token)) is None:
        raise Refusal(say("This code is wrong, was used already, or has expired. Get a new one on the page."), 403)
    project, user = build_of(session, seat)
    get_project_to_work_on(session, user, project.id)
    timeline.lock(session, project.id)
    last_tab = select(func.max(ShellSeat.tab)).where(ShellSeat.project_id == project.id)
    seat.tab = seat.tab or session.exec(last_tab).one() + 1
    announce(session, user.id, project.id)
    return seat


def _valid_seats() -> SelectOfScalar[ShellSeat]:
    return select(ShellSeat).join(Token, col(Token.digest) == ShellSeat.id).where(ShellSeat.expires_at > now())


def _seat_with(session: Session, token: str) -> ShellSeat | None:
    holder = _valid_seats().where(ShellSeat.digest == digest_of(token))
    return session.exec(holder.execution_options(populate_existing=True)).first()


def get_seat(session: Session, token: str, *, to_write: bool = False) -> ShellSeat:
    seat = _seat_with(session, token)
    if seat and to_write:
        timeline.lock(session, seat.project_id)
        seat = _seat_with(session, token)
    if seat is None:
        why = say(
            "This build no longer takes a recording. "
            "It was deleted or moved to the workbench, or your password was changed."
        )
        raise Refusal(why, 401)
    return seat


def build_of(session: Session, seat: ShellSeat) -> tuple[Project, User]:
    project = session.get_one(Project, seat.project_id)
    return project, session.get_one(User, project.user_id)


def seats_of(session: Session, project: Project) -> Sequence[ShellSeat]:
    valid = _valid_seats().where(ShellSeat.project_id == project.id)
    return session.exec(valid.order_by(col(ShellSeat.tab))).all()
