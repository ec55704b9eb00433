import json
import re

from typer.testing import CliRunner

from app.bank import glossary
from app.bank.schema import Content
from app.cli import cli
from app.resources import ROOT
from tests.bank.samples import QUESTION, write, write_folder

GUIDE = (ROOT / "docs" / "decks.md").read_text(encoding="utf-8")


def bank(*arguments):
    return CliRunner().invoke(cli, ["bank", *map(str, arguments)])


def test_list_as_json_keeps_its_contract(tmp_path):
    assert json.loads(bank("list", "--json", "--bank", write_folder(tmp_path)).stdout) == [
        {
            "deck": "shell",
            "id": "q03",
            "topic": "files",
            "title": {"ja": "現在地", "en": "Where am I"},
            "prompt": {"ja": "pwd は何をしますか。", "en": "What does pwd do?"},
            "follow_ups": [{"prompt": {"ja": "移動するには？", "en": "And to move"}}],
        }
    ]


def test_list_shows_the_built_in_questions():
    assert ["interview", "q20", "verify"] in [line.split()[:3] for line in bank("list").stdout.splitlines()]


def test_the_built_in_bank_has_no_mistakes():
    result = bank("check")
    assert result.exit_code == 0, result.stderr
    assert "interview: 21 questions in ja and en" in result.stdout


def test_check_covers_the_glossary_of_the_built_in_bank_only(tmp_path, monkeypatch):
    monkeypatch.setattr(glossary, "GLOSSARY_FILE", write(tmp_path / "glossary.yaml", ""))
    monkeypatch.setattr(glossary, "load_glossary", glossary.load_glossary.__wrapped__)
    result = bank("check")
    assert result.exit_code == 1
    assert "glossary.yaml: the file is empty" in result.stderr
    assert bank("check", "--bank", write_folder(tmp_path / "shell")).exit_code == 0


def test_both_commands_exit_1_and_name_a_mistake_on_stderr(tmp_path):
    write_folder(tmp_path, q03=QUESTION.replace("topic: files", "topic:"))
    for command in ("check", "list"):
        result = bank(command, "--bank", tmp_path)
        assert (result.exit_code, result.stdout) == (1, "")
        assert result.stderr == f"{tmp_path / 'q03.yaml'}:2: q03 > topic: is missing or empty\n1 mistake found.\n"


def test_a_path_that_the_system_refuses_is_a_mistake():
    result = bank("check", "--bank", "a" * 400)
    assert (result.exit_code, "cannot be read" in result.stderr) == (1, True)


def test_the_guides_example_passes_and_its_mistake_reads_as_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example, message = re.findall(r"```(?:yaml|text)\n(.*?)```", GUIDE, re.DOTALL)
    write(tmp_path / "shell.yaml", example)
    assert bank("check", "--bank", "shell.yaml").exit_code == 0
    write(tmp_path / "shell.yaml", example.replace("probe:", "prob:"))
    assert bank("check", "--bank", "shell.yaml").stderr.startswith(message)


def test_the_guide_names_every_key():
    from_schema = [Content]
    for model in from_schema:
        from_schema += [child for child in model.__subclasses__() if child.__module__ == Content.__module__]
    assert {key for model in from_schema for key in model.model_fields if f"`{key}`" not in GUIDE} == set()
