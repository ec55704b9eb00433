"""How a project is read: which files are its programs, and how each is started."""

import asyncio
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.livecheck.engine import check
from app.livecheck.project.description import dependencies_of, describe, start_of
from app.livecheck.project.fences import without_fence
from app.livecheck.project.files import BadProgram
from app.livecheck.project.launch import server_paths
from app.livecheck.project.program import Program, ProjectFiles
from app.livecheck.project.source_tree import SourceTree
from app.livecheck.project.traits import endpoint_in
from app.livecheck.project.unsupported import refuse_if_runtime_lacks, refuse_other_platform
from app.livecheck.report.schema import CannotCheck
from app.livecheck.request import CheckRequest
from app.settings import Settings

OBJECT = 'from mcp.server import MCPServer\napp = MCPServer("till")\n'
SCRIPT = OBJECT + 'if __name__ == "__main__":\n    app.run()\n'
OLD = SCRIPT.replace("server import MCPServer", "server.fastmcp import FastMCP").replace("MCPServer", "FastMCP")
PYTHON_CLIENT = "from mcp import ClientSession\nClientSession(stdio_client('server.py'))\n"
NODE = 'import { McpServer } from "@modelcontextprotocol/server";\nnew McpServer().connect(new StdioServerTransport());'
WEB = NODE.replace("Stdio", "StreamableHTTP") + "\napp.listen(3000);"
NODE_CLIENT = 'import { Client } from "@modelcontextprotocol/client";\nnew Client(new StdioClientTransport("%s"));'
UV_INIT = 'def main():\n    print("Hello")\nif __name__ == "__main__":\n    main()\n'


def encoded(files):
    return {name: (text if isinstance(text, str) else json.dumps(text)).encode() for name, text in files.items()}


def described(files, role="server", **choices):
    return describe(ProjectFiles(encoded(files)).program(role, **choices), role)


def write(folder, files):
    for name, content in encoded(files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def host(*words, **more):
    return {"mcpServers": {"till": {"command": words[0], "args": words[1:], **more}}}


@pytest.mark.parametrize(
    ("files", "folder", "command"),
    [
        ({"main.py": UV_INIT, "till.py": SCRIPT}, ".", "python till.py"),
        ({"main.py": UV_INIT, "till.py": OBJECT}, ".", "mcp run till.py"),
        ({"till.py": OBJECT.replace("app", "till")}, ".", "mcp run till.py:till"),
        ({"till.py": "from fastmcp import FastMCP\nmcp = FastMCP()\n# mcp.run()"}, ".", "fastmcp run till.py"),
        ({"till.py": OBJECT + 'if __name__ == "__main__":\n    pass'}, ".", "python till.py"),
        ({"till.py": OBJECT + "web = app.streamable_http_app()"}, ".", "uvicorn till:web"),
        ({"server.py": OBJECT, "go.py": "from server import app\napp.run()"}, ".", "python go.py"),
        ({"till/__main__.py": "from .core import app\napp.run()", "till/core.py": OBJECT}, ".", "python -m till"),
        ({"app/main.py": "from app.sums import plus\n" + SCRIPT, "app/sums.py": ""}, ".", "python -m app.main"),
        ({"demo/pyproject.toml": "", "demo/src/till.py": SCRIPT}, "demo", "python src/till.py"),
        ({"a/till.py": SCRIPT + "open('prices.csv')", "a/prices.csv": "", "README.md": ""}, "a", "python till.py"),
        (
            {
                "pyproject.toml": '[project.scripts]\ntill = "till:main"',
                "src/till/__init__.py": OBJECT + "def main():\n    app.run()",
            },
            ".",
            'python -c "import till; till.main()"',
        ),
        (
            {".mcp.json": host("uv", "run", "C:\\Users\\me\\shop\\b.py", "--quiet"), "a.py": SCRIPT, "b.py": SCRIPT},
            ".",
            "python b.py --quiet",
        ),
        (
            {".vscode/mcp.json": host("uv", "run", "mcp", "run", "b.py"), "a.py": SCRIPT, "b.py": SCRIPT},
            ".",
            "mcp run b.py",
        ),
        ({"package.json": {"main": "dist/b.js"}, "src/a.ts": NODE, "src/b.ts": NODE}, ".", "npx tsx src/b.ts"),
        ({"package.json": {"bin": "build/b.js"}, "build/b.js": NODE, "src/b.ts": NODE}, ".", "npx tsx src/b.ts"),
        (
            {"package.json": {"scripts": {"start": "tsc && node b.js -v"}}, "a.js": NODE, "b.js": NODE},
            ".",
            "node b.js -v",
        ),
        (
            {"package.json": {"bin": {"web": "web.js", "desk": "desk.js"}}, "web.js": WEB, "desk.js": NODE},
            ".",
            "node desk.js",
        ),
        ({"src/index.ts": 'import "./server.js"', "src/server.ts": NODE}, ".", "npx tsx src/index.ts"),
        ({"package.json": "[", "pyproject.toml": "=", ".mcp.json": "1", "till.js": NODE}, ".", "node till.js"),
    ],
)
def test_a_server_is_started_as_its_author_would(files, folder, command):
    server = described(files)
    assert (server.folder, server.command) == (folder, command)


def test_the_other_programs_are_listed_and_can_be_chosen():
    files = {"lessons/a.py": SCRIPT, "lessons/b.py": SCRIPT, "lessons/test_a.py": "import a", "c.py": PYTHON_CLIENT}
    assert (described(files).entry, described(files).others) == ("lessons/a.py", ["lessons/b.py"])
    assert described(files, entry="lessons/b.py", folder="lessons").command == "python b.py"
    with pytest.raises(BadProgram, match=r"no file b\.py\. It has lessons/a\.py, lessons/b\.py"):
        described(files, entry="b.py")
    with pytest.raises(BadProgram, match="cannot be started from"):
        described(files, folder="../elsewhere")


def test_a_hosts_variables_are_passed_but_not_those_of_its_computer():
    variables = {"SHOP": "east", "PATH": "/opt/bin", "KEY": "${input:key}"}
    program = Program.from_files(encoded({".mcp.json": host("python", "a.py", env=variables), "a.py": SCRIPT}))
    assert start_of(program).env == {"SHOP": "east"}


@pytest.mark.parametrize(
    ("files", "subject", "server", "client"),
    [
        ({"package.json": {"main": "index.js"}, "index.js": NODE, "ask.js": NODE_CLIENT}, "pair", "index.js", "ask.js"),
        ({"a.js": NODE, "b.js": NODE, "ask.js": NODE_CLIENT % "./b.js"}, "pair", "b.js", "ask.js"),
        ({"till.py": SCRIPT, "test_client.py": PYTHON_CLIENT}, "server", "till.py", "test_client.py"),
        ({"main.py": "import chat\nchat.go()", "chat.py": PYTHON_CLIENT}, "client", None, "main.py"),
    ],
)
def test_one_project_gives_both_halves_of_a_pair(files, subject, server, client):
    project = ProjectFiles(encoded(files))
    assert (project.subject, project.program("client").entry) == (subject, client)
    assert project.entries("server")[:1] == ([server] if server else [])


def test_a_client_reaches_viva_by_whichever_path_it_gives_for_its_server():
    files = {"server/package.json": {}, "server/src/index.ts": NODE, "client/package.json": {}}
    client = Program.from_files(encoded(files | {"client/index.js": NODE_CLIENT}), role="client")
    assert {"server/build/index.js", "server/src/index.ts", "client/server.py"} <= server_paths(client, None)
    assert list(client.sources()) == ["client/index.js"]


@pytest.mark.parametrize(
    ("files", "runtime", "reason"),
    [
        ({"a.py": OLD}, "python-v1", "uses `mcp.server.fastmcp`"),
        ({"a.py": OLD, "requirements.txt": "mcp[cli]>=1.6"}, "python-v1", "uses `mcp.server.fastmcp`"),
        ({"a.py": OLD, "requirements.txt": "mcp>=2"}, "python", "declared in requirements.txt"),
        ({"a.py": SCRIPT, "requirements.txt": "mcp==1.9.4"}, "python-v1", "declared in requirements.txt"),
        ({"a.py": "# from mcp.server.fastmcp import FastMCP\n" + SCRIPT}, "python", "uses `MCPServer`"),
        ({"a.py": "from mcp.server import Server\n@s.list_tools()\n"}, "python-v1", "uses `@s.list_tools`"),
        ({"a.py": PYTHON_CLIENT + "tool.inputSchema"}, "python-v1", "uses `inputSchema`"),
        ({"a.py": PYTHON_CLIENT, "server.py": OLD}, "python-v1", "uses `mcp.server.fastmcp`"),
        ({"a.py": PYTHON_CLIENT}, "python", "nothing in it asks for 1.x"),
    ],
)
def test_the_sdk_is_the_declared_one_or_else_the_one_that_the_code_needs(files, runtime, reason):
    program = described(files, entry="a.py")
    assert program.runtime == runtime
    assert reason in program.lines[1].en


def test_a_chosen_sdk_wins_over_the_declared_one():
    program = Program.from_files(encoded({"a.py": OLD, "requirements.txt": "mcp<2\nrich"}), runtime="python")
    assert dependencies_of(program).wanted == {"mcp": "", "rich": ""}
    assert "as you chose" in describe(program, "server").lines[1].en


@pytest.mark.parametrize(
    ("files", "transport"),
    [
        ({"a.py": SCRIPT.replace("run()", 'run(transport="streamable-http")')}, "http"),
        ({"a.py": SCRIPT.replace("run()", 'run()  # transport="http"')}, "stdio"),
        ({"a.js": WEB}, "http"),
        ({"a.js": f"{WEB}\n{NODE}"}, "stdio"),
        ({"a.js": f"{WEB}\n{NODE}", "package.json": {"scripts": {"start": "node a.js --transport=http"}}}, "http"),
    ],
)
def test_an_http_server_is_noticed(files, transport):
    assert described(files).transport == transport


@pytest.mark.parametrize(
    ("code", "endpoint"),
    [
        ('app.run(transport="streamable-http")', ("/mcp", False)),
        ('app.run(transport="sse")', ("/sse", True)),
        ('app.run(transport="http", port=9000, path="/tools")', ("/tools", False)),
        ('app.get("/", home); app.post("/rpc", (a, b) => pipe.handleRequest(a, b))', ("/rpc", False)),
        ('app.post("/mcp", serve); app.get("/up", ok); function serve() { pipe.handleRequest() }', ("/mcp", False)),
    ],
)
def test_an_http_servers_path_is_read_from_its_code(code, endpoint):
    assert endpoint_in(code) == endpoint


def test_a_named_file_brings_the_neighbours_that_it_needs_and_no_others(tmp_path):
    needed = {"till.py": "import sums\nopen('data/prices.csv')\n" + SCRIPT, "sums.py": "", "data/prices.csv": "1"}
    write(tmp_path, needed | {"diary.txt": "private", "other.py": SCRIPT, ".env": "KEY=1"})
    assert Program.from_path(tmp_path / "till.py").files == encoded(needed)


def test_a_named_file_stays_in_its_project(tmp_path):
    files = {"package.json": {}, "src/index.ts": NODE, "notes/a.md": "read by a computed name"}
    write(tmp_path, files)
    program = Program.from_path(tmp_path / "src/index.ts")
    assert (program.entry, program.files) == ("src/index.ts", encoded(files))


def test_the_home_folder_is_no_project(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    write(tmp_path, {"package.json": {}, "diary.txt": "private", "a.js": NODE, "work/b.js": NODE})
    assert set(Program.from_path(tmp_path / "a.js").files) == {"a.js", "package.json"}
    assert set(Program.from_path(tmp_path / "work/b.js").files) == {"b.js"}


@pytest.mark.parametrize("files", [{"src/till.py": SCRIPT}, {"app/a.py": "import app.b\n" + SCRIPT, "app/b.py": ""}])
def test_a_folder_that_the_code_relies_on_is_not_taken_for_a_zips_wrapper(files):
    wrapped = {f"download/{name}": text for name, text in files.items()}
    assert ProjectFiles.from_upload(encoded(wrapped | {"download/.DS_Store": ""})).files == encoded(files)


@pytest.mark.parametrize(
    ("pasted", "code"),
    [
        (b"```python\na\n```\n", b"\na\n"),
        (b"\r\n~~~ js\r\na\r\n~~~\r\nRun it so.", b"\r\n\na\r\n"),
        (b"a\n```\n", b"a\n"),
        (b'"""\n```\nb\n```\n"""\n', b'"""\n```\nb\n```\n"""\n'),
    ],
)
def test_a_markdown_fence_is_left_out_and_lines_keep_their_numbers(pasted, code):
    assert without_fence(pasted) == code


@pytest.mark.parametrize(
    ("files", "language"),
    [
        ({"go.mod": "", "main.go": "package main"}, "Go"),
        ({"src/Main.java": "class Main {}", "docs/menu.js": "open()"}, "Java"),
        ({"a.ts": NODE.replace('"@', '"npm:@')}, "Deno"),
        ({"a.ts": f'import {{ McpAgent }} from "agents/mcp";\n{NODE}'}, "Cloudflare Workers"),
    ],
)
def test_what_viva_does_not_run_is_named_with_the_way_forward(files, language):
    with pytest.raises(CannotCheck, match=f"written for {language}, .* -- COMMAND"):
        refuse_other_platform(SourceTree(encoded(files)), Program.from_files(encoded(files)).entry)


@pytest.mark.parametrize(
    ("error", "words"),
    [
        ("ModuleNotFoundError: No module named 'pandas'", "`pandas`.*requirements.txt"),
        ("Error [ERR_MODULE_NOT_FOUND]: Cannot find package '@octokit/rest' imported", "`@octokit/rest`.*package.json"),
        ("Error: Could not locate the bindings file. Tried:", "no install scripts"),
        ("ModuleNotFoundError: No module named 'psutil'", "`psutil`.*requirements.txt"),  # not a slip for shutil
        ("ImportError: cannot import name 'gone' from 'pydantic._own' (/r/site-packages/pydantic/_own.py)", "freeze"),
        ("ImportError: cannot import name 'Sever' from 'mcp' (/r/site-packages/mcp/__init__.py)", None),
        ("ModuleNotFoundError: No module named 'reqests'", None),
        ("ModuleNotFoundError: No module named 'helpers'", None),
        ("ModuleNotFoundError: No module named 'mcp.server.fastmcp'", None),
        ("Error: Cannot find module '/viva/work/tools.js'", None),
    ],
)
def test_a_missing_package_is_vivas_limit_unless_it_is_a_slip(error, words):
    arguments = (error, SourceTree({"helper.py": b"from mcp import Sever"}), ["requests"])
    if words:
        with pytest.raises(CannotCheck, match=words):
            refuse_if_runtime_lacks(*arguments)
    else:
        assert refuse_if_runtime_lacks(*arguments) is None


@pytest.mark.slow
def test_an_import_is_no_fault_in_a_version_that_viva_chose():
    def checked(requirement):
        files = encoded({"server.py": "from requests import gone", "requirements.txt": requirement})
        request = CheckRequest(server=Program.from_files(files), may_install=False)
        return asyncio.run(check(request, Settings().cache_dir))

    assert checked("requests").verdict == "failed"
    with pytest.raises(CannotCheck, match="not the one that you declared"):
        checked("requests==2.0.0")


NAMES = ["a.py", "b/a.py", "b/__init__.py", "b/c/__main__.py", "src/a.ts", "a.js", "package.json", ".mcp.json"]
PIECES = [OBJECT, SCRIPT, NODE, PYTHON_CLIENT, "from ... import a", "from . import (a, c)", "import b.a", "```"]
PIECES += ['import "../../a.js"', '{"main": "a.js", "bin": {"a": 1}}', json.dumps(host("python", "-m", "b.c", "\0"))]


@given(st.dictionaries(st.sampled_from(NAMES), st.lists(st.sampled_from(PIECES) | st.text(), max_size=3)))
def test_any_project_is_described_or_refused(pieces):
    files = {name: "\n".join(parts) for name, parts in pieces.items()}
    for role in ("server", "client"):
        try:
            program = described(files, role)
        except BadProgram:
            continue
        assert Path(program.entry).is_relative_to(program.folder)
        assert "\0" not in program.command


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("/Users/x/server/build/index.js", []),
        ("node C:/Users/x/index.js", []),
        ("--server=~/server.js", []),
        ("../server/index.js", ["../server/index.js"]),
    ],
)
def test_a_client_gets_no_arguments_that_lead_to_its_authors_computer(given, kept):
    files = {"index.ts": NODE_CLIENT % "node", "package.json": {"scripts": {"start": f"tsx index.ts {given}"}}}
    assert list(start_of(ProjectFiles(encoded(files)).program("client")).arguments) == kept


def test_a_declared_package_that_was_not_installed_is_named_though_its_module_has_another_name():
    files = encoded({"server.py": "import MySQLdb\n" + SCRIPT, "requirements.txt": "mcp\nmysqlclient\n"})
    declared, error = dependencies_of(ProjectFiles(files).program("server")), "No module named 'MySQLdb'"
    with pytest.raises(CannotCheck, match=r"could not install: mysqlclient\."):
        refuse_if_runtime_lacks(error, SourceTree(files), ["mcp"], declared)
    with pytest.raises(CannotCheck, match="add it to requirements"):
        refuse_if_runtime_lacks(error, SourceTree(files), ["mcp", "mysqlclient"], declared)
