import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.livecheck.project.files import MAX_BYTES, MAX_FILES, BadProgram
from app.livecheck.project.program import Program
from app.livecheck.request import CheckRequest

CODE = b"mcp.run()\n"


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def from_zip(files, **options):
    return Program.from_file("project.zip", zipped(files), **options)


@pytest.mark.parametrize(("name", "runtime"), [("a.py", "python"), ("a.cjs", "node"), ("a.ts", "node")])
def test_the_suffix_chooses_the_runtime_and_is_kept(name, runtime):
    program = Program.from_file(f"C:\\work\\{name}", CODE)
    assert (program.entry, program.runtime) == (name, runtime)


def test_a_request_survives_json_whatever_its_files_hold():
    request = CheckRequest(server=Program.from_files({"server.py": CODE, "logo.png": bytes(range(256))}))
    assert CheckRequest.model_validate(request.model_dump(mode="json")) == request


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.py", b"\x89PNG\0\0", "binary"),
        ("a.py", "print('足し算')".encode("cp932"), "UTF-8"),
        ("a.py", "print(1)".encode("utf-16"), "UTF-16"),
        ("a.py", b"\xef\xbb\xbf \r\n", "empty"),
        ("a.py", b"#" * (MAX_BYTES + 1), "too large"),
        ("a.py.txt", CODE, "suffix"),
        ("a.zip", CODE, "cannot be opened"),
        ("a.zip", zipped({"server.py": CODE, "data": bytes(MAX_BYTES)}), "too large"),
        ("a.zip", zipped({f"{n}.py": b"" for n in range(MAX_FILES + 1)}), "too large"),
        ("a.zip", zipped({"README.md": CODE}), "which file"),
        ("a.zip", zipped({"one.py": b"1", "two.py": b"2"}), "which file"),
        ("a.zip", zipped({"server.py": CODE, "server.py/a": CODE}), "name"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(name, content, cause):
    with pytest.raises(BadProgram, match=cause) as refusal:
        Program.from_file(name, content)
    assert refusal.value.text.ja


@pytest.mark.parametrize("name", ["../a.py", "/etc/a.py", "a/../../b", "..\\a.py", "C:\\a.py", ".git/../../a"])
def test_a_zip_with_a_path_that_leads_outside_is_refused(name):
    with pytest.raises(BadProgram, match="outside"):
        from_zip({"server.py": CODE, name: CODE})


def test_wrappers_installed_packages_and_macos_litter_are_left_out():
    extras = ["__MACOSX/app/._server.py", "app/.DS_Store", "app/.venv/x.py", "app/.git/HEAD", "app/lib/"]
    extras += ["app/myenv/lib/python3.12/site-packages/mcp/server.py"]
    files = dict.fromkeys(extras, b"") | {"app/server.py": CODE, "app/node_modules/big.js": bytes(MAX_BYTES)}
    assert from_zip(files).files == {"server.py": CODE}


@pytest.mark.parametrize(
    "name", ["Icon\r", "desktop.ini", "server.py:Zone.Identifier", "server.py\uf03aZone.Identifier", "あ" * 90 + ".png"]
)
def test_what_the_system_leaves_beside_the_code_is_left_out(name):
    assert from_zip({"app/server.py": CODE, f"app/{name}": b"x"}).files == {"server.py": CODE}


@pytest.mark.parametrize("name", ["Screenshot at 9.41.00\u202fAM.png", "a\xa0b.txt", "👩\u200d💻.png"])
def test_a_name_may_have_any_space_or_emoji(name):
    assert list(from_zip({"server.py": CODE, name: b"x"}).files) == ["server.py", name]


def test_code_with_an_unusable_name_is_refused():
    with pytest.raises(BadProgram, match="cannot be used"):
        from_zip({"server.py": CODE, "a\nb.py": CODE})


@pytest.mark.parametrize(
    ("mark", "bulk"),
    [
        ("env/pyvenv.cfg", "env/bin/python"),
        ("環境/pyvenv.cfg", "環境/Scripts/python.exe"),
        ("pyvenv.cfg", "bin/py"),
        (".conda/conda-meta/history", ".conda/python312.dll"),
        ("envs/mcp/conda-meta/history", "envs/mcp/lib/python3.12/os.py"),
    ],
)
def test_a_virtual_environment_of_any_name_is_left_out(mark, bulk, tmp_path):
    own = {"server.py": CODE, "tools/lib/add.py": b"1"}
    files = own | {mark: b"home = /usr/bin", bulk: bytes(MAX_BYTES + 1)}
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    assert from_zip(files).files == Program.from_path(tmp_path).files == Program.from_files(files).files == own


@pytest.mark.parametrize("encoding", ["cp932", "utf-8"])
def test_japanese_names_are_read_without_the_utf8_flag(encoding):
    name = "課題/計算表.py".encode(encoding)
    archive = zipped({"x" * len(name): CODE}).replace(b"x" * len(name), name)
    assert Program.from_file("a.zip", archive).entry == "計算表.py"


def test_a_name_that_macos_decomposed_is_the_one_that_code_would_write():
    assert from_zip({"テ\u3099ータ.py": CODE}).files == {"データ.py": CODE}


@pytest.mark.parametrize(
    ("files", "role", "entry"),
    [
        ({"client.py": b"Client(", "server.py": CODE}, "client", "client.py"),
        ({"client.py": b"asyncio.run(", "weather.py": CODE, "test_weather.py": CODE}, "server", "weather.py"),
        ({"main.py": CODE, "server.py": b"mcp = MCPServer()"}, "server", "main.py"),
        ({"main.py": b'if __name__ == "__main__": hello()', "weather.py": CODE}, "server", "weather.py"),
        ({"package.json": b'{"scripts": {"start": "node go.js"}}', "go.js": b"1", "index.js": b"1"}, "server", "go.js"),
        ({"package.json": b"{", "src/index.ts": b"serveStdio(", "src/util.ts": b"1"}, "server", "src/index.ts"),
    ],
)
def test_the_entry_is_the_file_that_starts_the_program(files, role, entry):
    assert Program.from_files(files, role=role).entry == entry


def test_a_folders_links_are_not_followed(tmp_path):
    (folder := tmp_path / "project").mkdir()
    (tmp_path / "secret").write_bytes(b"private")
    (folder / "server.py").write_bytes(CODE)
    (folder / "file").symlink_to(tmp_path / "secret")
    (folder / "up").symlink_to(tmp_path)
    assert Program.from_path(folder).files == {"server.py": CODE}


@given(st.lists(st.text("ab./\\: 字", min_size=1, max_size=8), max_size=4))
def test_whatever_a_zip_names_stays_inside_or_is_refused(names):
    try:
        program = from_zip({"server.py": CODE} | dict.fromkeys(names, b"x"))
    except BadProgram:
        return
    assert all(part not in ("", ".", "..") and "\\" not in part for name in program.files for part in name.split("/"))


@given(st.lists(st.tuples(st.integers(0, 200), st.integers(0, 255)), min_size=1, max_size=4))
def test_a_damaged_zip_is_read_rightly_or_refused(damage):
    archive = bytearray(zipped({"server.py": CODE}))
    for at, byte in damage:
        archive[at % len(archive)] = byte
    try:
        program = Program.from_file("a.zip", bytes(archive))
    except BadProgram:
        return
    assert list(program.files.values()) == [CODE]
