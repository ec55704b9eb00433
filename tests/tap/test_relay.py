"""The real `viva tap`, between this test and small programs."""

import json
import os
import random
import signal
import subprocess
import sys

import pytest

from app.tap.recorder import MAX_LINE_BYTES, MAX_PART_BYTES, MAX_RECORDS, TapRecorder, record_paths
from tests.running_viva import VIVA
from tests.signals import signal_a_side_thread

PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@pytest.fixture
def tap(tmp_path):
    return [VIVA, "--data-dir", tmp_path, "tap", "--"]


def entries(data_dir):
    return [json.loads(line) for line in record_paths(data_dir)[0].read_bytes().splitlines()]


def test_every_byte_passes_unchanged_and_the_record_stays_small(tap, tmp_path):
    noise = random.Random(1).randbytes(3 * MAX_PART_BYTES) + b"\r\n\xff no newline"
    done = subprocess.run(
        [*tap, "sh", "-c", 'tee "$0"; cat "$0" >&2; exit 3', tmp_path / "copy"],
        input=noise,
        capture_output=True,
        check=False,
    )
    assert (done.returncode, done.stdout == noise, done.stderr == noise) == (3, True, True)
    assert sum(len(entry["text"]) for entry in entries(tmp_path)) < 2 * MAX_PART_BYTES
    assert [entry["kind"] for entry in entries(tmp_path)].count("full") == 2


def test_half_a_line_passes_at_once_and_a_signal_reaches_the_server(tap, tmp_path):
    with subprocess.Popen([*tap, "cat"], **PIPES, bufsize=0) as process:
        process.stdin.write(b'{"half')
        assert process.stdout.read(100) == b'{"half'
        signal_a_side_thread(process.pid, signal.SIGTERM)
        assert process.wait(20) == -signal.SIGTERM
    assert entries(tmp_path)[-1].items() >= {"kind": "exit", "status": -signal.SIGTERM, "stopped": True}.items()


def test_it_ends_with_the_server_while_the_host_still_holds_its_input(tap):
    with subprocess.Popen([*tap, "echo", "bye"], **PIPES) as process:
        assert (process.stdout.read(), process.wait(20)) == (b"bye\n", 0)


def test_keys_reach_the_host_and_not_the_record(tap, tmp_path):
    script = 'printf "sk-ant-"; sleep 0.05; echo api03-Ab3dEf6hIj9lMn2pQr5t; echo "$SHOP_TOKEN" >&2'
    command = [*tap, "sh", "-c", script.replace("Ab3dEf6hIj9lMn2pQr5t", "$REST"), "--token", "swordfish"]
    env = os.environ | {"SHOP_TOKEN": "plainwords", "REST": "Ab3dEf6hIj9lMn2pQr5t"}
    done = subprocess.run(command, env=env, input=b"", capture_output=True, check=True)
    assert (done.stdout, done.stderr) == (b"sk-ant-api03-Ab3dEf6hIj9lMn2pQr5t\n", b"plainwords\n")
    record = record_paths(tmp_path)[0]
    assert not any(secret in record.read_text() for secret in ("Ab3dEf6h", "plainwords", "swordfish"))
    assert record.parent.parent.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("form", ["%s", "2026-01-05 09:00:00 INFO: %s", '{"level": "info", "data": "%s"}'])
def test_a_private_key_that_is_logged_line_by_line_is_masked(tmp_path, form):
    body, after = ["MIIEvQ+/" * 8, "k9Zx" * 16, "Qw3rTy=="], "CalledTheToolNamedAdd with 70001"
    recorder = TapRecorder(tmp_path, ["server"])
    for line in "-----BEGIN RSA PRIVATE KEY-----", *body, "-----END RSA PRIVATE KEY-----", after:
        recorder.take("stderr", f"{form % line}\n".encode())
        recorder.take("server", b"AnotherStreamIsLeftAlone\n")
    recorder.close(0, stopped=False)
    record = "".join(entry["text"] for entry in entries(tmp_path))
    assert not any(line[:6] in record for line in body)
    assert (record.count(after), record.count("AnotherStreamIsLeftAlone")) == (1, 6)


def test_the_server_works_where_nothing_can_be_recorded():
    env = os.environ | {"VIVA_DATA_DIR": "/dev/null/data", "VIVA_WORKBENCH_SEATS": "wrong"}
    done = subprocess.run([VIVA, "tap", "cat", "-u"], env=env, input=b"still\n", capture_output=True, check=True)
    assert done.stdout == b"still\n"
    assert b"not recording" in done.stderr


def test_it_starts_without_the_libraries_of_the_other_commands(tap):
    command = [sys.executable, "-X", "importtime", *tap, "true"]
    imported = subprocess.run(command, input="", capture_output=True, text=True, check=True).stderr
    assert "app.tap.relay" in imported
    assert not any(library in imported for library in ("typer", "pydantic", "asyncio"))


def test_one_huge_message_leaves_room_for_the_next_and_old_records_go(tmp_path):
    for number in range(MAX_RECORDS + 1):
        TapRecorder(tmp_path, [str(number)]).close(0, stopped=False)
    recorder = TapRecorder(tmp_path, ["last"])
    for chunk in [b"x" * MAX_LINE_BYTES] * 10 + [b"end\nnext\n"]:
        recorder.take("server", chunk)
    recorder.close(0, stopped=False)
    kept = [(entry["kind"], entry["text"]) for entry in entries(tmp_path)]
    assert kept == [("start", "last"), ("too-long", ""), ("text", "next\n"), ("exit", "")]
    assert len(record_paths(tmp_path)) == MAX_RECORDS
