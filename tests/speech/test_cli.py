import json

import pytest
from typer.testing import CliRunner

from app.cli import cli
from tests.speech.recordings import CLIPS, record, sound


@pytest.mark.slow
def test_each_file_gets_a_line_and_a_bad_one_does_not_stop_the_rest(tmp_path):
    notes, answer = tmp_path / "notes.webm", tmp_path / "回答 [1].m4a"
    notes.write_text("not audio", encoding="utf-8")
    answer.write_bytes(record(sound("ja5", end=3.5), container="mp4", codec="aac"))
    files = [str(file) for file in (notes, tmp_path / "gone.wav", answer, CLIPS / "noise.webm")]

    result = CliRunner().invoke(cli, ["transcribe", *files, "--lang", "ja"])

    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [line["file"] for line in lines] == files
    assert [line["text"].rstrip("。") for line in lines] == ["", "", "MCPのメッセージはJSON-RPCです", ""]
    assert ["error" in line for line in lines] == [True, True, False, False]
    assert "notes.webm: no audio could be read" in result.stderr
    assert result.exit_code == 1


def test_a_model_that_cannot_be_had_is_explained(tmp_path):
    settings = {"VIVA_SPEECH_MODEL": str(tmp_path / "missing"), "VIVA_CACHE_DIR": str(tmp_path)}
    result = CliRunner().invoke(cli, ["transcribe", str(CLIPS / "neg1.webm")], env=settings)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "VIVA_SPEECH_MODEL" in result.stderr
