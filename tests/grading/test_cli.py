import json

import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.grading.marker import language_model
from app.settings import Settings
from tests.grading.anthropic_stand_in import AnthropicStandIn

RIGHT = {"question": "q03", "part": "follow_up", "lang": "en", "text": "Revoke the key straight away."}
WRONG = {"question": "q03", "part": "follow_up", "lang": "ja", "text": "何もしません。"}


@pytest.fixture
def viva(tmp_path):
    def viva(command, *lines, options=(), env=None, encoding="utf-8", newline="\n"):
        file = tmp_path / "answers.jsonl"
        written = (line if isinstance(line, str) else json.dumps(line, ensure_ascii=False) for line in lines)
        file.write_text("\n".join(written), encoding=encoding, newline=newline)
        return CliRunner().invoke(cli, [command, str(file), *options], env=env, catch_exceptions=False)

    return viva


def grades(result):
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.slow
def test_grade_prints_one_line_for_each_answer_in_order(viva):
    right, wrong = grades(viva("grade", RIGHT, WRONG))
    assert (right["passed"], right["score"], wrong["passed"], wrong["score"]) == (True, 3, False, 0)
    point = {"id": "revoke", "status": "covered", "quote": RIGHT["text"], "otherwise": None, "misconception": None}
    assert (right["points"][0], right["settled"]) == (point, True)


@pytest.mark.slow
def test_a_file_as_windows_saves_it_reads_the_same(viva):
    typed = RIGHT | {"question": "Q03", "lang": "EN ", "note": "extra", "text": "Revoke the key\u2028straight away."}
    (grade,) = grades(viva("grade", "", typed, " ", encoding="utf-8-sig", newline="\r\n"))
    assert grade["passed"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"question": "q03",', "one whole JSON object"),
        ("[1]", "one whole JSON object"),
        ('{"question": "q03", "part": "main", "lang": "en", "text": "\\ud800"}', "one whole JSON object"),
        ({"question": "q03", "part": "main", "lang": "en"}, '"text" is missing'),
        (RIGHT | {"question": "q99"}, 'no question "q99"'),
        (RIGHT | {"deck": "other"}, 'in the deck "other"'),
        (RIGHT | {"lang": "fr"}, "\"lang\" should be 'ja' or 'en'"),
        (RIGHT | {"part": "second"}, "\"part\" should be 'main' or 'follow_up'"),
        (RIGHT | {"text": "a" * 20_001}, "at most 20000 characters"),
    ],
)
def test_a_bad_line_is_named_and_nothing_is_marked(viva, line, cause):
    result = viva("grade", RIGHT, "", line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "line 3: " in result.stderr
    assert cause in result.stderr


def test_a_file_that_cannot_be_used_gets_its_cause(viva, tmp_path):
    assert "holds no answers" in viva("grade", "").stderr
    assert "not UTF-8" in viva("grade", WRONG, encoding="shift_jis").stderr
    assert "cannot be read" in CliRunner().invoke(cli, ["grade", str(tmp_path / "absent")]).stderr


@pytest.mark.slow
def test_another_bank_takes_the_place_of_the_built_in_decks(viva, tmp_path):
    words = {"en": "Bees make honey from nectar."}
    question = {"id": "1", "topic": "t", "title": words, "prompt": {"en": "Where is honey from?"}, "answer": words}
    deck = {"id": "bees", "title": words, "topics": [{"id": "t", "title": words}]}
    bank = tmp_path / "bees.yaml"
    deck["questions"] = [question | {"points": [{"id": "nectar", "text": words}]}]
    bank.write_text(json.dumps(deck), encoding="utf-8")
    answer = {"question": 1, "part": "main", "lang": "en", "text": "Bees gather nectar and turn it into honey."}
    options = ["--bank", str(bank)]
    assert grades(viva("grade", answer, options=options))[0]["passed"]
    assert "has no follow-up" in viva("grade", answer | {"part": "follow_up"}, options=options).stderr


@pytest.mark.slow
def test_one_run_keeps_to_the_cap(viva, deck):
    marks = {"revoke": ("covered", "Revoke")} | dict.fromkeys(("reissue", "history", "usage"), ("missing", ""))
    with AnthropicStandIn() as claude:
        for _ in range(4):
            claude.will_mark(marks)
        part = deck.question(RIGHT["question"]).follow_ups[0]
        most = language_model(Settings(**claude.settings)).most_cost_usd(part, RIGHT["text"], "en")
        cap = {"VIVA_CLAUDE_DAILY_CAP_USD": str(most + 0.006)}  # Each reply costs 0.004.
        marked = grades(viva("grade", *[RIGHT] * 4, env=claude.environment | cap))
    assert [grade["fallback_reason"] for grade in marked] == [None, None, "cap_reached", "cap_reached"]


@pytest.mark.slow
def test_eval_prints_the_agreement_and_the_worst_cases(viva):
    labelled = [RIGHT | {"score": 3}, WRONG | {"score": 0}, WRONG | {"score": 1}, RIGHT | {"score": 0}]
    assert viva("eval", *labelled).stdout.splitlines() == [
        "Answers: 4 (marked by local: 4)",
        "Accuracy: 75.0% (pass or fail)",
        "Wrong passes: 1 of 3 failing answers (33.3%)",
        "Wrong fails: 0 of 1 passing answers",
        "Kappa: 0.50",
        "Worst cases, wrong passes first:",
        "  line 4, q03 follow_up: labelled 0, marked 3: Revoke the key straight away.",
    ]


def test_eval_needs_a_label_on_every_line(viva):
    result = viva("eval", RIGHT, RIGHT | {"score": 4})
    assert 'line 1: "score" is missing' in result.stderr
    assert 'line 2: "score" should be less than or equal to 3' in result.stderr
