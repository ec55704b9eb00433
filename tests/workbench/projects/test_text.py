import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.workbench.projects.text import MAX_EDITABLE_KB, as_content, as_text, merge

texts = st.lists(st.sampled_from(["a\n", "b\n", "c\n", "\n", "あ\u2028\n", "d"])).map("".join)


@pytest.mark.parametrize(
    ("base", "ours", "theirs", "merged"),
    [
        ("a\nb\nc\n", "A\nb\nc\n", "a\nb\nC\n", "A\nb\nC\n"),
        ("a\nb\n", "a\nB\n", "a\nb\nc\n", "a\nB\nc\n"),
        ("a\nb\n", "b\n", "a\nB\n", "B\n"),
        ("a\n", "a\ntyping", "a\nzz\n", "a\ntyping\nzz\n"),
        ("a\nb\n", "a\nB\n", "x\na\nB\n", "x\na\nB\n"),
        ("a\nb\n", "a\nours\n", "a\ntheirs\n", None),
        ("a\nb\nc\n", "a\nB\nc\n", "", None),
    ],
)
def test_changes_to_different_lines_are_joined_and_the_same_line_clashes(base, ours, theirs, merged):
    assert merge(base, ours, theirs) == merged


@given(texts, texts)
def test_a_change_on_one_side_alone_is_taken_as_it_is(base, changed):
    assert merge(base, changed, base) == merge(base, base, changed) == merge(base, changed, changed) == changed


@given(texts, texts, texts)
def test_a_merge_drops_no_new_line(base, ours, theirs):
    merged = merge(base, ours, theirs)
    new = {*ours.split("\n"), *theirs.split("\n")} - {*base.split("\n"), ""}
    assert merged is None or new <= {*merged.split("\n")}


@pytest.mark.parametrize("content", ["\ufeffa\r\nあ\r\n".encode(), b"a\nb", b""])
def test_a_file_keeps_its_bom_and_its_line_ends(content):
    assert "\r" not in as_text(content)
    assert as_content(as_text(content), content) == content


@pytest.mark.parametrize("content", [b"a\0b", "あ".encode("cp932"), b"x" * (MAX_EDITABLE_KB * 1024 + 1)], ids=len)
def test_what_the_editor_would_damage_is_not_text(content):
    assert as_text(content) is None
