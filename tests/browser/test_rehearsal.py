"""Viva's main job, from a first start to a restart."""

from playwright.sync_api import expect

from tests.browser.chromium import assert_usable

SERVER = '''import sys

from mcp.server import MCPServer

server = MCPServer("calculator")


@server.tool()
def add(a: float, b: float) -> float:
    """Add two numbers and return their sum."""
    print(f"add: {a} + {b}", file=sys.stderr)
    return RESULT


server.run()
'''


def send_server(page, result):
    page.locator("#server-code .cm-content").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(SERVER.replace("RESULT", result))
    page.locator("#send").click()


def test_a_candidate_answers_proves_a_server_and_finds_it_all_after_a_restart(viva, open_page):
    page = open_page(saying="ja1")
    page.goto(viva.url)
    expect(page.locator("h1")).to_have_text("サインイン")
    page.goto(viva.link)

    page.get_by_role("link", name="この質問に答える").click()
    page.get_by_label("文字で答える").fill("mkdir でフォルダーを作り、npm init をします。")
    page.get_by_role("button", name="答え合わせをする").click()
    expect(page.get_by_role("heading", name="模範解答")).to_be_visible()
    expect(page.locator(".score.local")).to_be_visible()
    for point in page.locator("[name=covered]").all():
        point.check()
    expect(page.locator(".score.self")).to_contain_text("3 / 3 点")

    page.get_by_role("button", name="追加の質問へ").click()
    expect(page.locator("h1")).to_contain_text("node_modules")
    with page.expect_response("**/chunks/3?*"):
        page.get_by_role("button", name="声で答える").click()
        page.wait_for_function("() => document.querySelector('meter').value > 0.3")
    page.get_by_role("button", name="録音を止める").click()
    expect(page.locator(".recording:not(.open) audio")).to_be_visible()
    page.get_by_role("button", name="答え合わせをする").click()
    expect(page.get_by_role("button", name="先へ進む")).to_be_visible()

    page.get_by_role("link", name="ワークベンチ", exact=True).click()
    page.get_by_role("link", name="貼り付けて動作確認する").click()
    page.locator("[name=task]").select_option("add")
    send_server(page, "5")
    expect(page.locator("[data-verdict=failed]")).to_be_visible()
    expect(page.locator(".finding[data-code=wrong-result]")).to_be_visible()
    page.locator("#again").click()
    send_server(page, "a + b")
    expect(page.locator("[data-verdict=proved]")).to_be_visible()
    fresh_value = page.locator(".proof mark").first.inner_text()

    viva.restart()

    page.goto(viva.link)
    expect(page.locator("#progress")).to_contain_text("21 問中 1 問")
    page.get_by_role("link", name="練習", exact=True).click()
    page.get_by_role("link", name="履歴").click()
    follow_up, typed = page.locator("main .list > li").all()
    expect(follow_up).to_contain_text("追加の質問")
    expect(typed).to_contain_text("npm init をします")
    expect(typed).to_contain_text("自己採点")
    follow_up.locator("audio").evaluate("audio => audio.play()")
    assert follow_up.locator("audio").evaluate("audio => audio.duration") > 3
    assert_usable(page)

    page.locator(".tabs").get_by_role("link", name="動作確認").click()
    expect(page.locator("a.entry")).to_have_count(2)
    page.locator("a.entry").first.click()
    expect(page.locator("[data-verdict=proved]")).to_be_visible()
    expect(page.locator(".proof")).to_contain_text("add: ")
    expect(page.locator(".proof mark").first).to_have_text(fresh_value)
