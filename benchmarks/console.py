"""How soon one side of a mock interview sees what the other did: two Chromium windows, against the real command.

Both windows read one clock. The baseline passes a key press between them through a bare WebSocket relay.
"""

import statistics
import sys
import tempfile
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright
from websockets.sync.server import ServerConnection, serve

from app.sandbox.workspace.kit import prepare_kit
from app.settings import Settings
from benchmarks.percentile import p95
from tests.browser.chromium import launch
from tests.browser.workbench import Workbench
from tests.running_viva import RunningViva

SAMPLES = 30
TARGET_MS = 300
REST_MS = 400
PATIENCE_MS = 30_000
# It outlasts a page load, which is how a new question arrives.
WATCHER = """
addEventListener("keydown", () => sessionStorage.pressed = Date.now(), true);
new MutationObserver(() => {
  if (!sessionStorage.wanted || sessionStorage.seen) return;
  const [selector, text] = JSON.parse(sessionStorage.wanted);
  if (document.querySelector(selector)?.textContent.includes(text)) sessionStorage.seen = Date.now();
}).observe(document, {subtree: true, childList: true, characterData: true, attributes: true});
"""
WATCH_FOR = "wanted => { delete sessionStorage.seen; return sessionStorage.wanted = JSON.stringify(wanted) }"


def delay(actor: Page, key: str, viewer: Page, selector: str, text: str = "") -> float:
    """Milliseconds from a key press until the viewer's page has `text` in `selector`."""
    actor.wait_for_timeout(REST_MS)
    assert not viewer.locator(selector).filter(has_text=text).count(), "It shows already, so nothing would be timed"
    viewer.wait_for_function(WATCH_FOR, arg=[selector, text])  # Unlike evaluate, this outlasts a page load.
    actor.keyboard.press(key)
    actor.wait_for_timeout(TARGET_MS)  # Asking the viewer sooner would slow it down.
    seen = viewer.wait_for_function("() => sessionStorage.seen")
    return int(str(seen)) - int(actor.evaluate("sessionStorage.pressed"))


def typing(actor: Page, viewer: Page, selector: str) -> list[float]:
    actor.keyboard.type("zq")
    return [delay(actor, "x", viewer, selector, "zq" + "x" * count) for count in range(1, SAMPLES + 1)]


def bare_relay(actor: Page, viewer: Page) -> list[float]:
    connections: list[ServerConnection] = []

    def relay(connection: ServerConnection) -> None:
        connections.append(connection)
        for message in connection:
            for other in connections:
                other.send(message)

    with serve(relay, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for page in actor, viewer:
            page.goto(f"http://127.0.0.1:{server.socket.getsockname()[1]}")  # Its refusal is a page to work in.
            page.evaluate("""() => new Promise((opened) => {
                const socket = Object.assign(new WebSocket(`ws://${location.host}`), {onopen: opened});
                socket.onmessage = ({data}) => document.body.append(data);
                onkeydown = ({key}) => socket.send(key);
            }).then(() => null)""")
        return typing(actor, viewer, "body")


def admit(viva: RunningViva, examiner: Page, candidate: Page) -> None:
    examiner.goto(viva.link)
    examiner.goto(f"{viva.url}/mocks/new")
    examiner.click("main button.primary")
    candidate.goto(examiner.input_value(".stage input[readonly]"))
    candidate.fill("[name=name]", "Candidate")
    candidate.keyboard.press("Enter")
    candidate.click("#arrive")
    examiner.wait_for_selector("#own-question")


def new_questions(examiner: Page, candidate: Page) -> list[float]:
    def one(number: int) -> float:
        expect(examiner.locator("#own-question input")).to_be_empty()
        examiner.fill("#own-question input", f"Question {number}?")
        examiner.wait_for_timeout(REST_MS)  # The candidate's page is still loading the last question's form.
        return delay(examiner, "Enter", candidate, "h1", f"Question {number}?")

    return [one(number) for number in range(SAMPLES)]


def pauses(examiner: Page, candidate: Page) -> list[float]:
    states = [".countdown[data-paused]", ".countdown:not([data-paused])"] * (SAMPLES // 2)
    return [delay(examiner, "p", candidate, state) for state in states]


def typed_answer(examiner: Page, candidate: Page) -> list[float]:
    candidate.click("[name=typed]")
    return typing(candidate, examiner, "#heard")


def terminal(examiner: Page, candidate: Page) -> list[float]:
    examiner.click(".running-order .build [data-show]")
    examiner.click(".turn[data-role=build] [data-post$='/open']")
    Workbench(candidate).ready().screen.click(force=True)
    return typing(candidate, examiner, ".player .xterm-rows")


def editor(examiner: Page, candidate: Page) -> list[float]:
    Workbench(candidate).new_file("notes.txt")
    return typing(candidate, examiner, ".player .cm-content")


def report(name: str, measure: Callable[[], list[float]]) -> float:
    delays = measure()
    slow = p95(delays)
    print(f"{name}: median {statistics.median(delays):.0f} ms, p95 {slow:.0f} ms", flush=True)
    return slow


def main() -> int:
    prepare_kit(Settings().cache_dir)
    changes = {
        "A new question": new_questions,
        "A pause": pauses,
        "A typed answer": typed_answer,
        "A key in the terminal": terminal,
        "A key in the editor": editor,
    }
    with tempfile.TemporaryDirectory() as folder, RunningViva(Path(folder)) as viva, sync_playwright() as playwright:
        examiner, candidate = (launch(playwright, Path(folder)).new_page() for _ in range(2))
        for page in examiner, candidate:
            page.set_default_timeout(PATIENCE_MS)
            page.add_init_script(WATCHER)
        report("Baseline, a bare relay", partial(bare_relay, examiner, candidate))
        admit(viva, examiner, candidate)
        slowest = max(report(name, partial(change, examiner, candidate)) for name, change in changes.items())
    print(f"The slowest kind of change shows in {slowest:.0f} ms at p95 (target {TARGET_MS} ms).")
    return int(slowest > TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
