from playwright.sync_api import expect


def test_a_mistake_shows_on_its_form_and_back_shows_nothing_after_signing_out(viva, page):
    page.goto(f"{viva.url}/status")
    page.locator("[name=audio_mb]").fill("たくさん")
    page.locator("[name=projects]").fill("3")
    page.locator("#quotas button").click()
    expect(page.locator("#quotas [role=alert]")).to_be_focused()
    expect(page.locator("[name=audio_mb]")).to_have_value("たくさん")
    expect(page.locator("[name=projects]")).to_have_value("3")
    expect(page).to_have_url(f"{viva.url}/status")

    page.goto(f"{viva.url}/settings")
    page.get_by_label("入力した文字を表示する").check()
    expect(page.locator("[name=password]")).to_have_attribute("type", "text")
    page.get_by_role("button", name="サインアウト").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("サインイン")
    page.go_back()
    expect(page).to_have_url(f"{viva.url}/settings")
    expect(page.get_by_role("heading", level=1)).to_have_text("サインイン")


def test_the_first_page_is_made_for_the_browsers_time_zone(viva, open_page):
    page = open_page(timezone_id="America/Lima")
    with page.expect_request(
        lambda sent: sent.url == f"{viva.url}/" and "Lima" in sent.all_headers().get("cookie", "")
    ):
        page.goto(viva.link)
