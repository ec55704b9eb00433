"""The course as a learner meets it: a module, the lab, the quiz, the gate, and a teacher's own deck."""

import base64
import re

from openpyxl import Workbook
from playwright.sync_api import expect
from sqlmodel import select

from app.accounts.models import User
from app.bank.decks import built_in_decks
from app.settings import Settings
from app.site import Site
from app.workbench.exercises.catalogue import exercises
from app.workbench.exercises.changes import changed
from tests.browser.chromium import assert_usable
from tests.browser.workbench import Workbench
from tests.course.learner import pass_steps

MODEL_ANSWERS = {
    question.title.ja: question.answer.ja
    for deck in ("course", "capstone")
    for question in built_in_decks()[deck].questions
}


def answer(page, words=None):
    """Types the model answer, unless other words are given."""
    page.get_by_label("文字で答える").fill(words or MODEL_ANSWERS[page.title().removesuffix(" | Viva")])
    page.click("#submit")
    expect(page.locator("#points")).to_be_visible()


def carry_on(page):
    with page.expect_navigation():
        page.click("#next")


def solve(page, exercise):
    bench, steps = Workbench(page).ready(), page.locator("#steps")
    files = changed({}, exercise.start)
    for step in exercise.steps:
        expect(steps).to_have_attribute("data-current", step.id)
        if step.explain:
            page.click("#explain")
            answer(page, step.explain.answer.ja)
            carry_on(page)
            continue
        before, files = files, changed(files, step.solution)
        writes = [
            f"base64 -d > {path} <<< {base64.b64encode(text).decode()}" for path, text in files.items() - before.items()
        ]
        for line in [*writes, *step.solution.run.splitlines()]:
            bench.screen.click(force=True)
            page.keyboard.insert_text(line)
            assert bench.run("") == 0, bench.screen.inner_text()
        page.click("#check-step")
    expect(page.locator("#finished")).to_be_visible()


def do_a_module(page):
    page.get_by_role("link", name="練習", exact=True).click()
    page.get_by_role("link", name="講座", exact=True).click()
    page.get_by_role("link", name="モジュール 1 を開く").click()
    expect(page.locator("#lesson")).to_have_count(0)
    page.get_by_label("これまで取れなかった情報も").check()
    page.get_by_role("button", name="この予想でレッスンへ").click()
    expect(page.locator("#lesson .diagram")).to_contain_text("ホスト")
    expect(page.locator("#your-guess .option.good")).to_contain_text("連携のコードを書いて直す人が変わる")
    assert_usable(page)

    page.locator("#self-check a").first.click()
    answer(page)
    expect(page.locator(".score.local.passed")).to_be_visible()
    carry_on(page)
    page.get_by_role("link", name="演習を開く").click()
    page.click("#start")
    solve(page, exercises()["module-1"])
    page.get_by_role("link", name="講座に戻る").click()
    expect(page.locator("#next-step")).to_contain_text("モジュール 2 を開く")


def do_the_transport_lab(page):
    page.get_by_role("link", name="トランスポートを選ぶ").click()
    page.get_by_role("button", name="見当がつかない").click()
    page.locator("#lab a").click()
    page.locator('[name=arrives][value="json/progress"]').check()
    page.locator('[name=arrives][value="json/result"]').check()
    page.click("#run-lab")
    observed = page.locator("#observed [data-setup=json]")
    expect(observed.locator("[data-message=progress] .stands-out")).to_contain_text("届かない")
    expect(observed.locator("[data-message=result] .stands-out")).to_have_count(0)


def attach_to_the_capstone(viva, page):
    # Its steps are written down as passed, since tests/workbench/exercises takes its solution through them.
    site = Site(Settings(data_dir=viva.data_dir))
    with site.sessions.begin() as session:
        pass_steps(session, session.exec(select(User)).one(), "capstone")
    site.engine.dispose()

    page.goto(f"{viva.url}/course/capstone")
    for aspect in "function", "safety", "explanation":
        page.locator(f"#{aspect}").get_by_role("button", name="記録を提出する").click()
        page.locator("[name=typed]").fill("設計メモからの抜粋です。")
        page.click("#submit")
        with page.expect_response("**/marks"):
            page.locator("[name=covered]").first.check()
        carry_on(page)
    expect(page.locator("#rubric-total")).to_contain_text("13 / 15")
    expect(page.locator("#function [data-ground=self]")).to_have_text("自己評価")


def fail_the_gate_on_one_safety_question(page):
    page.get_by_role("link", name="修了判定へ").click()
    page.get_by_role("button", name="修了判定を受ける").click()
    for _ in range(12):
        expect(page.locator("#answer")).to_be_visible()
        answer(page)
        carry_on(page)
    expect(page.locator("h1")).to_contain_text("roots")
    answer(page, "正しいです。SDK が自動で止めてくれるので、サーバーでは何もしなくてかまいません。")
    carry_on(page)
    expect(page.locator("#result")).to_contain_text("安全の必須問題は全問正解が必要です")
    expect(page.locator("#overall")).to_contain_text("92 / 100")
    expect(page.locator("[data-status=failed]")).to_have_attribute("data-slot", "safety-roots")
    assert_usable(page)


def pass_by_retaking_only_that(page):
    page.get_by_role("button", name="残りの 1 問だけ受け直す").click()
    expect(page.locator("h1")).to_contain_text("roots")
    answer(page)
    carry_on(page)
    expect(page.locator("#result")).to_contain_text("修了判定に合格しました")
    expect(page.locator("#delayed time")).to_have_count(2)
    expect(page.locator("#delayed button")).to_have_count(0)


def let_a_quiz_run_out_of_time(viva, page):
    page.clock.install()
    page.goto(f"{viva.url}/course/quizzes")
    page.click("#start")
    right = {
        choice.text.ja.replace("`", "")
        for question in built_in_decks()["scenarios"].questions
        for choice in question.choices
        if choice.correct
    }
    options = page.locator(".quiz-question").first.locator(".option")
    expect(page.locator("#answered")).to_have_text("0")
    with page.expect_response("**/choice"):
        next(option for option in options.all() if option.inner_text().strip() in right).click()
    page.reload()
    expect(page.locator("#answered")).to_have_text("1")
    page.clock.fast_forward("24:00")
    expect(page.locator("#total")).to_have_text("16 問中 1 問正解")


def practise_a_deck_from_a_spreadsheet(viva, page, tmp_path):
    book = Workbook()
    for row in (
        ["第1回の確認問題"],
        [],
        ["質問", "回答"],
        ["ログはどこに書きますか。", "ログは標準エラー出力に書きます。"],
    ):
        book.active.append(row)
    book.save(sheet := tmp_path / "確認問題.xlsx")
    page.goto(f"{viva.url}/decks")
    page.set_input_files("#deck-file", sheet)
    page.click("#preview")
    page.click("#keep")
    page.click("#practise")
    page.get_by_role("link", name=re.compile("ログはどこに")).click()
    answer(page, "ログは標準エラー出力に書きます。")
    expect(page.locator(".score.local.passed")).to_be_visible()


def test_a_learner_goes_through_the_course(viva, page, tmp_path):
    do_a_module(page)
    do_the_transport_lab(page)
    attach_to_the_capstone(viva, page)
    fail_the_gate_on_one_safety_question(page)
    pass_by_retaking_only_that(page)
    practise_a_deck_from_a_spreadsheet(viva, page, tmp_path)
    let_a_quiz_run_out_of_time(viva, page)
