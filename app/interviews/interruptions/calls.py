"""Calls that the examiner asks for. Each is judged by a trial: Viva makes it to the candidate's server."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlmodel import Session

from app.accounts.models import User
from app.db import now
from app.interviews.models import AskedCall, CallOutcome, Mock, SpotCall, Turn
from app.interviews.turns.build import waiting_offer
from app.interviews.turns.spot_calls import draw_values, spot_call
from app.jobs.service import jobs_on
from app.language import Text
from app.livecheck.fresh_values import FreshValues, has_number, mentions
from app.livecheck.report.schema import Report
from app.livecheck.request import Call
from app.livecheck.server.scene import render
from app.livecheck.tasks import AskKind, Task
from app.messages import say
from app.settings import Settings
from app.workbench.checks import service as checks
from app.workbench.checks.arguments import fields_of
from app.workbench.checks.models import Check
from app.workbench.evidence import timeline
from app.workbench.projects.models import Project

MAX_REPLY_KEPT = 300


def draw_call(task: Task, kind: AskKind, server: Report) -> AskedCall | None:
    """Return the task's call of this kind with fresh values, or None if it does not fit the server's own names."""
    ask = task.asks[kind]
    values = draw_values(ask.step.values, FreshValues())
    call = spot_call(ask.step, values)
    fitted = _in_own_names(call, task, server) or (call if kind == "change" else None)
    prompt = Text.model_validate(render(ask.prompt.model_dump(), values))
    return AskedCall(kind=kind, prompt=prompt, call=fitted, asked_at=now()) if fitted else None


def _in_own_names(call: SpotCall, task: Task, server: Report) -> SpotCall | None:
    def own_name(name: str, offered: Collection[str]) -> str:
        return next((each for each in (name, *task.aliases.get(name, ())) if each in offered), "")

    tools = {tool.name: tool for tool in server.tools}
    if not (tool := tools.get(own_name(call.tool, tools))):
        return None
    parameters = [field.name for field in fields_of(tool)]
    arguments = {own_name(name, parameters): value for name, value in call.arguments.items()}
    return None if "" in arguments else call.model_copy(update={"tool": tool.name, "arguments": arguments})


def judge(asked: AskedCall, report: Report) -> CallOutcome:
    call, reply = asked.call, next(iter(report.replies), None)
    if reply is None or reply.outcome == "unanswered":
        return "unanswered"
    if all(tool.name != call.tool for tool in report.tools):
        return "no_tool"
    if (reply.outcome == "refused") != bool(call.refused):
        return "not_refused" if call.refused else "wrong"
    if not all(has_number(reply.text, each) if _is_number(each) else mentions(reply.text, each) for each in call.shows):
        return "wrong"
    return "not_logged" if asked.kind == "value" and not reply.logged else "met"


def _is_number(text: str) -> bool:
    return text.removeprefix("-").replace(".", "", 1).isdecimal()


@dataclass(frozen=True)
class CallStanding:
    """An asked call, with the result of its latest trial if that has one."""

    asked: AskedCall
    is_running: bool = False
    is_offered: bool = False
    """It waits for `viva shell offer`."""


def standing_of(session: Session, mock: Mock, asked: AskedCall) -> CallStanding:
    trial = session.get(Check, asked.trial_id) if asked.trial_id else None
    if trial is None or trial.user_id != mock.candidate_id:
        return CallStanding(asked)
    job = jobs_on(session, [trial.id]).get(trial.id)
    if (report := checks.report_of(session, trial)) is None:
        return CallStanding(asked, is_running=bool(job and not job.failure), is_offered=job is None)
    result = {
        "trial_id": None,
        "outcome": judge(asked, report),
        "reply": "".join(reply.text for reply in report.replies)[:MAX_REPLY_KEPT],
        "is_reported": trial.reported_verdict is not None,
    }
    return CallStanding(asked.model_copy(update=result))


def standings(session: Session, mock: Mock) -> list[CallStanding]:
    return [standing_of(session, mock, asked) for asked in (mock.build.asked_calls if mock.build else ())]


def change_latest(build: Turn, **changes: object) -> None:
    *earlier, latest = build.asked_calls
    build.asked_calls = [*earlier, latest.model_copy(update=changes)]


def ask_call(session: Session, build: Turn, asked: AskedCall, server: Check) -> None:
    project = session.get_one(Project, build.project_id)
    build.asked_calls = [*build.asked_calls, asked.model_copy(update={"check_id": server.id})]
    if asked.kind == "change":
        withdraw_offer(session, project)
        how = say("When it is written, run `viva check`.")
    else:
        how = say("Then run `viva shell offer`, and Viva makes the same call to check it.")
        if project.own_terminal:
            _offer(session, project, build, server)
    timeline.notify(session, project, say("Examiner: %(words)s\n%(how)s", words=asked.prompt, how=how))


def try_latest(session: Session, settings: Settings, build: Turn, server: Check) -> None:
    """Make the latest call now, to the server of that check."""
    project = session.get_one(Project, build.project_id)
    trial = checks.start_trial(session, settings, session.get_one(User, project.user_id), server, _latest_call(build))
    withdraw_offer(session, project)
    change_latest(build, trial_id=trial.id)


def try_on_new_code(session: Session, settings: Settings, build: Turn, server: Check) -> None:
    """Make the latest call to a newly proved server. In their own terminal, the candidate starts it."""
    project = session.get_one(Project, build.project_id)
    change_latest(build, check_id=server.id)
    if project.own_terminal:
        _offer(session, project, build, server)
        timeline.notify(session, project, say("To have the examiner's request checked, run `viva shell offer`."))
    else:
        try_latest(session, settings, build, server)


def _latest_call(build: Turn) -> Call:
    call = build.asked_calls[-1].call
    return Call(tool=call.tool, arguments=call.arguments)


def _offer(session: Session, project: Project, build: Turn, server: Check) -> None:
    withdraw_offer(session, project)
    trial = checks.offer_trial(session, session.get_one(User, project.user_id), server, _latest_call(build))
    change_latest(build, trial_id=trial.id)


def withdraw_offer(session: Session, project: Project) -> None:
    if offer := waiting_offer(session, project.id):
        session.delete(offer)
