from collections import Counter

import pytest

from app.bank.files import BankError
from app.interviews.presets import interview_deck, load_presets, presets
from app.interviews.turns.drawing import draw_turns
from app.resources import QUESTION_BANK
from app.workbench.checks.service import tasks


def test_the_full_course_has_two_questions_a_topic_then_design_build_and_explanation():
    deck = interview_deck()
    items = draw_turns(presets()["full"], deck, ())
    roles = [item.role for item in items]
    assert roles == ["question", "follow_up"] * 8 + ["design", "follow_up", "build", "explanation"]
    topics = Counter(deck.question(item.question).topic for item in items if item.role == "question")
    assert topics == {"commands": 2, "server": 2, "client": 2, "verify": 2}


def test_a_deck_smaller_than_the_preset_is_asked_whole():
    deck = interview_deck()
    small = deck.model_copy(update={"id": "own", "questions": deck.questions[:2]})
    assert [item.question for item in draw_turns(presets()["short"], small, ())] == ["q01", "q01", "q02", "q02"]


def test_the_build_is_one_that_the_candidate_has_not_proved():
    items = draw_turns(presets()["full"], interview_deck(), tasks().keys() - {"greet"})
    assert [item.task for item in items if item.task] == ["greet"]


def test_a_preset_with_an_unknown_design_question_is_named(tmp_path):
    text = (QUESTION_BANK / "mocks" / "full.yaml").read_text(encoding="utf-8")
    (tmp_path / "own.yaml").write_text(text.replace("design: design", "design: q99"), encoding="utf-8")
    with pytest.raises(BankError, match=r"own\.yaml.*not a question of the interview deck"):
        load_presets(tmp_path)
