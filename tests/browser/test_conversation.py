"""A mock and a drill as spoken conversations in Japanese, through the fake microphone to the real models."""

import re

import pytest
from playwright.sync_api import expect

from app.interviews.presets import interview_deck
from app.settings import Settings
from app.site import Site
from app.storage.tables import all_tables
from tests.browser.chromium import PHONE, assert_usable
from tests.browser.talking import Talker
from tests.forked_viva import ForkedViva
from tests.interviews.mocks import Sitting
from tests.interviews.test_interruptions import Building
from tests.speech.recordings import silence, sound

COUNT_CLICKS = "addEventListener('click', () => (sessionStorage.clicks = Number(sessionStorage.clicks ?? 0) + 1), true)"


@pytest.fixture(scope="module")
def viva(tmp_path_factory):
    """One for all these tests, so that the models are loaded once."""
    with ForkedViva(tmp_path_factory.mktemp("conversation") / "data") as running:
        yield running


@pytest.fixture
def site(viva):
    all_tables()
    site = Site(Settings(data_dir=viva.data_dir))
    yield site
    site.engine.dispose()


def new_mock(site, viva, page, preset):
    page.goto(viva.link)
    url = page.request.post(f"{viva.url}/mocks", form={"preset": preset}).url
    page.goto(url)
    return Sitting(site, url.removeprefix(viva.url), None)


def test_a_short_mock_is_sat_with_one_click(site, viva, open_page, tmp_path):
    page = open_page(saying="silence")
    candidate = Talker(page, tmp_path)
    page.add_init_script(COUNT_CLICKS)
    sitting = new_mock(site, viva, page, "short")
    sitting.ask_only(*map(interview_deck().question, ["q01", "q18"]))
    # On a busy machine the mark could take longer than Viva waits, and the probe would be dropped.
    page.evaluate("window.sentenceMs = 800; conversation.dataset.markSeconds = 120")
    page.get_by_role("button", name="面接を始める").click()

    # What the microphone picks up while the examiner speaks is not recorded.
    candidate.hears("よろしくお願いします")
    candidate.play(sound("neg1"))
    candidate.hears("順を追って")
    page.evaluate("window.sentenceMs = 300")
    expect(page.locator(".question")).to_be_hidden()
    expect(page.locator(".masthead nav")).to_be_hidden()

    candidate.say(sound("again"))
    candidate.hears("順を追って", times=2)
    candidate.say(sound("folder"), silence(3), sound("init"))
    candidate.hears("パッケージを手に入れるコマンドは何ですか")
    # With headphones from here on, the candidate interrupts the next question.
    page.evaluate("headphones.checked = true; window.endless = 'コンソールログ'")
    candidate.say(sound("install"))
    candidate.hears("コンソールログ")
    candidate.play(sound("init"), silence(1.5), sound("neg1"))
    candidate.hears("面接は以上です")
    heard = candidate.heard
    expect(page.locator("#open-report")).to_be_visible()
    assert page.evaluate("sessionStorage.clicks") == "1"

    assert {each["voice"] for each in heard} == {"Kyoko"}
    # One acknowledgement for each answer, so none came in the pause.
    said = [each["text"] for each in heard]
    interrupted = said.index("次の質問です。")
    assert [text for text in said[:interrupted] if len(text) < 6] == ["はい。", "なるほど。"]
    assert "なぜでしょうか。" not in said
    assert "わかりました。" in said[interrupted:]
    assert [turn.role for turn in sitting.mock.opened] == ["question", "probe", "question"]
    answer = sitting.mock.opened[0].attempt
    assert answer.text.startswith("まず")
    assert "npm init" in answer.text
    assert (answer.current_marks[0].passed, answer.mark.passed) == (False, True)
    assert "npm install" in answer.mark.replies[0].text
    # What was said after a finished sentence and a pause belongs to the same answer.
    assert re.search("初期化.*かりません", sitting.mock.latest.attempt.text)


def test_a_mock_survives_a_reload_and_a_network_cut_and_is_spoken_in_the_build(site, viva, open_page, tmp_path):
    page = open_page(saying="silence")
    candidate = Talker(page, tmp_path)
    sitting = new_mock(site, viva, page, "full")
    page.get_by_role("button", name="面接を始める").click()
    with page.expect_response(lambda response: response.url.endswith("/cue") and response.json()["last_word_at"]):
        candidate.say(silence(1), sound("folder"))  # The fake device plays before it is connected to the page.
    page.reload()
    page.locator("#converse").click()
    candidate.hears("続きからどうぞ")

    # The connection first swallows a chunk with no reply, and then drops.
    page.wait_for_selector("#conversation[data-state=listening]")
    with page.expect_request("**/chunks/**"):
        page.route("**/chunks/**", lambda _route: None, times=1)
    candidate.play(silence(1), sound("init"))
    page.context.set_offline(True)
    expect(page.locator("#hearing-notice")).to_be_visible()
    page.wait_for_function("() => performance.now() - window.lastSoundAt > 1000", polling=100)
    first = sitting.mock.opened[0].attempt_id
    page.context.set_offline(False)
    expect(page.locator("#step")).not_to_have_attribute("data-id", first)
    assert re.match("まず.*\n.*初期化", sitting.mock.opened[0].attempt.text)

    building = Building(sitting, own_terminal=True)
    page.reload()
    page.get_by_role("heading", level=1).click()
    building.run("Cannot find package 'zod'")
    candidate.hears("いまのエラーから")
    expect(page.locator("form.interruption .listening")).to_be_visible()
    candidate.hears("考えられる原因")
    candidate.play(silence(1), sound("install"))
    expect(page.locator("form.interruption")).to_have_count(0)
    assert candidate.heard[-1]["text"] == "はい。"
    assert "npm install" in sitting.mock.interruptions[0].attempt.text
    assert sitting.mock.current.role == "build"


def test_ending_a_mock_waits_for_audio_that_is_held_up(site, viva, open_page, tmp_path):
    page = open_page(saying="silence")
    Talker(page, tmp_path)
    sitting = new_mock(site, viva, page, "short")
    page.route("**/chunks/**", lambda route: route.fulfill(status=503, json={"detail": "Try again shortly."}))
    with page.expect_request("**/chunks/**"):
        page.get_by_role("button", name="面接を始める").click()
    page.on("dialog", lambda dialog: dialog.accept())
    end = page.get_by_role("button", name="面接を終了する")
    end.click()
    for _ in range(3):  # more than one try can be on its way
        page.wait_for_event("response", lambda response: response.status == 503)
    expect(end).to_have_attribute("aria-busy", "true")
    assert sitting.mock.current

    page.unroute("**/chunks/**")
    expect(page.locator("#conversation")).to_have_count(0)
    assert sitting.mock.opened[0].attempt.recordings


def test_a_drill_on_a_phone_with_no_voice_and_a_microphone_that_comes_and_goes(viva, open_page, tmp_path):
    page = open_page(saying="silence", viewport=PHONE)
    candidate = Talker(page, tmp_path, has_voice=False)
    page.goto(viva.link)
    page.goto(f"{viva.url}/plan/drill")
    page.evaluate("conversation.dataset.markSeconds = 120")
    page.evaluate("window.isMicrophoneDenied = true")
    page.get_by_role("button", name="練習を始める").click()
    expect(page.locator("#voice-notice")).to_contain_text("読み上げ音声がない")
    expect(page.locator(".question")).to_be_visible()

    expect(page.locator("#microphone-notice")).to_contain_text("許可されていません")
    page.evaluate("window.isMicrophoneDenied = false")
    page.get_by_label("キーボードで入力").uncheck()
    expect(page.locator("#microphone-notice")).to_be_hidden()
    first = page.wait_for_event("request", lambda request: request.url.endswith("/cue"))
    with page.expect_response(lambda response: response.url.endswith("/cue") and response.url != first.url):
        page.evaluate("unplugMicrophone()")

    candidate.say(silence(1), sound("neg1"))
    expect(page.locator("#step")).to_contain_text("回答の例をお伝えします")
    expect(page.locator("#progress")).to_have_text("2 問目")

    page.get_by_label("キーボードで入力").check()
    page.get_by_label("文字で答える").fill("わかりません。")
    assert_usable(page)
    page.get_by_role("button", name="回答を終える").click()
    expect(page.locator("#progress")).to_have_text("3 問目")

    page.get_by_role("link", name="ここでやめる").click()
    expect(page.locator("#drilled li")).to_have_count(2)
    page.locator("#drilled a").first.click()
    expect(page.locator("#answer-text")).to_contain_text("かりません")
