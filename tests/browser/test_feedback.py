"""The real model's doubt is settled by a reply, and a misconception is corrected on a second try."""

from playwright.sync_api import expect

from app.bank.decks import built_in_decks
from tests.browser.chromium import assert_usable

DOUBTFUL_QUESTION = "q08"
DOUBTFUL_ANSWER = "stdio はローカルのツールに向いています。HTTP のほうは、もう少し遠くから使う感じです。"
REPLY = "Streamable HTTP です。ネットワーク越しに使えます。"

MISTAKEN_QUESTION = "q08"
MISTAKEN_ANSWER = "stdio はリモートのサーバーに使い、Streamable HTTP は自分のパソコンの中で使います。"
CORRECTED_ANSWER = (
    "stdio は標準入出力で通信し、同じパソコンの中で使うのに向きます。"
    "Streamable HTTP はネットワーク越しの利用に向きます。"
)


def answer(page, words):
    page.get_by_label("文字で答える").fill(words)
    page.get_by_role("button", name="答え合わせをする").click()


def test_an_unsettled_mark_is_settled_by_a_reply(viva, page):
    page.goto(f"{viva.url}/practice/interview/{DOUBTFUL_QUESTION}")
    answer(page, DOUBTFUL_ANSWER)
    expect(page.locator("body:has(#unsettled) #record")).to_be_visible()
    question = page.locator("#unsettled h2").inner_text()
    expect(page.locator("#verdict, #points, #model-answer")).to_have_count(0)
    assert_usable(page)

    page.get_by_role("link", name="ホーム").click()
    page.locator("#unsettled-answers a").click()
    expect(page.locator("#unsettled h2")).to_have_text(question)
    answer(page, REPLY)

    expect(page.locator(".score.local.passed")).to_be_visible()
    expect(page.locator("#answer-text")).to_have_text(DOUBTFUL_ANSWER)
    expect(page.locator(".reply")).to_contain_text(question)
    expect(page.locator(".reply")).to_contain_text(REPLY)
    expect(page.locator(".reply mark")).to_be_visible()
    expect(page.locator("#model-answer")).to_be_visible()
    assert_usable(page)


def test_a_misconception_is_corrected_on_a_second_try(viva, page):
    page.goto(f"{viva.url}/practice/interview/{MISTAKEN_QUESTION}")
    answer(page, MISTAKEN_ANSWER)
    expect(page.locator("#verdict")).to_contain_text("まず、間違いを直しましょう")
    expect(page.locator(".advice dt")).to_have_text(["回答では", "正しくは"])
    misconceptions = built_in_decks()["interview"].question(MISTAKEN_QUESTION).misconceptions
    assert any(each.correction.ja in page.locator(".advice").inner_text() for each in misconceptions)
    assert page.locator(".advice q").inner_text() in "".join(page.locator("#answer-text mark.bad").all_inner_texts())
    assert_usable(page)

    page.get_by_role("button", name="もう一度答える").click()
    answer(page, CORRECTED_ANSWER)
    expect(page.locator(".score.local.passed")).to_be_visible()
    expect(page.locator("#changes")).to_contain_text("今回は言えた")
    expect(page.locator(".advice.bad, mark.bad")).to_have_count(0)
    assert_usable(page)
