"""An examiner runs a whole mock with no candidate connected, and saves its report."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import assert_usable


def tick_everything(page):
    for number in range(page.locator("button.tick").count()):
        page.keyboard.press(str(number + 1))
    expect(page.locator("button.tick[aria-pressed=false]")).to_have_count(0)


def test_an_examiner_runs_a_mock_from_the_console_alone(viva, page, tmp_path):
    page.goto(f"{viva.url}/mocks/new")
    page.get_by_label("審査官だけが Viva を使う").check()
    page.click("#selection summary")
    page.select_option("[name=deck]", "instructor")
    expect(page.locator("[name=questions]")).to_have_count(10)
    page.select_option("[name=deck]", "interview")
    for id in "q01", "q06", "q20":
        page.check(f"[name=questions][value={id}]")
    page.select_option("[name=theme]", "meals")
    page.select_option("[name=task]", "add")
    page.fill("[name=set_name]", "6月の模擬")
    page.fill("[name=guests]", "受験者A")
    assert_usable(page)
    page.locator("main button.primary").click()
    expect(page.locator("h1")).to_have_text("受験者A")
    expect(page.locator(".running-order")).to_contain_text("通信したことの示し方")
    expect(page.locator("[data-share-link]")).to_have_count(0)

    page.click(".console-bar .primary")
    expect(page.locator(".countdown")).to_be_visible()
    page.locator(".probes button").first.click()
    expect(page.locator(".turn")).to_have_attribute("data-role", "probe")
    page.keyboard.press("k")
    expect(page.locator(".turn")).to_have_attribute("data-role", "question")
    tick_everything(page)
    with page.expect_response("**/console/note"):
        page.fill("#note", "緊張している様子")

    page.locator(".running-order .design [data-show]").click()
    expect(page.locator("h2.question")).to_contain_text("献立")
    page.locator(".running-order .build [data-show]").click()
    page.locator(".turn[data-role=build] [data-post$='/open']").click()
    a, b = map(int, re.findall(r"\d+", page.locator(".spot-call").inner_text()))
    page.select_option("[name=typed]", "met")
    with page.expect_response("**/criteria/communicated"):
        page.select_option("[name=communicated]", "not_met")
    page.reload()
    expect(page.locator("#spot-calls mark")).to_have_text(str(a + b))
    expect(page.locator("[name=communicated]")).to_have_value("not_met")
    assert_usable(page)

    page.on("dialog", lambda dialog: dialog.accept())
    page.keyboard.press("n")
    expect(page.locator(".turn")).to_have_attribute("data-role", "explanation")
    tick_everything(page)
    page.locator(".running-order form button").click()
    expect(page.locator("[data-rule=verified]")).to_have_attribute("data-judgement", "met")
    page.fill("[name=comment]", "ログで値を見せましょう。")
    page.click("[name=verdict][value=fail]")
    expect(page.locator(".private-note")).to_contain_text("緊張している様子")
    expect(page.locator("#next-steps")).to_be_in_viewport(ratio=1)
    assert_usable(page)

    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as(saved := tmp_path / "report.html")
    page.get_by_role("link", name="受験者を比べる").click()
    expect(page.locator("[data-row=q01-0]")).to_contain_text("3 / 3 点")
    assert_usable(page)

    page.context.set_offline(True)
    page.goto(saved.as_uri())
    page.emulate_media(media="print")
    expect(page.locator("#verdict")).to_have_attribute("data-verdict", "fail")
    expect(page.locator("#verdict")).to_have_css("border-top-style", "solid")
    expect(page.get_by_text("ログで値を見せましょう。")).to_be_visible()
    expect(page.locator(".answer .marked-points").first).to_be_visible()
    assert "緊張" not in saved.read_text(encoding="utf-8")
