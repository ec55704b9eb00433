"""One text in several tabs, on several devices and through reloads: nothing typed is replaced unseen."""

import re

import pytest
from playwright.sync_api import expect

from app.practice.models import Attempt
from app.settings import Settings
from app.site import Site
from tests.browser.chromium import assert_usable
from tests.forked_viva import ForkedViva

QUESTION = "/practice/interview/q04"
SAVED = "下書きを保存しました"


@pytest.fixture
def viva(tmp_path):
    with ForkedViva(tmp_path / "data", "--no-worker") as running:
        yield running


def answer(page):
    return page.get_by_label("文字で答える")


def write(page, text):
    answer(page).fill(text)
    expect(page.locator("#saved")).to_have_text(SAVED)


def test_back_and_a_second_tab_never_replace_newer_text(viva, page):
    page.goto(viva.url + QUESTION)
    write(page, "一文目。")
    stale = page.context.new_page()
    stale.goto(page.url)
    page.goto(viva.url)
    page.locator("#next-step .primary").click()
    write(page, "一文目。二文目。")
    page.go_back()
    page.go_back()
    expect(answer(page)).to_have_value("一文目。二文目。")

    answer(stale).fill("一文目。あ")
    expect(stale.locator(".rival-text")).to_contain_text("二文目。")
    expect(answer(stale)).to_be_focused()
    assert_usable(stale)
    stale.get_by_role("button", name="両方残す").click()
    expect(stale.locator("#saved")).to_have_text(SAVED)
    page.reload()
    expect(answer(page)).to_have_value("一文目。二文目。\n一文目。あ")


def test_an_old_fragment_does_not_replace_what_was_finished_on_a_phone(viva, page, open_page):
    laptop, phone = page.context, open_page(storage_state=page.context.storage_state())
    page.goto(viva.url + QUESTION)
    # Not a route: the save that a closing page sends gets past those, and would race with the phone.
    page.evaluate("() => { window.fetch = () => Promise.reject(new TypeError('Failed to fetch')); }")
    answer(page).fill("書きかけ")
    expect(page.locator("#saved")).to_contain_text("一時保存")
    page.close()
    phone.goto(viva.url + QUESTION)
    expect(answer(phone)).to_have_value("")
    write(phone, "スマートフォンで仕上げた回答")

    page = laptop.new_page()
    page.goto(viva.url)
    expect(page.locator("#unsent-texts")).to_contain_text("書きかけ")
    assert_usable(page)
    page.locator("#unsent-texts a").click()
    expect(answer(page)).to_have_value("スマートフォンで仕上げた回答")
    expect(page.locator(".rival-text")).to_contain_text("書きかけ")


def test_a_comment_outlives_its_page_and_goes_once_it_is_posted(viva, page):
    post = page.request.post
    group = post(f"{viva.url}/groups", form={"group_name": "勉強会", "name": "あおい"}).url.split("/")[4]
    attempt = page.request.get(viva.url + QUESTION).url
    post(f"{attempt}/answer", form={"typed": "キーと値"})
    page.goto(post(f"{viva.url}/groups/{group}/answers", form={"attempt_id": attempt.split("/")[4]}).url)
    comment = page.locator("#comments textarea")
    comment.fill("例があると良いです")
    page.reload()
    expect(comment).to_have_value("例があると良いです")
    page.get_by_role("button", name="コメントする").click()
    expect(page.locator("#comments li")).to_contain_text("例があると良いです")
    page.wait_for_load_state()
    expect(comment).to_have_value("")


def test_the_examiners_note_overruling_and_comment_are_kept(viva, page, open_page):
    examiner, candidate = page, open_page()
    examiner.goto(examiner.request.post(f"{viva.url}/mocks/new", form={"preset": "full", "name": "審査官A"}).url)
    candidate.goto(examiner.locator(".stage input[readonly]").input_value())
    examiner.locator("#note").press_sequentially("no")
    candidate.locator("[name=name]").fill("受験者A")
    candidate.keyboard.press("Enter")
    candidate.click("#arrive")
    expect(examiner.locator("#own-question")).to_be_visible()
    examiner.keyboard.type("nnn")
    examiner.locator("#note").dispatch_event("keydown", {"key": "Escape", "keyCode": 229})
    expect(examiner.locator("#note")).to_be_focused()
    expect(examiner.locator("#note")).to_have_value("nonnn")

    examiner.keyboard.press("Escape")
    examiner.keyboard.press("n")
    answer(candidate).fill("途中まで")
    expect(examiner.locator("#heard")).to_contain_text("途中まで")
    examiner.keyboard.press("c")
    expect(answer(candidate)).to_have_count(0)
    examiner.get_by_role("button", name="この回答を再開する").click()
    expect(answer(candidate)).to_have_value("途中まで")

    examiner.once("dialog", lambda dialog: dialog.accept())
    with examiner.expect_navigation():
        examiner.locator(".running-order form button").click()
    examiner.select_option("[name=verified]", "met")
    expect(examiner.locator("[data-rule=verified]")).to_have_attribute("data-judgement", "met")
    examiner.fill("[name=comment]", "よくできました")
    examiner.reload()
    expect(examiner.locator("[name=comment]")).to_have_value("よくできました")
    expect(examiner.locator("[name=verified]")).to_have_value("met")
    examiner.click("[name=verdict][value=pass]")
    expect(examiner).to_have_url(re.compile("/report$"))
    expect(candidate.locator("[data-rule=verified]")).to_have_attribute("data-judgement", "met")
    expect(candidate.locator("main")).to_contain_text("よくできました")


def test_ending_a_solo_mock_just_after_typing_keeps_the_words(viva, page):
    mock = page.request.post(f"{viva.url}/mocks", form={"preset": "short"}).url
    page.goto(page.request.post(f"{mock}/arrival").url)
    attempt = page.locator("#answer").get_attribute("data-attempt")
    page.once("dialog", lambda dialog: dialog.accept())
    answer(page).fill("最後のひとこと")
    page.locator(".other-ways form button").click()
    expect(page.locator("#open-report")).to_be_visible()
    assert stored_attempt(viva, attempt).typed == "最後のひとこと"


def stored_attempt(viva, path):
    site = Site(Settings(data_dir=viva.data_dir))
    with site.sessions() as session:
        attempt = session.get_one(Attempt, path.rpartition("/")[2])
    site.engine.dispose()
    return attempt
