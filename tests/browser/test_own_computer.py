"""The pages that follow what the owner runs in their own terminal."""

import os
import shlex
import subprocess
import sys

from playwright.sync_api import expect

from tests.livecheck.kit import CLIENT, server


def test_the_exam_day_check_and_a_tapped_call_show_up_with_no_reload(viva, page, tmp_path):
    page.goto(f"{viva.url}/exam-day")
    command = shlex.split(page.input_value("#exam-day-command"))
    subprocess.run(
        command, env=os.environ | {"PATH": "/nowhere", "SHELL": "/bin/bash"}, capture_output=True, check=False
    )
    expect(page.locator("#tool-shell")).to_have_attribute("data-seen", "ok")
    expect(page.locator("#tool-node")).to_contain_text("nvm install")
    expect(page.locator("#whole_screen")).to_be_visible()

    page.get_by_role("link", name="次は AI アプリにつないでみる").click()
    (file := tmp_path / "server.py").write_text(server())
    page.fill("[name=command]:visible", shlex.join([sys.executable, str(file)]))
    page.click("#make-lines")
    page.get_by_role("button", name="コピー").first.click()
    expect(page.get_by_text("コピーしました")).to_be_visible()
    line, value = shlex.split(page.input_value("#claude-code")), page.inner_text("#fresh-value")
    host = CLIENT.replace('"a": 20', f'"a": {value}')
    subprocess.run([sys.executable, "-c", host, *line[line.index("--") + 1 :]], capture_output=True, check=True)
    expect(page.locator("#proof [data-part=log] mark")).to_have_text(value)
