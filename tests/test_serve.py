import signal
import socket
import subprocess
import sys
from pathlib import Path

import httpx2
import pytest

from tests.forked_viva import ForkedViva
from tests.running_viva import AS_A_BACKGROUND_JOB, RunningViva
from tests.signals import signal_a_side_thread


def test_each_start_prints_a_fresh_link_that_signs_the_owner_in(tmp_path):
    with RunningViva(tmp_path / "新しい フォルダー 100%?") as viva, httpx2.Client(follow_redirects=True) as browser:
        assert browser.get(f"{viva.url}/healthz").json() == {"status": "ok"}
        assert browser.get(f"{viva.url}/settings").status_code == 401
        first = viva.link
        assert browser.get(first).status_code == 200

        assert viva.stop() == 0
        viva.start()

        assert browser.get(f"{viva.url}/settings").status_code == 200
        assert httpx2.get(first).status_code == 401
        assert httpx2.get(viva.link).status_code == 303
        assert (viva.data_dir / "viva.db").is_file()


def test_an_upload_cut_short_is_no_fault_and_an_open_stream_does_not_hold_up_stopping(tmp_path, capfd):
    def half_a_chunk():
        yield b"half"
        raise InterruptedError

    with ForkedViva(tmp_path) as viva, httpx2.Client() as browser:
        browser.get(viva.link)
        attempt = browser.get(f"{viva.url}/practice/interview/q18").headers["location"]
        with pytest.raises(InterruptedError):
            browser.put(f"{viva.url}{attempt}/recordings/{'0' * 24}/chunks/0", content=half_a_chunk())
        with browser.stream("GET", f"{viva.url}/events") as stream:
            lines = stream.iter_lines()
            assert next(lines) == "id: 0"
            assert viva.stop() == 0
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM], ids=lambda how: how.name)
@pytest.mark.parametrize("command", [(), ("worker",)], ids=["site", "worker"])
def test_a_background_job_stops_cleanly_and_leaves_one_database_file(tmp_path, capfd, command, how):
    viva = RunningViva(tmp_path, *command)
    viva.launcher = AS_A_BACKGROUND_JOB
    with viva:
        signal_a_side_thread(viva.process.pid, how)
        assert viva.process.wait(20) == 0
    assert capfd.readouterr().err == ""
    assert [path.name for path in tmp_path.glob("viva.db*")] == ["viva.db"]


def refusal(*arguments):
    viva = Path(sys.executable).with_name("viva")
    done = subprocess.run([viva, "--no-browser", *arguments], capture_output=True, encoding="utf-8", timeout=60)
    assert done.returncode == 2
    assert "Traceback" not in done.stderr
    return done.stderr


def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "another --port" in refusal("--port", str(taken.getsockname()[1]))


def test_a_damaged_database_is_explained_and_left_alone(tmp_path):
    (tmp_path / "viva.db").write_bytes(b"not a database" * 100)
    assert "file is not a database" in refusal("--port", "0", "--data-dir", tmp_path)
    assert (tmp_path / "viva.db").read_bytes() == b"not a database" * 100


def test_a_wrong_setting_is_named(monkeypatch):
    monkeypatch.setenv("VIVA_CLAUDE_DAILY_CAP_USD", "plenty")
    assert "VIVA_CLAUDE_DAILY_CAP_USD is wrong" in refusal()
