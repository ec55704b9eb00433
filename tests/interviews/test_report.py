import re
from datetime import timedelta
from types import SimpleNamespace

import pytest

from app.interviews.report.speaking import speaking_remarks
from app.speech.transcript import Delivery, Pause
from app.workbench.exercises.catalogue import exercises
from app.workbench.exercises.models import Run
from tests.interviews.mocks import Sitting, shift
from tests.practice.doubts import COVERED, grade_waiting


def section(page, id):
    return re.search(rf'id="{id}".*?</section>', page, re.DOTALL)[0]


def sit(site, owner, run_jobs, passes):
    """A short mock of two answers, of which the first `passes` pass."""
    sitting = Sitting.alone(site, owner)
    for place in range(2):
        turn = sitting.mock.current
        if place < passes:
            sitting.draft("An answer.")
        if place == 0:
            sitting.answer("An answer." if passes else "")
        else:
            sitting.end()
        if place < passes:
            grade_waiting(site, turn.attempt_id, **{point.id: COVERED for point in turn.asked.points})
    run_jobs()
    return sitting.report()


def test_the_report_shows_the_change_since_the_last_mock(site, owner, run_jobs):
    assert 'id="change"' not in sit(site, owner, run_jobs, passes=1)
    assert "from 50% to 100%" in sit(site, owner, run_jobs, passes=2)


def test_what_failed_the_mock_comes_first_among_three_next_steps(examined):
    turns = []
    for _ in range(8):
        turns.append(examined.open())
        examined.console(f"items/{turns[-1].id}/marks", points="none")
    steps = re.findall(r"<b>(.*?)</b>", section(examined.report(verdict="fail", typed="not_met"), "next-steps"))
    assert steps == ["A guided build, from an empty folder to a proved pair", turns[0].title.en, turns[2].title.en]


@pytest.mark.parametrize(("criterion", "exercise"), [("typed", "guided"), ("verified", "debugging")])
def test_a_criterions_button_starts_its_exercise_in_the_plans_language(site, owner, outsider, criterion, exercise):
    examined = Sitting.booked(site, owner, outsider, "full").arrive()
    examined.open()
    examined.candidate.post("/plan", data={"minutes_a_day": 30, "language": "node"})
    steps = section(examined.report(verdict="fail", **{criterion: "not_met"}), "next-steps")
    action, kind = re.search(r'<form method="post" action="(.*?)">.*?value="(.*?)"', steps).groups()
    page = examined.candidate.post(action, data={"kind": kind}, follow_redirects=False).headers["location"]
    with site.sessions() as session:
        started = exercises()[session.get_one(Run, page.removeprefix("/exercises/runs/")).exercise]
    assert (started.kind, started.language) == (exercise, "node")


def test_a_reply_to_a_probe_is_shown_under_its_answer_and_a_saved_report_stands_alone(examined, owner):
    turn = examined.open()
    examined.answer("My own <words>.")
    examined.console(f"items/{turn.id}/marks", points="none")
    examined.console(f"items/{turn.id}/probes/{turn.asked.points[0].id}")
    examined.answer("Only when asked.")
    examined.console("note", text="Seemed nervous")
    assert owner.get(f"{examined.url}/report/file").status_code == 404
    page = examined.report(verdict="fail", comment="Well tried")
    assert page.count("<article") == 1
    assert re.search(r'"unprompted".*My own &lt;words&gt;.*"probed".*Only when asked', page, re.DOTALL)

    for reader in owner, examined.candidate:
        saved = reader.get(f"{examined.url}/report/file")
        assert saved.headers["content-disposition"].endswith("Candidate.html")
        assert all(words in saved.text for words in ("My own &lt;words&gt;", "Only when asked", "Well tried"))
        assert not re.search(rf"nervous|{examined.mock.guest_key}|href=|src=|url\(|@import|<script", saved.text)


def test_late_text_in_a_solo_mock_is_labelled_as_not_counted(solo, site, run_jobs):
    shift(site, solo.url, timedelta(minutes=10))
    solo.answer("Too late.")
    solo.end()
    run_jobs()
    first_screen, folded = solo.report().split('class="folds"')
    assert "did not count" in first_screen
    assert re.search(r"Arrived late.*</summary>.*so it was not marked.*Too late\.", folded, re.DOTALL)


@pytest.mark.parametrize(
    ("wait", "pace", "pauses", "readings"),
    [
        (3, 300, 1, ["without a long wait", "easy to follow", "seldom stopped"]),
        (15, 150, 2, ["took a while", "slowly", "often stopped"]),
        (3, 450, 0, ["without a long wait", "fast", "seldom stopped"]),
        (3, None, 0, ["without a long wait", "seldom stopped"]),
    ],
)
def test_speaking_is_put_into_words(wait, pace, pauses, readings):
    found = Delivery(seconds_to_first_word=1, pace=pace, long_pauses=[Pause(start=1, seconds=4)] * pauses, fillers={})
    spoken = SimpleNamespace(recordings=[SimpleNamespace(delivery=found, lead_in=wait, lang="ja")])
    remarks = speaking_remarks([spoken, SimpleNamespace(recordings=[])])
    assert all(words in remark.reading.en for words, remark in zip(readings, remarks, strict=True))
