"""The tap's page, after real hosts have used the lines that it gives."""

import html
import json
import os
import re
import shlex
import subprocess
import sys

import pytest

from app.common.tunnelled import through_tunnel
from app.livecheck.tasks import TASKS
from app.sandbox import prepare_runtime
from app.sandbox.workspace.kit import prepare_kit
from app.tap.recorder import record_paths
from tests.hosting.exports import export_of, files_in
from tests.livecheck.kit import CLIENT, edited, server

SOLUTIONS = TASKS / "add/solutions"


def field(page, name):
    return html.unescape(re.search(rf'id="{name}"[^>]*>([^<]*)<', page)[1])


def proof_in(page):
    return {part: html.unescape(text) for part, text in re.findall(r'data-part="(\w+)">(.*)</div>', page)}


def outcome(page):
    return re.search(r'data-verdict="(\w+)"', page)[1], re.findall(r'data-code="([\w-]+)"', page)


def desktop_command(page):
    entry = json.loads(field(page, "claude-desktop"))["mcpServers"]["viva-tap"]
    return [entry["command"], *entry["args"]]


@pytest.fixture
def connect(owner, tmp_path):
    """Has a small host call a server through the tap, with the page's value unless told another. Returns the page."""

    def connect(source, value=None, program=sys.executable):
        (file := tmp_path / "my server.py").write_text(source)
        page = owner.get("/tap", params={"command": shlex.join([program, str(file)])}).text
        # It waits, so that the record is whole.
        waits = ("def ask", "import atexit; atexit.register(server.communicate)\ndef ask")
        host = edited(CLIENT, ('"a": 20', f'"a": {value or field(page, "fresh-value")}'), waits)
        subprocess.run([sys.executable, "-c", host, *desktop_command(page)], capture_output=True, check=False)
        return owner.get("/tap").text

    return connect


@pytest.mark.slow
def test_inspector_and_both_official_clients_talk_through_the_tap(owner, settings, tmp_path):
    node, kit = prepare_runtime("node", settings.cache_dir), prepare_kit(settings.cache_dir)
    (tmp_path / "node_modules").symlink_to(node.folder / "node_modules")
    (tmp_path / "server.mjs").write_bytes((SOLUTIONS / "server.mjs").read_bytes())
    node_server = [str(node.interpreter), str(tmp_path / "server.mjs")]

    def python_client(page, value):
        source = re.sub(r'"a": \d+', f'"a": {value}', (SOLUTIONS / "client.py").read_text())
        return [sys.executable, "-c", source, *desktop_command(page)]

    def node_client(page, value):
        (tmp_path / "client.mjs").write_text((SOLUTIONS / "client.mjs").read_text().replace("a: 2", f"a: {value}"))
        line = shlex.split(field(page, "claude-code"))
        return [node.interpreter, tmp_path / "client.mjs", *line[line.index("--") + 1 :]]

    def inspector(page, value):
        call = f"--cli --method tools/call --tool-name add --tool-arg a={value} b=3".split()
        return [kit.folder / "bin/mcp-inspector", *call, *shlex.split(field(page, "inspector"))[2:]]

    env = os.environ | {"PATH": f"{kit.folder}/bin:{os.environ['PATH']}", "HOME": str(tmp_path)}
    python_server = [sys.executable, str(SOLUTIONS / "server.py")]
    for host, command in (python_client, python_server), (node_client, node_server), (inspector, node_server):
        page = owner.post("/tap/value", data={"command": shlex.join(command)}).text
        value = field(page, "fresh-value")
        done = subprocess.run(host(page, value), env=env, capture_output=True, text=True, check=False)
        assert str(int(value) + 3) in done.stdout, done.stderr

        page = owner.get("/tap/live").text
        assert outcome(page) == ("proved", [])
        proof = proof_in(page)
        assert all(f"<mark>{value}</mark>" in proof[part] for part in ("request", "log"))
        assert str(int(value) + 3) in proof["reply"]
        assert ("MCP 2026-07-28" in page) or host is not python_client


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (server(), ("proved", [])),
        (server("return text(1)"), ("unproved", ["no-stderr-proof"])),
        (server("log(args)\nprint('hi', end='')\nreturn text(1)"), ("failed", ["stdout-noise"])),
        (server("os._exit(1)"), ("failed", ["crash-in-call"])),
        (server("log(args)\nreturn {}"), ("failed", ["empty-content"])),
        ("import no_such_module", ("failed", ["import-error"])),
        ("server = 'never run'", ("failed", ["exited-early"])),
    ],
    ids=lambda value: "" if isinstance(value, str) else "".join(value[1]),
)
def test_a_connection_gets_the_live_checks_findings(connect, source, expected):
    assert outcome(connect(source)) == expected


def test_only_the_pages_value_proves_and_a_later_connection_does_not_hide_it(owner, connect):
    assert "has not yet called a tool with the fresh value" in connect(server(), value=600000)
    value = field(connect(server()), "fresh-value")
    page = connect(server(), value=600000)
    assert all(value in text for part, text in proof_in(page).items() if part != "reply")
    assert outcome(page)[0] == "proved"
    newest = html.unescape(re.search(r'href="(/tap\?record=[^"]+)"', page)[1])
    assert outcome(owner.get(newest).text)[0] == "unproved"
    assert outcome(connect("import no_such_module"))[0] == "failed"


def test_a_command_that_cannot_run_is_explained(connect):
    page = connect("", program="pyton")
    assert all(words in page for words in ("could not be run", "pyton: No such file"))


def test_records_are_the_owners_alone_and_go_with_their_data(owner, outsider, connect, settings):
    assert "&lt;b&gt;private" in connect(server("log('<b>private', args)\nreturn text(1)"))
    with record_paths(settings.data_dir)[0].open("a") as record:
        record.write('{"time": 9, "ki')
    assert outcome(owner.get("/tap").text)[0] == "proved"
    assert not any(words in outsider.get("/tap").text for words in ("private", "fresh-value"))
    with through_tunnel():
        assert not any("private" in owner.get(page).text for page in ("/tap", "/tap/live"))
        assert not any("this-computer" in name for name in files_in(export_of(owner)))
    for visitor, count in (owner, 1), (outsider, 0):
        names = files_in(export_of(visitor))
        assert sum(name.startswith("this-computer/taps/") and name.endswith(".jsonl") for name in names) == count

    assert 'id="no-records"' in owner.post("/tap/delete").text
    connect(server())
    outsider.post("/my-data/delete", data={"name": "outsider"})
    assert record_paths(settings.data_dir)
    owner.post("/my-data/delete", data={"name": "owner"})
    assert not record_paths(settings.data_dir)


def test_the_lines_keep_each_word_whole_and_name_what_a_host_would_not_find(owner, monkeypatch):
    monkeypatch.setenv("HOME", "/home/hanako")
    monkeypatch.setenv("WSL_DISTRO_NAME", "Ubuntu")
    page = owner.get("/tap", params={"command": 'python\u3000"~/私の server.py" lib.py "$(date)" #1'}).text
    words = ["--", "python", "/home/hanako/私の server.py", "lib.py", "$(date)", "#1"]
    for command in (
        shlex.split(field(page, "claude-code")),
        shlex.split(field(page, "inspector")),
        desktop_command(page),
    ):
        assert command[-len(words) :] == words
    assert desktop_command(page)[:4] == ["wsl.exe", "-d", "Ubuntu", "-e"]
    assert "not full paths: python, lib.py." in page


@pytest.mark.parametrize(
    ("command", "why"), [('python "a.py', "not closed"), ("cd a && node b", "one command"), ("x" * 2001, "too long")]
)
def test_a_command_that_cannot_be_used_is_kept_with_the_reason(owner, command, why):
    page = owner.get("/tap", params={"command": command}).text
    assert why in page
    assert f'value="{command}"' in html.unescape(page)
    assert 'id="claude-code"' not in page


def test_the_lessons_about_connecting_an_app_lead_here(owner):
    for question, leads_here in ("q11", True), ("q20", True), ("q12", False):
        lesson = owner.post(f"{owner.get(f'/practice/interview/{question}').url.path}/teach")
        assert ('href="/tap"' in lesson.text) is leads_here
