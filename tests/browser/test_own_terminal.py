"""The build of a mock interview in the candidate's own bash: alone, and watched through a joining code."""

import shlex
import subprocess

from playwright.sync_api import expect
from sqlmodel import col, delete, select

from app.interviews.models import Turn
from app.interviews.presets import interview_deck
from app.settings import Settings
from app.site import Site
from app.workbench.evidence.explanation import shared_questions
from tests.browser.chromium import assert_usable
from tests.browser.test_mock_interview import fix_the_task, hand_in
from tests.interviews.mocks import solution
from tests.running_viva import VIVA
from tests.shell.terminal import PROMPT, OwnTerminal, home_in


def shorten_the_mock(viva):
    """Leaves the design question, the build of `add` and its explanation."""
    fix_the_task(viva, "add")
    site = Site(Settings(data_dir=viva.data_dir))
    with site.sessions.begin() as session:
        session.exec(delete(Turn).where(col(Turn.role).not_in(["design", "build", "explanation"])))
        design = session.exec(select(Turn).where(Turn.role == "design")).one()
        # In place of the theme drawn at random: on another, the model answer's mark can be unsettled.
        design.asked = interview_deck().question(design.question).as_part()
        answer = design.asked.answer.ja
    site.engine.dispose()
    return answer


def write_with_another_program(folder, name, content):
    subprocess.run(["tee", name], input=content, cwd=folder, stdout=subprocess.DEVNULL, check=True)


def test_a_candidate_passes_a_solo_mock_from_an_empty_folder(viva, page, tmp_path):
    folder = home_in(tmp_path)
    page.goto(f"{viva.url}/mocks")
    page.click("[name=preset][value=full]")
    answer = shorten_the_mock(viva)
    with page.expect_navigation():
        page.click("#arrive")
    hand_in(page, answer)

    page.locator(".bench .own-terminal").click()
    line = page.locator("#local-line").input_value()
    assert_usable(page)
    screen = page.locator(".player .xterm-rows").first
    with OwnTerminal(shlex.split(line), folder) as terminal:
        assert "すべて記録" in terminal.agree()
        expect(page.locator("#shell-status")).to_have_attribute("data-state", "recording")
        screen.scroll_into_view_if_needed()  # A terminal that is out of sight is not drawn.
        terminal.run("cat server.py")
        page.get_by_label("いまのエラーから").fill("ファイルがないというエラーが出ました。")
        page.reload()
        expect(page.get_by_label("いまのエラーから")).to_have_value("ファイルがないというエラーが出ました。")
        page.click("form.interruption button")
        expect(page.locator("form.interruption")).to_have_count(0)
        screen.scroll_into_view_if_needed()
        for name in "server.py", "client.py":
            write_with_another_program(folder, name, solution("add", name))
        expect(page.locator(".player .editor-pane")).to_contain_text("client.py")
        terminal.run("cat server.py")
        assert "証明" in terminal.run("viva check")
        expect(page.locator(".player [data-verdict=proved]")).to_be_visible()
        expect(page.locator("#interruptions")).to_contain_text("viva shell offer")
        terminal.run("viva shell offer")
        expect(page.locator("#interruptions")).to_contain_text("不正な入力")
        screen.scroll_into_view_if_needed()
        terminal.run("echo 終わり$((6 * 7))")
        expect(screen).to_contain_text("終わり42")
        assert_usable(page)
        assert all(f"審査官：{words}" in terminal.screen for words in ("いまのエラーから", "動きましたね"))
        assert terminal.leave() == 0

    page.once("dialog", lambda dialog: dialog.accept())
    with page.expect_navigation():
        page.click(".finish-build")
    hand_in(page, shared_questions()["errors"].answer.ja)
    page.click("#open-report button")
    expect(page.locator("#verdict")).to_have_attribute("data-verdict", "pass")
    expect(page.locator("[data-rule=communicated]")).to_have_attribute("data-judgement", "met")
    for fold in "rules", "build":
        page.click(f"#{fold} > summary")
    expect(page.locator("[data-rule=typed] [data-left-out]")).to_be_visible()
    expect(page.locator("#asked-calls [data-kind=value]")).to_have_attribute("data-outcome", "met")
    expect(page.locator("#answers")).to_contain_text("ファイルがないというエラーが出ました。")
    expect(page.locator(".errors > [data-resolved=true]")).to_contain_text("No such file")

    screen.scroll_into_view_if_needed()
    expect(screen).to_contain_text("終わり42")
    page.locator(".errors .seek").first.click()
    expect(screen).not_to_contain_text("終わり42")
    expect(screen).to_contain_text("No such file")
    expect(page.locator(".player .editor-pane")).not_to_contain_text("client.py")
    page.locator(".player select").select_option("16")
    page.click(".player .play")
    expect(screen).to_contain_text("終わり42")
    expect(page.locator(".player .editor-pane")).to_contain_text("client.py")


def test_an_examiner_watches_a_guests_own_terminal_and_offers_a_value(viva, page, open_page, tmp_path):
    examiner, candidate, folder = page, open_page(), home_in(tmp_path)
    examiner.goto(f"{viva.url}/mocks/new")
    examiner.fill("[name=name]", "審査官A")
    examiner.locator("main button.primary").click()
    candidate.goto(examiner.locator(".stage input[readonly]").input_value())
    shorten_the_mock(viva)
    candidate.locator("[name=name]").fill("受験者A")
    candidate.keyboard.press("Enter")
    candidate.click("#arrive")
    expect(examiner.locator("h1")).to_have_text("受験者A")
    examiner.locator(".running-order .build [data-show]").click()
    examiner.locator(".turn[data-role=build] [data-post$='/open']").click()

    candidate.locator(".bench .own-terminal").click()
    _, *arguments = shlex.split(candidate.locator("#joining-line").input_value())
    assert candidate.locator("#local-line").count() == 0
    with OwnTerminal([VIVA, *arguments], folder, VIVA_DATA_DIR=str(tmp_path / "guests-data")) as terminal:
        assert "審査官A" in terminal.agree()
        terminal.run("echo $((6 * 7))のテスト")
        expect(examiner.locator(".player .xterm-rows").first).to_contain_text("42のテスト")
        for name in "server.py", "client.py":
            write_with_another_program(folder, name, solution("add", name))
        expect(examiner.locator(".player .editor-pane")).to_contain_text("client.py")
        terminal.run("viva check server.py --client client.py")
        expect(examiner.locator(".player [data-verdict=proved]")).to_be_visible()

        form = examiner.locator("#trying form").first
        expect(form).to_be_visible()
        for field in form.locator("input:visible").all():
            field.fill("70001")
        form.locator("button").click()
        terminal.see(f"70001.*viva shell offer(?s:.*){PROMPT}")
        expect(candidate.locator("#shell-notice")).to_contain_text("70001")
        expect(examiner.locator("#trying [data-outcome=offered]")).to_be_visible()
        assert "140002" in terminal.run("viva shell offer")
        expect(examiner.locator("#trying [data-logged=true]")).to_contain_text("70001")

        examiner.once("dialog", lambda dialog: dialog.accept())
        examiner.locator(".running-order form button").click()
        expect(examiner.locator("[data-rule=communicated]")).to_have_attribute("data-judgement", "met")
        expect(examiner.locator("[data-rule=typed]")).to_have_attribute("data-judgement", "not_assessed")
