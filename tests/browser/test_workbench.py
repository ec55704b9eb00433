import re
import signal

from playwright.sync_api import expect

from tests.browser.chromium import PHONE, assert_usable
from tests.browser.workbench import Workbench, explain

# Line by line, as typed: the editor indents by itself.
SERVER = """\
import sys
from mcp.server import MCPServer
mcp = MCPServer("calculator")
@mcp.tool()
def add(a: float, b: float) -> float: print(a, b, file=sys.stderr); return a + b
"""
CLIENT = """\
import asyncio
from mcp import Client, StdioServerParameters
async def main():
    async with Client(StdioServerParameters(command="python", args=["server.py"])) as client:
        print("sum:", (await client.call_tool("add", {"a": 2, "b": 3})).content[0].text)
asyncio.run(main())
"""
EXPLANATION = (
    "クライアントを動かしたら、mcp が見つからないというエラーが出ました。原因は SDK の入れ忘れです。"
    "pip で入れて直し、もう一度実行して、5 と表示されることを確認しました。"
)


def test_from_an_empty_folder_to_a_proved_pair_that_outlives_a_restart(viva, page):
    bench = Workbench(page).start(viva)
    assert bench.run("python3 -m venv .venv && source .venv/bin/activate") == 0
    bench.new_file("server.py")
    page.keyboard.type(SERVER + "mcp.run()")
    bench.new_file("client.py")
    bench.paste(CLIENT)
    bench.saved()

    assert bench.run("python client.py") == 1
    expect(bench.screen).to_contain_text("No module named 'mcp'")
    assert bench.run("pip install -q --no-compile mcp") == 0
    assert bench.run("python client.py") == 0
    expect(bench.screen).to_contain_text("sum: 5")
    bench.check("pair", "proved")
    assert_usable(page)

    page.get_by_role("link", name="記録とリプレイ").click()
    page.click("#explain")
    expect(page.locator("h1")).to_contain_text("エラーを 1 つ選んで")
    explain(page, EXPLANATION)
    expect(page.locator(".explanation")).to_contain_text(EXPLANATION)
    page.get_by_role("link", name="プロジェクトに戻る").click()
    bench.ready()
    page.get_by_role("button", name="client.py", exact=True).first.click()

    # Killed in the middle of typing: the page comes back by itself, and loses no key.
    bench.editor.click()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.type("# before")
    viva.stop(signal.SIGKILL)
    page.keyboard.type(" and after")
    page.wait_for_selector(".bench[data-state=offline]")
    viva.start()
    bench.ready().saved()
    page.reload()
    bench.ready()
    expect(page.locator(".tree .file")).to_have_text(["client.py", "server.py"])
    expect(bench.editor).to_contain_text("# before and after")

    page.get_by_role("link", name="記録とリプレイ").click()
    page.wait_for_selector(".player[aria-busy=false]")
    expect(bench.editor).to_contain_text("# before and after")
    expect(page.locator(".replayed-check [data-verdict=proved]")).to_be_visible()
    expect(page.locator("[data-figure=pasted]")).to_have_text(str(len(CLIENT)))
    assert int(page.inner_text("[data-figure=typed]")) > len(SERVER)
    expect(page.locator("[data-criterion=communicated] .proof")).to_contain_text(["sum: 5"])
    error = page.locator("[data-resolved=true]")
    expect(error).to_contain_text("pip install")
    expect(page.locator(".explanation")).to_contain_text(EXPLANATION)
    expect(page.locator(".explanation .badge.good")).to_be_visible()

    error.locator(".seek").first.click()
    expect(bench.screen).to_contain_text("No module named 'mcp'")
    expect(bench.screen).not_to_contain_text("sum: 5")
    expect(page.locator(".replayed-check")).to_be_empty()
    page.locator(".scrubber input").fill("0")
    expect(page.locator(".editor-pane .strip li")).to_have_count(0)
    page.select_option(".player select", "16")
    page.click(".play")
    expect(bench.editor).to_contain_text("# before and after")
    assert_usable(page)


def test_the_terminal_and_the_editor_behave_as_people_expect_while_a_replay_follows(viva, page):
    bench = Workbench(page).start(viva)
    watcher = Workbench(page.context.new_page())
    watcher.page.goto(f"{page.url}/evidence")
    page.bring_to_front()

    page.keyboard.type("WORD=")
    bench.compose("n", "に", "にほ", "にほん", "日本")
    expect(bench.screen).to_contain_text("WORD=日本")
    bench.compose("g", "ご", "語")
    expect(bench.screen).to_contain_text("WORD=日本語")
    assert bench.run("") == 0
    bench.enter("echo wait''ing; sleep 600")
    expect(bench.screen).to_contain_text("waiting")
    page.keyboard.press("Control+c")
    bench.at_a_prompt()

    page.reload()
    expect(bench.ready().screen).to_contain_text("waiting")
    bench.run('echo "[$WORD]"; WIDE=$COLUMNS')
    expect(bench.screen).to_contain_text("[日本語]")
    page.set_viewport_size({"width": 1000, "height": 720})
    assert bench.run("until [ $COLUMNS -lt $WIDE ]; do sleep 0.1; done") == 0
    page.click("#new-terminal")
    expect(page.locator(".terminal-pane [aria-current]")).to_have_text("ターミナル 2")
    bench.at_a_prompt()
    assert bench.run('[ -z "$WORD" ] && printf "\\n\\n" > notes.txt') == 0

    # The terminal adds lines at the foot of the file while the editor types at its head.
    page.click(".tree .file")
    bench.enter("for n in $(seq 9); do echo line$n >> notes.txt; sleep 0.2; done")
    bench.editor.click()
    page.keyboard.press("ControlOrMeta+Home")
    page.keyboard.type("typed meanwhile ", delay=100)
    bench.compose("か", "かん", "かんじ", "漢字")
    whole = re.compile("^typed meanwhile 漢字" + "".join(f"line{number}" for number in range(1, 10)) + "$")
    expect(bench.editor).to_have_text(whole)
    expect(page.locator(".tree .file")).to_have_count(1)

    watcher.page.bring_to_front()
    expect(watcher.editor).to_have_text(whole)
    expect(watcher.screen).to_contain_text("seq 9")
    watcher.editor.press("x")
    expect(watcher.editor).to_have_text(whole)
    watcher.page.reload()
    expect(watcher.page.locator("[data-figure=share]")).to_have_text("100%")

    page.set_viewport_size(PHONE)
    expect(page.get_by_text("広い画面")).to_be_visible()
    page.goto(f"{viva.url}/workbench")
    assert_usable(page)
