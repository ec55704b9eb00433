import pytest

from app.language import Text
from app.workbench.checks.models import Check
from app.workbench.evidence import timeline
from app.workbench.evidence.moments import Checked, Edited, Keys, Pasted, Started, Typed
from app.workbench.evidence.recorder import Recorder, TabRecorder
from app.workbench.evidence.summary import summarise
from app.workbench.projects.service import create_project


def command(line, status=0, output="", tab=1):
    recorder = Recorder(lambda: None)
    recording = TabRecorder(recorder, tab)
    recording.ran(line)
    recording.output(output)
    if status is not None:
        recording.finished(status)
    return [moment for _, moment in recorder.take()]


def edit(path):
    return Edited.between(path, None, "x")


@pytest.fixture
def project(site, owner):
    with site.sessions.begin() as session:
        return create_project(session, owner.user, Text(en="Summary"))


@pytest.fixture
def summary_of(site, project):
    def summary_of(*moments):
        with site.sessions.begin() as session:
            timeline.append_now(session, project.id, moments)
            return summarise(session, project.id)

    return summary_of


@pytest.fixture
def check(site, owner):
    def check(subject, verdict):
        row = Check(user_id=owner.user.id, task="add", subject=subject, transport="", confined=True, verdict=verdict)
        with site.sessions.begin() as session:
            session.add(row)
        return Checked(check_id=row.id, subject=subject)

    return check


def test_an_empty_timeline_claims_nothing(summary_of):
    summary = summary_of()
    assert (summary.typed_share, summary.commands, summary.errors, summary.proof) == (None, [], [], None)


def test_the_share_counts_characters_and_not_special_keys(summary_of):
    summary = summary_of(
        Typed(characters=5),
        Typed(characters=-2),
        Keys(tab=1, text="ls 漢\x1b[A\x7f\r"),
        Pasted(place="editor", characters=21, beginning=""),
    )
    assert (summary.typed, summary.pasted, summary.typed_share) == (7, 21, 0.25)


def test_an_error_is_followed_until_the_same_command_succeeds(summary_of, owner, project):
    summary = summary_of(
        *command("python a.py", 1, "\x1b[31m<b>NameError</b>\x1b[0m\r\n"),
        *[edit("a.py")] * 3,
        *command("pyton a.py", 127),
        *command("pip install mcp"),
        *command("python a.py"),
        *command("cat nothing", 1),
        edit("b.py"),
    )
    first, typo, last = summary.errors
    assert (first.step.output, first.edited) == ("<b>NameError</b>", ["a.py"])
    assert (first.commands, first.resolved_by) == (["pyton a.py", "pip install mcp"], summary.commands[3])
    assert (typo.commands, typo.edited, typo.resolved_by) == (["pip install mcp", "python a.py"], [], None)
    assert last.edited == ["b.py"]
    assert "&lt;b&gt;NameError" in owner.get(f"/workbench/{project.id}/evidence").text


def test_a_command_that_was_stopped_or_is_still_running_is_no_error(summary_of):
    summary = summary_of(*command("python server.py", 130), *command("sleep 9", None, tab=2), *command("ls"), Started())
    assert [command.status for command in summary.commands] == [130, None, 0]
    assert summary.errors == []


def test_a_proved_pair_is_the_proof_and_resolves_either_side(summary_of, check):
    summary = summary_of(
        check("client", "failed"), check("server", "proved"), check("pair", "proved"), check("server", "proved")
    )
    assert summary.proof == summary.checks[2]
    assert [(error.step, error.resolved_by) for error in summary.errors] == [(summary.checks[0], summary.proof)]
