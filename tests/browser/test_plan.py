from datetime import date, timedelta

from playwright.sync_api import expect

from tests.browser.chromium import assert_usable


def test_a_candidate_sets_the_date_and_follows_the_days_list(page):
    field = page.get_by_label("試験日")
    field.fill(str(date.fromisoformat(field.get_attribute("min")) + timedelta(days=20)))
    page.get_by_label("実装に使う言語").select_option("Node.js")
    page.get_by_role("button", name="計画を立てる").click()
    expect(page.locator("#exam")).to_contain_text("あと 20 日")
    page.get_by_text("試験前日までの予定をすべて見る").click()
    expect(page.locator("#days").get_by_text("本番形式の模擬面接")).to_have_count(2)
    expect(page.locator("#days")).not_to_contain_text("Python")
    assert_usable(page)

    page.locator("#today a").first.click()
    page.get_by_role("button", name="この質問を飛ばす").click()
    expect(page.locator("main .question-number")).to_have_text("Q2")
