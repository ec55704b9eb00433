import pytest

from app.bank.schema import Point
from app.grading.grade import PointMark, deciding_point, grade_from, score
from app.language import Text

STATUSES = {"+": "covered", "-": "missing", "x": "contradicted", "?": "unsure"}


def score_of(essential, bonus=""):
    marks = essential + bonus
    points = [Point(id=str(n), text=Text(en="A point."), essential=n < len(essential)) for n in range(len(marks))]
    return score(points, {str(n): STATUSES[mark] for n, mark in enumerate(marks)})


@pytest.mark.parametrize(
    ("marks", "expected"),
    [("++++", 3), ("+", 3), ("++--", 2), ("++-", 2), ("++??", 2), ("+++x", 1), ("+--", 1), ("+??", 1), ("-x?", 0)],
)
def test_the_score_follows_from_the_essential_points(marks, expected):
    assert score_of(marks) == expected


def test_bonus_points_neither_raise_nor_lower_the_score():
    assert (score_of("-", bonus="++"), score_of("+", bonus="x")) == (0, 3)


def test_with_no_essential_point_all_count():
    assert score_of("", bonus="+-") == 2


def test_a_point_without_a_mark_is_missing(deck):
    assert score(deck.question("q06").points, {"protocol": "covered"}) == 1


def test_the_probe_is_that_of_the_first_essential_point_not_covered(deck):
    question = deck.question("q06")

    def probe(marks):
        points = [PointMark(id=p.id, status=STATUSES[mark]) for p, mark in zip(question.points, marks, strict=True)]
        return grade_from(question, points, "en", "local", "1").probe

    assert probe("+?--") == question.points[1].probe.en
    assert probe("+++-") is None


def test_nothing_passes_without_the_crux():
    points = [Point(id=id, text=Text(en="A point."), crux=id == "a") for id in "abc"]
    assert score(points, {"b": "covered", "c": "covered"}) == 1
    assert score(points, {"a": "covered", "c": "covered"}) == 2


@pytest.mark.parametrize(
    ("marks", "expected"),
    [
        ("+ + ?", None),
        ("+ - ?", "2"),
        ("- - ?", None),
        ("x + ?", None),
        ("+ + +x", "2"),
        ("? x+ +", "1"),
        ("+ +- +", None),
    ],
)
def test_only_a_doubt_that_could_change_pass_or_fail_is_asked_about(marks, expected):
    """A second sign is what the point is if the first is wrong."""
    marked = [
        PointMark(id=str(n), status=STATUSES[signs[0]], otherwise=STATUSES.get(signs[1:]))
        for n, signs in enumerate(marks.split())
    ]
    point = deciding_point([Point(id=mark.id, text=Text(en="A point.")) for mark in marked], marked)
    assert (point and point.id) == expected
