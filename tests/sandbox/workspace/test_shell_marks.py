from itertools import groupby, pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from app.sandbox.workspace.shell_marks import ShellMark, ShellMarkReader

quick = settings(derandomize=True, max_examples=150, deadline=None)
lines = st.text(st.characters(codec="utf-8", exclude_characters="\a\x1b\r"), max_size=20)
marks = st.builds(ShellMark, st.sampled_from(["start", "prompt", "muted"]), st.integers(0, 255), lines)
outputs = st.sampled_from(["日本語", "\x1b[0m", "\x1b]0;title\a", "\a", "\r\n", "\x1b]7770;odd\a"])


def joined(items):
    groups = groupby(items, lambda item: isinstance(item, str))
    return [item for is_text, group in groups for item in (["".join(group)] if is_text else group)]


@quick
@given(st.lists(marks | outputs), st.lists(st.integers(0, 300)))
def test_marks_and_output_come_back_wherever_the_bytes_are_cut(items, cuts):
    stream = "".join(item if isinstance(item, str) else "\x1b]7770;{};{};{}\a".format(*item) for item in items).encode()
    reader = ShellMarkReader()
    read = [item for start, end in pairwise([0, *sorted(cuts), None]) for item in reader.feed(stream[start:end])]
    assert joined(read) == joined(items)


@quick
@given(st.lists(st.binary(max_size=20) | st.just(b"\x1b]7770;start;")))
def test_any_bytes_give_text_that_can_be_stored(chunks):
    reader = ShellMarkReader()
    for chunk in chunks:
        for item in reader.feed(chunk):
            assert item.encode() if isinstance(item, str) else item.status >= 0


def test_a_mark_that_never_ends_is_let_through_as_output():
    flood = "\x1b]7770;start;0;" + "x" * 10_000
    assert ShellMarkReader().feed(flood.encode()) == [flood]
