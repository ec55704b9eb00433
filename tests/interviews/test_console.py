from datetime import timedelta

import pytest
from markupsafe import escape

from app.grading.grade import PointMark
from app.practice.models import Recording, Source
from app.speech.transcript import Segment, TranscriptProgress
from app.workbench.projects.models import Project
from tests.interviews.mocks import Sitting, shift
from tests.practice.uploads import chunks_of, upload

TRANSCRIPT = TranscriptProgress(
    seconds=6,
    segments=(Segment(start=0, end=2, text="Take your time."), Segment(start=3, end=6, text="It goes to stderr.")),
)


def longest_words(text):
    return str(escape(max(text.en.split("`"), key=len).replace('"', "'").split("'")[0]))


def test_the_candidates_browser_gets_the_prompt_and_nothing_else_of_a_question(examined, stranger):
    item = examined.open()
    examined.console("note", text="Private words")
    secrets = [item.asked.answer, *(point.text for point in item.asked.points), examined.mock.coming[0].asked.prompt]
    pages = [examined.url, f"{examined.url}/room", f"/attempts/{item.attempt_id}/recordings"]
    received = "".join(stranger.get(page).raise_for_status().text for page in pages)
    assert longest_words(item.asked.prompt) in received
    assert longest_words(item.asked.answer) in examined.desk()
    assert [text for text in secrets if len(longest_words(text)) > 25 and longest_words(text) in received] == []
    assert "Private words" not in received + examined.report(verdict="fail")
    assert "Private words" in examined.examiner.get(f"{examined.url}/report").text


def test_nothing_opens_before_the_candidate_is_in(site, owner, stranger):
    sitting = Sitting.booked(site, owner, stranger)
    sitting.console(f"items/{sitting.mock.items[0].id}/open", 409)
    assert "Needs attention" in sitting.arrive(whole_screen="problem").desk()


def test_ticks_need_no_transcript_and_outlast_an_empty_answer(examined):
    item = examined.open()
    for point in item.asked.points:
        examined.console(f"items/{item.id}/points/{point.id}", status="covered")
    report = examined.report(verdict="pass", comment="Well <b>done")
    assert "Marked by owner" in report
    assert "Well &lt;b&gt;done" in report
    assert (examined.mock.assessment.passed, examined.mock.verdict) == (1, "pass")


@pytest.mark.slow
def test_an_automatic_mark_counts_only_once_it_is_taken(examined, run_jobs):
    examined.open()
    examined.answer()
    run_jobs()
    examined.end()
    assert "0 of 1 answer passed" in examined.desk()
    examined.console("suggestions")
    assert "1 of 1 answer passed" in examined.desk()


def test_a_verdict_is_needed_and_is_final(examined):
    item = examined.open()
    examined.console("release", 409, verdict="pass")
    examined.end()
    examined.console("release", 422)
    examined.console("release", 200, verdict="fail")
    examined.console("release", 200, verdict="pass")
    examined.console(f"items/{item.id}/marks", 409, points="none")
    assert examined.mock.verdict == "fail"
    assert 'data-key="released' in examined.candidate.get(f"{examined.url}/room").text


def test_a_pause_holds_the_clock_and_more_time_adds_to_it(examined, site):
    examined.open()
    shift(site, examined.url, timedelta(seconds=60))
    examined.console("clock", action="pause")
    held = examined.mock
    assert held.current.attempt.closes_at is None
    examined.console("clock", action="extend")
    assert examined.mock.seconds_left == pytest.approx(held.seconds_left + 120)
    examined.console("clock", action="resume")
    assert held.seconds_left < examined.mock.seconds_left < held.seconds_left + 120
    assert examined.mock.current.attempt.closes_at


def test_a_closed_answer_takes_the_last_words_and_then_no_more(examined, site):
    examined.open()
    examined.console("clock", action="close")
    assert examined.draft("Last words").status_code == 204
    shift(site, examined.url, timedelta(minutes=1))
    assert examined.draft("More").status_code == 409
    assert "Last words" in examined.desk()


def test_a_question_is_moved_and_skipped_with_its_follow_up(examined):
    ids = [item.id for item in examined.mock.items]
    examined.console(f"items/{ids[4]}/move", by=-1)
    examined.console(f"items/{ids[0]}/skip", skipped=True)
    assert [item.id for item in examined.mock.coming][:4] == [ids[4], ids[5], ids[2], ids[3]]
    examined.console(f"items/{ids[6]}/open")
    assert [item.id for item in examined.mock.items][:4] == [ids[6], ids[7], ids[0], ids[1]]
    examined.console(f"items/{ids[6]}/move", 409, by=1)


def test_an_own_question_or_a_probe_opens_at_once_but_never_cuts_the_build_short(examined, stranger):
    first = examined.open()
    point = next(point for point in first.asked.points if point.probe)
    for _ in range(2):
        examined.console(f"items/{first.id}/probes/{point.id}")
    examined.console("questions", words="Why <i>so</i>?")
    assert [item.role for item in examined.mock.opened] == ["question", "probe", "own"]
    assert "Why &lt;i&gt;so" in stranger.get(examined.url).text

    examined.open(examined.mock.build)
    examined.console(f"items/{first.id}/probes/{point.id}")
    assert (examined.mock.current.role, examined.mock.coming[0].role) == ("build", "probe")


def test_striking_the_examiners_words_keeps_the_ticks_and_can_be_undone(examined, site, stranger):
    item = examined.open()
    recording = upload(stranger, f"/attempts/{item.attempt_id}", chunks_of("neg1"))
    examined.answer("")
    with site.sessions.begin() as session:
        heard = session.get_one(Recording, recording.rpartition("/")[2])
        heard.state, heard.transcript = "transcribed", TRANSCRIPT
    examined.console(f"items/{item.id}/points/{item.asked.points[0].id}", status="covered")

    examined.console(f"items/{item.id}/clauses/0", struck=True)
    attempt = examined.mock.latest.attempt
    assert attempt.text == "It goes to stderr."
    assert attempt.examiner_mark.points[0].status == "covered"
    examined.console(f"items/{item.id}/clauses/0", struck=False)
    assert examined.mock.latest.attempt.text == attempt.first_text


@pytest.mark.slow
def test_an_uploaded_pair_is_proved_and_takes_the_examiners_value(examined, owner, stranger, run_jobs):
    assert examined.upload("server.py").status_code == 409
    examined.open(examined.mock.build)
    assert stranger.post(f"{examined.url}/upload", files={"files": ("work.zip", b"not a zip")}).status_code == 422
    with examined.site.sessions.begin() as session:
        session.merge(examined.mock.build).task = "add"
    examined.upload("server.py", "client.py").raise_for_status()
    run_jobs()

    trials = owner.get(f"{examined.url}/console").text.split('<form class="stack" action="')[1].split('"')[0]
    assert owner.post(trials, json={"tool": 0, "values": ["70001", "2"]}).status_code == 201
    run_jobs()
    assert 'data-logged="true"' in owner.get(f"{trials}/latest").text
    assert "The value reached your server" in examined.candidate.get(f"{examined.url}/examiners-calls").text

    report = examined.report(verdict="pass", typed="met")
    criteria = examined.mock.assessment.criteria
    assert (criteria["typed"].judgement, criteria["typed"].by_examiner) == ("met", True)
    assert (criteria["communicated"].judgement, criteria["communicated"].by_examiner) == ("met", False)
    assert "70003" in report


def test_a_report_shows_no_automatic_mark_that_the_examiner_did_not_take(site, examined):
    examined.open()
    examined.answer("I don't know.")
    with site.sessions.begin() as session:
        answer = session.merge(examined.mock.latest.attempt)
        answer.add_mark(Source.LOCAL, [PointMark(id=point.id, status="missing") for point in answer.asked.points])
    report = examined.report(verdict="fail")
    assert "Not marked: 1." in report
    assert "Marked automatically" not in report


def test_words_handed_in_after_the_examiner_moved_on_are_late_until_accepted(examined, site, stranger):
    turn = examined.open()
    examined.open()
    shift(site, examined.url, timedelta(seconds=20))
    stranger.post(f"{examined.url}/items/{turn.id}/answer", data={"typed": "Sent during the cut"})
    assert examined.mock.opened[0].attempt.text == ""
    assert "Sent during the cut" in examined.desk(turn)
    examined.console(f"items/{turn.id}/late/0")
    examined.console(f"items/{turn.id}/late/0", 404)
    assert examined.mock.opened[0].attempt.text == "Sent during the cut"


def test_a_turn_closed_by_mistake_is_reopened_with_its_words_and_ticks(examined):
    turn = examined.open()
    examined.answer("Half")
    examined.console(f"items/{turn.id}/points/{turn.asked.points[0].id}", status="covered")
    examined.open()
    examined.end()
    examined.console(f"items/{turn.id}/reopen")
    assert (examined.mock.current.id, examined.mock.current.attempt.typed) == (turn.id, "Half")
    examined.answer("Half and the rest")
    attempt = examined.mock.latest.attempt
    assert (attempt.text, attempt.examiner_mark.points[0].status) == ("Half and the rest", "covered")


def test_an_overruling_is_saved_at_once_and_goes_into_the_report(examined):
    examined.end()
    for name, judgement in ("typed", "met"), ("verified", "met"), ("typed", ""):
        examined.console(f"criteria/{name}", judgement=judgement)
    assert 'data-rule="verified" data-judgement="met"' in examined.desk()
    examined.report(verdict="pass")
    assert [name for name, each in examined.mock.assessment.criteria.items() if each.by_examiner] == ["verified"]


def test_a_build_that_was_closed_by_mistake_is_reopened_and_explained_afterwards(examined, site):
    examined.console(f"items/{examined.mock.build.id}/reopen", 409)
    build = examined.open(examined.mock.build)
    examined.open()
    examined.end()
    assert "Reopen the build" in examined.desk(build)
    for _ in range(2):
        examined.console(f"items/{build.id}/reopen")
    mock = examined.mock
    assert (mock.current.id, mock.current.project_id) == (build.id, build.project_id)
    assert mock.seconds_left > 24 * 60
    with site.sessions() as session:
        assert session.get_one(Project, build.project_id).closes_at > mock.current.deadline
    assert [turn.role for turn in mock.coming].count("explanation") == 1
    assert examined.open().role == "explanation"
    examined.answer("I checked the log.")
    assert examined.report(verdict="pass").count("<article") == 1
