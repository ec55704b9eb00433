import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.language import Text
from app.workbench.evidence import timeline
from app.workbench.evidence.moments import Checked, Edited, Keys
from app.workbench.evidence.recorder import Recorder, TabRecorder, plain
from app.workbench.evidence.summary import summarise
from app.workbench.projects.service import create_project

texts = st.text("ab😀\n")


@given(st.none() | texts, texts)
def test_an_edit_turns_the_old_text_into_the_new(old, new):
    edit = Edited.between("a", old, new)
    lines = [] if old is None else old.split("\n")
    lines[edit.start : edit.start + edit.removed] = edit.lines
    assert "\n".join(lines) == new


@pytest.mark.parametrize(
    ("text", "words"),
    [("\x1b[1;31mError\x1b[0m\r\n", "Error\n"), ("\x1b[A\x1bOB\x7f\x03\r", ""), ("\x1b]0;title\x07あ\x1b(B", "あ")],
)
def test_colours_and_special_keys_are_not_words(text, words):
    assert plain(text) == words


def test_of_a_flood_the_start_and_the_end_are_kept_and_the_rest_is_counted():
    recorder = Recorder(lambda: None)
    tab = TabRecorder(recorder, 1)
    chunks = ["start\n", *["y\n" * 2000] * 1000, "the end\n"]
    for chunk in chunks:
        tab.output(chunk)
    tab.finished(1)

    *outputs, finished = [moment for _, moment in recorder.take()]
    kept = "".join(output.text for output in outputs)
    assert kept.startswith("start\n")
    assert kept.endswith("the end\n")
    assert len(kept) < 120_000
    assert len(kept) + sum(output.skipped for output in outputs) == len("".join(chunks))
    assert finished.last_words == "y\n" * 5 + "the end"


def test_a_full_timeline_says_so_and_takes_only_checks(site, owner, monkeypatch):
    monkeypatch.setattr(timeline, "MAX_BYTES", 1000)
    with site.sessions.begin() as session:
        project = create_project(session, owner.user, Text(en="Full"))
        timeline.append_now(session, project.id, [Keys(tab=1, text="x" * 400)] * 5)
        timeline.append_now(session, project.id, [Keys(tab=1, text="x"), Checked(check_id="1", subject="pair")])
        kinds = [entry.kind for entry in timeline.entries_after(session, project.id, 0)]
    assert kinds == ["keys", "keys", "full", "checked"]
    assert "size limit" in owner.get(f"/workbench/{project.id}/evidence").text


def test_the_stream_follows_the_work_in_order_resumes_and_holds_no_hidden_input(site, candidate, seat):
    stream = candidate.follow(seat.project_id)
    entries = next(stream)
    seat.press("read -s -p 'Pass''word: ' SECRET\r")
    seat.see("Password: ")
    seat.press("typed-secret")
    seat.press("pasted-secret\r", pasted=True)
    seat.next("command")
    seat.press("echo ", pasted=True)
    seat.press("長さ${#SECRET}\r")
    seat.see("長さ25")
    seat.save("a.py", "one\ntwo", typed=4, pasted=["two"])
    while not any(entry["kind"] == "edit" for entry in entries):
        entries += next(stream)
    stream.close()

    assert [entry["number"] for entry in entries] == list(range(1, len(entries) + 1))
    assert "secret" not in json.dumps(entries)
    assert "長さ25" in "".join(entry["text"] for entry in entries if entry["kind"] == "output")
    resumed = candidate.follow(seat.project_id, **{"last-event-id": "3"})
    assert next(resumed)[0] == entries[3]
    resumed.close()
    with site.sessions() as session:
        summary = summarise(session, seat.project_id)
    assert summary.typed == len("read -s -p 'Pass''word: ' SECRET" + "長さ${#SECRET}") + 4
    assert [(paste.pasted.place, paste.pasted.beginning) for paste in summary.pastes] == [
        ("terminal", "echo "),
        ("editor", "two"),
    ]


def test_a_failed_command_keeps_its_message_rather_than_a_spinner_or_nodes_stack():
    tab = TabRecorder(recorder := Recorder(lambda: None), 1)
    stack = "\x1b[90m    at Module._load (node:internal/modules/cjs/loader:1038:27)\x1b[39m\r\n" * 10
    tab.output(f"10%\r⠙\x1b[1G\x1b[0KError: no module\r\n{stack}\r\nNode.js v20.20.2\r\n")
    tab.finished(1)
    assert recorder.take()[-1][1].last_words == "Error: no module"
