"""Which Python programs the waiting interpreter takes."""

import sys

import pytest

from app.sandbox.inside.standby import ImportInputs, compile_if_faithful

SERVER = "from mcp.server import MCPServer\n"


@pytest.fixture
def is_taken(tmp_path, monkeypatch):
    (library := tmp_path / "library").mkdir()
    (library / "some_sdk.py").write_text(
        "import os\nos.getenv('SDK_LEVEL')\ntry: import speedups\nexcept ImportError: pass", encoding="utf-8"
    )
    monkeypatch.syspath_prepend(library)
    inputs = ImportInputs("some_sdk")
    del sys.modules["some_sdk"]
    assert inputs.variables == {"SDK_LEVEL"}

    def is_taken(source, files=None):
        work = tmp_path / "work"
        for name, text in {"main.py": source, **(files or {})}.items():
            (work / name).parent.mkdir(parents=True, exist_ok=True)
            (work / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return compile_if_faithful(str(work / "main.py"), [work], inputs) is not None

    return is_taken


@pytest.mark.parametrize(
    ("source", "files"),
    [
        (SERVER, {}),
        (f'\ufeff"""A server."""\r\nfrom __future__ import annotations\r\nimport sys, httpx\r\n{SERVER}print(1)', {}),
        ("from fastmcp import FastMCP", {}),
        (f"try:\n    {SERVER}except ImportError:\n    raise", {}),
        ("from tools import mcp\nmcp.run()", {"tools.py": f"import sys\n{SERVER}mcp = MCPServer()"}),
        (SERVER, {"json.txt": "", "data/json.py": ""}),
    ],
)
def test_a_program_that_begins_by_importing_the_sdk_is_taken(is_taken, source, files):
    assert is_taken(source, files)


@pytest.mark.parametrize(
    ("source", "files"),
    [
        ("import json", {}),
        (f"import sys, io\nsys.stderr = io.StringIO()\n{SERVER}", {}),
        (f"import logging\nlogging.basicConfig(level='DEBUG')\n{SERVER}", {}),
        (f"from dotenv import load_dotenv\nload_dotenv()\n{SERVER}", {}),
        (f"import setup_first\n{SERVER}", {"setup_first.py": "print('hello')"}),
        (f"import setup_first\n{SERVER}", {"setup_first/__init__.py": "print('hello')"}),
        (f"import a\n{SERVER}", {"a.py": "import b", "b.py": "import a"}),
        (f"try:\n    import absent\nexcept ImportError:\n    print('hello')\n{SERVER}", {}),
    ],
)
def test_a_program_that_does_anything_before_it_imports_the_sdk_is_declined(is_taken, source, files):
    assert not is_taken(source, files)


@pytest.mark.parametrize(
    "name",
    ["mcp.py", "some_sdk/__init__.py", "json.py", "speedups.py", "sitecustomize.py", "plugin-1.dist-info/METADATA"],
)
def test_a_project_with_a_file_that_the_import_would_have_found_is_declined(is_taken, name):
    assert not is_taken(SERVER, {name: ""})


@pytest.mark.parametrize("rest", [b"def (", b"x = 1 is 1", b"\0", "# 日本語".encode("cp932")])
def test_a_program_that_python_complains_of_is_declined(is_taken, rest):
    assert not is_taken(SERVER.encode() + rest)
