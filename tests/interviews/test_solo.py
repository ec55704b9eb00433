import re
from datetime import timedelta

import pytest
from markupsafe import escape

from tests.interviews.mocks import WRONG, Sitting, shift
from tests.practice.uploads import WEBM, chunks_of, upload


@pytest.mark.slow
def test_nothing_of_the_marking_shows_until_the_report(solo, owner, run_jobs):
    first = solo.mock.current
    solo.answer()
    run_jobs()
    assert solo.mock.items[0].attempt.automatic_mark
    assert owner.get(f"/attempts/{first.attempt_id}").status_code == 404
    assert owner.get(f"{solo.url}/report").status_code == 404
    assert "of 3" not in owner.get("/history").text + owner.get(solo.url).text

    solo.end()
    run_jobs()
    report = solo.report()
    assert "3 of 3" in report
    assert "This kind of interview gives no verdict." in report
    assert "not an official result" in report
    # The follow-up was open and left empty, so only one answer enters the history.
    assert owner.get("/history").text.count("/attempts/") == 1


@pytest.mark.slow
def test_a_missed_point_is_probed_after_the_follow_up_up_to_the_presets_limit(solo, run_jobs):
    first = solo.mock.current
    while not solo.mock.ended_at:
        solo.answer(WRONG)
        run_jobs()
    asked = solo.mock.opened
    assert [item.role for item in asked] == ["question", "follow_up", "probe"] + ["question", "follow_up"] * 3
    assert asked[2].asked.prompt == next(point.probe for point in first.asked.points if point.essential)
    assert f"/practice/interview/{first.question}" in solo.report()


def test_when_time_ends_the_draft_is_kept_and_the_next_turn_waits(solo, site, owner):
    solo.draft("As far as I got")
    shift(site, solo.url, timedelta(hours=5))
    assert solo.draft("Thought of later").status_code == 409
    assert "Time is up" in solo.answer("Thought of later").text
    assert solo.mock.current is None
    assert solo.mock.latest.attempt.text == "As far as I got"

    for _ in range(2):
        owner.post(f"{solo.url}/next")
    assert len(solo.mock.opened) == 2
    assert solo.mock.seconds_left > 60


def test_words_on_their_way_when_time_ends_still_count(solo, site):
    shift(site, solo.url, timedelta(seconds=solo.mock.seconds_left))
    solo.answer("Just in time")
    assert solo.mock.latest.attempt.text == "Just in time"


def test_audio_from_a_browser_that_dropped_out_is_taken_when_it_comes_back(solo, site, owner):
    first, *rest = chunks_of("neg1")
    recording = upload(owner, f"/attempts/{solo.mock.current.attempt_id}", [first])
    shift(site, solo.url, timedelta(hours=5))
    assert 'id="unsent"' in owner.get(solo.url).text
    for number, chunk in enumerate(rest, 1):
        assert owner.put(f"{recording}/chunks/{number}", content=chunk, headers=WEBM).status_code == 204
    owner.post(f"{solo.url}/next")
    assert solo.mock.items[0].attempt.recordings[0].state == "finished"


def test_handing_in_twice_answers_one_question(solo, owner):
    url = f"{solo.url}/items/{solo.mock.current.id}/answer"
    for _ in range(2):
        owner.post(url, data={"typed": "Once"})
    assert [item.attempt.text for item in solo.mock.opened] == ["Once", ""]


@pytest.mark.slow
def test_the_report_waits_for_a_corrected_transcript_to_be_marked(solo, owner, run_jobs):
    item = solo.mock.current
    upload(owner, f"/attempts/{item.attempt_id}", chunks_of("neg1"))
    solo.end()
    owner.post(f"{solo.url}/items/{item.id}/correction", data={"text": item.asked.answer.en}).raise_for_status()
    assert owner.post(f"{solo.url}/report").status_code == 409
    run_jobs()
    assert str(escape(item.asked.answer.en)) in re.sub("</?mark[^>]*>", "", solo.report())
    assert solo.mock.assessment.passed == 1


@pytest.mark.slow
def test_with_no_build_the_criteria_are_not_assessed_and_empty_answers_fail(site, owner, run_jobs):
    sitting = Sitting.alone(site, owner, "full")
    while not sitting.mock.ended_at:
        sitting.answer("")
    run_jobs()
    sitting.report()
    mock = sitting.mock
    assert mock.latest.role == "build"
    assert {criterion.judgement for criterion in mock.assessment.criteria.values()} == {"not_assessed"}
    assert (mock.assessment.asked, mock.assessment.passed, mock.verdict) == (18, 0, "fail")


def test_interviews_that_never_began_do_not_pile_up(owner):
    first, second = (owner.post("/mocks", data={"preset": "short"}).url.path for _ in range(2))
    assert (owner.get(first).status_code, owner.get(second).status_code) == (404, 200)


def test_ending_a_full_interview_at_its_first_question_is_no_fail(site, owner, run_jobs):
    sitting = Sitting.alone(site, owner, "full")
    sitting.end()
    run_jobs()
    assert "ended early: 17." in sitting.report()
    assert sitting.mock.verdict == "not_assessed"


@pytest.mark.slow
def test_the_report_keeps_its_marks_whatever_is_marked_later(solo, owner, run_jobs):
    item = solo.mock.current
    solo.answer(WRONG)
    solo.end()
    run_jobs()
    report = solo.report()
    assert f'href="/attempts/{item.attempt_id}"' in report
    ticks = {"covered": [point.id for point in item.asked.points]}
    owner.post(f"/attempts/{item.attempt_id}/marks", data=ticks).raise_for_status()
    assert owner.get(f"{solo.url}/report").text == report
