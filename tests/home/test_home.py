from sqlalchemy import event

from tests.groups.club import Club
from tests.interviews.mocks import Sitting
from tests.plan.past import DECK, answered, in_days, section, words


def test_a_new_candidate_is_sent_to_the_first_question(owner):
    assert 'href="/plan/questions/q01"' in section(owner, "next-step")


def test_progress_is_shown_once_there_is_some(site, owner):
    assert section(owner, "readiness") == section(owner, "progress") == ""
    answered(site, owner, "q01", 0)
    assert section(owner, "readiness")
    assert section(owner, "progress")


def test_a_draft_comes_first_unless_it_is_blank(owner):
    draft = owner.get("/practice/interview/q07").url.path
    assert draft not in section(owner, "next-step")
    owner.post(f"{draft}/draft", data={"typed": "A name"})
    assert draft in section(owner, "next-step")


def test_an_exercise_follows_the_days_questions(site, owner):
    for question in "q01", "q02", "q03":
        answered(site, owner, question, 3)
    assert 'href="/exercises/' in section(owner, "next-step")


def test_a_booked_mock_shows_on_both_sides_until_its_report(site, owner, outsider):
    sitting = Sitting.booked(site, owner, outsider)
    assert "Examiner: owner" in section(outsider, "appointments")
    assert f'href="{sitting.url}/console"' in section(owner, "appointments")
    sitting.arrive().report()
    assert section(outsider, "appointments") == section(owner, "appointments") == ""


def test_a_groups_assignment_shows_to_its_members_alone(site, visit, outsider):
    club = Club(site, visit)
    work = {"title": "Week 1", "due": str(in_days(2)), "deck": "interview", "questions": ["q01"]}
    club.teacher.post(f"{club.page}/assignments", data=work)
    assert "Week 1" in section(club.aoi, "appointments")
    assert section(outsider, "appointments") == ""


def test_the_latest_answer_to_each_question_counts(site, owner, outsider):
    for question in DECK.questions:
        answered(site, owner, question.id, 3, days_ago=1)
    answered(site, owner, "q09", 0)
    assert "20 of 21 passed" in owner.get("/").text
    answered(site, outsider, "q09", 0)
    assert "0 of 21 passed" in outsider.get("/").text


def test_the_weakest_topic_has_the_lowest_scores_and_a_failed_answer(site, owner):
    answered(site, owner, "q01", 2)
    assert "Weakest topic" not in section(owner, "progress")
    answered(site, owner, "q02", 1)
    answered(site, owner, "q09", 1)
    assert "Building a server Weakest topic" in words(section(owner, "progress"))


def test_the_database_does_no_more_work_for_a_longer_history(site, owner):
    """Counted in the steps of SQLite's virtual machine, which a busy computer does not change."""
    steps = []
    event.listen(site.engine, "checkout", lambda db, *_: db.set_progress_handler(lambda: steps.append(1), 10))

    def work_after(rounds):
        for days_ago in rounds:
            answered(site, owner, "q01", 3, days_ago=days_ago)
        steps.clear()
        assert owner.get("/").is_success
        assert owner.get("/history").is_success
        return len(steps)

    short, long = work_after(range(25)), work_after(range(25, 250))
    assert 0 < long < short * 1.1


def test_every_draft_is_listed_until_it_is_discarded(owner):
    first, second = drafts = [owner.get(f"/practice/interview/{id}").url.path for id in ("q07", "q08")]
    for draft in drafts:
        owner.post(f"{draft}/draft", data={"typed": "A name"})
    assert all(draft in section(owner, "drafts") for draft in drafts)
    owner.post(f"{first}/discard")
    assert (first in section(owner, "drafts"), second in section(owner, "drafts")) == (False, True)
