"""A guest sits a spoken mock with a live build, through a stand-in tunnel that holds event streams back."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import assert_usable
from tests.browser.test_mock_interview import fix_the_task
from tests.browser.workbench import Workbench
from tests.interviews.mocks import solution
from tests.running_viva import RunningViva, wait_until
from tests.sharing.tunnels import PASSWORD, StandIns

IS_IT_THERE = "test -e {} && echo outside-$((1 + 1)) || echo inside-$((1 + 1))"


def start_sharing(page):
    page.check("[name=via][value=cloudflare]")
    page.fill("[name=password]", PASSWORD)
    page.get_by_role("button", name="公開を始める").click()
    expect(page.locator("#sharing")).to_have_attribute("data-state", "on")
    return page.locator("#sharing input[readonly]").input_value()


def test_a_guest_sits_a_mock_through_the_tunnel_and_comes_back_at_a_new_address(tmp_path, open_page):
    stand_ins = StandIns(tmp_path / "bin")
    with RunningViva(tmp_path / "data", "--no-sandbox", PATH=stand_ins.path) as viva:
        examiner = open_page()
        guest = open_page(saying="ja7", permissions=["microphone"], ignore_https_errors=True)
        examiner.goto(viva.link)
        console = examiner.request.post(f"{viva.url}/mocks/new", form={"preset": "full"}).url
        fix_the_task(viva, "add")
        examiner.goto(console)
        examiner.get_by_role("link", name="この Viva を公開する").click()
        expect(examiner.locator("main")).to_contain_text(re.compile("サインイン画面.*Cloudflare.*復号", re.DOTALL))
        assert_usable(examiner)
        address = start_sharing(examiner)
        assert_usable(examiner)
        examiner.get_by_role("link", name="招待の画面に戻る").click()
        link = examiner.locator(".stage input[readonly]").input_value()
        assert link.startswith(address)
        examiner.locator(".stage").get_by_text("QR コードを表示").click()
        expect(examiner.locator(".stage img")).to_be_visible()

        # Each page hears of the other's changes through its socket, with no fallback to hide a broken one.
        refused = []
        guest.on("websocket", lambda socket: socket.on("socketerror", refused.append))
        guest.goto(link)
        expect(guest.locator(".sharing-strip")).to_contain_text("Cloudflare")
        guest.locator("[name=name]").fill("受験者A")
        guest.keyboard.press("Enter")
        guest.click("#arrive")
        own_link = guest.locator(".own-link input").input_value()
        expect(examiner.locator("h1")).to_have_text("受験者A")
        with guest.expect_websocket() as following:
            guest.reload()
        with following.value.expect_event("framereceived", lambda frame: frame.startswith("data:")):
            examiner.keyboard.press("n")
        expect(guest.locator("h1")).to_have_text(examiner.locator("h2.question").inner_text())
        expect(examiner.locator("#heard")).to_contain_text("console.log")

        examiner.locator(".running-order .build [data-show]").click()
        examiner.locator(".turn[data-role=build] [data-post$='/open']").click()
        bench = Workbench(guest).ready()
        bench.run("echo $((6 * 7))のテスト")
        expect(examiner.locator(".player .xterm-rows").first).to_contain_text("42のテスト")
        bench.new_file("server.py")
        bench.paste(solution("add", "server.py").decode())
        bench.saved()
        bench.check("server", "proved")
        assert [error for error in refused if "before the connection is established" not in error] == []
        examiner.once("dialog", lambda dialog: dialog.accept())
        examiner.locator(".running-order form button").click()
        examiner.click("[name=verdict][value=pass]")
        expect(guest.locator("#verdict")).to_have_attribute("data-verdict", "pass")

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
        guest.goto(new_address)
        assert_usable(guest)
        guest.fill("[name=link]", own_link)
        guest.keyboard.press("Enter")
        expect(guest.locator("#verdict")).to_have_attribute("data-verdict", "pass")
    assert not stand_ins.is_running()
