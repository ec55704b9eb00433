import signal

import httpx2
import psutil
import pytest

from app.sandbox import prepare_runtime
from tests.running_viva import RunningViva, wait_until
from tests.sandbox.support import CACHE, waiting_interpreters
from tests.workbench.checks.programs import send, solution


@pytest.mark.slow
def test_the_editor_warms_a_sandbox_for_the_check_and_none_outlives_a_killed_viva(tmp_path):
    prepare_runtime("python", CACHE)
    with (
        RunningViva(tmp_path, VIVA_WARM_SANDBOXES="1") as viva,
        httpx2.Client(base_url=viva.url, trust_env=False, timeout=60) as browser,
    ):
        browser.get(viva.link, follow_redirects=True)
        assert not psutil.Process(viva.process.pid).children()
        browser.get("/checks/new")
        wait_until(lambda: waiting_interpreters(viva.process.pid))
        (first,) = waiting_interpreters(viva.process.pid)

        # Only a warm start has this command line.
        told = 'print(open("/proc/self/cmdline").read().split("/")[-1][:-1].upper(), file=sys.stderr)\nmcp = '
        url = send(browser, solution("server.py").replace("mcp = ", told), task="add")
        wait_until(lambda: "data-verdict=" in browser.get(url).text)
        page = browser.get(url).text
        assert 'data-verdict="proved"' in page
        assert "STANDBY.PY" in page
        assert not first.is_running()

        wait_until(lambda: waiting_interpreters(viva.process.pid))
        processes = psutil.Process(viva.process.pid).children(recursive=True)
        viva.stop(signal.SIGKILL)
        wait_until(lambda: all(map(has_ended, processes)), seconds=30)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
