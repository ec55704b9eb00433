import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.livecheck.tasks import TASKS
from app.workbench.checks.code_detection import guess_suffix
from app.workbench.checks.drafts import Code
from tests.workbench.checks.programs import bare_server, pasted, refusal, solution

UPLOAD = "/checks/new/server/upload"


def test_every_solution_is_taken_for_what_it_is():
    paths = list(TASKS.glob("*/solutions/*.*"))

    assert paths
    assert [path for path in paths if guess_suffix(path.read_text(encoding="utf-8")) != path.suffix] == []


@pytest.mark.parametrize(
    ("code", "suffix"),
    [
        ("const config = { key: process.env.KEY! };", ".ts"),
        ("const same = a!==b && !c;", ".mjs"),
        ("\ufeffimport sys\r\nmcp.run()\r\n", ".py"),
        ("def add(a: int, b: int)\n\u3000return a + b", ".py"),
        ("while True:\n    pass", ".py"),
        (bare_server(), ".cjs"),
        ('import {\n  McpServer,\n} from "x"\nconst fs = require("fs")', ".mjs"),
        ('import { z } from "zod"\n// a: number\nconst a = { b: z.number(), c: "d: string" }', ".mjs"),
        ('import { z } from "zod"\nfunction add(a: number) {}', ".ts"),
        ("const notes: Note[] = [];", ".ts"),
        ("const key = process.env.KEY!;", ".ts"),
        ('const block = { type: "text" as const };', ".ts"),
        ("こんにちは", None),
        ("", None),
    ],
)
def test_the_language_is_told_even_from_broken_code(code, suffix):
    assert guess_suffix(code) == suffix


@given(st.text())
def test_any_text_can_be_guessed_at(text):
    assert guess_suffix(text) in {".py", ".mjs", ".cjs", ".ts", None}


@pytest.mark.parametrize(
    ("code", "python", "words"),
    [
        (pasted(solution("server.py")), "auto", "It runs on mcp 2.x, because the code uses <code>MCPServer"),
        (pasted(bare_server()), "python", "node server.cjs"),
        (pasted(solution("server.py"), suffix=".mjs"), "python", "This looks like Python"),
        ({"entry": "app.py", "texts": {"app.py": bare_server()}}, "python", "This looks like JavaScript"),
        (pasted("from mcp.server.fastmcp import FastMCP"), "python", "Use mcp 1.x"),
        (pasted(solution("server.py")), "python-v1", "Use mcp 2.x"),
        (pasted("from mcp.server.fastmcp import FastMCP"), "auto", "It runs on mcp 1.x"),
        (pasted('import sys\nmcp.run(transport="streamable-http")'), "auto", "connects over HTTP"),
        (pasted(f"```python\n{solution('server.py')}```\nIt adds."), "auto", "Markdown fence"),
        (pasted(solution("client.py")), "auto", "looks like a client"),
    ],
)
def test_the_page_is_told_how_code_will_run(owner, code, python, words):
    assert words in owner.post("/checks/new/server/reading", json={"server": code, "python": python}).text


@pytest.mark.slow
@pytest.mark.parametrize("url", ["/checks", "/checks/new/server/reading"])
def test_half_of_an_emoji_is_no_obstacle(owner, url):
    body = r'{"server": {"entry": "\ud83d.py", "texts": {"\ud83d.py": "import sys  # \ud83d"}}}'

    assert owner.post(url, content=body, headers={"content-type": "application/json"}).is_success


@pytest.mark.slow
def test_a_zipped_project_runs_whole_after_an_edit(owner, run_jobs):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as project:
        project.writestr("課題/server.js", bare_server(before='require("./lib/start.js");'))
        project.writestr("課題/lib/start.js", "throw 1")
        project.writestr("課題/data.bin", b"\0\xff\xfe")
        project.writestr("課題/node_modules/left/index.js", "out")
    code = owner.post(UPLOAD, files={"files": ("課題.zip", archive.getvalue())}).json()
    assert (code["entry"], sorted(code["texts"])) == ("server.js", ["lib/start.js", "server.js"])

    code["texts"]["lib/start.js"] = 'console.error(require("node:fs").readFileSync("data.bin", "hex"))'
    url = owner.post("/checks", json={"server": code}).json()["url"]
    run_jobs()
    page = owner.get(url).text
    assert 'data-verdict="proved"' in page
    assert "<samp>00fffe" in page


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("server.py", b"\x7fELF\0\0", "binary file"),
        ("server.py", "# 足し算".encode("cp932"), "Shift_JIS"),
        ("server.py", b"", "is empty"),
        ("server.py.txt", b"import sys", "suffix"),
        ("project.zip", b"PK and no more", "zip cannot be opened"),
    ],
)
def test_an_upload_that_is_no_program_is_refused_with_its_cause(owner, name, content, words):
    assert words in refusal(owner, UPLOAD, files={"files": (name, content)})


@pytest.mark.parametrize("suffix", [None, ".mjs", ".ts"])
def test_code_brought_back_to_the_editor_runs_as_it_did(suffix):
    program = Code.model_validate(pasted(bare_server(), suffix=suffix)).program("server", "python")

    assert Code.of(program, "server").program("server", "python") == program
