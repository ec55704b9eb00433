import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.livecheck.transports.wire import WireParser

values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)
messages = st.fixed_dictionaries({"jsonrpc": st.just("2.0"), "id": st.integers(), "result": values})
junk = st.text(st.characters(codec="utf-8", exclude_characters="{\n\0"), min_size=1).filter(str.strip)


def parse(data, size=None):
    parser, size = WireParser(), size or len(data) or 1
    return [piece for at in range(0, len(data), size) for piece in parser.feed(data[at : at + size])] + parser.flush()


@given(st.lists(messages, max_size=4), st.integers(1, 40), st.sampled_from(["\n", "\r\n", "\n\n"]), st.booleans())
def test_messages_survive_any_chunking_and_line_ending(sent, size, ending, escaped):
    data = "".join(json.dumps(message, ensure_ascii=escaped) + ending for message in sent).encode()
    assert [(piece.kind, piece.message) for piece in parse(data, size)] == [("message", message) for message in sent]


@given(junk, messages, st.sampled_from(["", "\n"]))
def test_junk_is_reported_and_does_not_swallow_the_message(noise, message, between):
    pieces = parse(f"{noise}{between}{json.dumps(message, sort_keys=True)}\n".encode())
    assert [(piece.kind, piece.message) for piece in pieces] == [("noise", None), ("message", message)]


@given(messages, st.integers(1, 4))
def test_a_pretty_printed_message_is_one_badly_framed_piece(message, indent):
    (piece,) = parse(json.dumps(message, indent=indent).encode() + b"\n")
    assert (piece.kind, piece.message) == ("multiline", message)


@given(
    st.lists(st.binary(max_size=8) | st.sampled_from([b"{", b"}", b"\n", b'{"jsonrpc":"\\ud800"}', b'{"id":1,'])),
    st.integers(1, 9),
)
def test_any_bytes_parse_alike_in_any_chunks_and_can_be_stored(parts, size):
    pieces = parse(b"".join(parts))
    assert parse(b"".join(parts), size) == pieces
    assert b"\0" not in json.dumps(pieces, ensure_ascii=False).encode().replace(b"\\u0000", b"\0")


@pytest.mark.parametrize(
    ("data", "kinds"),
    [
        (b'{"level": 30, "msg": "up"}\n42\n[]\n', ["noise"] * 3),
        (b'{\n  "a": 1\n}\n', ["noise"]),
        (b'{\n{"jsonrpc": "2.0", "id": 1}\n', ["noise", "message"]),
        (b'Content-Length: 2\r\n\r\n{"jsonrpc": "2.0"}', ["header", "no-newline"]),
        (b'{"jsonrpc": "2.0"}{"jsonrpc": "2.0"}\n', ["message", "no-newline"]),
        (b'{"jsonrpc":' + b"[" * 100_000 + b"\n", ["noise"]),
    ],
    ids=["json logs", "pretty log", "stray brace", "header", "joined", "deep"],
)
def test_what_is_no_message_is_told_apart(data, kinds):
    assert [piece.kind for piece in parse(data)] == kinds
