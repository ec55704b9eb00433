"""The built-in tasks can be solved, and their solutions are worth copying."""

import asyncio

import pytest

from app.livecheck.engine import check
from app.livecheck.project.program import Program
from app.livecheck.request import CheckRequest
from app.livecheck.tasks import TASKS, load_task, task_names

each_task = pytest.mark.parametrize("name", task_names())


@pytest.mark.slow
@each_task
@pytest.mark.parametrize("suffix", ["py", "mjs"])
@pytest.mark.parametrize("role", ["server", "client"])
def test_a_solution_is_proved_and_draws_no_advice(name, role, suffix, settings):
    solution = Program.from_path(TASKS / name / "solutions" / f"{role}.{suffix}", role=role)

    report = asyncio.run(check(CheckRequest(task=name, **{role: solution}), settings.cache_dir))

    assert [(finding.code, finding.evidence) for finding in report.findings] == []
    assert report.verdict == "proved"


@each_task
def test_a_task_has_hints_and_is_worded_in_both_languages(name):
    task = load_task(name)

    assert task.hints
    for text in (task.title, task.statement.server, task.statement.client, *task.hints):
        assert text.ja
        assert text.en


@each_task
def test_a_statement_names_every_tool_that_its_check_needs(name):
    task = load_task(name)

    for language in ("ja", "en"):
        for tool in {step.tool for step in task.steps} - {None}:
            assert f"`{tool}" in task.statement.server.get(language)
        if task.client_tool:
            assert f"`{task.client_tool}`" in task.statement.client.get(language)
