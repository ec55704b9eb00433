from dataclasses import replace
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.plan.memory import Memory
from app.plan.schedule import BuildToDo, DrillToDo, Work, make_schedule

TODAY = date(2027, 3, 1)
QUESTIONS = [f"q{number:02}" for number in range(1, 22)]
DRILLS = [DrillToDo(f"e{number}", 6, needs_the_build=number % 3 == 2) for number in range(18)]
BUILD = BuildToDo("build", 28)
BEGINNER = Work(dict.fromkeys(QUESTIONS, Memory()), DRILLS, BUILD, 0, 60)
MINUTES = {each.id: each.minutes for each in (*DRILLS, BUILD)}


def day(offset):
    return TODAY + timedelta(days=offset)


def plan(days_left, minutes=60, **changes):
    return make_schedule(TODAY, day(days_left), replace(BEGINNER, **changes), minutes)


def days_of(thing, schedule):
    return [number for number, each in enumerate(schedule.days) if thing in each.questions + each.exercises]


def mock_days(schedule):
    return [number for number, each in enumerate(schedule.days) for _ in range(each.mocks)]


histories = st.lists(st.tuples(st.integers(-300, -1).map(day), st.integers(0, 3)), max_size=6).map(sorted)


@settings(max_examples=60)
@given(
    st.integers(1, 14) | st.integers(1, 366),
    st.sampled_from([30, 45, 60, 180]),
    st.lists(histories, min_size=21, max_size=21),
    st.integers(0, 3),
)
def test_each_day_is_within_its_minutes_and_all_else_is_named_as_left_out(days_left, minutes, answers, mocks_done):
    memories = dict(zip(QUESTIONS, (Memory(tuple(each)) for each in answers), strict=True))
    schedule = plan(days_left, minutes, memories=memories, mocks_done=mocks_done)
    everywhere = [*schedule.days, schedule.left_out]

    assert [each.date for each in schedule.days] == [day(offset) for offset in range(days_left)]
    for each in schedule.days:
        taken = sum(map(each.minutes_for, each.questions)) + sum(map(MINUTES.get, each.exercises)) + 60 * each.mocks
        assert each.minutes == taken <= minutes
        assert len({*each.questions, *each.exercises}) == len(each.questions + each.exercises)
    assert sorted(id for each in everywhere for id in each.exercises if id != "build") == sorted(
        MINUTES.keys() - {"build"}
    )
    assert sum(each.mocks for each in everywhere) == max(2 - mocks_done, 0)
    for question, history in zip(QUESTIONS, answers, strict=True):
        answered = [(when - TODAY).days for when, _ in history] + days_of(question, schedule)
        assert question in schedule.left_out.questions or answered[-1] >= days_left - 5

    builds = days_of("build", schedule)
    assert builds[-1] == days_left - 1
    for number in mock_days(schedule):
        assert number >= builds[0]
        assert not any(each.new_questions for each in everywhere[number + 1 :])
    assert all(builds[0] <= at for drill in DRILLS if drill.needs_the_build for at in days_of(drill.id, schedule))


def test_five_days_of_an_hour_teach_everything_before_one_mock_and_end_with_a_build():
    schedule = plan(5)
    assert [len(each.new_questions) for each in schedule.days] == [6, 8, 7, 0, 0]
    assert (mock_days(schedule), days_of("build", schedule)) == ([3], [0, 4])
    assert schedule.left_out.mocks == 1
    assert schedule.left_out.exercises


def test_a_month_starts_gently_spaces_its_reviews_out_and_leaves_nothing_out():
    schedule = plan(30)
    assert (schedule.days[0].questions, schedule.days[0].exercises) == (["q01", "q02", "q03"], ["e0"])
    assert days_of("q01", schedule) == [0, 2, 13, 25]
    assert (mock_days(schedule), days_of("build", schedule)) == ([23, 28], [1, 4, 29])
    assert not schedule.left_out.has_work


@pytest.mark.parametrize(("is_quick", "days"), [(False, [2, 29]), (True, [29])])
def test_the_build_is_repeated_until_it_is_quick(is_quick, days):
    assert days_of("build", plan(30, build=replace(BUILD, last_passed=day(-1), is_quick=is_quick))) == days


def test_a_failed_question_comes_back_before_a_passed_one():
    memories = {"failed": Memory().after(day(-1), 1), "passed": Memory().after(day(-9), 3).after(day(-1), 3)}
    schedule = plan(60, memories=memories)
    assert days_of("failed", schedule)[0] == 0
    assert days_of("passed", schedule)[0] > 14


@pytest.mark.filterwarnings("ignore:app.* is deprecated:DeprecationWarning")
def test_the_released_function_plans_everything_whatever_the_time():
    from app.plan.schedule import schedule

    days = schedule(TODAY, day(2), BEGINNER.memories, ["a", "b", "c"], 0)
    assert [(len(each.questions), each.exercises, each.mocks) for each in days] == [(21, ["a", "b"], 1), (0, ["c"], 1)]
    assert schedule(TODAY, TODAY, BEGINNER.memories, ["a"], 0) == []
    assert schedule(TODAY, day(-3), BEGINNER.memories, ["a"], 0) == []
