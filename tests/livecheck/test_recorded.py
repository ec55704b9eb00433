import json

from hypothesis import given, settings
from hypothesis import strategies as st

from app.livecheck.recorded import RecordEntry, judge_record
from tests.livecheck.kit import codes

VALUE = "123456"
CALL = {"id": 1, "method": "tools/call", "params": {"name": "echo", "arguments": {"text": VALUE}}}
REPLY = {"id": 1, "result": {"content": [{"type": "text", "text": VALUE}]}}


def sent(stream, message, time=0):
    text = message if isinstance(message, str) else json.dumps({"jsonrpc": "2.0", **message})
    return RecordEntry(time=time, kind="text", stream=stream, text=f"{text}\n")


def hung_up(time):
    return [RecordEntry(time=time, kind="closed", stream="host"), RecordEntry(time=time, kind="exit", status=0)]


def test_a_line_logged_before_the_call_or_by_the_sdk_is_no_proof():
    for log in sent("stderr", VALUE, 0), sent("stderr", f"Error executing tool echo: {VALUE}", 2):
        entries = sorted([log, sent("host", CALL, 1), sent("server", REPLY, 3)], key=lambda entry: entry.time)
        report = judge_record(entries, [VALUE])
        assert (report.verdict, codes(report)) == ("unproved", ["no-stderr-proof"])


def test_a_call_is_blamed_for_silence_only_once_the_host_has_waited_long_and_left():
    assert codes(judge_record([sent("host", CALL)], [VALUE])) == []
    assert codes(judge_record([sent("host", CALL), *hung_up(1)], [VALUE])) == []
    assert codes(judge_record([sent("host", CALL), *hung_up(60)], [VALUE])) == ["no-reply"]


def test_a_reply_to_a_request_that_was_too_long_to_record_is_no_fault():
    assert codes(judge_record([sent("server", REPLY)], [VALUE])) == ["wrong-id"]
    gap = RecordEntry(time=0, kind="too-long", stream="host")
    assert codes(judge_record([gap, sent("server", REPLY)], [VALUE])) == []


FIELDS = st.sampled_from(["name", "arguments", "tools", "inputSchema", "outputSchema", "content", "text", "_meta"])
JSON = st.recursive(
    st.sampled_from([None, 1, "", VALUE]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(FIELDS, inner, max_size=3),
    max_leaves=8,
)
METHODS = st.sampled_from(["initialize", "tools/list", "tools/call", "server/discover"])


@settings(derandomize=True, deadline=None, max_examples=150)
@given(METHODS, JSON | st.just(CALL["params"]), st.sampled_from(["result", "error"]), JSON, st.integers(0, 1))
def test_any_messages_give_a_report_and_none_is_proved_without_a_log(method, params, kind, body, status):
    request, reply = sent("host", {"id": 1, "method": method, "params": params}), sent("server", {"id": 1, kind: body})
    assert judge_record([request, reply, RecordEntry(time=1, kind="exit", status=status)], [VALUE]).verdict != "proved"
