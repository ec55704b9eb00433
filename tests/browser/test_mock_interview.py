"""A mock interview alone, and one with an examiner in a second browser."""

import re

from playwright.sync_api import expect
from sqlmodel import col, update

from app.bank.decks import built_in_decks
from app.interviews.models import Turn
from app.interviews.turns.kinds import TurnKind
from app.settings import Settings
from app.site import Site
from tests.browser.chromium import assert_usable
from tests.browser.workbench import Workbench
from tests.interviews.mocks import solution

QUESTIONS = built_in_decks()["interview"].questions
PARTS = [part for question in QUESTIONS for place in range(2) for part in question.variants(place)]


def model_answer(page):
    """None for a probe, which has no answer of its own."""
    asked = page.locator("h1").inner_text()
    return next((part.answer.ja for part in PARTS if part.prompt.ja.replace("`", "") == asked), None)


def fix_the_task(viva, task):
    """In place of the one that was drawn at random."""
    site = Site(Settings(data_dir=viva.data_dir))
    with site.sessions.begin() as session:
        session.exec(update(Turn).where(col(Turn.role) == TurnKind.BUILD).values(task=task))
    site.engine.dispose()


def hand_in(page, typed=""):
    page.get_by_label("文字で答える").fill(typed)
    with page.expect_navigation():
        page.click("#submit")


def test_a_candidate_sits_a_mock_alone(viva, open_page):
    page = open_page(saying="ja7")
    page.goto(viva.link)
    page.goto(f"{viva.url}/mocks")
    assert_usable(page)
    page.click("[name=preset][value=short]")

    page.locator("#microphone button").click()
    expect(page.locator("#microphone")).to_have_attribute("data-seen", "ok")
    expect(page.locator("#whole_screen")).to_have_attribute("data-seen", "unknown")
    assert_usable(page)
    with page.expect_navigation():
        page.click("#arrive")

    spoken = model_answer(page)
    with page.expect_response("**/chunks/4?*"):
        page.click("#record")
    hand_in(page)

    page.get_by_label("文字で答える").fill("書きかけの回答")
    asked = page.locator("h1").inner_text()
    page.reload()
    expect(page.locator("h1")).to_have_text(asked)
    expect(page.get_by_label("文字で答える")).to_have_value("書きかけの回答")
    assert_usable(page)
    while page.locator("#answer").count():
        assert "/ 3 点" not in page.inner_text("main")
        hand_in(page)

    page.locator("[data-correction]").fill(spoken)
    assert_usable(page)
    page.click("#open-report button")
    expect(page.locator("#verdict")).to_contain_text("公式")
    first = page.locator("article.answer").first
    expect(first).to_contain_text(re.compile("[23] / 3 点"))
    expect(first.locator("audio")).to_have_count(1)
    expect(page.locator("#next-steps a")).to_have_count(3)
    expect(page.locator("#next-steps")).to_be_in_viewport(ratio=1)
    expect(page.locator("#speaking")).to_contain_text("話し始めるまで")
    page.click("#answers > summary")
    first.locator("summary").click()
    assert_usable(page)


def test_an_examiner_holds_a_mock_with_a_guest(viva, page, open_page):
    examiner, candidate = page, open_page(saying="ja7", permissions=["microphone"])
    examiner.goto(f"{viva.url}/mocks/new")
    assert_usable(examiner)
    examiner.fill("[name=name]", "審査官A")
    examiner.locator("main button.primary").click()
    candidate.goto(examiner.locator(".stage input[readonly]").input_value())
    fix_the_task(viva, "add")
    candidate.locator("[name=name]").fill("受験者A")
    candidate.keyboard.press("Enter")
    candidate.click("#arrive")
    own_link = candidate.locator(".own-link input").input_value()
    expect(examiner.locator("h1")).to_have_text("受験者A")
    expect(examiner.locator("#own-question")).to_be_visible()
    assert_usable(examiner)

    # Recording starts with the question, and its words reach the console as they are spoken.
    examiner.keyboard.press("n")
    expect(candidate.locator("h1")).to_have_text(examiner.locator("h2.question").inner_text())
    expect(examiner.locator("#heard")).to_contain_text("console.log")
    for number in range(examiner.locator("button.tick").count()):
        examiner.keyboard.press(str(number + 1))
    expect(examiner.locator("#ticked")).to_contain_text("3 / 3 点")
    examiner.keyboard.press("p")
    expect(candidate.locator(".countdown")).to_have_attribute("data-paused", "")
    examiner.fill("#note", "緊張している様子")

    asked = candidate.locator("h1").inner_text()
    examiner.reload()
    candidate.reload()
    expect(candidate.locator("h1")).to_have_text(asked)
    expect(examiner.locator("#note")).to_have_value("緊張している様子")
    expect(examiner.locator("#ticked")).to_contain_text("3 / 3 点")
    assert_usable(examiner)

    examiner.locator("#own-question input").fill("なぜ MCP を学ぼうと思いましたか？")
    examiner.keyboard.press("Enter")
    expect(candidate.locator("h1")).to_contain_text("なぜ MCP を")
    candidate.get_by_label("文字で答える").fill("仕事で使うからです。")
    expect(examiner.locator("#heard")).to_contain_text("仕事で使うからです。")
    examiner.keyboard.press("1")

    examiner.locator(".running-order .build [data-show]").click()
    examiner.locator(".turn[data-role=build] [data-post$='/open']").click()
    bench = Workbench(candidate).ready()
    bench.run("echo $((6 * 7))のテスト")
    expect(examiner.locator(".player .xterm-rows").first).to_contain_text("42のテスト")

    # A question during the build arrives at once, and the terminal keeps the keys.
    examiner.locator("#own-question input").fill("まず何から書きますか？")
    examiner.keyboard.press("Enter")
    expect(candidate.locator("#interruptions")).to_contain_text("まず何から")
    expect(candidate.locator(".xterm-helper-textarea").first).to_be_focused()
    candidate.get_by_label("まず何から").fill("サーバーからです。")
    candidate.click("form.interruption button")
    expect(examiner.locator("#asked-in-build")).to_contain_text("サーバーからです。")

    for name in ("server.py", "client.py"):
        bench.new_file(name)
        bench.paste(solution("add", name).decode())
    bench.saved()
    bench.check("pair", "proved")
    expect(examiner.locator(".player")).to_contain_text("client.py")
    assert_usable(candidate, on_phone=False)

    # A stray key must not end the build.
    examiner.once("dialog", lambda dialog: dialog.dismiss())
    with examiner.expect_event("dialog"):
        examiner.keyboard.press("n")

    form = examiner.locator("#trying form").first
    for field in form.locator("input:visible, textarea:visible").all():
        field.fill("70001")
    form.locator("button").click()
    expect(examiner.locator("#trying [data-logged=true]")).to_contain_text("70001")
    expect(candidate.locator("#examiners-calls").get_by_text("140002")).to_be_visible()
    examiner.locator("#to-ask").get_by_text("不正な入力").click()
    candidate.get_by_role("button", name="Viva に確かめてもらう").click()
    expect(examiner.locator("#asked-in-build [data-kind=bad_input]")).to_have_attribute("data-outcome", "met")
    assert_usable(examiner)

    examiner.once("dialog", lambda dialog: dialog.accept())
    examiner.locator(".running-order form button").click()
    expect(examiner.locator("[data-rule=communicated]")).to_have_attribute("data-judgement", "met")
    expect(examiner.locator("[data-rule=typed]")).to_have_attribute("data-judgement", "not_met")
    examiner.fill("[name=comment]", "次は貼り付けずに書いてみましょう。")
    assert_usable(examiner)
    examiner.click("[name=verdict][value=fail]")

    expect(candidate.locator("#verdict")).to_have_attribute("data-verdict", "fail")
    candidate.context.clear_cookies()
    candidate.goto(own_link)
    report = candidate.locator("main")
    expect(report).to_contain_text("次は貼り付けずに")
    expect(report).to_contain_text("70001")
    expect(report).not_to_contain_text("緊張している様子")
    candidate.click("#build > summary")
    expect(candidate.locator(".player .xterm-rows").first).to_contain_text("42のテスト")
    assert_usable(candidate)
