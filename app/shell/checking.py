"""Serves `viva check` in a recorded shell: a check in Viva's sandbox, or a result from the user's own environment."""

from contextlib import suppress

from sqlmodel import Session

from app.accounts.models import User
from app.interviews.turns.build import waiting_offer
from app.jobs.events import announce
from app.jobs.models import Queue
from app.jobs.service import jobs_on, request_job
from app.language import Lang, Text
from app.livecheck.project.program import ProjectFiles
from app.livecheck.project.traits import Role
from app.livecheck.report.schema import CannotCheck, Report
from app.messages import BadRequest, NotFound, Refusal, say
from app.settings import Settings
from app.shell.models import ShellSeat
from app.shell.protocol import CheckAnswer, CheckOrder, ValueOffer
from app.shell.seats import build_of, run_of
from app.workbench.checks import service as checks
from app.workbench.checks.confinement import must_confine, why_no_sandbox
from app.workbench.checks.drafts import refusing_bad_programs
from app.workbench.checks.jobs import first_fault_in
from app.workbench.checks.models import Check, CheckedProgram, CheckReport
from app.workbench.exercises import service as exercises
from app.workbench.exercises.models import Run, StepTry
from app.workbench.exercises.progress import progress_of
from app.workbench.projects.checking import check_project, note_check
from app.workbench.projects.models import Project
from app.workbench.projects.service import get_project_to_work_on, saved_files


def can_check(settings: Settings, user: User) -> bool:
    return not (must_confine(settings, user, user.id) and why_no_sandbox(user))


def offer_for(session: Session, seat: ShellSeat) -> ValueOffer:
    project, user = build_of(session, seat)
    trial = _get_offer(session, project)
    return ValueOffer.model_validate({"id": trial.id, "call": trial.call, "can_check": not why_no_sandbox(user)})


def _get_offer(session: Session, project: Project, offer_id: str | None = None) -> Check:
    trial = waiting_offer(session, project.id)
    if trial is None or offer_id not in (None, trial.id):
        raise Refusal(say("No value is waiting to be run, or the examiner has just offered another."), 404)
    return trial


def start(session: Session, settings: Settings, seat: ShellSeat, order: CheckOrder) -> None:
    if order.id == seat.request_id:
        return
    project, user = build_of(session, seat)
    get_project_to_work_on(session, user, project.id)
    run = run_of(session, project)
    if order.offer:
        result_id = _run_offer(session, seat, _get_offer(session, project, order.offer), order.report)
    elif run and not (order.subject or order.report) and (try_id := _hand_in_step(session, run)):
        result_id = try_id
    else:
        if order.report:
            check = _keep_own_check(session, seat, order, order.report)
        else:
            check = _check_recorded_files(session, settings, user, project, order)
        if run:
            exercises.count_check(session, run, check)
        result_id = check.id
    seat.request_id, seat.result_id = order.id, result_id


def _check_recorded_files(
    session: Session, settings: Settings, user: User, project: Project, order: CheckOrder
) -> Check:
    if not can_check(settings, user):
        raise Refusal(say("This Viva has no sandbox. To check in your own environment, run `viva check --no-sandbox`."))
    files = saved_files(session, project.id)
    for entry in order.server, order.client:
        if entry and entry not in files:
            raise Refusal(say("%(name)s is not recorded. It may be ignored by .gitignore, or not be text.", name=entry))
    with refusing_bad_programs():
        subject = order.subject or ProjectFiles(files).subject
    chosen = order.model_dump(include={"server", "client", "transport"})
    return check_project(session, settings, user, project, files, subject, **chosen)


def _run_offer(session: Session, seat: ShellSeat, trial: Check, report: Report | None) -> str:
    if report:
        _keep_report(session, seat, trial, report)
    else:
        request_job(session, Queue.CHECKS, trial.id, trial.user_id)
    announce(session, trial.user_id, trial.id)
    return trial.id


def _hand_in_step(session: Session, run: Run) -> str | None:
    step = progress_of(session, run).current
    if step is None or step.explain:
        return None
    exercises.hand_in(session, run, step.id)
    return progress_of(session, run).results[step.id].tried.id


def _keep_own_check(session: Session, seat: ShellSeat, order: CheckOrder, report: Report) -> Check:
    project, user = build_of(session, seat)
    if report.task != project.task:
        raise BadRequest
    check = Check(user_id=user.id, task=report.task, subject=report.subject, transport=report.transport, confined=False)
    checks.add_check(session, user, check)
    files = saved_files(session, project.id)
    entries: dict[Role, str | None] = {"server": order.server, "client": order.client}
    for role, entry in entries.items():
        with suppress(CannotCheck):  # The result is worth keeping even without its code.
            if entry:
                program = ProjectFiles(files).program(role, entry=entry)
                session.add(CheckedProgram(check_id=check.id, role=role, program=program))
    _keep_report(session, seat, check, report)
    note_check(session, project, check)
    return check


def _keep_report(session: Session, seat: ShellSeat, check: Check, report: Report) -> None:
    """Save a result that Viva did not see for itself. It is a verdict only where the user runs this Viva."""
    check.confined, check.reported_verdict = False, report.verdict
    check.verdict = report.verdict if seat.is_local else None
    check.first_fault = first_fault_in(report)
    session.add(CheckReport(check_id=check.id, report=report.model_copy(update={"confined": False})))


def latest_answer(session: Session, seat: ShellSeat) -> CheckAnswer:
    if seat.result_id is None:
        raise NotFound
    tried = session.get(StepTry, seat.result_id)
    check_id = tried.check_id if tried else seat.result_id
    for job in jobs_on(session, [seat.result_id, check_id or ""]).values():
        return CheckAnswer(is_done=bool(job.failure), problem=job.failure)
    check = session.get(Check, check_id) if check_id else None
    if not (tried or check):
        raise Refusal(say("The step was handed in again meanwhile. Its result is on the page."), 409)
    report = checks.report_of(session, check) if check else None
    # A job that ended between these reads has left rows that the next request will see.
    if (tried and tried.outcomes is None) or (check and not (report and (check.verdict or check.reported_verdict))):
        return CheckAnswer(is_done=False)
    outcomes = tried.outcomes or [] if tried else []
    remarks = [_joined("✓" if one.passed else "✗", one.says, one.why, one.output) for one in outcomes]
    passed = all(one.passed for one in outcomes) and (report is None or report.verdict == "proved")
    if check and check.reported_verdict:
        remarks.append(_about_own_result(check))
    project, _ = build_of(session, seat)
    if passed and (run := run_of(session, project)):
        remarks += current_step(session, run)
    return CheckAnswer(passed=passed, report=report, remarks=remarks)


def _about_own_result(check: Check) -> Text:
    if check.verdict:
        return say("Saved, and labelled as a result from your own environment.")
    return say(
        "Saved as a result from your own environment. This Viva shows it, but does not count it as its own proof."
    )


def current_step(session: Session, run: Run) -> list[Text]:
    """Return what to do now in a guided build."""
    step = progress_of(session, run).current
    if step is None:
        return [say("You have completed this exercise")]
    where = say("Do this step on the page.") if step.explain else say("The page has help for this step.")
    return [say("Current step: %(title)s", title=step.title), step.task, where]


def _joined(mark: str, says: Text, why: Text | None, output: str) -> Text:
    def lines(lang: Lang) -> str:
        return "\n  ".join([f"{mark} {says.get(lang)}", *([why.get(lang)] if why else []), *output.splitlines()])

    return Text(ja=lines("ja"), en=lines("en"))
