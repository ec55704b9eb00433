"""Three people, from an invitation to an export."""

import csv
import io

from playwright.sync_api import expect

from tests.browser.chromium import assert_usable

SHEET = "質問,回答\r\npwd は何をしますか。,今いるフォルダーを表示します。ファイルは何も変更しません。\r\n"
FORMULA_NAME = "=蓮+1"


def press(page, name):
    page.get_by_role("button", name=name).click()


def open_tab(page, name):
    page.locator(".tabs").get_by_role("link", name=name).click()


def join(page, link, name, login):
    page.goto(link)
    expect(page.locator("#join")).to_contain_text("グループの全員に表示されます")
    for field, value in ("name", name), ("login", login), ("password", "a long password"):
        page.locator(f"#join [name={field}]").fill(value)
    press(page, "アカウントを作って参加")
    expect(page.locator("h1")).to_have_text("金曜の勉強会")
    return page


def do_the_assignment(page, words):
    page.reload()
    page.get_by_role("link", name="第 1 週").click()
    page.locator("#to-do a").click()
    page.get_by_label("文字で答える").fill(words)
    press(page, "答え合わせをする")
    expect(page.locator(".score.local")).to_be_visible()


def exported(page):
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV で保存").click()
    content = download.value.path().read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    return {row["名前"]: row for row in csv.DictReader(io.StringIO(content.decode("utf-8-sig")))}


def test_a_group_is_invited_assigned_shares_withdraws_and_exports(viva, page):
    teacher = page
    teacher.get_by_role("link", name="グループ").click()
    teacher.get_by_label("グループ名").fill("金曜の勉強会")
    teacher.locator("[name=name]").fill("先生")
    press(teacher, "グループを作る")
    press(teacher, "招待リンクを作る")
    expect(teacher.locator("#invite")).to_contain_text("この Viva を公開する")
    link = teacher.get_by_label("招待リンク", exact=True).input_value()
    teacher.reload()
    expect(teacher.get_by_label("招待リンク", exact=True)).to_have_value(link)
    expect(teacher.locator("#invite li")).to_have_count(1)
    aoi, ren = (
        join(teacher.context.browser.new_page(locale="ja-JP"), link, name, login)
        for name, login in (("葵", "aoi"), (FORMULA_NAME, "ren"))
    )
    group_page = aoi.url

    teacher.goto(f"{viva.url}/decks")
    file = {"name": "シェル入門.csv", "mimeType": "text/csv", "buffer": SHEET.encode("cp932")}
    teacher.locator("#deck-file").set_input_files(file)
    press(teacher, "内容を確認する")
    press(teacher, "この内容で取り込む")
    teacher.get_by_role("link", name="編集").click()
    teacher.get_by_label("要点 2").fill("")
    press(teacher, "保存する")
    expect(teacher.locator(".deck-points li")).to_have_text(["今いるフォルダーを表示します。"])
    teacher.get_by_label("金曜の勉強会").check()
    press(teacher, "共有先を保存する")
    expect(teacher.locator("#deck-sharing")).to_contain_text("共有中")

    teacher.goto(group_page)
    open_tab(teacher, "宿題")
    teacher.get_by_role("link", name="宿題を出す").click()
    teacher.get_by_role("link", name="シェル入門").click()
    teacher.get_by_label("宿題の名前").fill("第 1 週")
    press(teacher, "この内容で出す")
    expect(teacher.locator("form [role=alert]")).to_be_visible()
    expect(teacher.get_by_label("宿題の名前")).to_have_value("第 1 週")
    teacher.get_by_label("pwd は何をしますか。").check()
    press(teacher, "この内容で出す")
    expect(teacher.locator("#first-attempts")).to_be_visible()
    assignment_page = teacher.url

    do_the_assignment(aoi, "今いるフォルダーを表示します。")
    do_the_assignment(ren, "わかりません。")
    ren.locator("[name=covered]").check()
    expect(ren.locator(".score.self")).to_contain_text("3 / 3 点")
    teacher.reload()
    rens_row = teacher.get_by_role("row", name=FORMULA_NAME)
    expect(rens_row).to_contain_text("0 / 3 点")
    expect(rens_row).to_contain_text("自動採点")
    expect(teacher.locator("main")).not_to_contain_text("わかりません")

    press(aoi, "「金曜の勉強会」に共有する")
    expect(aoi.locator("#given")).to_be_visible()
    ren.goto(group_page)
    open_tab(ren, "共有された回答")
    ren.locator("a.entry").click()
    expect(ren.locator("#given")).to_contain_text("今いるフォルダーを表示します。")
    ren.locator("[name=covered]").check()
    press(ren, "この内容で採点する")
    expect(ren.locator("#scores")).to_contain_text(FORMULA_NAME)
    ren.locator("[name=text]").fill("短くて分かりやすいです。")
    ren.get_by_role("button", name="コメントする").dblclick()
    expect(ren.locator("#comments li")).to_have_count(1)
    aoi.reload()
    expect(aoi.locator("#comments")).to_contain_text("短くて分かりやすいです。")
    assert_usable(aoi)

    press(aoi, "この回答を取り下げる")
    expect(aoi.locator(".empty")).to_be_visible()
    assert ren.reload().status == 404

    rows = exported(teacher)
    assert list(rows) == ["先生", "葵", f"'{FORMULA_NAME}"]
    assert (rows["葵"]["結果"], FORMULA_NAME in rows["葵"]["採点者"]) == ("3", True)
    assert (rows[f"'{FORMULA_NAME}"]["結果"], rows[f"'{FORMULA_NAME}"]["自己採点"]) == ("0", "3")

    ren.goto(f"{group_page}/members")
    ren.get_by_text("グループを退会する", exact=True).click()
    press(ren, "すべて取り下げて退会")
    expect(ren.locator(".empty")).to_contain_text("参加しているグループはありません")
    assert ren.goto(assignment_page).status == 404
    teacher.goto(group_page)
    teacher.locator(".menu summary").click()
    teacher.get_by_role("link", name="シェル入門").click()
    expect(teacher.get_by_role("row", name="葵")).to_contain_text("3.0")
    assert list(exported(teacher)) == ["先生", "葵"]
    assert_usable(teacher)
