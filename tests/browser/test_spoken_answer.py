"""A Japanese answer, spoken through the fake microphone to the real models."""

from playwright.sync_api import expect

from tests.browser.chromium import assert_usable

CLIP_SECONDS = 18


def test_a_spoken_answer_is_transcribed_marked_corrected_and_followed_up(viva, open_page):
    page = open_page(saying="ja7")
    page.goto(viva.link)
    page.goto(f"{viva.url}/practice/interview/q18")

    with page.expect_response(f"**/chunks/{CLIP_SECONDS}?*"):
        page.get_by_role("button", name="声で答える").click()
    # Words appear while the recording is still running.
    expect(page.locator(".is-recording .transcript")).to_contain_text("console.log")
    page.get_by_role("button", name="答え合わせをする").click()

    # The grader can doubt that this answer says what stdout is for, and then it asks.
    expect(page.locator(".score.local, body:has(#unsettled) #record")).to_be_visible()
    if page.locator("#unsettled").count():
        page.get_by_label("文字で答える").fill("クライアントとの通信に使われています。")
        page.get_by_role("button", name="答え合わせをする").click()
    expect(page.locator(".score.local.passed")).to_be_visible()
    for term in ["stdio", "console.log", "stdout", "stderr"]:
        expect(page.locator("#answer-text")).to_contain_text(term)
    expect(page.locator("#answer-text mark").filter(has_text="stderr")).not_to_have_count(0)
    expect(page.locator("#delivery")).to_contain_text("話す速さ")
    assert_usable(page)

    page.get_by_text("文字起こしを直す").click()
    page.locator("#correction textarea").fill("表示が遅くなるからだと思います。")
    page.get_by_role("button", name="保存して採点し直す").click()
    expect(page.locator(".score.local")).to_contain_text("0 / 3 点")
    expect(page.locator("#first-transcript")).to_contain_text("stderr")
    expect(page.locator("audio")).to_have_count(1)

    probe = page.locator("#probe p").inner_text()
    page.get_by_role("button", name="この質問に答える").click()
    expect(page.locator("h1")).to_have_text(probe)
    page.get_by_label("文字で答える").fill("JSON-RPC のメッセージを送るのに使われています。")
    page.get_by_role("button", name="答え合わせをする").click()
    page.get_by_role("button", name="追加の質問へ").click()
    expect(page.locator("h1")).to_contain_text("HTTP")
