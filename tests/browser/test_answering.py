"""The answer page when things go wrong, and without a mouse."""

import signal

from playwright.sync_api import expect

from tests.browser.chromium import assert_usable

QUESTION = "/practice/interview/q04"
CUT_FIRST_LIVE_UPDATE = """{
  const fetchAsUsual = fetch;
  const cutOff = () => new Response(new ReadableStream({ start: (body) => body.error(new TypeError("Cut off")) }));
  window.liveUpdates = 0;
  window.fetch = async (url, options) =>
    String(url).endsWith("/recordings") && !window.liveUpdates++ ? cutOff() : fetchAsUsual(url, options);
}"""


def test_a_draft_survives_a_reload_a_closed_tab_and_a_dead_server(viva, page):
    page.goto(viva.url + QUESTION)
    page.get_by_label("文字で答える").fill("キーと値")
    # The reply to a live update is cut off, which must lead to another try and not to a script error.
    page.add_init_script(CUT_FIRST_LIVE_UPDATE)
    page.reload()
    expect(page.get_by_label("文字で答える")).to_have_value("キーと値")
    page.wait_for_function("() => window.liveUpdates > 1")

    viva.stop(signal.SIGKILL)
    page.get_by_label("文字で答える").fill("キーと値で書く形式")
    expect(page.locator("#saved")).to_contain_text("このブラウザーに一時保存")
    page.get_by_role("button", name="答え合わせをする").click()
    expect(page.locator("#answer-problem")).to_contain_text("接続できません")
    browser = page.context
    page.close()
    viva.start()

    page = browser.new_page()
    page.goto(viva.url + QUESTION)
    expect(page.locator("#saved")).to_have_text("下書きを保存しました")
    assert "キーと値で書く形式" in browser.request.get(page.url).text()


def test_what_is_said_while_the_server_is_down_arrives_later(viva, open_page):
    page = open_page(saying="ja1")
    page.goto(viva.link)
    page.goto(viva.url + QUESTION)
    with page.expect_response("**/chunks/0?*"):
        page.get_by_role("button", name="声で答える").click()
    viva.stop(signal.SIGKILL)
    waiting = "caches.open('viva-outbox').then(cache => cache.keys()).then(keys => keys.length)"
    while page.evaluate(waiting) < 4:
        page.wait_for_event("requestfailed")
    page.get_by_role("button", name="録音を止める").click()
    expect(page.get_by_role("button", name="声で答える")).to_be_visible()
    viva.start()

    page.reload()
    expect(page.locator(".recording:not(.open) audio")).to_be_visible()
    page.wait_for_function("() => document.querySelector('audio').duration >= 4")


def test_the_whole_round_works_from_the_keyboard_and_mistakes_are_explained(viva, page):
    def tab_to(target):
        for _ in range(60):
            page.keyboard.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return
        raise AssertionError(f"Tab never reaches {target}")

    def press(target, key="Enter"):
        expect(target).to_be_visible()
        tab_to(target)
        page.keyboard.press(key)

    press(page.get_by_role("link", name="この質問に答える"))
    press(page.get_by_role("button", name="読み上げる"))
    press(page.get_by_role("button", name="声で答える"))
    expect(page.locator("#microphone-problem")).to_contain_text("マイクの使用が許可されていません")
    press(page.get_by_role("button", name="答え合わせをする"))
    expect(page.locator("#answer-problem")).to_contain_text("まだ回答がありません")
    assert_usable(page)

    typed = page.get_by_label("文字で答える")
    tab_to(typed)
    page.keyboard.insert_text("フォルダーを")
    typed.dispatch_event("keydown", {"key": "Enter", "ctrlKey": True, "keyCode": 229})
    page.keyboard.insert_text("作ります。")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#answer-text")).to_have_text("フォルダーを作ります。")

    page.wait_for_load_state()  # Until then, a term is a plain link.
    press(page.locator("h1 .term").first)
    expect(page.locator("#definition")).to_contain_text("JavaScript")
    page.keyboard.press("Escape")
    press(page.get_by_role("checkbox").last, "Space")
    expect(page.locator(".score.self")).to_contain_text("自己採点")
    press(page.get_by_role("button", name="追加の質問へ"))
    press(page.get_by_role("button", name="先に教わる"))
    expect(page.get_by_role("heading", name="模範解答")).to_be_visible()
    assert_usable(page)


def test_the_other_pages_are_usable(viva, open_page):
    page = open_page()
    for address in [viva.url, viva.link, *(viva.url + path for path in ["/practice", "/settings", "/no", "/glossary"])]:
        page.goto(address)
        assert_usable(page)
    page.get_by_role("searchbox").fill("すたんだーどえらー")
    expect(page.locator("#stderr")).to_be_visible()
    expect(page.locator("#json")).to_be_hidden()
    page.get_by_role("button", name="English").click()
    expect(page.locator("h1")).to_have_text("Glossary")
