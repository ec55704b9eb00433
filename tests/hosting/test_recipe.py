"""The files in deploy/, on loopback: real Caddy before two web processes and a worker, which share only PostgreSQL."""

import os
import re
import shlex
import signal
import socket
import ssl
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from types import SimpleNamespace

import httpx2
import pytest
from websockets.sync.client import connect

from app.hosting.certificates import self_signed
from app.resources import ROOT
from app.settings import Settings
from app.web.server import listen
from tests.forked_viva import ForkedViva
from tests.running_viva import VIVA, RunningViva, wait_until
from tests.workbench.checks.programs import bare_server, send
from tests.workbench.serving import PATIENCE, BenchClient

KEY = "sk-ant-private-key"
# No admin endpoint, no certificate from anyone, and nothing added to the machine's trust store.
ONLY_LOOPBACK = "\tadmin off\n\tauto_https off\n\tskip_install_trust\n"


def deployed(name):
    return (ROOT / "deploy" / name).read_text(encoding="utf-8")


def arguments_in(unit):
    arguments = re.search(r"^ExecStart=\S+/viva (.*)", deployed(unit), re.MULTILINE)[1]
    return shlex.split(arguments.replace("--port 8765", "").replace("%i", "checks"))


@contextmanager
def caddy(folder, port, certificate, upstreams, log):
    recipe = deployed("Caddyfile").replace("{\n", "{\n" + ONLY_LOOPBACK, 1)
    site = f"https://127.0.0.1:{port} {{\n\tbind 127.0.0.1\n\ttls {certificate} {certificate}"
    recipe = recipe.replace("viva.example.com {", site).replace("127.0.0.1:8765", " ".join(upstreams))
    (folder / "Caddyfile").write_text(recipe.replace("duration 20s", "duration 3s"), encoding="utf-8")
    home = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    with subprocess.Popen(["caddy", "run"], cwd=folder, env=home, stderr=log) as process:

        def is_listening():
            assert process.poll() is None, (folder / "log").read_text(encoding="utf-8")
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
                return True

        try:
            wait_until(is_listening)
            yield
        finally:
            process.kill()


@pytest.fixture(scope="module")
def hosted(tmp_path_factory, postgres):
    folder = tmp_path_factory.mktemp("hosted")
    with listen(0) as free:
        port = free.getsockname()[1]
    url = f"https://127.0.0.1:{port}"
    settings = {"VIVA_DATABASE_URL": postgres.new_database(), "VIVA_PUBLIC_URL": url, "VIVA_ANTHROPIC_API_KEY": KEY}
    settings["VIVA_ANTHROPIC_BASE_URL"] = url
    webs = [ForkedViva(folder / name, *arguments_in("viva.service"), "--no-worker", **settings) for name in "ab"]
    worker = RunningViva(folder / "worker", *arguments_in("viva-worker@.service"), **settings)
    certificate = self_signed(Settings(data_dir=folder), "127.0.0.1").path
    trusting = ssl.create_default_context(cafile=certificate)
    with ExitStack() as running:
        log = running.enter_context((folder / "log").open("ab"))
        for process in *webs, worker:
            process.stderr = log
            running.enter_context(process)
        running.enter_context(caddy(folder, port, certificate, [f"127.0.0.1:{web.port}" for web in webs], log))
        link = subprocess.check_output([VIVA, "link"], env=os.environ | settings, encoding="utf-8").strip()
        browser = httpx2.Client(
            base_url=url, verify=trusting, timeout=PATIENCE, trust_env=False, headers={"accept-language": "en"}
        )
        signed_in = running.enter_context(browser).get(link)
        yield SimpleNamespace(
            browser=browser, link=link, signed_in=signed_in, webs=webs, trusting=trusting, log=folder / "log"
        )


def test_cookies_are_secure_and_the_policy_allows_only_vivas_scripts(hosted):
    session = next(line for line in hosted.signed_in.headers.get_list("set-cookie") if "viva_session" in line)
    assert "Secure" in session
    headers = hosted.browser.get("/").headers
    assert headers["strict-transport-security"] == "max-age=31536000"
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert "script-src" not in headers["content-security-policy"]


def test_a_worker_takes_only_its_queue_and_its_news_streams_through_caddy(hosted):
    browser = hosted.browser
    attempt = browser.get("/practice/interview/q18").headers["location"]
    browser.post(f"{attempt}/answer", data={"typed": "private-words"})
    with browser.stream("GET", "/events") as stream:
        lines = stream.iter_lines()
        assert next(lines).startswith("id: ")
        check = send(browser, bare_server())
        while 'data-verdict="proved"' not in browser.get(check).text:
            assert next(line for line in lines if line.startswith("data:")) == f"data: {check.rpartition('/')[2]}"
    assert re.search(r"Marking answers</th>\s*<td>0</td>\s*<td>1</td>", browser.get("/status").text)


def test_a_terminal_works_through_caddy_and_each_reload_finds_the_same_shell(hosted):
    browser = hosted.browser
    project = browser.post("/workbench", data={"task": "add"}).headers["location"]
    headers = {"cookie": "; ".join(f"{name}={value}" for name, value in browser.cookies.items())}
    address = str(browser.base_url.copy_with(scheme="wss", path=f"{project}/socket"))
    for visits in range(1, 5):
        with connect(address, ssl=hosted.trusting, additional_headers=headers, proxy=None) as opened:
            assert f"visit {visits}" in BenchClient(opened, project).ready().run("echo visit $((++n))")


def test_the_site_outlives_one_web_process_and_no_log_holds_a_secret(hosted):
    for web in hosted.webs:
        web.stop(signal.SIGKILL)
    assert hosted.browser.get(hosted.link, headers={"referer": hosted.link}).status_code in {502, 503}
    hosted.webs[1].start()
    assert hosted.browser.get("/history").status_code == 200

    log = hosted.log.read_text(encoding="utf-8")
    assert '"logger":"http.log.error"' in log
    assert all(web.link == web.url for web in hosted.webs)
    for secret in hosted.link.rpartition("/")[2], hosted.browser.cookies["viva_session"], KEY, "private-words":
        assert secret not in log
