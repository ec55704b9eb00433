"""`viva mcp` as a client starts it, with no site running."""

import asyncio
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters, stdio_client

from app.resources import QUESTION_BANK

VIVA = str(Path(sys.executable).with_name("viva"))


def test_vivas_own_check_proves_it_and_has_no_advice_for_it(tmp_path):
    command = [VIVA, "check", "--json", "--no-sandbox", "--tool", "next_question"]
    done = subprocess.run([*command, "--", VIVA, "mcp", "--data-dir", tmp_path], capture_output=True, encoding="utf-8")
    report = json.loads(done.stdout)
    assert (done.returncode, report["verdict"], report["findings"]) == (0, "proved", [])
    assert [tool["name"] for tool in report["tools"]] == ["next_question", "submit_answer", "check_server"]


@pytest.mark.slow
def test_it_marks_and_checks_by_itself_and_the_site_shows_both(settings, owner, tmp_path):
    answer = "標準出力はクライアントとの通信に使われているので、余計な文字が混ざると通信が壊れるからです。"
    draft = owner.get("/practice/interview/q18").url.path
    owner.post(f"{draft}/draft", data={"typed": "Half written in the browser"})
    server = StdioServerParameters(
        command=VIVA, args=["mcp", "--data-dir", str(settings.data_dir)], env=dict(os.environ)
    )
    solution = QUESTION_BANK / "tasks/add/solutions/server.py"

    async def rehearse(log):
        async with asyncio.timeout(300), Client(stdio_client(server, log)) as client:
            return await asyncio.gather(
                client.call_tool("submit_answer", {"question": "q18", "answer": answer}),
                client.call_tool("check_server", {"path": str(solution), "task": "add"}),
            )

    with (tmp_path / "log").open("w", encoding="utf-8") as log:
        marked, checked = (result.structured_content for result in asyncio.run(rehearse(log)))

    assert (marked["passed"], marked["marked_by"], marked["follow_up"]["part"]) == (True, "local", 1)
    assert marked["points"][0]["quote"] in answer
    assert (checked["verdict"], checked["findings"]) == ("proved", [])
    assert "add" in checked["proof"]
    logged = (tmp_path / "log").read_text(encoding="utf-8")
    assert "question='q18'" in logged
    assert answer[:10] not in logged

    assert "Marked automatically" in owner.get("/history").text
    assert "Proved" in owner.get("/checks").text
    assert "Half written in the browser" in owner.get(draft).text
