"""When the examiner speaks up. Alone, Viva does so by itself. A human examiner gets the same as suggestions."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Literal

from sqlmodel import Session, select

from app.accounts.models import User
from app.db import now
from app.interviews import service
from app.interviews.interruptions import calls, questions
from app.interviews.interruptions.cues import BuildCues, cues_of
from app.interviews.models import Mock, Turn
from app.language import Text
from app.livecheck.tasks import ASK_KINDS, AskKind
from app.messages import Refusal, say
from app.practice.models import State
from app.settings import Settings
from app.workbench.checks.service import report_of, tasks
from app.workbench.evidence import timeline
from app.workbench.projects.models import Project

Topic = Literal["error"] | AskKind

QUIET_AT_THE_END = timedelta(minutes=3)
"""Viva leaves the last of the time to the task itself."""
WAIT_FOR_AN_ANSWER = timedelta(minutes=1)
WAIT_FOR_A_CALL = timedelta(minutes=4)


@dataclass(frozen=True)
class Suggestion:
    topic: Topic
    prompt: Text
    ask: Callable[[], None]


def suggestions(session: Session, mock: Mock) -> list[Suggestion]:
    """Return what has not been asked yet and would fit now, the most pressing first."""
    build = mock.running_build
    return _suggestions(session, mock, build, cues_of(session, build.project_id)) if build and build.project_id else []


def _suggestions(session: Session, mock: Mock, build: Turn, cues: BuildCues) -> list[Suggestion]:
    found = []
    if cues.has_just_failed and not questions.has_asked_about_error(mock):
        ask_question = partial(questions.ask_about_error, session, mock, build)
        found.append(Suggestion("error", questions.error_question().prompt, ask_question))
    task, server = tasks().get(build.task or ""), cues.working_server
    if not (task and server):
        return found
    done = {asked.kind for asked in build.asked_calls}
    # A change waits for the pair's proof, so that it cannot cost the candidate that.
    left = [
        kind for kind in ASK_KINDS if kind in task.asks.keys() - done and (kind != "change" or cues.has_proved_pair)
    ]
    if left and (report := report_of(session, server)):
        for asked in filter(None, (calls.draw_call(task, kind, report) for kind in left)):
            found.append(Suggestion(asked.kind, asked.prompt, partial(calls.ask_call, session, build, asked, server)))
    return found


def ask_suggested(session: Session, mock: Mock, topic: Topic) -> None:
    suggestion = next((each for each in suggestions(session, mock) if each.topic == topic), None)
    if suggestion is None:
        raise Refusal(say("That has been asked already, or its moment has passed."), 409)
    suggestion.ask()


def _is_waiting(mock: Mock, build: Turn) -> bool:
    """Return whether the candidate may still be busy with what was last asked."""
    unanswered = (turn for turn in mock.interruptions if turn.attempt and turn.attempt.state == State.DRAFT)
    open_calls = (asked for asked in build.asked_calls[-1:] if asked.is_open)
    return any(turn.opened_at and now() - turn.opened_at < WAIT_FOR_AN_ANSWER for turn in unanswered) or any(
        now() - asked.asked_at < WAIT_FOR_A_CALL for asked in open_calls
    )


def _next_move(session: Session, settings: Settings, mock: Mock) -> Callable[[], None] | None:
    build = mock.running_build
    if not (build and build.project_id) or not (mock.is_solo or build.asked_calls):
        return None
    cues = cues_of(session, build.project_id)
    for latest in build.asked_calls[-1:]:
        standing = calls.standing_of(session, mock, latest)
        if standing.is_running:
            return None
        if standing.asked != latest:
            return partial(_keep_result, session, build, standing)
        if latest.is_open and cues.working_server and cues.working_server.id != latest.check_id:
            return partial(calls.try_on_new_code, session, settings, build, cues.working_server)
    if not mock.is_solo or mock.seconds_left < QUIET_AT_THE_END.total_seconds() or _is_waiting(mock, build):
        return None
    return next((suggestion.ask for suggestion in _suggestions(session, mock, build, cues)), None)


def _keep_result(session: Session, build: Turn, standing: calls.CallStanding) -> None:
    build.asked_calls = [*build.asked_calls[:-1], standing.asked]
    if standing.asked.outcome == "met":
        notice = say("Examiner: Thank you. That is as I asked.")
    else:
        notice = say("Examiner: That is not yet as I asked. Change the server, and run `viva check` again.")
    timeline.notify(session, session.get_one(Project, build.project_id), notice)


def look_in(session: Session, settings: Settings, candidate: User, mock_id: str) -> None:
    """Do the next thing that the build calls for, if any. The candidate's page and terminal ask for this often."""
    if _next_move(session, settings, service.get_mock(session, candidate, mock_id, "candidate")) is None:
        return
    session.expire_all()  # Another page or terminal may do it first, so it is decided again under the lock.
    if move := _next_move(session, settings, service.get_mock_to_change(session, candidate, mock_id, "candidate")):
        with suppress(Refusal):  # With no checks left for today, the build goes on undisturbed.
            move()


def look_in_on_project(session: Session, settings: Settings, user: User, project: Project) -> None:
    """Call `look_in`, if the project is the build of a mock."""
    if mock_id := session.exec(select(Turn.mock_id).where(Turn.project_id == project.id)).first():
        look_in(session, settings, user, mock_id)


def _build_with_open_call(mock: Mock, kind: AskKind) -> Turn:
    build = mock.running_build
    if not (build and any(asked.kind == kind and asked.is_open for asked in build.asked_calls[-1:])):
        raise Refusal(say("The examiner is no longer waiting for that."), 409)
    return build


def check_call(session: Session, settings: Settings, mock: Mock, kind: AskKind) -> None:
    """Make the asked call now, to the server that was last proved."""
    build = _build_with_open_call(mock, kind)
    server = cues_of(session, build.project_id or "").working_server
    if server and not calls.standing_of(session, mock, build.asked_calls[-1]).is_running:
        calls.try_latest(session, settings, build, server)


def skip_call(session: Session, mock: Mock, kind: AskKind) -> None:
    build = _build_with_open_call(mock, kind)
    calls.change_latest(build, is_skipped=True)
    calls.withdraw_offer(session, session.get_one(Project, build.project_id))
