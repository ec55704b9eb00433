from pathlib import Path

import pytest

from app.bank.decks import built_in_decks, read_deck
from app.bank.export import as_yaml
from app.decks.editing import edited, find_target, without
from app.decks.forms import PartForm
from app.decks.limits import check_size
from app.language import Text
from app.messages import Refusal
from tests.bank.samples import SINGLE_FILE
from tests.bank.sheets import as_text
from tests.decks.uploads import imported
from tests.postgres import on_both_databases

SHEET = read_deck(
    Path("sheet.csv"),
    as_text([["質問", "回答", "追加の質問"], ["何？", "今いる場所を表示します。", "なぜ？"]]).encode(),
)
MIXED = read_deck(Path("mixed.csv"), (as_text() + "mix,,Which?,これです。,,\n").encode())
BILINGUAL = read_deck(Path("shell.yaml"), SINGLE_FILE.encode())


def change(deck, number=0, **fields):
    spot = find_target(deck, deck.questions[0].id, number)
    return edited(spot, spot.form("en").model_copy(update=fields))


def test_saving_an_untouched_form_changes_nothing():
    for deck in SHEET, MIXED, BILINGUAL, built_in_decks()["interview"], built_in_decks()["course"]:
        for question in deck.questions:
            for number in range(len(question.parts)):
                spot = find_target(deck, question.id, number)
                assert edited(spot, spot.form("ja")).questions == deck.questions


def test_what_was_filled_in_follows_an_edit_and_what_was_written_stays():
    question = change(SHEET, prompt_ja="どこ？", answer_ja="何も変更しません。\r\n").questions[0]
    assert (question.title.ja, [point.text.ja for point in question.points]) == ("どこ？", ["何も変更しません。"])
    assert change(BILINGUAL, answer_en="Another.").questions[0].points == BILINGUAL.questions[0].points


def test_points_are_removed_and_added_and_the_deck_stays_valid():
    rows = {"point_id": ["prints", "folder", ""], "point_ja": ["", "場所", ""], "point_en": ["", "Place", "New"]}
    deck = change(BILINGUAL, **rows, bonus=[2], topic="Basics")
    question = deck.questions[0]
    assert [(point.id, point.essential) for point in question.points] == [("folder", True), ("p01", False)]
    assert question.misconceptions[0].contradicts is None
    assert [topic.id for topic in deck.topics] == [question.topic] == ["Basics"]
    assert read_deck(Path("again.yaml"), as_yaml(deck)).questions[0].points[1].text == Text(ja="New", en="New")


def test_a_follow_up_is_marked_automatically_once_it_has_an_answer():
    deck = change(change(SHEET, 1, answer_ja="迷わないためです。"), 2, prompt_ja="ほかには？")
    assert [part.needs_a_person for part in deck.questions[0].follow_ups] == [False, True]
    assert [part.prompt.ja for part in without(find_target(deck, "q01", 1)).questions[0].follow_ups] == ["ほかには？"]


def test_a_new_question_never_takes_a_deleted_ones_id():
    deck = without(find_target(MIXED, "pwd", 0))
    added = edited(find_target(deck, None, 0), PartForm(prompt_en="What?", answer_en="That.")).questions[-1]
    assert (added.id.startswith("added-"), added.topic) == (True, "General")
    with pytest.raises(Refusal, match="last question"):
        without(find_target(SHEET, "q01", 0))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"prompt_ja": " \0"}, "Write the question"),
        ({"answer_ja": ""}, "Write a model answer"),
        ({"answer_ja": "あ" * 4001}, "4,000 characters"),
        ({"bonus": [0]}, "must not be a bonus"),
        ({"point_ja": ["あ"] * 21}, "20 key points"),
    ],
)
def test_a_bad_edit_is_refused_with_its_cause(fields, cause):
    with pytest.raises(Refusal, match=cause):
        check_size(change(SHEET, **fields))


@on_both_databases
def test_a_form_from_before_another_edit_is_shown_again_and_not_saved(owner):
    page = imported(owner)
    form = {"prompt_ja": "Mine", "answer_ja": "答え", "point_id": ["", ""], "point_ja": ["", "要点です"]}
    assert "<h1>Renamed</h1>" in owner.post(f"{page}/title", data={"revision": 0, "ja": "名", "en": "Renamed"}).text
    refused = owner.post(f"{page}/edit?question=pwd", data=form)
    assert (refused.status_code, ">Mine</textarea>" in refused.text) == (409, True)
    assert "Mine" not in owner.get(page).text
    assert "<li>要点です</li>" in owner.post(f"{page}/edit?question=pwd", data=form | {"revision": 1}).text
