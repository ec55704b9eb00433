import subprocess
import sys

from tests.postgres import on_both_databases

# The words come from the arguments, since a traceback shows its lines of code.
FAILURES = """
import asyncio, logging, sys
from app.accounts.models import User
from app.language import Text
from app.startup.logs import log_to_stderr
from app.settings import Settings
from app.site import Site

def twice(words):
    with Site(Settings()).sessions.begin() as session:
        session.add_all([User(login=words), User(login=words)])

def grouped(words):
    try:
        int(words)
    except ValueError as error:
        raise ExceptionGroup("tasks", [KeyError(words)]) from error

async def forgotten(words):
    asyncio.get_running_loop().create_future().set_exception(LookupError(words))

log_to_stderr()
asyncio.run(forgotten(sys.argv[1]))
for fail in twice, grouped, lambda words: Text(en=[words]), open:
    try:
        fail(sys.argv[1])
    except Exception:
        logging.getLogger("app.part").exception("It failed")
"""


@on_both_databases
def test_a_fault_is_logged_with_its_place_and_none_of_its_values(tmp_path, database_url, monkeypatch):
    monkeypatch.setenv("VIVA_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("VIVA_DATABASE_URL", database_url or "")
    command = [sys.executable, "-c", FAILURES, "private-words"]
    log = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr
    assert "private-words" not in log
    for place in "It failed", "in twice", "asyncio: see ", "No such file":
        assert place in log
    for kind in "Integrity", "Value", "Key", "Validation", "Lookup":
        assert f"{kind}Error" in log
