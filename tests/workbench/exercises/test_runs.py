"""Going through an exercise by its pages."""

import re

import pytest

from app.workbench.exercises.catalogue import exercises
from app.workbench.exercises.changes import changed
from app.workbench.exercises.models import Run, StepTry
from app.workbench.projects.service import save_files, saved_files

pytestmark = pytest.mark.slow

# For each debugging drill, an edit that only hides its symptom, and what the page must then say.
LAZY_FIXES = {
    "debug-node-1": ("server.mjs", "console.log(", "void (", "wrote nothing about the call to stderr"),
    "debug-node-2": ("server.mjs", "z.number()", "z.any()", "Result: 23"),
    "debug-node-3": (
        "server.mjs",
        "`Hello, ${name}!`",
        '{ content: [{ type: "text", text: "Hello, Sakura!" }] }',
        "fixed value",
    ),
    "debug-node-4": ("client.mjs", "addTodo", "list_todos", "expected to see <code>Added: Buy milk"),
    "debug-node-5": ("server.mjs", "import { McpServer }", "// import { McpServer }", "Its exit status was 1"),
    "debug-node-6": ("server.mjs", "total / numbers.length", "82", "fixed value"),
    "debug-python-1": ("client.py", "import asyncio", 'raise SystemExit(print("Result: 5"))', "never run"),
    "debug-python-2": ("server.py", "from mcp.server.fastmcp import FastMCP", "", "Its exit status was 1"),
    "debug-python-3": ("client.py", '"add_todo"', '"list_todos"', "expected to see <code>Added: Buy milk"),
    "debug-python-4": (
        "client.py",
        "import asyncio",
        'raise SystemExit(print("Result: 82"))',
        "ever talking to the server",
    ),
    "debug-python-5": ("client.py", "import asyncio", 'raise SystemExit(print("Hello, Sakura!"))', "full-width space"),
    "debug-python-6": ("client.py", "asyncio.run(main())", 'print("Hello, Sakura!")', "ever talking to the server"),
}


def start(user, exercise):
    return user.post("/exercises/runs", data={"exercise": exercise}).url.path


def id_of(path):
    return path.rpartition("/")[2]


def current_step(user, run):
    return re.search(r'data-current="(.*?)"', user.get(f"{run}/steps").text)[1]


@pytest.fixture
def stored(site):
    def stored(run):
        with site.sessions() as session:
            return session.get_one(Run, id_of(run))

    return stored


@pytest.fixture
def write(site, stored):
    def write(run, files):
        with site.sessions.begin() as session:
            save_files(session, stored(run).project_id, {}, files)

    return write


@pytest.fixture
def finish(site):
    def finish(run):
        with site.sessions.begin() as session:
            session.add(StepTry(run_id=id_of(run), step="last", final=True, outcomes=[]))

    return finish


def test_help_fades_with_each_pass_and_can_still_be_asked_for(owner, outsider, finish):
    def shown(user, run):
        page = user.get(run).text
        assert "python3 -m venv .venv" in page
        return re.findall(r'data-help="(\w+)"', page)

    start(owner, "first-python")  # Starting over is not a pass.
    for level in ["full"], ["outline"], [], []:
        run = start(owner, "first-python")
        assert shown(owner, run) == level
        finish(run)
    assert shown(outsider, start(outsider, "first-python")) == ["full"]
    assert "×4" in owner.get("/exercises").text


def test_steps_are_taken_in_order_and_a_failure_says_what_to_try(owner, write, run_jobs):
    run = start(owner, "node-project")
    assert owner.post(f"{run}/steps/install/tries").status_code == 409
    owner.post(f"{run}/steps/init/tries")
    assert "Checking your work" in owner.get(run).text
    run_jobs()
    page = owner.get(run).text
    assert "There is no <code>my-app/package.json</code>" in page
    assert "Did you go in first" in page

    write(run, {"my-app/package.json": b'{"name": "my-app"}'})
    for _ in range(2):  # A double click
        owner.post(f"{run}/steps/init/tries")
    run_jobs()
    assert current_step(owner, run) == "install"
    assert run in owner.get("/exercises/node-project").text


def test_what_a_script_prints_stays_text(owner, write, run_jobs):
    run = start(owner, "exit-codes")
    write(run, {"check.sh": b"echo '<b>bold</b>'; exit 3"})
    owner.post(f"{run}/steps/script/tries")
    run_jobs()
    assert "&lt;b&gt;bold" in owner.get(run).text


def test_a_draw_keeps_to_its_language_and_repeats_none_until_all_are_passed(owner, stored, finish):
    in_node = {one.id for one in exercises().values() if (one.kind, one.language) == ("debugging", "node")}
    drawn = set()
    for _ in in_node:
        finish(run := owner.post("/exercises/draws", data={"kind": "debugging", "language": "node"}).url.path)
        drawn.add(stored(run).exercise)
    assert drawn == in_node


def test_a_debugging_drill_is_timed_until_the_fix_and_passed_by_its_explanation(site, owner, stored, write, run_jobs):
    fix, explain = exercises()["debug-node-2"].steps
    run = start(owner, "debug-node-2")
    assert "data-taken" not in owner.get(run).text
    assert owner.post(f"{run}/steps/explain/explanation").status_code == 409
    with site.sessions() as session:
        broken = saved_files(session, stored(run).project_id)
    write(run, changed(broken, fix.solution))
    owner.post(f"{run}/steps/fix/tries")
    run_jobs()
    assert "data-taken" in owner.get(run).text

    for words, then in ("I do not know.", "explain"), (explain.explain.answer.en, ""):
        attempt = owner.post(f"{run}/steps/explain/explanation").url.path
        owner.post(f"{attempt}/answer", data={"typed": words})
        run_jobs()
        assert current_step(owner, run) == then
    assert "against a target of 5:00" in owner.get(run).text
    assert "I removed the quotes" in owner.get(f"/workbench/{stored(run).project_id}/evidence").text


@pytest.mark.parametrize("drill", [one.id for one in exercises().values() if one.kind == "debugging"])
def test_a_lazy_fix_does_not_pass_a_drill_and_is_told_why(owner, write, run_jobs, drill):
    file, old, new, why = LAZY_FIXES[drill]
    broken = changed({}, exercises()[drill].start)[file].decode()
    assert old in broken
    write(run := start(owner, drill), {file: broken.replace(old, new).encode()})

    owner.post(f"{run}/steps/fix/tries")
    run_jobs()

    assert current_step(owner, run) == "fix"
    assert why in owner.get(f"{run}/steps").text


def test_the_opt_in_unconfines_the_owners_steps_and_no_others(
    owner, outsider, change_settings, write, run_jobs, tmp_path
):
    change_settings(no_sandbox=True)
    (outside := tmp_path / "outside.txt").touch()
    for user, sees in (owner, "yes"), (outsider, "no"):
        run = start(user, "exit-codes")
        write(run, {"check.sh": f"[ -e '{outside}' ] && echo sees:yes || echo sees:no; exit 3".encode()})
        user.post(f"{run}/steps/script/tries")
        run_jobs()
        assert f"sees:{sees}" in user.get(run).text
