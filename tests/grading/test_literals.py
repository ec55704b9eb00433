import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.grading.literals import has_literal


@pytest.mark.parametrize(
    ("answer", "literal"),
    [
        ("`python3 -m venv .venv` で作ります", "-m venv"),
        ("ＮＰＭ　ＩＮＩＴ を打ちます", "npm init"),
        ("エヌピーエムイニットを打ちます", "npm init"),
        ("pythonのハイフンm、venvです", "-m venv"),
        ("the package dash lock file", "package-lock"),
        (r".venv\Scripts\Activate.ps1", "Scripts/activate"),
        ("ls | wc", "|"),
    ],
)
def test_a_literal_is_found_as_people_type_and_say_it(answer, literal):
    assert has_literal(answer, ["something else", literal], "ja")


@pytest.mark.parametrize(
    ("answer", "literal"),
    [
        ("npm init", "npm i"),
        ("pnpm init", "npm init"),
        ("from venv", "-m venv"),
        ("venv", ".env"),
        ("node_modules", "node"),
        ("anything", "`"),
        ("package.json", "package-lock"),
    ],
)
def test_part_of_another_word_is_not_the_literal(answer, literal):
    assert not has_literal(answer, [literal], "ja")


@given(st.text("abc.*+()[]\\|-/ 設定", min_size=1).filter(str.strip))
def test_any_literal_is_found_in_an_answer_that_holds_it(literal):
    assert has_literal(f"まず {literal} です", [literal], "ja")
