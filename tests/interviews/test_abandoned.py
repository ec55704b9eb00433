"""An examiner who never comes back."""

from datetime import timedelta

import pytest

from app.hosting.deletion import delete_account
from tests.interviews.mocks import WRONG, shift


def take_over(sitting):
    return sitting.candidate.post(f"{sitting.url}/without-examiner")


def test_an_hour_after_a_turns_time_the_candidate_can_go_on_with_viva(examined, site, owner, stranger):
    examined.open()
    examined.draft("My words")
    shift(site, examined.url, timedelta(minutes=62))
    assert take_over(examined).status_code == 403
    shift(site, examined.url, timedelta(minutes=2))
    assert "Finish without the examiner" in stranger.get(examined.url).text
    take_over(examined).raise_for_status()
    stranger.post(f"{examined.url}/next")
    assert [item.attempt.text for item in examined.mock.opened] == ["My words", ""]
    assert owner.get(f"{examined.url}/console").status_code == 404


@pytest.mark.slow
def test_a_report_left_for_two_days_is_made_from_the_ticks_and_the_automatic_marks(examined, site, stranger, run_jobs):
    first = examined.open()
    examined.answer(WRONG)
    for point in first.asked.points:
        examined.console(f"items/{first.id}/points/{point.id}", status="covered")
    examined.open()
    examined.draft(WRONG)
    examined.end()
    shift(site, examined.url, timedelta(hours=47))
    assert take_over(examined).status_code == 403
    shift(site, examined.url, timedelta(hours=2))
    take_over(examined).raise_for_status()
    run_jobs()
    assert "1 of 2 answers passed" in stranger.post(f"{examined.url}/report").text
    mock = examined.mock
    assert (mock.assessment.unmarked, [item.attempt.withheld for item in mock.opened]) == (0, [False, False])


def test_a_paused_interview_is_not_abandoned_until_its_answer_is_handed_in(examined, site):
    examined.open()
    examined.console("clock", action="pause")
    with site.sessions.begin() as session:
        session.merge(examined.mock.latest).opened_at -= timedelta(days=1)
    assert take_over(examined).status_code == 403
    examined.answer()
    assert take_over(examined).status_code == 200


def test_a_report_keeps_the_marks_of_an_examiner_who_has_deleted_their_account(examined, owner, stranger):
    item = examined.open()
    examined.console(f"items/{item.id}/marks", points="none")
    examined.report(verdict="fail")
    with examined.site.sessions.begin() as session:
        delete_account(session, session.merge(owner.user), "owner")
    assert "Marked by owner" in stranger.get(f"{examined.url}/report").text
