import pytest

from app.bank.schema import Point
from app.grading.weighing import weigh
from app.language import Text

SURE = {"covered": 0.98, "missing": 0.01, "contradicted": 0.01}
ABSENT = {"covered": 0.01, "missing": 0.98, "contradicted": 0.01}
DOUBTFUL = {"covered": 0.6, "missing": 0.1, "contradicted": 0.3}


def weighed(*chances, whole=None):
    points = [Point(id=str(place), text=Text(en="A point.")) for place in range(len(chances))]
    return weigh(points, {str(place): each for place, each in enumerate(chances)}, whole)


def test_the_certainty_is_the_chance_of_the_likelier_result():
    outcome = weighed(DOUBTFUL)
    assert (outcome.statuses, outcome.otherwise) == ({"0": "covered"}, {"0": "contradicted"})
    assert outcome.certainty == pytest.approx(0.6)


def test_a_false_statement_in_the_whole_answer_falls_on_the_most_doubtful_point():
    outcome = weighed(SURE, DOUBTFUL, SURE, whole={"covered": 0.05, "missing": 0.05, "contradicted": 0.9})
    assert [*outcome.statuses.values()] == ["covered", "contradicted", "covered"]
    assert outcome.otherwise == {"1": "covered"}


def test_each_doubtful_point_keeps_its_doubt():
    even = {"covered": 0.6, "missing": 0.01, "contradicted": 0.39}
    outcome = weighed(even, even, whole={"covered": 0.7, "missing": 0.01, "contradicted": 0.29})
    assert outcome.otherwise == {"0": "contradicted", "1": "contradicted"}


def test_a_point_that_cannot_be_covered_fails_whatever_the_whole_answer_seems():
    outcome = weighed(ABSENT | {"covered": 0}, whole=SURE)
    assert (outcome.statuses, outcome.otherwise, outcome.certainty) == ({"0": "missing"}, {}, 1)


def test_many_points_are_weighed_without_trying_every_combination():
    outcome = weighed(*[SURE] * 40, *[ABSENT] * 10)
    assert [*outcome.statuses.values()] == ["covered"] * 40 + ["missing"] * 10
