import pytest

from app.bank.decks import built_in_decks
from app.grading.grade import MAX_ANSWER_CHARS
from app.messages import Refusal
from app.practice import drafts, service


def test_a_question_is_shown_without_its_answer(owner, draft):
    question = built_in_decks()["interview"].question("q18")
    page = owner.get(draft).text
    assert "console.log" in page
    assert not any(point.text.en in page for point in question.points)
    assert owner.get(f"{draft}/review").status_code == 409


def test_coming_back_to_a_question_finds_the_same_draft(owner, draft):
    owner.post(f"{draft}/draft", data={"typed": "\nまだ途中", "seconds": 75})
    page = owner.get("/practice/interview/q18")
    assert page.url.path == draft
    assert ">\n\nまだ途中</textarea>" in page.text
    assert ">1:15<" in page.text


@pytest.mark.parametrize("typed", ["", " \r\n\u3000"])
def test_an_empty_answer_is_refused(owner, draft, stored, typed):
    assert "There is no answer yet" in owner.post(f"{draft}/answer", data={"typed": typed}).text
    assert stored(draft).state == "draft"


def test_an_answer_at_the_limit_is_kept_whole(owner, draft, stored):
    owner.post(f"{draft}/answer", data={"typed": "あ\r\n" * (MAX_ANSWER_CHARS // 2)})
    assert stored(draft).typed == "あ\n" * (MAX_ANSWER_CHARS // 2)


def test_an_answer_past_the_limit_is_refused_and_the_draft_stays(owner, draft, stored):
    owner.post(f"{draft}/draft", data={"typed": "kept"})
    response = owner.post(f"{draft}/answer", data={"typed": "x" * (MAX_ANSWER_CHARS + 1)})
    assert "has 20,001 characters, and the limit is 20,000" in response.text
    assert stored(draft).typed == "kept"


def test_submitting_twice_gives_one_answer(owner, answered, stored):
    first = stored(answered).finished_at
    assert owner.post(f"{answered}/answer", data={"typed": "Logs go to stderr."}).status_code == 200
    assert stored(answered).finished_at == first


def test_a_draft_that_the_answer_overtakes_cannot_overwrite_it(site, owner, draft, stored):
    with site.sessions.begin() as session:
        as_the_draft_found_it = service.get_attempt(session, owner.user, stored(draft).id)
        owner.post(f"{draft}/answer", data={"typed": "All of it"})
        with pytest.raises(Refusal):
            drafts.save(session, as_the_draft_found_it, "All of", 0)
    assert stored(draft).typed == "All of it"


def test_a_stale_tab_cannot_overwrite_an_answer(owner, answered, stored):
    assert "already submitted" in owner.post(f"{answered}/draft", data={"typed": "older"}).text
    assert stored(answered).typed == "Logs go to stderr."


def test_an_answer_stays_text_on_every_page(owner, draft):
    typed = {"typed": "</textarea><script>alert(1)</script>{{ 7 * 7 }}"}
    owner.post(f"{draft}/draft", data=typed)
    for page in [owner.get(draft), owner.post(f"{draft}/answer", data=typed), owner.get("/history")]:
        assert "&lt;/textarea&gt;&lt;script&gt;alert(1)&lt;/script&gt;{{ 7 * 7 }}" in page.text


def test_an_answer_outlives_its_question(owner, answered, monkeypatch):
    before = built_in_decks()["interview"]
    edited = before.model_copy(update={"questions": before.questions[:1]})
    monkeypatch.setitem(built_in_decks(), "interview", edited)
    assert before.question("q18").points[0].text.en in owner.get(f"{answered}?decide=true").text
    assert owner.post(f"{answered}/next").url.path == "/"


def test_history_is_paged_newest_first(owner, monkeypatch):
    monkeypatch.setattr("app.db.PAGE_SIZE", 2)
    assert "Your answers will be listed here" in owner.get("/history").text
    for word in ["alpha", "beta", "gamma"]:
        owner.post(owner.get("/practice/interview/q01").url.path + "/answer", data={"typed": word})
    first, second = owner.get("/history").text, owner.get("/history?page=2").text
    assert first.index("gamma") < first.index("beta")
    assert ("alpha" in first, 'rel="next"' in first) == (False, True)
    assert ("alpha" in second, 'rel="next"' in second) == (True, False)


def test_nobody_else_sees_an_answer(outsider, answered):
    assert outsider.get(answered).status_code == 404
    assert "Logs go to stderr" not in outsider.get("/history").text


@pytest.mark.parametrize("action", ["draft", "answer"])
def test_a_save_replaces_only_the_version_that_it_names(owner, draft, stored, action):
    owner.post(f"{draft}/draft", data={"typed": "One.\r\nTwo.", "replaces": [""]})
    script = {"accept": "application/json"}
    for stale in "", "One.":
        refused = owner.post(f"{draft}/{action}", data={"typed": "One!", "replaces": [stale]}, headers=script)
        assert (refused.status_code, refused.json()["saved_text"]) == (409, "One.\nTwo.")
    owner.post(f"{draft}/{action}", data={"typed": "Three.", "replaces": ["One.\r\nTwo."]})
    assert stored(draft).typed == "Three."


def test_only_an_accepted_form_gets_its_receipt(owner, answered):
    for text, receipt in (" ", None), ("Better words", "12-34"):
        response = owner.post(f"{answered}/correction?receipt=12-34", data={"text": text}, follow_redirects=False)
        assert response.cookies.get("viva_receipt") == receipt
