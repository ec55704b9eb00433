import re
from collections import Counter
from datetime import timedelta

from app.plan.material import is_quick
from app.plan.readiness import Readiness, ReadinessPart
from tests.interviews.mocks import Sitting
from tests.plan.past import DECK, answered, in_days, own_deck, section, words


def test_it_rests_on_fresh_passes_and_says_who_marked_them(site, owner):
    answered(site, owner, "q01", 3, source="self")
    answered(site, owner, "q02", 2, source="examiner")
    answered(site, owner, "q03", 3, days_ago=60)
    answered(site, owner, "q04", 3, days_ago=1)
    answered(site, owner, "q04", 1)
    shown = words(section(owner, "readiness", "/plan"))
    assert " 3% " in shown
    assert "Interview questions 2 / 21" in shown
    assert "Marked by another person 1 Self-marked 1 Passed too long ago to count 1" in shown
    assert "Self-marked questions among these: 1." in section(owner, "readiness")


def test_only_this_exams_main_questions_count(site, owner, outsider):
    answered(site, owner, "q01", 3, deck=own_deck(site, owner))
    answered(site, owner, "q02", 3, kind="probe")
    answered(site, owner, "q03", 3, kind="mock", withheld=True)
    answered(site, owner, "q04", 3, part=1)
    answered(site, outsider, "q05", 3)
    assert "Interview questions 0 / 21" in words(section(owner, "readiness", "/plan"))


def test_the_questions_alone_give_their_weight(site, owner):
    for question in DECK.questions:
        answered(site, owner, question.id, 3)
    assert " 40% " in words(section(owner, "readiness"))


def sit(site, examiner, candidate, verdict, preset="full", **form):
    Sitting.booked(site, examiner, candidate, preset, **form).arrive().report(verdict=verdict)


def test_the_last_two_full_mocks_count_and_leave_the_plan(site, owner, outsider):
    def mocks():
        planned = words(outsider.get("/plan").text).count("A full mock interview")
        return re.search(r"Mock interview (\d) / 2", words(section(outsider, "readiness")))[1], planned

    outsider.post("/plan/exam-date", data={"day": str(in_days(20))})
    sit(site, owner, outsider, "pass", "short")
    sit(site, owner, outsider, "not_assessed")
    sit(site, owner, outsider, "pass", deck=own_deck(site, owner).id)
    assert mocks() == ("0", 2)
    sit(site, owner, outsider, "pass")
    assert mocks() == ("1", 1)
    assert "Mock interview 0 / 2" in words(section(owner, "readiness", "/plan"))
    sit(site, owner, outsider, "fail")
    assert mocks() == ("1", 0)
    sit(site, owner, outsider, "fail")
    assert mocks() == ("0", 0)


def test_only_everything_makes_a_hundred():
    def percent(drills):
        shares = [
            ReadinessPart("questions", 21, 21),
            ReadinessPart("builds", 3, 3),
            ReadinessPart("drills", drills, 60),
            ReadinessPart("mocks", 2, 2),
        ]
        return Readiness(shares, Counter(), 0).percent

    assert (percent(59), percent(60)) == (99, 100)


def test_a_build_is_quick_once_a_repeat_takes_no_longer_than_in_a_mock():
    def quick(*minutes):
        return is_quick([timedelta(minutes=each) for each in minutes])

    assert (quick(20), quick(50, 29), quick(20, 40), quick(50, 28)) == (False, False, False, True)
