"""What `viva shell` reads of a folder, and what it lets through of a terminal."""

import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.messages import Refusal
from app.shell.local.checking import without_keys
from app.shell.local.connection import printable
from app.shell.local.folder import RecordedFolder, refuse_unsuitable
from app.shell.local.keyboard import KeyCounter
from app.shell.local.screen import MaskedScreen
from tests.shell.wire import report

# Put together here, so that no scanner takes this file for a leak.
BODY = "Ab3dEf6hIj9lMn2pQr5tUv8xYz1bCd4f"
KEY = f"sk-ant-{BODY}"


@pytest.fixture
def write(tmp_path, monkeypatch):
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")

    def write(files):
        for name, content in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())

    return write


def test_no_secret_ignored_or_outside_file_is_opened(write, monkeypatch):
    kept = {
        "server.py": "",
        ".gitignore": "\ufeff*.log\r\nout/\r\n!\r\n",
        "src/.gitignore": "!keep.log",
        "src/keep.log": "",
    }
    private = [".env", ".ENV.local", "src/prod.env", "a.pem", "a.log", "src/b.log", "out/a.py", ".server.py.swp"]
    installed = [".venv/pyvenv.cfg", "node_modules/.package-lock.json", "node_modules/@a/b/index.js"]
    write(
        kept | dict.fromkeys([*private, *installed, "mine.txt", "../outside/a.py"], "") | {".git/info/exclude": "mine*"}
    )
    Path("link.py").symlink_to("../outside/a.py")
    Path("linked").symlink_to("../outside")
    os.mkfifo("pipe")
    opened, real_open = [], os.open
    monkeypatch.setattr(os, "open", lambda path, *rest: opened.append(str(path)) or real_open(path, *rest))
    folder = RecordedFolder([])
    folder.look()
    assert sorted(opened) == sorted(folder.files) == sorted(kept)
    assert sorted(folder.left_out) == ["link.py", "linked", "pipe"]
    manifest = folder.changes(watched=False).manifest
    assert (manifest.pip, manifest.npm) == ({".venv": {}}, {"node_modules": {"@a/b": ""}})


def test_an_ignored_file_stays_unread_while_its_gitignore_is_being_saved(write):
    write({".gitignore": "mine.txt", "src/.gitignore": "*.log", "mine.txt": "", "src/a.log": ""})
    (folder := RecordedFolder([])).look()
    write({".gitignore": ""})
    Path("src/.gitignore").unlink()
    folder.look()
    assert [*folder.files] == [".gitignore"]
    write({".gitignore": "other.txt"})
    folder.look()
    assert [*folder.files] == [".gitignore", "mine.txt"]


def test_changes_are_reported_once_with_keys_masked(write):
    shift_jis = "# こんにちは\n".encode("cp932")
    write({"server.py": f'Client("{KEY}", "from-my-env")', "old.py": shift_jis, "notes.db": b"\0" + KEY.encode()})
    folder = RecordedFolder(["from-my-env"])
    folder.look()
    assert folder.changes(watched=False).changed == {
        "server.py": b'Client("[masked]", "[masked]")',
        "old.py": shift_jis,
    }
    assert (folder.masked, [*folder.left_out]) == ({"server.py"}, ["notes.db"])
    folder.look()
    assert folder.changes(watched=True) is None
    Path("old.py").rename("new.py")
    folder.look()
    assert folder.changes(watched=True).changed == {"old.py": None, "new.py": shift_jis}


def test_a_folder_that_is_not_one_projects_is_refused(tmp_path, write, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "link").symlink_to(tmp_path)
    for folder, data_dir in (tmp_path, "/data"), (tmp_path / "link", "/data"), (Path("/"), "/data"), (Path(), "a/data"):
        with pytest.raises(Refusal, match="home folder"):
            refuse_unsuitable(folder, Path(data_dir))
    refuse_unsuitable(Path(), tmp_path / "data")
    write({f"{number}.txt": "" for number in range(1001)})
    (crowded := RecordedFolder([])).look()
    with pytest.raises(Refusal, match="too much"):
        crowded.refuse_if_crowded()


def test_a_key_from_an_env_file_does_not_leave_in_a_result():
    logged = {"seq": 0, "time": 0, "kind": "stderr", "source": "server", "text": "plainwords morewords streaming"}
    files = {
        ".env": b"export WEATHER_KEY='plainwords'\r\nMODE=streaming\r\n",
        "src/.env.local": b"WEATHER_KEY = morewords # mine",
        "server.py": b"MY_KEY = streaming",
    }
    assert without_keys(report(events=[logged]), files).events[0].text == "[masked] [masked] streaming"


def cut(text, places):
    ends = sorted({place % (len(text) + 1) for place in places})
    return [text[start:end] for start, end in zip([0, *ends], [*ends, None], strict=True)]


OUTPUTS = {
    f"using {KEY} now\r\n": "using [masked] now\r\n",
    f"Authorization: Bearer {BODY}\r\n": "Authorization: Bearer [masked]\r\n",
    f"API_\x1b[01;31m\x1b[KKEY\x1b[m\x1b[K={BODY}\r\n": "API_KEY=[masked]\r\n",
    f"\x1b[1mAPI_KEY\x1b(B\x1b[m={BODY}\r\n": "API_KEY=[masked]\r\n",
    "-----BEGIN PRIVATE KEY-----\r\n"
    + f"{BODY * 2}\r\n" * 9
    + "-----END": "-----BEGIN PRIVATE KEY-----[masked]-----END",
    "\x1b[32madd: 2 + 3\x1b[0m 日本語\r\n$ ": "\x1b[32madd: 2 + 3\x1b[0m 日本語\r\n$ ",
}


@given(st.sampled_from([*OUTPUTS]), st.lists(st.integers(0, 1000), max_size=30))
def test_output_is_masked_alike_wherever_it_is_cut(text, places):
    screen = MaskedScreen([])
    assert "".join(map(screen.output, cut(text, places))) + screen.mark(at_prompt=True) == OUTPUTS[text]


@pytest.mark.parametrize("at_prompt", [True, False])
@pytest.mark.parametrize("line", [f"echo {KEY}", f"export MY_TOKEN={BODY}"])
def test_a_key_being_typed_is_starred_however_its_echo_is_drawn(line, at_prompt):
    screen = MaskedScreen([])
    recorded = screen.mark(at_prompt=at_prompt)
    for key in line:
        screen.keys(key)
        recorded += screen.output(f"\x1b[1C{key} \b")
    assert recorded.replace("\x1b[1C", "").replace(" \b", "").endswith("*" * (len(BODY) - 1) + "* ")
    assert recorded.startswith("\x1b[1Ce \b")


@pytest.mark.parametrize("is_typed", [True, False], ids=["typed", "from the history"])
@pytest.mark.parametrize("line", ["psql postgresql://me:swordfish@db", "echo swordfishes"])
def test_a_key_that_is_known_only_at_its_end_is_starred_from_its_start(line, is_typed):
    screen = MaskedScreen(["swordfishes"])
    recorded = screen.mark(at_prompt=True)
    for key in line:
        if is_typed:
            screen.keys(key)
        recorded += screen.output(key)
    command, word = line.split()
    assert recorded + screen.mark(at_prompt=False) == f"{command} {'*' * len(word)}"


@pytest.mark.parametrize("question", ["Password: ", "パスワードを入力："])
def test_the_answer_to_a_password_prompt_that_echoes_is_starred(question):
    screen = MaskedScreen([])
    recorded = screen.output(question)
    for keys, echo in ("p", "p"), ("w!\r", "w!\r\nWelcome\r\n"):
        screen.keys(keys)
        recorded += screen.output(echo)
    assert recorded == f"{question}***\r\nWelcome\r\n"


@pytest.mark.parametrize(
    ("reads", "counts"),
    [
        (["l", "s", "\x1b[A", "\x7f", "\r", "\x1b", "x"], (3, 0)),
        (["サーバーとクライアントが通信できることを確認します"], (25, 0)),
        (["\x1b[12;40R\x1b]11;rgb:0000/0000/0000\x1b\\"], (0, 0)),
        (["pip install 'mcp[cli]'", "x"], (1, 22)),
        (["\x1b[20", "0~ls", "\x1b", "[201~", "x"], (1, 2)),
    ],
)
def test_typing_is_told_from_pasting(reads, counts):
    counter = KeyCounter()
    for second, keys in enumerate(reads):
        counter.feed(keys, second)
    assert counter.take() == counts


@given(st.lists(st.sampled_from(["\x1b", "[", "6n", "]52;", "\x07", "\x9b", "\r", "\x05", "P", "x"])).map("".join))
def test_nothing_from_a_viva_can_control_the_terminal(text):
    [(key, [value])] = printable({text: [text]}).items()
    assert (key + value).isprintable()
