import html
import json

import yaml

from app.decks import library, limits
from tests.bank.samples import SINGLE_FILE
from tests.bank.sheets import ROWS, as_text
from tests.decks.uploads import imported, upload
from tests.groups.club import Club, words
from tests.postgres import on_both_databases


def practice(page):
    return page.replace("/decks/", "/practice/")


def test_a_deck_can_be_practised_only_once_its_preview_is_kept(owner):
    dropped, previewed = upload(owner), upload(owner, name="<b>Shell.csv")
    page = previewed.url.path
    assert "<li>何も変更しません。</li>" in previewed.text
    assert "<h1>&lt;b&gt;Shell</h1>" in previewed.text
    assert owner.get(dropped.url).status_code == owner.get(f"{practice(page)}/pwd").status_code == 404
    owner.post(f"{page}/keep")
    attempt = owner.get(f"{practice(page)}/pwd").url.path
    assert "pwd は何をしますか。" in owner.post(f"{attempt}/answer", data={"typed": "My words"}).text

    owner.post(f"{page}/delete")
    assert owner.get(page).status_code == 404
    assert "My words" in owner.get("/history").text
    assert owner.get(attempt).status_code == owner.post(f"{attempt}/next").status_code == 200


def test_a_file_with_a_mistake_imports_nothing_and_says_why_in_the_users_language(owner):
    for name, content, cause in [
        ("a.csv", as_text([*ROWS, ["ls", "", "What does ls do?"]]), 'a.csv: row 4: "answer" is empty'),
        ("a.yaml", SINGLE_FILE.replace("topic: files", "topic: nope"), "is not one of the deck's topics"),
        ("a.pdf", "%PDF", "Choose an Excel"),
        ("a.csv", "a" * 2_000_001, "over the limit of 2 MB"),
    ]:
        refused = upload(owner, content, name)
        assert (refused.status_code, cause in html.unescape(refused.text)) == (422, True)
    assert "own-decks" not in owner.get("/decks").text
    owner.headers["accept-language"] = "ja"
    assert "2 行目：「回答」が空です。" in upload(owner, "質問,回答\na,\n").text


def test_the_sample_and_every_export_can_be_imported(owner):
    page = imported(owner, owner.get("/decks/sample.xlsx").content, "sample.xlsx")
    for kind in "xlsx", "csv", "yaml":
        file = owner.get(f"{page}/export.{kind}")
        assert file.headers["content-disposition"].endswith(f"sample.{kind}")
        assert "<li>Then I check it with ls.</li>" in upload(owner, file.content, f"again.{kind}").text


@on_both_databases
def test_a_shared_deck_follows_its_new_content_and_goes_when_its_owner_leaves(site, visit):
    club = Club(site, visit)
    page = imported(club.aoi)
    assert club.ren.get(f"{practice(page)}/pwd").status_code == 404
    club.aoi.post(f"{page}/groups", data={"groups": [club.id, club.id]})
    deck_id = page.rpartition("/")[2]
    assert imported(club.aoi, "id,question,answer\npwd,Where am I?,Here.", "Other.csv", replacing=deck_id) == page
    assert "Shell Questions: 1" in words(club.ren.get("/decks"), "shared-decks")
    assert "Where am I?" in club.ren.get(f"{practice(page)}/pwd").text
    form = {"title": "Week 1", "due": "2999-01-01", "deck": deck_id, "questions": "pwd"}
    assignment = club.teacher.post(f"{club.page}/assignments", data=form).url
    mock = club.ren.post("/mocks", data={"preset": "full", "deck": deck_id})
    assert (mock.status_code, mock.url.path.startswith("/mocks/")) == (200, True)

    club.aoi.post(f"{club.page}/leave")
    assert club.ren.get(f"{practice(page)}/pwd").status_code == 404
    assert "no longer shared" in club.teacher.get(assignment).text
    assert club.aoi.post(f"{page}/groups", data={"groups": club.id}).status_code == 404


def test_a_deck_in_yaml_has_the_limits_of_one_from_a_spreadsheet(owner):
    deck = yaml.safe_load(SINGLE_FILE)
    question = deck["questions"][0]
    points = [{"id": f"p{number}", "text": question["answer"]} for number in range(21)]
    follow_up = {"prompt": question["prompt"], "answer": question["answer"], "points": points[:1]}
    for change, cause in [
        ({"follow_ups": [follow_up | {"points": points}]}, "over 20 key points"),
        ({"follow_ups": [follow_up] * 11}, "over 10 follow-ups"),
        ({"answer": {"ja": "あ" * 4001, "en": "a"}}, "over 4,000 characters"),
    ]:
        assert cause in upload(owner, json.dumps(deck | {"questions": [question | change]}), "a.yaml").text


def test_decks_and_their_questions_are_limited(owner, monkeypatch):
    monkeypatch.setattr(library, "MAX_DECKS", 1)
    monkeypatch.setattr(limits, "MAX_QUESTIONS", 2)
    page = imported(owner)
    assert "You can keep 1 decks" in owner.post(upload(owner).url.path + "/keep").text
    assert "can have 2 questions" in owner.post(f"{page}/edit", data={"prompt_en": "a", "answer_en": "b"}).text
