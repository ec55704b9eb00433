"""Using the workbench's page as a person does."""

import re

from playwright.sync_api import expect


class Workbench:
    def __init__(self, page):
        self.page = page
        self.screen = page.locator(".screen:visible .xterm-rows")
        self.editor = page.locator(".documents .cm-content:visible")

    def start(self, viva, task="add"):
        self.page.goto(f"{viva.url}/workbench")
        self.page.select_option("[name=task]", task)
        self.page.click("#start-project")
        return self.ready()

    def ready(self):
        self.page.wait_for_selector(".bench[data-state=ready]")
        self.at_a_prompt()
        return self

    def at_a_prompt(self):
        expect(self.screen).to_have_text(re.compile(r"\$\s*$"))

    def enter(self, line):
        self.page.locator(".screen:visible").click()
        self.page.keyboard.type(line + "\n")

    def run(self, line):
        """Types a command, and returns its exit status."""
        self.page.evaluate(
            """() => {
                window.ended = null;
                document.addEventListener("bench:command", (event) => window.ended = event.detail, {once: true});
            }"""
        )
        self.enter(line)
        # Unlike waiting for a promise, this has a time limit.
        status = self.page.wait_for_function("() => window.ended", polling=50).json_value()["status"]
        self.at_a_prompt()
        return status

    def new_file(self, name):
        self.page.click("#new-file")
        self.page.keyboard.type(name + "\n")
        expect(self.page.locator(f'.cm-content[aria-label="{name}"]')).to_be_focused()

    def paste(self, text):
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        self.page.keyboard.press("ControlOrMeta+v")

    def compose(self, *stages):
        """Japanese input: each stage replaces the one before, and the last is confirmed."""
        browser = self.page.context.new_cdp_session(self.page)
        for text in stages:
            browser.send(
                "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Process", "windowsVirtualKeyCode": 229}
            )
            browser.send(
                "Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)}
            )
        browser.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229})
        browser.send("Input.insertText", {"text": stages[-1]})
        browser.send("Input.dispatchKeyEvent", {"type": "keyUp", "key": "Enter", "windowsVirtualKeyCode": 13})

    def saved(self):
        expect(self.page.locator(".editor-pane")).to_have_attribute("data-saving", "false")

    def check(self, subject, verdict):
        self.page.click("[data-panel=check-panel]")
        self.page.select_option("#check-form [name=subject]", subject)
        with self.page.expect_response("**/checks") as started:
            self.page.click("#check-form button")
        latest = self.page.locator(f'#latest-check[data-subjects~="{started.value.json()["id"]}"] [data-verdict]')
        assert latest.get_attribute("data-verdict") == verdict, self.page.inner_text("#latest-check")


def explain(page, words):
    """Answers the question on the page, waits for its mark, and goes back to where it was asked."""
    page.get_by_label("文字で答える").fill(words)
    page.get_by_role("button", name="答え合わせをする").click()
    expect(page.locator(".score.local")).to_be_visible()
    page.click("#next")
