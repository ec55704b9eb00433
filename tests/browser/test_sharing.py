"""An examiner holds a spoken mock with a guest, through a stand-in tunnel that holds event streams back."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import assert_usable
from tests.browser.test_mock_interview import fix_the_task
from tests.browser.workbench import Workbench
from tests.forked_viva import ForkedViva
from tests.interviews.mocks import solution
from tests.running_viva import wait_until
from tests.sharing.tunnels import PASSWORD, StandIns

IS_IT_THERE = "test -e {} && echo outside-$((1 + 1)) || echo inside-$((1 + 1))"


def start_sharing(page):
    page.check("[name=via][value=cloudflare]")
    page.fill("[name=password]", PASSWORD)
    page.get_by_role("button", name="公開を始める").click()
    expect(page.locator("#sharing")).to_have_attribute("data-state", "on")
    return page.locator("#sharing input[readonly]").input_value()


def invite(examiner, viva):
    """Book a mock and share Viva from its console. Return the address and the guest's link."""
    examiner.goto(f"{viva.url}/mocks/new")
    assert_usable(examiner)
    examiner.fill("[name=name]", "審査官A")
    examiner.locator("main button.primary").click()
    examiner.get_by_role("link", name="この Viva を公開する").click()
    fix_the_task(viva, "add")
    expect(examiner.locator("main")).to_contain_text(re.compile("サインイン画面.*Cloudflare.*復号", re.DOTALL))
    assert_usable(examiner)
    address = start_sharing(examiner)
    assert_usable(examiner)
    examiner.get_by_role("link", name="招待の画面に戻る").click()
    link = examiner.locator(".stage input[readonly]").input_value()
    assert link.startswith(address)
    examiner.locator(".stage").get_by_text("QR コードを表示").click()
    expect(examiner.locator(".stage img")).to_be_visible()
    return address, link


def arrive(examiner, guest, link):
    """Return the guest's own link."""
    guest.goto(link)
    expect(guest.locator(".sharing-strip")).to_contain_text("Cloudflare")
    guest.locator("[name=name]").fill("受験者A")
    guest.keyboard.press("Enter")
    guest.click("#arrive")
    own_link = guest.locator(".own-link input").input_value()
    expect(examiner.locator("h1")).to_have_text("受験者A")
    expect(examiner.locator("#own-question")).to_be_visible()
    assert_usable(examiner)
    return own_link


def ask_questions(examiner, guest):
    # Recording starts with the question, and its words reach the console as they are spoken.
    with guest.expect_websocket() as following:
        guest.reload()
    with following.value.expect_event("framereceived", lambda frame: frame.startswith("data:")):
        examiner.keyboard.press("n")
    expect(guest.locator("h1")).to_have_text(examiner.locator("h2.question").inner_text())
    expect(examiner.locator("#heard")).to_contain_text("console.log")
    for number in range(examiner.locator("button.tick").count()):
        examiner.keyboard.press(str(number + 1))
    expect(examiner.locator("#ticked")).to_contain_text("3 / 3 点")
    examiner.keyboard.press("p")
    expect(guest.locator(".countdown")).to_have_attribute("data-paused", "")
    examiner.fill("#note", "緊張している様子")

    asked = guest.locator("h1").inner_text()
    examiner.reload()
    guest.reload()
    expect(guest.locator("h1")).to_have_text(asked)
    expect(examiner.locator("#note")).to_have_value("緊張している様子")
    expect(examiner.locator("#ticked")).to_contain_text("3 / 3 点")
    assert_usable(examiner)

    examiner.locator("#own-question input").fill("なぜ MCP を学ぼうと思いましたか？")
    examiner.keyboard.press("Enter")
    expect(guest.locator("h1")).to_contain_text("なぜ MCP を")
    guest.get_by_label("文字で答える").fill("仕事で使うからです。")
    expect(examiner.locator("#heard")).to_contain_text("仕事で使うからです。")
    examiner.keyboard.press("1")


def watch_the_build(examiner, guest):
    examiner.locator(".running-order .build [data-show]").click()
    examiner.locator(".turn[data-role=build] [data-post$='/open']").click()
    bench = Workbench(guest).ready()
    bench.run("echo $((6 * 7))のテスト")
    expect(examiner.locator(".player .xterm-rows").first).to_contain_text("42のテスト")

    # A question during the build arrives at once, and the terminal keeps the keys.
    examiner.locator("#own-question input").fill("まず何から書きますか？")
    examiner.keyboard.press("Enter")
    expect(guest.locator("#interruptions")).to_contain_text("まず何から")
    expect(guest.locator(".xterm-helper-textarea").first).to_be_focused()
    guest.get_by_label("まず何から").fill("サーバーからです。")
    guest.click("form.interruption button")
    expect(examiner.locator("#asked-in-build")).to_contain_text("サーバーからです。")

    for name in ("server.py", "client.py"):
        bench.new_file(name)
        bench.paste(solution("add", name).decode())
    bench.saved()
    bench.check("pair", "proved")
    expect(examiner.locator(".player")).to_contain_text("client.py")
    assert_usable(guest, on_phone=False)

    # A stray key must not end the build.
    examiner.once("dialog", lambda dialog: dialog.dismiss())
    with examiner.expect_event("dialog"):
        examiner.keyboard.press("n")

    form = examiner.locator("#trying form").first
    for field in form.locator("input:visible, textarea:visible").all():
        field.fill("70001")
    form.locator("button").click()
    expect(examiner.locator("#trying [data-logged=true]")).to_contain_text("70001")
    expect(guest.locator("#examiners-calls").get_by_text("140002")).to_be_visible()
    examiner.locator("#to-ask").get_by_text("不正な入力").click()
    guest.get_by_role("button", name="Viva に確かめてもらう").click()
    expect(examiner.locator("#asked-in-build [data-kind=bad_input]")).to_have_attribute("data-outcome", "met")
    assert_usable(examiner)


def give_the_verdict(examiner, guest):
    examiner.once("dialog", lambda dialog: dialog.accept())
    examiner.locator(".running-order form button").click()
    expect(examiner.locator("[data-rule=communicated]")).to_have_attribute("data-judgement", "met")
    expect(examiner.locator("[data-rule=typed]")).to_have_attribute("data-judgement", "not_met")
    examiner.fill("[name=comment]", "次は貼り付けずに書いてみましょう。")
    assert_usable(examiner)
    examiner.click("[name=verdict][value=fail]")

    expect(guest.locator("#verdict")).to_have_attribute("data-verdict", "fail")


def see_the_replay(guest):
    guest.click("#build > summary")
    expect(guest.locator(".player .xterm-rows").first).to_contain_text("42のテスト")


def read_the_report(guest):
    expect(guest.locator("#verdict")).to_have_attribute("data-verdict", "fail")
    report = guest.locator("main")
    expect(report).to_contain_text("次は貼り付けずに")
    expect(report).to_contain_text("70001")
    expect(report).not_to_contain_text("緊張している様子")
    see_the_replay(guest)
    assert_usable(guest)


def test_a_guest_sits_a_mock_through_the_tunnel_and_comes_back_at_a_new_address(tmp_path, open_page):
    stand_ins = StandIns(tmp_path / "bin")
    with ForkedViva(tmp_path / "data", "--no-sandbox", PATH=stand_ins.path) as viva:
        examiner = open_page()
        guest = open_page(saying="ja7", permissions=["microphone"], ignore_https_errors=True)
        examiner.goto(viva.link)
        address, link = invite(examiner, viva)

        # Each page hears of the other's changes through its socket, with no fallback to hide a broken one.
        refused = []
        guest.on("websocket", lambda socket: socket.on("socketerror", refused.append))
        own_link = arrive(examiner, guest, link)
        ask_questions(examiner, guest)
        watch_the_build(examiner, guest)
        assert [error for error in refused if "before the connection is established" not in error] == []
        give_the_verdict(examiner, guest)

        # The owner's workbench is unconfined on this computer, and never for the owner's own browser elsewhere.
        look_outside = IS_IT_THERE.format(stand_ins.folder)
        at_home = Workbench(examiner).start(viva)
        at_home.run(look_outside)
        expect(at_home.screen).to_contain_text("outside-2")
        away = guest.context.browser.new_context(locale="ja-JP", ignore_https_errors=True).new_page()
        away.goto(examiner.url.replace(f"{viva.url}/", address))
        away.fill("[name=login]", "owner")
        away.fill("[name=password]", PASSWORD)
        away.keyboard.press("Enter")
        from_away = Workbench(away).ready()
        from_away.run(look_outside)
        expect(from_away.screen).to_contain_text("inside-2")

        away.get_by_role("button", name="公開をやめる").click()
        expect(away.locator("h1")).to_have_text("公開をやめました。")
        wait_until(lambda: not stand_ins.is_running(), 30)

        examiner.goto(f"{viva.url}/sharing")
        new_address = start_sharing(examiner)
        assert new_address != address
        guest.context.clear_cookies()
        guest.goto(new_address)
        assert_usable(guest)
        guest.fill("[name=link]", own_link)
        guest.keyboard.press("Enter")
        read_the_report(guest)

        # Some networks let no socket through.
        guest.route_web_socket(re.compile(".*"), lambda socket: socket.close())
        guest.reload()
        see_the_replay(guest)
    assert not stand_ins.is_running()
