"""The live check's pages, as a candidate uses them."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import assert_usable
from tests.workbench.checks.programs import bare_server, solution

EDITOR = "#server-code .cm-content"


def paste(page, code):
    page.click(EDITOR)
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)


def test_a_task_chosen_before_the_editor_has_arrived_stays_chosen(viva, page):
    held = []
    page.route("**/check-form.js", lambda route: held.append(route))
    page.goto(f"{viva.url}/checks/new", wait_until="commit")
    page.select_option("[name=task]", "add")
    held[0].continue_()
    expect(page.locator(EDITOR)).to_be_visible()
    expect(page.locator("[name=task]")).to_have_value("add")


def test_a_broken_server_is_mended_proved_tried_and_downloaded(viva, page):
    sound = solution("server.mjs")
    page.goto(f"{viva.url}/checks/new?task=add")
    paste(page, sound.replace("console.error", "console.log"))
    page.reload()
    expect(page.locator("#server-code .reading")).to_contain_text("server.mjs")
    expect(page.locator("[name=task]")).to_have_value("add")
    page.click("#send")

    finding = page.locator(".finding[data-code=stdout-noise]")
    expect(finding.locator(".source-line")).to_contain_text("console.log")
    expect(finding.locator(".fix p")).to_be_hidden()
    page.click("#again")
    expect(page.locator(".cm-marked")).to_contain_text("console.log")
    assert_usable(page)
    paste(page, sound)
    page.keyboard.press("Control+Enter")

    expect(page.locator("[data-verdict=proved]")).to_be_visible()
    expect(page.locator(".proof [data-part=log] mark").first).to_have_text(re.compile(r"\d{6}"))
    page.get_by_label(re.compile(r"^\s*a\s")).fill("たくさん")
    page.get_by_label(re.compile(r"^\s*b\s")).fill("8")
    page.reload()
    expect(page.get_by_label(re.compile(r"^\s*a\s"))).to_have_value("たくさん")
    page.get_by_label(re.compile(r"^\s*b\s")).focus()
    page.keyboard.press("Enter")
    expect(page.locator("#try [role=alert]")).to_contain_text("数値を入力")
    page.get_by_label(re.compile(r"^\s*a\s")).fill("７６５４")
    page.keyboard.press("Enter")
    expect(page.locator("[data-outcome=answered]")).to_contain_text("7662")
    expect(page.locator("[data-logged=true]")).to_contain_text("a=7654")
    assert_usable(page)

    with page.expect_download() as download:
        page.get_by_text("レポートを保存").click()
    download.value.save_as(saved := viva.data_dir / "report.html")
    page.goto(f"{viva.url}/checks/new")
    expect(page.locator(EDITOR)).to_have_text("")
    assert page.evaluate("Object.keys(localStorage).filter((key) => key.startsWith('viva-text'))") == []
    page.goto(saved.as_uri())
    expect(page.locator(".proof > div").first).to_have_css("display", "flex")


def test_a_folder_is_opened_without_its_packages_and_a_refusal_keeps_it(viva, page, tmp_path):
    project = tmp_path / "project"
    (project / "node_modules").mkdir(parents=True)
    (project / "node_modules" / "large.js").write_bytes(b"/" * 6_000_000)
    (project / "server.js").write_text(bare_server(before='require("./words.js");'), encoding="utf-8")
    (project / "words.js").write_text("this is\u3000no JavaScript", encoding="utf-8")
    page.goto(f"{viva.url}/checks/new")
    page.set_input_files("#server-code [data-upload=folder]", project)
    expect(page.locator("#server-code [data-file] option")).to_have_text(["server.js", "words.js"])

    photo = {"name": "server.py", "mimeType": "image/png", "buffer": b"\x89PNG\0"}
    page.set_input_files("#server-code [data-upload=file]", photo)
    expect(page.locator("#problem")).to_contain_text("バイナリ")
    page.select_option("#server-code [data-file]", "words.js")
    expect(page.locator(".cm-full-width-space")).to_have_count(1)

    paste(page, "console.error('mended');")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.locator(EDITOR)).not_to_be_focused()
    page.click("#send")
    expect(page.locator("[data-verdict=proved]")).to_be_visible()
    expect(page.locator(".event.stderr").first).to_contain_text("mended")


def test_one_upload_is_both_halves_of_a_pair_and_no_tab_loses_its_edit(viva, page, tmp_path):
    (project := tmp_path / "calc").mkdir()
    files = {
        "package.json": '{"type": "module", "main": "index.js"}',
        "index.js": "this is not written yet // McpServer( from '@modelcontextprotocol/server'",
        "ask.js": solution("client.mjs"),
        "old.js": solution("server.mjs").replace("console.error", "console.log"),
    }
    for name, text in files.items():
        (project / name).write_text(text, encoding="utf-8")
    page.goto(f"{viva.url}/checks/new?task=add&subject=pair")
    page.set_input_files("#server-code [data-upload=folder]", project)
    expect(page.locator("#server-code .reading")).to_contain_text("node old.js")
    expect(page.locator("#client-code .reading")).to_contain_text("node ask.js")
    page.select_option("#server-code [data-entry]", "index.js")

    other = page.context.new_page()
    other.goto(f"{viva.url}/checks/new")
    other.select_option("#client-code [data-file]", "index.js")
    other.click("#client-code .cm-content")
    other.keyboard.press("ControlOrMeta+a")
    other.keyboard.insert_text(solution("server.mjs"))
    expect(other.locator(EDITOR)).to_contain_text("console.error")
    other.goto(viva.url)
    expect(other.locator("#unsent-texts")).to_contain_text("@modelcontextprotocol")
    expect(other.locator("#unsent-texts")).not_to_contain_text("binaries")

    paste(page, "// the first tab's edit")
    page.reload()
    expect(page.locator(".rival-text [value=both]")).to_be_hidden()
    assert_usable(page)
    page.click(".rival-text [value=other]")
    expect(page.locator(EDITOR)).to_contain_text("console.error")
    page.click("#send")
    expect(page.locator("[data-verdict=proved] .how-it-runs")).to_contain_text(["node index.js", "node ask.js"])
    page.click("#again")
    expect(page.locator("#client-code [data-shared]")).to_be_visible()
