import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.bank.key_points import points_from_answer


@pytest.mark.parametrize(
    ("reference", "expected"),
    [
        ("地軸が傾いている。夏は日が高く昇る。", ["地軸が傾いている。", "夏は日が高く昇る。"]),
        ("It reads package.json first. Then it runs.", ["It reads package.json first.", "Then it runs."]),
        ("Use a format, e.g. JSON, that all can read.", ["Use a format, e.g. JSON, that all can read."]),
        ("No. The messages travel over HTTP.", ["No. The messages travel over HTTP."]),
        ("1. Turn off the heat\r\n\r\n2. Cover the pan", ["Turn off the heat", "Cover the pan"]),
        ("・コンロの火を止める\n・鍋にふたをする", ["コンロの火を止める", "鍋にふたをする"]),
        ("42", ["42"]),
    ],
)
def test_each_sentence_or_item_becomes_a_point(reference, expected):
    assert [point.text.get("en") for point in points_from_answer(reference)] == expected


def test_points_are_in_the_language_of_the_answer():
    assert points_from_answer("JSON で書く。")[0].text.en == ""
    assert points_from_answer("Write JSON.")[0].text.ja == ""


def test_a_blank_answer_is_refused():
    with pytest.raises(ValueError, match="empty"):
        points_from_answer(" \n")


@given(st.integers(1, 40))
def test_a_long_answer_gives_few_points_and_loses_no_sentence(count):
    sentences = [f"This is sentence {number} of many." for number in range(count)]
    points = points_from_answer(" ".join(sentences))
    assert len(points) <= 6
    assert " ".join(point.text.en for point in points) == " ".join(sentences)
