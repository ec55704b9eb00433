"""Every exercise in the catalogue, through the real jobs and sandbox. Choose one with `-k ID`."""

from contextlib import closing

import pytest
from anyio.from_thread import start_blocking_portal

from app.grading.marker import Marker
from app.language import LANGUAGES
from app.sandbox.workspace.kit import prepare_kit
from app.settings import Settings
from app.workbench.checks.service import report_of
from app.workbench.exercises import service
from app.workbench.exercises.catalogue import exercises
from app.workbench.exercises.models import Run, StepTry
from app.workbench.exercises.progress import progress_of
from app.workbench.projects.models import Project
from app.workbench.projects.service import save_files, saved_files
from tests.running_viva import wait_until
from tests.workbench.exercises.desks import Desks

pytestmark = [pytest.mark.slow, pytest.mark.longest]

EXPLANATIONS = {
    f"{one.id}.{step.id}": step.explain for one in exercises().values() for step in one.steps if step.explain
}


@pytest.fixture(scope="module")
def desks():
    with start_blocking_portal() as portal, closing(Desks(portal, prepare_kit(Settings().cache_dir))) as desks:
        yield desks


@pytest.fixture(scope="module")
def marker():
    return Marker(Settings())


@pytest.mark.parametrize("exercise", exercises().values(), ids=exercises())
def test_each_step_fails_until_its_solution_is_followed(site, owner, run_jobs, desks, caplog, exercise):
    with site.sessions.begin() as session:
        run = service.start(session, owner.user, exercise)
    desk = desks.laid_out_for(exercise)

    def hand_in(step):
        """Whether it passed, and why not."""
        folder = desk.project()
        with site.sessions.begin() as session:
            save_files(session, run.project_id, saved_files(session, run.project_id), folder.files)
            session.get_one(Project, run.project_id).manifest = folder.manifest
            service.hand_in(session, session.get_one(Run, run.id), step.id)
        run_jobs()
        # A job that crashed has not passed the step either.
        assert not [record for record in caplog.records if record.name.startswith("app.jobs") and record.exc_info]
        with site.sessions() as session:
            result = progress_of(session, run).results[step.id]
            report = result.check and report_of(session, result.check)
            return result.passed, (result.tried.outcomes, report and report.findings)

    for step in exercise.steps:
        if step.explain:  # The next test marks it.
            with site.sessions.begin() as session:
                session.add(StepTry(run_id=run.id, step=step.id, final=False, outcomes=[]))
            continue
        assert not hand_in(step)[0], f"{step.id} passes with nothing done"
        desk.change(step.solution)
        if step.solution.input:
            desk.send(f"{step.solution.run}\n{step.solution.input}".strip())
            wait_until(lambda step=step: hand_in(step)[0], seconds=60)
            continue
        if step.solution.run:
            status, shown = desk.type(step.solution.run)
            assert status == 0, f"The last command of {step.id} failed:\n{shown}"
        passed, why = hand_in(step)
        assert passed, f"The solution of {step.id} does not pass: {why}"


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("asked", EXPLANATIONS.values(), ids=EXPLANATIONS)
def test_a_model_explanation_gets_full_marks(marker, asked, lang):
    grade = marker.mark(asked, asked.answer.get(lang), lang)
    assert grade.score == 3, grade.points


@pytest.mark.parametrize(
    ("lang", "text", "has_called"),
    [
        ("ja", "client.pyを実行してツールを呼び出し、結果が正しいことと、サーバーのログを確認しました。", True),
        ("ja", "コードを読み返して、大丈夫だと思いました。", False),
        ("en", "I ran client.py, which calls add with 2 and 3, and it printed 5. The log had the arguments.", True),
        ("en", "I started the server and saw no error.", False),
    ],
    ids=range(4),
)
def test_a_call_counts_in_the_candidates_own_words(marker, lang, text, has_called):
    marks = {mark.id: mark.status for mark in marker.mark(EXPLANATIONS["first-python.explain"], text, lang).points}
    assert (marks["ran"] == "covered") == has_called
