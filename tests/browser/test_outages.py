"""Nothing is lost when the disk fills up, the database or the server stops, or the network is cut."""

import re
import signal
from datetime import timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from app.settings import Settings
from app.site import Site
from tests.browser.chromium import assert_usable
from tests.forked_viva import ForkedViva
from tests.interviews.mocks import shift
from tests.running_viva import RunningViva

ON_A_SMALL_DISK = 'mount -t tmpfs -o size=8m tmpfs "$0" && exec "$@"'


def test_an_answer_that_meets_a_full_disk_is_kept_and_goes_in_by_itself(tmp_path, open_page):
    (data := tmp_path / "data").mkdir()
    viva = RunningViva(data, "--no-worker")
    viva.launcher = ["unshare", "--map-root-user", "--mount", "sh", "-c", ON_A_SMALL_DISK, data]
    with viva:
        page = open_page(saying="ja1")
        page.goto(viva.link)
        page.goto(f"{viva.url}/practice/interview/q04")
        filler = Path(f"/proc/{viva.process.pid}/root{data}/filler")
        with pytest.raises(OSError, match="No space"):
            filler.write_bytes(bytes(9 * 2**20))
        assert page.request.get(f"{viva.url}/healthz").status == 507

        page.get_by_label("文字で答える").fill("キーと値で書く形式")
        expect(page.locator("#saved")).to_contain_text("ディスクがいっぱい")
        page.get_by_role("button", name="声で答える").click()
        expect(page.locator("#toast")).to_contain_text("ディスクがいっぱい")
        page.get_by_role("button", name="答え合わせをする").click()
        expect(page.locator("#answer-problem")).to_contain_text("自動で送り直します")
        status = page.context.new_page()
        status.goto(f"{viva.url}/status")
        expect(status.get_by_text("ディスクの空きが残りわずか")).to_be_visible()
        assert_usable(status)
        status.close()

        filler.unlink()
        assert page.request.get(f"{viva.url}/healthz").ok
        expect(page.locator("#given audio")).to_be_visible()
        expect(page.locator("#answer-text")).to_have_text("キーと値で書く形式")
        page.goto(f"{viva.url}/my-data")
        assert_usable(page)


def test_an_answer_that_meets_a_lost_database_goes_in_by_itself(tmp_path, open_page, postgres):
    with ForkedViva(tmp_path, "--no-worker", VIVA_DATABASE_URL=postgres.new_database(migrated=True)) as viva:
        page = open_page()
        page.goto(viva.link)
        page.goto(f"{viva.url}/practice/interview/q04")
        postgres.stop()
        try:
            page.get_by_label("文字で答える").fill("キーと値で書く形式")
            page.get_by_role("button", name="答え合わせをする").click()
            expect(page.locator("#answer-problem")).to_contain_text(re.compile("データベース.*自動で送り直します"))
        finally:
            postgres.start()
        expect(page.locator("#answer-text")).to_have_text("キーと値で書く形式")


def test_what_was_typed_and_said_offline_is_on_home_and_can_be_discarded(tmp_path, open_page):
    with ForkedViva(tmp_path / "data", "--no-worker") as viva:
        page = open_page(saying="ja1")
        browser = page.context
        page.goto(viva.link)
        page.goto(f"{viva.url}/practice/interview/q04")
        browser.set_offline(True)
        page.get_by_label("文字で答える").fill("キーと値")
        for is_stopped in True, False:
            page.click("#record")
            page.wait_for_event("requestfailed", lambda request: "/chunks/" in request.url)
            page.wait_for_timeout(1500)
            if is_stopped:
                page.click("#record")
                expect(page.locator("#audio-waiting")).to_be_visible()
        browser.route("**/attempts/**", lambda route: route.abort())
        page.close()
        browser.set_offline(False)
        browser.unroute("**/attempts/**")

        page = browser.new_page()
        page.goto(viva.url)
        expect(page.locator("#drafts")).to_contain_text(re.compile("録音あり.*キーと値", re.DOTALL))
        page.locator("#drafts a").click()
        expect(page.locator(".recording.finished audio")).to_have_count(2)
        page.goto(viva.url)
        page.once("dialog", lambda dialog: dialog.accept())
        page.locator("#drafts button").click()
        expect(page.locator("#drafts")).to_be_hidden()


def test_words_that_miss_a_mocks_deadline_are_shown_as_late_and_can_be_accepted(tmp_path, open_page):
    with ForkedViva(tmp_path / "data", "--no-worker") as viva:
        examiner, candidate = open_page(), open_page()
        examiner.goto(viva.link)
        examiner.goto(examiner.request.post(f"{viva.url}/mocks/new", form={"preset": "short"}).url)
        link = examiner.locator(".stage input[readonly]").input_value()
        mock = candidate.request.post(link, form={"name": "受験者A"}).url
        candidate.goto(candidate.request.post(f"{mock}/arrival").url)
        examiner.get_by_role("button", name="最初の質問").click()
        expect(candidate.locator("#answer")).to_be_visible()
        candidate.wait_for_load_state()

        viva.stop(signal.SIGKILL)
        candidate.get_by_label("文字で答える").fill("間に合わなかった回答")
        examiner.keyboard.press("e")
        expect(examiner.locator("#toast")).to_contain_text("接続できません")
        site = Site(Settings(data_dir=viva.data_dir))
        shift(site, mock.removeprefix(viva.url), timedelta(minutes=10))
        site.engine.dispose()
        viva.start()

        expect(candidate.locator("#answer")).to_have_count(0)
        for page in candidate, examiner:
            expect(page.locator(".late-text")).to_contain_text("間に合わなかった回答")
        expect(examiner.locator("#toast")).to_be_hidden()
        assert_usable(examiner)
        examiner.get_by_role("button", name="回答として認める").click()
        expect(examiner.locator(".late-text")).to_have_count(0)
        expect(examiner.locator("#heard")).to_contain_text("間に合わなかった回答")
