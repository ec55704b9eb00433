"""A mock interview alone. test_sharing.py has one with an examiner in a second browser."""

import re

from playwright.sync_api import expect
from sqlmodel import col, update

from app.bank.decks import built_in_decks
from app.interviews.models import Turn
from app.interviews.turns.kinds import TurnKind
from app.settings import Settings
from app.site import Site
from tests.browser.chromium import assert_usable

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
    with page.expect_navigation():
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
