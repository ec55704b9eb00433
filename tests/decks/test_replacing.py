"""Replacing a deck keeps each mark with its question, and what a spreadsheet cannot hold."""

import re

import pytest
from sqlmodel import select

from app.bank import export
from app.bank.decks import built_in_decks
from app.decks.models import SheetUpload, StoredDeck
from app.decks.replacing import replace_deck
from app.groups.scores import first_answers, latest_answers
from app.practice.progress import standings
from tests.bank.sheets import read
from tests.decks.uploads import imported, upload
from tests.groups.club import answer, words
from tests.postgres import on_both_databases

SHEET = "question,answer\nWhat is pwd?,The folder.\nWhat does ls -r do?,Reverses.\nWhat is cd?,Moves.\n"
INTERVIEW = built_in_decks()["interview"]


def changes(old, new, written_ids=()):
    found = replace_deck(read(old), read(new), written_ids, from_sheet=True).changes
    return [(each.kind, each.new and re.sub("added-.*", "fresh", each.new.id)) for each in found]


def marked(site, user, page, *questions):
    """Answer these questions, and return the prompts of all that have a mark."""
    with site.sessions.begin() as session:
        deck = session.get_one(StoredDeck, page.rpartition("/")[2]).deck
        for question in questions:
            session.add(attempt := answer(user.id, "q01", ("local", 3), deck=deck.id, asked=deck.question(question)))
            attempt.question = question
        found = [each.question for each in standings(session, user, deck) if each.mark]
        in_group = latest_answers(session, [user.id], deck.id, [each.id for each in deck.questions])
        assert {question for _, question in in_group} == {each.id for each in found}
        return [each.prompt.en for each in found]


def test_without_ids_questions_are_matched_by_their_wording():
    new = "question,answer\nWhy?,So.\nWhat does ls -R do?,Recurses.\nWhat is ｐｗｄ？,The place.\n"
    assert changes(SHEET, new) == [("new", "fresh"), ("reworded", "fresh"), ("changed", "q01"), ("removed", None)]


def test_making_another_wording_the_prompt_is_no_rewording():
    old = INTERVIEW.question("q06")
    new = old.model_copy(update={"prompt": old.wordings[0].prompt, "wordings": ()})
    decks = [INTERVIEW.model_copy(update={"questions": (each,)}) for each in (old, new)]
    assert [each.kind for each in replace_deck(*decks, (), from_sheet=False).changes] == ["changed"]


def test_renumbered_ids_move_no_marks():
    old, new = "id,question,answer\n1,a?,x\n2,b?,y\n", "id,question,answer\n1,c?,z\n2,a?,x\n3,b?,y\n4,d?,w\n"
    assert changes(old, new, "1234") == [("new", "fresh"), ("matched", "1"), ("matched", "2"), ("new", "4")]


def test_questions_with_one_prompt_are_told_apart_by_their_choices():
    head, first, second = "question,A,B,answer\n", "Which?,ls,cd,1\n", "Which?,rm,mv,2\n"
    assert changes(head + first + second, head + second + first) == [("matched", "q02"), ("matched", "q01")]


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_an_exported_sheet_replaces_its_deck_without_losing_anything(lang):
    again = read(export.as_xlsx(INTERVIEW, lang), "xlsx")
    plan = replace_deck(INTERVIEW, again, (), from_sheet=True)
    assert {each.kind for each in plan.changes} == {"matched"}


def test_a_key_point_keeps_its_other_fields_when_the_answer_is_edited_in_a_sheet():
    old = next(each for each in INTERVIEW.questions if any(point.literals for point in each.points))
    deck = INTERVIEW.model_copy(update={"questions": (old,)})
    edited = deck.model_copy(update={"questions": (old.model_copy(update={"answer": old.title}),)})
    [new] = replace_deck(deck, read(export.as_csv(edited, "en")), (), from_sheet=True).deck.questions
    assert (new.answer.en, set(new.points), new.follow_ups) == (old.title.en, set(old.points), old.follow_ups)


@on_both_databases
def test_the_changes_are_shown_first_and_marks_stay_with_their_questions(site, owner):
    page = imported(owner, SHEET)
    marked(site, owner.user, page, "q01", "q02")
    new = SHEET.replace("answer\n", "answer\nWhy?,So.\n").replace("ls -r", "sort -r")
    keep, form = upload(owner, new).url.path + "/keep", {"replacing": page.rpartition("/")[2], "compared": "none"}
    shown = owner.post(keep, data=form)
    assert "What does ls -r do? → What does sort -r do?" in words(shown, "changes")
    assert "Added 1 question" in words(shown, "changes")
    assert len(marked(site, owner.user, page)) == 2

    form["compared"] = re.search(r'name="compared" value="(.+?)"', shown.text)[1]
    assert owner.post(keep, data=form).url.path == page
    assert marked(site, owner.user, page) == ["What is pwd?"]


@on_both_databases
def test_a_question_reworded_under_its_id_starts_again_unless_it_asks_the_same(site, owner):
    page = imported(owner, "id,question,answer\na,One?,x\nb,Two?,y\nc,Three?,z\n")
    marked(site, owner.user, page, "a", "b", "c")
    imported(owner, "id,question,answer\na,Uno?,x\nb,Two?,y\nc,Three?,z\n", replacing=page.rpartition("/")[2])
    owner.post(f"{page}/edit?question=b", data={"revision": 1, "prompt_en": "Dos?", "answer_en": "y"})
    typo = {"revision": 2, "prompt_en": "Three, then?", "answer_en": "z", "keeps_marks": "true"}
    owner.post(f"{page}/edit?question=c", data=typo)
    assert marked(site, owner.user, page) == ["Three, then?"]
    with site.sessions() as session:
        assigned = first_answers(session, [owner.user.id], page.rpartition("/")[2], [*"abc"], owner.user.created_at)
    assert len(assigned) == 3
    assert marked(site, owner.user, page, "a") == ["Uno?", "Three, then?"]


@on_both_databases
def test_unclear_columns_are_assigned_in_the_preview(site, owner):
    unclear = upload(owner, "番,中身,言うこと,備考\n1,何？,これ。,易しい\n")
    assert unclear.status_code == 422
    action = re.search(r'id="columns".*action="(.+?)"', unclear.text)[1]

    def assign(*holds, header_row=1):
        return owner.post(action, data={"header_row": header_row, "position": [0, 1, 2, 3], "holds": holds})

    assert "Choose the column of the questions" in assign("", "question", "", "").text
    assert "Two columns have the same use" in assign("", "question", "answer", "answer").text
    assert "Questions read: 2" in assign("", "question", "answer", "", header_row=0).text
    preview = assign("", "question", "answer", "")
    assert "These columns are left out: 番, 備考" in preview.text
    assert "<li>これ。</li>" in owner.post(f"{preview.url.path}/keep").text
    assert assign("", "answer", "question", "").status_code == 404
    with site.sessions() as session:
        assert session.exec(select(SheetUpload)).all() == []
