"""Real Chromium, in Japanese, against the real command."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.forked_viva import ForkedViva

# Generous, since a first run downloads models and runtimes while other tests share the cores.
PATIENCE_MS = 120_000
expect.set_options(timeout=PATIENCE_MS)
# Playwright is quicker than a person, and would press a button before the page's scripts have run.
NO_CLICKS_UNTIL_LOADED = """if (document.readyState === "loading") {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { pointer-events: none !important }");
    document.adoptedStyleSheets = [sheet];
    document.addEventListener("DOMContentLoaded", () => sheet.replaceSync(""));
}"""


@pytest.fixture
def viva(tmp_path):
    with ForkedViva(tmp_path / "data") as running:
        yield running


@pytest.fixture
def open_page(tmp_path):
    """Opens a page in a browser of its own, whose microphone plays the clip `saying`. A script error fails the test."""
    errors = []

    def open_page(saying=None, **options):
        browser = browsers.enter_context(launch(playwright, tmp_path, saying))
        # A spinner is drawn 60 times a second, with no graphics card, for as long as a test waits.
        context = browser.new_context(**{"locale": "ja-JP", "reduced_motion": "reduce"} | options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(NO_CLICKS_UNTIL_LOADED)
        context.on("weberror", lambda problem: errors.append(problem.error))
        return context.new_page()

    with sync_playwright() as playwright, ExitStack() as browsers:
        yield open_page
    assert not errors


@pytest.fixture
def page(viva, open_page):
    """The owner, just signed in."""
    page = open_page()
    page.goto(viva.link)
    return page
