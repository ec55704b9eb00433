"""The examiner during the build, over a timeline that the tests write themselves."""

import asyncio
from datetime import timedelta

import pytest
from sqlmodel import select

from app.db import now
from app.interviews import conduct
from app.interviews.assessment import assess
from app.interviews.interruptions.calls import draw_call, judge
from app.interviews.turns.build import waiting_offer
from app.interviews.turns.drawing import task_pool
from app.jobs.models import Queue
from app.jobs.service import cancel_job
from app.language import Text
from app.livecheck.project.program import ProjectFiles
from app.livecheck.report.schema import Proof, Report, Tool, ToolReply
from app.livecheck.request import Call, CheckRequest
from app.livecheck.tasks import ASK_KINDS
from app.workbench.checks.models import Check, CheckReport
from app.workbench.evidence import timeline
from app.workbench.evidence.moments import Checked, Finished
from app.workbench.projects.models import Project
from tests.interviews.mocks import Sitting, read_mock, shift, solution


def tool(name, *parameters):
    return Tool(name=name, input_schema={"properties": {each: {} for each in parameters}})


ADD, SUBTRACT = tool("add", "a", "b"), tool("subtract", "a", "b")


def report(tools=(ADD,), outcome=None, text="", logged=True):
    log = [Proof(value="1")] if logged else []
    replies = [ToolReply(tool="add", arguments={}, outcome=outcome, text=text, logged=log)] if outcome else []
    fixed = {"summary": Text(en="Fine"), "findings": [], "stages": [], "events": [], "seconds": 1, "confined": True}
    return Report(verdict="proved", task="add", subject="server", tools=tools, replies=replies, **fixed)


class Building:
    """A mock whose build of `add` is open."""

    def __init__(self, sitting, *, own_terminal=False):
        self.sitting, self.sessions = sitting, sitting.site.sessions
        with self.sessions.begin() as session:
            mock = read_mock(session, sitting.url)
            mock.build.task = "add"
            conduct.open_turn(session, mock, mock.build)
            self.project_id, self.user_id = mock.build.project_id, mock.candidate_id
            session.get_one(Project, self.project_id).own_terminal = own_terminal

    def run(self, output=None, ago=timedelta()):
        with self.sessions.begin() as session:
            ended = Finished(tab=1, status=int(bool(output)), last_words=output)
            timeline.append(session, self.project_id, [(now() - ago, ended)])

    def prove(self, subject="pair", tools=(ADD,), **result):
        result = result or {"verdict": "proved"}
        with self.sessions.begin() as session:
            check = Check(user_id=self.user_id, task="add", subject=subject, transport="stdio", confined=True, **result)
            session.add(check)
            session.flush()
            session.add(CheckReport(check_id=check.id, report=report(tools)))
            timeline.append_now(session, self.project_id, [Checked(check_id=check.id, subject=subject)])

    def finish_trial(self, outcome, text="", tools=(ADD,)):
        with self.sessions.begin() as session:
            trial = session.get_one(Check, self.calls[-1].trial_id)
            trial.verdict = "unproved"
            session.add(CheckReport(check_id=trial.id, report=report(tools, outcome, text)))
            cancel_job(session, Queue.CHECKS, trial.id)

    def post(self, action, expect=204):
        who = self.sitting.examiner if action.endswith("/ask") else self.sitting.candidate
        assert who.post(f"{self.sitting.url}/interruptions/{action}").status_code == expect

    def look(self):
        """Return all that has been asked, after looking in more often than is needed."""
        for _ in range(3):
            self.post("look")
        return [turn.question for turn in self.sitting.mock.interruptions] + [asked.kind for asked in self.calls]

    @property
    def calls(self):
        return self.sitting.mock.build.asked_calls

    @property
    def assessment(self):
        with self.sessions() as session:
            mock = read_mock(session, self.sitting.url)
            return assess(mock, conduct.summary_of(session, mock))

    @property
    def panel(self):
        return self.sitting.candidate.get(f"{self.sitting.url}/interruptions").raise_for_status().text

    @property
    def notices(self):
        with self.sessions() as session:
            return [entry.moment.text.en for entry in timeline.entries_of(session, self.project_id, ["notice"])]


@pytest.fixture(autouse=True)
def _no_sandbox_is_started(monkeypatch):
    monkeypatch.setattr("app.workbench.checks.service.why_no_sandbox", lambda _user: None)


@pytest.fixture
def alone(site, owner):
    return Building(Sitting.alone(site, owner, "full"))


def test_a_fresh_error_is_asked_about_once_and_the_build_goes_on(alone):
    alone.run("An old error", ago=timedelta(minutes=5))
    assert alone.look() == []
    alone.run("An error that was put right at once")
    alone.run()
    assert alone.look() == []

    alone.run("No module named 'mcp'")
    assert alone.look() == ["error-just-now"]
    sitting, (turn,) = alone.sitting, alone.sitting.mock.interruptions
    assert sitting.mock.current.role == "build"
    assert "What did that error tell you?" in alone.notices[0]
    sitting.candidate.post(f"/attempts/{turn.attempt_id}/draft", data={"typed": "Half <i>said"})
    assert "Half &lt;i&gt;said" in alone.panel

    answer = {"typed": "The SDK is missing."}
    sitting.candidate.post(f"{sitting.url}/items/{turn.id}/answer", data=answer, follow_redirects=False)
    alone.run("Another error")
    assert alone.look() == ["error-just-now"]
    assert "<form" not in alone.panel
    assert sitting.mock.current.role == "build"
    assert sitting.mock.interruptions[0].attempt.text == "The SDK is missing."


def test_a_value_then_a_bad_input_then_a_change_are_each_judged_by_a_trial(alone):
    alone.prove("server")
    assert alone.look() == ["value"]
    a, b = alone.calls[0].call.arguments.values()
    assert f"call it with {a} as" in alone.panel
    alone.post("value/check")
    alone.finish_trial("answered", str(a + b))
    assert alone.look() == ["value", "bad_input"]
    alone.post("value/check", 409)

    alone.post("bad_input/check")
    alone.finish_trial("answered", "abc1")
    assert alone.look() == ["value", "bad_input"]
    assert "should have refused" in alone.panel
    alone.prove("server")
    alone.look()
    alone.finish_trial("refused")
    assert alone.look() == ["value", "bad_input"], "The change waits for the pair"

    alone.prove("pair")
    assert alone.look() == ["value", "bad_input", "change"]
    assert alone.calls[-1].trial_id is None
    alone.prove("pair", tools=(ADD, SUBTRACT))
    alone.look()
    a, b = alone.calls[-1].call.arguments.values()
    alone.finish_trial("answered", f"{a - b}.0", tools=(ADD, SUBTRACT))
    alone.look()
    assert [asked.outcome for asked in alone.calls] == ["met"] * 3


def test_in_an_own_terminal_the_call_is_printed_and_waits_for_the_candidate(site, owner):
    building = Building(Sitting.alone(site, owner, "full"), own_terminal=True)
    building.prove()
    building.look()
    assert "viva shell offer" in building.notices[-1]
    with site.sessions() as session:
        assert waiting_offer(session, building.project_id).call.arguments == building.calls[0].call.arguments

    building.post("value/skip")
    assert building.look() == ["value", "bad_input"]
    with site.sessions() as session:
        (offer,) = session.exec(select(Check).where(Check.trial_of.is_not(None)))
        assert offer.call.arguments["a"] == "abc"


def test_a_change_left_half_done_keeps_a_proof_from_the_candidates_own_environment(alone):
    alone.prove(reported_verdict="proved")
    before = alone.assessment
    for kind in "value", "bad_input":
        alone.look()
        alone.post(f"{kind}/skip")
    assert alone.look()[-1] == "change"
    alone.prove(reported_verdict="failed")
    assert alone.assessment == before


def test_a_failure_in_the_sandbox_stands_though_a_change_follows_a_reported_proof(alone):
    alone.prove(verdict="failed")
    alone.prove(reported_verdict="proved")
    for kind in "value", "bad_input":
        alone.look()
        alone.post(f"{kind}/skip")
    assert alone.look()[-1] == "change"
    assert alone.assessment.criteria["communicated"].judgement == "not_met"


def test_what_there_was_no_time_for_changes_no_assessment(alone, site):
    alone.prove()
    alone.run("An error")
    before = alone.assessment
    assert alone.look() == ["error-just-now"]
    shift(site, alone.sitting.url, timedelta(minutes=2))
    assert alone.look() == ["error-just-now", "value"]
    assert alone.assessment == before

    alone.post("value/skip")
    shift(site, alone.sitting.url, timedelta(minutes=21))
    assert alone.look() == ["error-just-now", "value"], "The last minutes are left alone"


def test_an_examiner_gets_suggestions_and_their_own_question_is_asked_at_once(examined):
    building = Building(examined)
    building.post("value/ask", 409)
    building.prove()
    building.run("An error")
    assert building.look() == []
    assert all(f"/interruptions/{topic}/ask" in examined.desk() for topic in ("error", *ASK_KINDS))

    building.post("change/ask")
    building.post("change/ask", 409)
    examined.console("questions", words="Why <i>so</i>?")
    assert "Why &lt;i&gt;so" in building.panel
    assert "subtract" in building.panel
    assert "Why <i>so</i>?" in building.notices[-1]
    assert examined.mock.current.role == "build"

    (turn,) = examined.mock.interruptions
    examined.console(f"items/{turn.id}/points/answered", status="covered")
    page = examined.report(verdict="pass")
    assert all(words in page for words in ("Why &lt;i&gt;so", "subtract", "Not tried"))
    assert examined.mock.assessment.asked == 0


@pytest.mark.parametrize(
    ("kind", "result", "outcome"),
    [
        ("value", {"outcome": "answered", "text": "7"}, "wrong"),
        ("value", {"outcome": "refused"}, "wrong"),
        ("value", {"outcome": "answered", "logged": False}, "not_logged"),
        ("bad_input", {"outcome": "unanswered"}, "unanswered"),
        ("bad_input", {"outcome": "refused", "tools": ()}, "no_tool"),
        ("change", {"outcome": "refused"}, "no_tool"),
        ("change", {}, "unanswered"),
    ],
)
def test_a_call_that_is_not_as_asked_says_why(kind, result, outcome):
    asked = draw_call(task_pool()["add"], kind, report())
    assert judge(asked, report(**{"text": " ".join(asked.call.shows)} | result)) == outcome


def test_a_call_uses_the_servers_own_names_or_is_not_asked():
    notes = task_pool()["notes"]
    assert [*draw_call(notes, "bad_input", report([tool("read_note", "path")])).call.arguments] == ["path"]
    assert draw_call(notes, "bad_input", report([tool("read_note", "which")])) is None


CHANGES = {
    "add": "def subtract(a: float, b: float) -> float: return a - b",
    "divide": "def multiply(a: float, b: float) -> float: return a * b",
    "average": "def total(numbers: list[float]) -> float: return sum(numbers)",
    "greet": "def farewell(name: str) -> str: return f'Bye, {name}'",
    "notes": "def create_note(name: str) -> str: safe_path(name).touch(); return f'Made {name}'",
    "todo": ("    todos.append", "    if not title: raise ValueError\n    todos.append"),
    "weather": ("    try:", "    if not city: raise ToolError('No city')\n    try:"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", task_pool())
def test_each_tasks_solution_does_all_that_is_asked_once_it_is_changed(name, settings):
    from app.livecheck import engine

    task, change = task_pool()[name], CHANGES[name]
    old, new = change if isinstance(change, tuple) else ("if __name__", f"@mcp.tool()\n{change}\nif __name__")
    server = ProjectFiles({"server.py": solution(name, "server.py").replace(old.encode(), new.encode())})
    named = report([tool(step.tool, *step.arguments) for step in task.steps])
    asked = [draw_call(task, kind, named) for kind in ASK_KINDS]
    calls = [Call(tool=each.call.tool, arguments=each.call.arguments) for each in asked]
    request = CheckRequest(task=name, server=server.program("server"), calls=calls)
    result = asyncio.run(engine.check(request, settings.cache_dir))
    one_by_one = (result.model_copy(update={"replies": [reply]}) for reply in result.replies)
    assert [judge(*pair) for pair in zip(asked, one_by_one, strict=True)] == ["met"] * 3
