"""A member practises on their own Viva, reads their export, and brings it to their group's."""

from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.chromium import assert_usable
from tests.forked_viva import ForkedViva
from tests.hosting.exports import edited
from tests.practice.uploads import WEBM, chunks_of

WORDS = "ログは stderr に書きます。"


def download(page, viva, path):
    page.goto(f"{viva.url}/my-data")
    with page.expect_download() as downloading:
        page.get_by_role("link", name="データをダウンロード").click()
    # No worker runs, so that the test needs no speech model.
    path.write_bytes(edited(downloading.value.path().read_bytes(), recording={"state": "transcribed"}))
    return path


def bring_in(page, viva, path):
    page.goto(f"{viva.url}/my-data")
    page.set_input_files("#import [type=file]", path)
    with page.expect_navigation():
        page.click("#import button")


def answer(page, viva, question, *, spoken=False):
    attempt = page.request.get(f"{viva.url}/practice/interview/{question}").url
    if spoken:
        recording = f"{attempt}/recordings/{'a1' * 12}"
        page.request.put(f"{recording}/chunks/0", data=b"".join(chunks_of("neg1")), headers=WEBM)
        page.request.put(f"{recording}/end")
    page.request.post(f"{attempt}/answer", form={"typed": WORDS})
    assert page.request.post(f"{attempt}/marks").ok


def plays(page):
    return page.locator("audio").first.evaluate("async (audio) => (await audio.play(), audio.duration)") > 1


def test_work_moves_from_a_laptop_to_the_group_once_and_can_be_read_without_viva(tmp_path, open_page):
    with ForkedViva(tmp_path / "own", "--no-worker") as own, ForkedViva(tmp_path / "group", "--no-worker") as group:
        at_home = open_page()
        in_group = at_home.context.browser.new_context(locale="ja-JP").new_page()
        at_home.goto(own.link)
        in_group.goto(group.link)
        answer(at_home, own, "q18", spoken=True)
        first = download(at_home, own, tmp_path / "first.zip")

        with ZipFile(first, "a") as archive:
            archive.extractall(tmp_path / "unpacked")
            archive.writestr("padding", bytes(9 * 2**20))  # So that it is sent in two parts.
        at_home.goto((tmp_path / "unpacked/index.html").as_uri())
        expect(at_home.locator("#answers")).to_contain_text(WORDS)
        at_home.get_by_text("要点と模範解答").click()
        assert plays(at_home)
        assert_usable(at_home)

        bring_in(in_group, group, tmp_path / "unpacked/index.html")
        expect(in_group.locator("#import #form-error")).to_contain_text("zip ファイルを選んでください")
        assert_usable(in_group)
        bring_in(in_group, group, first)
        expect(in_group.locator(".totals dd")).to_have_text(["1", "1", "1"])
        assert_usable(in_group)
        bring_in(in_group, group, first)
        expect(in_group.locator("h1")).to_have_text("新しく取り込むものはありませんでした")

        answer(at_home, own, "q04")
        bring_in(in_group, group, download(at_home, own, tmp_path / "later.zip"))
        expect(in_group.locator(".totals dd")).to_have_text(["1", "1"])
        in_group.locator("main").get_by_role("link", name="履歴").click()
        expect(in_group.locator("a.entry .imported")).to_have_count(2)
        assert_usable(in_group)
        in_group.locator("a.entry").last.click()
        expect(in_group.locator("#scores")).to_contain_text("取り込み：自己採点")
        assert plays(in_group)
        assert_usable(in_group)
