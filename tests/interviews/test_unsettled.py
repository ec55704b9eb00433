import pytest

from app.interviews.examining import left_to_suggestions
from app.interviews.models import Mock, Turn
from app.interviews.presets import PassMark
from tests.practice.doubts import COVERED, ONE_DOUBT, TRANSPORTS, grade_waiting, reply


def answer_with_a_doubt(sitting):
    item = sitting.mock.current
    sitting.answer("My answer.")
    with sitting.site.sessions.begin() as session:
        session.get_one(Turn, item.id).asked = TRANSPORTS
    grade_waiting(sitting.site, item.attempt_id, TRANSPORTS, **ONE_DOUBT)
    return f"/attempts/{item.attempt_id}"


@pytest.mark.parametrize(("status", "passed"), [("covered", 1), ("missing", 0)])
def test_the_probe_goes_to_the_deciding_point_and_its_reply_settles_the_answer(solo, site, run_jobs, status, passed):
    answer_with_a_doubt(solo)
    solo.answer("")
    probe = solo.mock.current
    assert probe.asked.prompt.en == "Which suits a server far away?"
    solo.answer("My reply.")
    grade_waiting(site, probe.attempt_id, remote={"status": status})
    solo.end()
    run_jobs()
    report = solo.report()
    assert report.count("Viva then asked: Which suits a server far away?") == 1
    assert ('<span class="badge info">After a probe' in report) == (status == "covered")
    assert (solo.mock.assessment.passed, solo.mock.assessment.unsettled) == (passed, 0)


@pytest.mark.parametrize("is_handed_in", [False, True])
def test_a_blank_reply_leaves_the_answer_to_be_settled_from_the_report(solo, site, owner, run_jobs, is_handed_in):
    path = answer_with_a_doubt(solo)
    solo.answer("")
    if is_handed_in:
        solo.answer("")
    solo.end()
    run_jobs()
    assert f'class="entry" href="{path}"' in solo.report()
    assert [item.role for item in solo.mock.items].count("probe") == 1
    assert (solo.mock.assessment.passed, solo.mock.assessment.unsettled) == (0, 1)

    reply(site, owner, path, remote=COVERED)
    owner.get(f"{solo.url}/report")
    assert (solo.mock.assessment.passed, solo.mock.assessment.unsettled) == (1, 0)


@pytest.mark.parametrize(("status", "verdict"), [("covered", "pass"), ("missing", "fail")])
def test_an_unsettled_answer_holds_the_verdict_until_it_is_settled(solo, site, owner, status, verdict):
    first, *later = solo.mock.items
    with site.sessions.begin() as session:
        mock = session.get_one(Mock, solo.mock.id)
        mock.rules = mock.rules.model_copy(update={"pass_mark": PassMark(answers=0.7, typed=0.8), "probes": 0})
        for item in later[1:]:
            session.get_one(Turn, item.id).skipped = True
    path = answer_with_a_doubt(solo)
    follow_up = solo.mock.current
    solo.answer()
    grade_waiting(site, follow_up.attempt_id, **{point.id: COVERED for point in follow_up.asked.points})

    report = solo.report()
    assert solo.mock.verdict == "not_assessed"
    assert report.index("First, settle") < report.index('id="unsettled-answers"') < report.index('id="next-steps"')
    assert "Waiting to be settled: 1." in report
    assert f'class="entry" href="{path}"' in report
    assert TRANSPORTS.answer.en not in report
    assert f"/practice/interview/{first.question}" not in report

    reply(site, owner, path, remote={"status": status})
    assert TRANSPORTS.answer.en in owner.get(f"{solo.url}/report").text
    owner.post(f"{path}/marks", data={"covered": [] if verdict == "pass" else ["local", "remote"]})
    assert "Self-marked" not in owner.get(f"{solo.url}/report").text
    assert solo.mock.verdict == verdict


def test_an_examiner_does_not_take_an_unsettled_suggestion_unseen(examined):
    examined.open()
    answer_with_a_doubt(examined)
    assert left_to_suggestions(examined.mock) == []
    desk = examined.desk()
    assert ("Which suits a server far away?" in desk, "When would you choose stdio?" in desk) == (True, False)
