"""The journey of test_rehearsal.py in Firefox, whose recorder, cache and editing all differ from Chromium's."""

import sys

import pytest
from marionette_driver.keys import Keys

from tests.browser.firefox import launch
from tests.browser.test_rehearsal import SERVER

SELECT_ALL = (Keys.META if sys.platform == "darwin" else Keys.CONTROL) + "a"


def send_server(firefox, result):
    editor = firefox.find("#server-code .cm-content")
    editor.click()
    editor.send_keys(SELECT_ALL)
    # Typed key by key, the editor would indent each line again.
    paste = "document.execCommand('insertText', false, arguments[0])"
    firefox.driver.execute_script(paste, [SERVER.replace("RESULT", result)], sandbox=None)
    firefox.find("#server-code .cm-content", f"return {result}")
    firefox.click("#send")


@pytest.mark.slow
def test_a_candidate_answers_proves_a_server_and_finds_it_all_after_a_restart(viva, tmp_path):
    with launch(tmp_path, viva.port) as firefox:
        driver = firefox.driver
        driver.navigate(viva.link)

        firefox.click("a", "この質問に答える")
        firefox.find("[name=typed]").send_keys("mkdir でフォルダーを作り、npm init をします。")
        firefox.click("button", "答え合わせをする")
        firefox.find(".score.local")
        for point in firefox.all("[name=covered]:not(:checked)"):
            firefox.click(f"#{point.get_attribute('id')}")
        firefox.find(".score.self", "3 / 3 点")

        firefox.click("button", "追加の質問へ")
        firefox.find("h1", "node_modules")
        firefox.click("button", "声で答える")
        uploaded = "return performance.getEntriesByType('resource').some(({name}) => name.includes('/chunks/3?'))"
        firefox.until(lambda: driver.execute_script(uploaded), "the fourth chunk's upload")
        firefox.click("button", "録音を止める")
        firefox.find(".recording:not(.open) audio")
        firefox.click("button", "答え合わせをする")
        firefox.find("button", "先へ進む")

        firefox.click("nav a", "ワークベンチ")
        firefox.click("#check-code")
        firefox.find("#new-check")
        firefox.all("[name=task] [value=add]")[0].click()
        send_server(firefox, "5")
        firefox.find(".finding[data-code=wrong-result]")
        firefox.click("#again")
        send_server(firefox, "a + b")
        firefox.find("[data-verdict=proved]")
        fresh_value = firefox.find(".proof mark").text

        viva.restart()

        driver.navigate(viva.link)
        firefox.find("#progress", "21 問中 1 問")
        firefox.click("nav a", "練習")
        firefox.click("main a", "履歴")
        assert "自己採点" in firefox.find("main .list > li", "npm init をします").text
        audio = firefox.find("main .list > li audio")
        driver.execute_script("arguments[0].preload = 'auto'; arguments[0].load()", [audio])
        assert firefox.until(lambda: audio.get_property("duration"), "the recording's loading") > 3

        firefox.click(".tabs a", "動作確認")
        firefox.click("a.entry[href^='/checks/']")
        firefox.find("[data-verdict=proved]")
        assert firefox.find(".proof mark").text == fresh_value
