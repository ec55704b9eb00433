import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.livecheck.project.dependencies import declared_python_runtime, read_dependencies, read_install_command

REQUIREMENTS = """\
# 必要なパッケージ
MCP[cli] >= 1.2  # SDK
python_dotenv==1.0.1 \\
    --hash=sha256:00
pywin32==311 ; sys_platform == "win32"
-e .
--extra-index-url https://example.invalid/simple

-r more/base.txt
"""


def read(files, entry="server.py", code=""):
    texts = {entry: code} | files
    return read_dependencies(
        {name: text.encode() if isinstance(text, str) else text for name, text in texts.items()}, entry
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_requirements_are_read_however_they_were_saved(encoding, newline):
    content = REQUIREMENTS.replace("\n", newline).encode(encoding)
    found = read({"requirements.txt": content, "more/base.txt": "httpx\u3000\n-r ../requirements.txt"})
    assert found.wanted == {"httpx": "", "mcp": "[cli]>=1.2", "python-dotenv": "==1.0.1"}
    assert (found.refused, found.unreadable) == ((), ())


def test_what_comes_from_elsewhere_is_refused_and_what_makes_no_sense_is_named():
    lines = [
        "a @ file:///a",
        "-e git+https://x.invalid/b#egg=B",
        "../c",
        "https://me:pw@x.invalid/d.whl",
        "pip install e",
    ]
    found = read({"requirements.txt": "\n".join([*lines, "ok"])})
    assert (found.wanted, found.unreadable) == ({"ok": ""}, ("pip install e",))
    assert found.refused == ("a", "b", "../c", "https://x.invalid/d.whl")


def test_a_pyproject_gives_development_packages_only_if_the_program_imports_them():
    pyproject = """
        [project]
        requires-python = ">=3.99"
        dependencies = ["mcp<2", "shared"]
        [dependency-groups]
        dev = ["torch", "pytest", "beautifulsoup4", {include-group = "x"}]
        [tool.uv.sources]
        shared = {path = "../shared"}
    """
    files = {"app/pyproject.toml": pyproject, "app/tests/test_a.py": "import pytest", "requirements.txt": "other"}
    files["app/src/client.py"] = "import torch"
    found = read(files, "app/src/server.py", "import os, bs4.element as e")
    assert (found.wanted, found.refused) == ({"beautifulsoup4": "", "mcp": "<2"}, ("shared",))
    assert found.imports == ("bs4",)


def test_poetrys_constraints_become_standard_ones():
    table = 'python = "^3.12"\na = "^1.2"\nb = "^0.3.1"\nc = "~1.2.3"\nd = "1.0"\ne = "*"\ng = {git = "x"}\n'
    found = read({"pyproject.toml": f'[tool.poetry.dependencies]\n{table}f = {{version = ">=1", extras = ["x"]}}'})
    assert found.wanted == {
        "a": "<2,>=1.2",
        "b": "<0.4,>=0.3.1",
        "c": "<1.3,>=1.2.3",
        "d": "==1.0",
        "e": "",
        "f": "[x]>=1",
    }
    assert found.refused == ("g",)


def test_a_scripts_own_metadata_comes_before_the_folders():
    code = '# /// script\r\n# dependencies = [\r\n#   "rich>=13",\r\n# ]\r\n# ///\r\n'
    assert read({"requirements.txt": "other"}, code=code).wanted == {"rich": ">=13"}


@pytest.mark.parametrize(
    ("line", "locked", "runtime"),
    [
        ("mcp<2", "", "python-v1"),
        ("mcp==1.9.4", "", "python-v1"),
        ("mcp>=2", "", "python"),
        ("mcp>=1.2", "", None),
        ("mcp>=1.2", "1.6.0", "python-v1"),
        ("mcp>=2", "1.6.0", "python"),
        ("httpx", "", None),
    ],
)
def test_the_sdks_generation_follows_the_declaration_and_a_lock_that_fits_it(line, locked, runtime):
    lock = f'[[package]]\nname = "mcp"\nversion = "{locked}"'
    assert declared_python_runtime(read({"requirements.txt": line, "uv.lock": lock})) == runtime


NPM_LOCK = {"packages": {"": {"dependencies": {"a": "^1.0.0"}}, "node_modules/a": {"version": "1.2.0"}}}


@pytest.mark.parametrize(
    ("name", "lock"),
    [
        ("package-lock.json", json.dumps(NPM_LOCK)),
        ("yarn.lock", 'a@^1.0.0, a@^1.1.0:\n  version "1.2.0"\n'),
        ("yarn.lock", '"a@npm:^1.0.0":\n  version: 1.2.0\n'),
        ("pnpm-lock.yaml", "importers:\n  .:\n    dependencies:\n      a: {specifier: ^1.0.0, version: 1.2.0(b@1)}\n"),
    ],
)
def test_a_node_lock_file_counts_until_package_json_outgrows_it(name, lock):
    for versions, locked in [("^1.0.0", {"a": "1.2.0"}), ("^2.0.0", {})]:
        manifest = json.dumps({"dependencies": {"a": versions}}).encode("utf-8-sig")
        assert read({"package.json": manifest, name: lock}, "index.js").locked == locked


def test_package_json_gives_what_the_program_needs():
    manifest = {
        "dependencies": {"a": "npm:b@^1", "c": "github:me/c", "d": "workspace:*"},
        "devDependencies": {"@scope/e": "1", "jest": "1", "own-lint": "file:../lint"},
    }
    found = read({"package.json": json.dumps(manifest)}, "src/index.ts", "import e from '@scope/e/x.js'; import './f'")
    assert (found.wanted, found.refused) == ({"@scope/e": "1", "a": "npm:b@^1"}, ("c", "d"))
    assert found.imports == ("@scope/e", "tsx")


def test_an_install_command_is_read_by_the_same_rule():
    npm = read_install_command("npm", ["@scope/a@2", "b", "me/c"], {"package.json": b'{"devDependencies": {"d": "1"}}'})
    assert (npm.wanted, npm.refused) == ({"@scope/a": "2", "b": "", "d": "1"}, ("me/c",))
    pip = read_install_command("pip", ["A>=1", "./b"], {"list.txt": b"c"})
    assert (pip.wanted, pip.refused) == ({"a": ">=1", "c": ""}, ("./b",))


WORDS = ["dependencies", "project", "packages", "version", "name", "importers", "specifier", "a", "", "^1", "1.0.0"]
VALUES = st.recursive(
    st.sampled_from([*WORDS, 1, None, True]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(WORDS), inner),
    max_leaves=8,
)
PIECES = ["[project]\n", "[tool.poetry.dependencies]\n", "dependencies=", "a=", *'[]{}"=<>^@;.-\\\n 1aあ', "-r ", "==="]
NAMES = ["requirements.txt", "pyproject.toml", "Pipfile", "uv.lock", "Pipfile.lock", "package.json"]
NAMES += ["package-lock.json", "pnpm-lock.yaml", "yarn.lock"]


@settings(derandomize=True, deadline=None)
@given(st.binary(max_size=20) | VALUES.map(json.dumps) | st.lists(st.sampled_from(PIECES)).map("".join))
def test_no_content_stops_the_reading(content):
    sound = {"requirements.txt": "fine", "package.json": '{"dependencies": {"fine": "1"}}'}
    for name in NAMES:
        for entry in ("server.py", "index.js"):
            found = read(sound | {name: content}, entry)
            assert name in sound or "fine" in found.wanted
            assert all(found.allows(package, "1.0.0") in (True, False) for package in found.wanted)
