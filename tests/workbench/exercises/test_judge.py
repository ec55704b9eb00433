"""Work is judged by its effect: another way to the result passes, and a written-down answer does not."""

import asyncio

import pytest

from app.sandbox.workspace.snapshot import ProjectSnapshot
from app.settings import Settings
from app.workbench.exercises.catalogue import exercises
from app.workbench.exercises.changes import changed
from app.workbench.exercises.judge import Judge

pytestmark = pytest.mark.slow

CHECKSUM_TEST = f"""
from pathlib import Path
def test_it():
    assert Path("server.py").read_bytes() == {changed({}, exercises()["testing"].start)["server.py"]!r}
"""
OTHER_WAYS = [
    ("pipes.count", {"count.sh": "awk '/ERROR weather/ { n++ } END { print n }'"}),
    ("pipes.names", {"names.sh": "awk '$1 == \"ERROR\" { print $2 }' | sort -u"}),
    ("exit-codes.script", {"check.sh": 'test -e "$1" || { echo "no $1" 1>&2; false; }'}),
    ("gitignore.secrets", {".gitignore": ".env\r\n.env.production\r\n"}),
    ("dotenv.write", {".env": "export CITY='New York'\nexport API_KEY=demo-key-1234"}),
    ("dotenv.load", {"start.sh": ". .env; export API_KEY CITY; python3 app.py"}),
    ("json.types", {"call.json": '{"verbose":true,"arguments":{"b":3,"a":2},"name":"add"}'}),
]
WRONG_WAYS = [
    ("pipes.count", {"count.sh": "echo 3"}, "expected to see"),
    ("pipes.count", {"count.sh": "grep -c ERROR"}, "expected to see"),
    ("exit-codes.script", {"check.sh": '[ -f "$1" ] || { echo "no $1"; exit 1; }'}, "expected to see"),
    ("exit-codes.script", {"check.sh": "[ -f $1 ]"}, "not what the step asks"),
    ("gitignore.secrets", {".gitignore": "*"}, "expected to see `.env.example`"),
    ("gitignore.secrets", {".gitignore": ".env"}, "not what the step asks"),
    ("dotenv.write", {".env": "API_KEY=demo-key-1234\nCITY=New York"}, "not what the step asks"),
    ("dotenv.load", {"start.sh": "source .env; python app.py"}, "not what the step asks"),
    ("dotenv.load", {"start.sh": "set -a; . .env; cat .env; python app.py"}, "should not have been shown"),
    ("json.syntax", {"config.json": "{}"}, "expected to see"),
    ("first-node.client", {"client.mjs": 'console.log("tool: add")'}, "expected to see"),
    ("first-node.server", {"server.mjs": "oops("}, "not what the step asks"),
    ("files.move", {"src": "a file where a folder should be"}, "There is no `src/main.py`"),
    ("testing.valid", {"test_server.py": "def test_it(): assert False"}, "not what the step asks"),
    ("testing.valid", {"test_server.py": CHECKSUM_TEST}, "not what the step asks"),
]


def last_outcome(place, files, **check_changes):
    exercise_id, step_id = place.split(".")
    exercise = exercises()[exercise_id]
    step = next(step for step in exercise.steps if step.id == step_id)
    step = step.model_copy(update={"checks": [check.model_copy(update=check_changes) for check in step.checks]})
    folder = ProjectSnapshot(changed({}, exercise.start) | {path: text.encode() for path, text in files.items()}, "")
    return asyncio.run(Judge(exercise, folder, Settings().cache_dir).outcomes(step))[-1]


@pytest.mark.parametrize(("place", "files"), OTHER_WAYS, ids=[way[0] for way in OTHER_WAYS])
def test_another_way_to_the_result_passes(place, files):
    outcome = last_outcome(place, files)
    assert outcome.passed, outcome


@pytest.mark.parametrize(("place", "files", "why"), WRONG_WAYS, ids=[way[0] for way in WRONG_WAYS])
def test_a_wrong_way_fails_and_is_told_why(place, files, why):
    outcome = last_outcome(place, files)
    assert not outcome.passed
    assert why in outcome.why.en


@pytest.mark.parametrize("script", ["sleep 600", "yes"])
def test_a_script_that_never_ends_is_stopped(script):
    assert "It was stopped" in last_outcome("pipes.count", {"count.sh": script}, seconds=1).why.en


def test_the_programs_own_error_is_shown():
    assert "SyntaxError" in last_outcome("first-python.server", {"server.py": "oops("}).output
