from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.livecheck.report.schema import Tool
from app.messages import Refusal
from app.workbench.checks.arguments import MAX_CHARS, call_from, fields_of
from tests.workbench.checks.programs import bare_server, refusal, send


def tool_with(schema, required=True):
    colour = {"enum": ["red", "blue"], "type": "string"}
    whole = {"properties": {"x": schema}, "required": ["x"] * required, "$defs": {"Colour": colour}}
    return Tool(name="tool", input_schema=whole)


@pytest.mark.parametrize(
    ("schema", "typed", "value"),
    [
        ({"type": "string"}, "123", "123"),
        ({"type": "string"}, "", ""),
        ({"type": "number"}, " ー１２．５ ", -12.5),
        ({"type": "integer"}, "42", 42),
        ({"type": ["integer", "null"]}, "42", 42),
        ({"anyOf": [{"type": "string"}, {"type": "null"}]}, "東京", "東京"),
        ({"type": "boolean"}, "1", False),
        ({"enum": [10, 20]}, "1", 20),
        ({"anyOf": [{"$ref": "#/$defs/Colour"}, {"type": "null"}]}, "1", "blue"),
        ({"type": "array"}, '[1, {"a": null}]', [1, {"a": None}]),
        (True, '"anything"', "anything"),
    ],
)
def test_what_is_typed_is_sent_with_the_schemas_type(schema, typed, value):
    sent = call_from(tool_with(schema), [typed]).arguments["x"]

    assert (sent, type(sent)) == (value, type(value))


def test_an_optional_field_left_empty_is_not_sent():
    assert call_from(tool_with({"type": "number"}, required=False), [""]).arguments == {}


@pytest.mark.parametrize(
    ("schema", "typed", "words"),
    [
        ({"type": "number"}, "", "Enter a number for “x”"),
        ({"type": "number"}, "true", "Enter a number"),
        ({"type": "number"}, "1e999", "Enter a number"),
        ({"type": "integer"}, "1.5", "whole number"),
        ({"type": "boolean"}, "2", "Choose a value"),
        ({"type": "object"}, "{a: 1}", "as JSON"),
        ({"type": "array"}, "[" * 5000, "as JSON"),
        ({"type": "string"}, "a" * (MAX_CHARS + 1), "too long"),
    ],
    ids=range(8),
)
def test_a_value_that_does_not_fit_is_refused(schema, typed, words):
    with pytest.raises(Refusal, match=words):
        call_from(tool_with(schema), [typed])


KEYWORDS = st.sampled_from(["type", "anyOf", "$ref", "enum", "default", "examples", "description"])
SCHEMAS = st.recursive(
    st.sampled_from([None, True, 1, "string", "number", "null", "#/$defs/Colour"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYWORDS, inner),
    max_leaves=8,
)


@given(SCHEMAS, st.text(max_size=5))
def test_any_schema_makes_a_form(schema, typed):
    assert [field.name for field in fields_of(tool_with(schema))] == ["x"]
    with suppress(Refusal):
        assert list(call_from(tool_with(schema), [typed]).arguments) == ["x"]


@pytest.mark.slow
@pytest.mark.parametrize(("on_call", "logged"), [("console.error(args.name)", "true"), ("console.error(1)", "false")])
def test_a_trial_says_whether_the_value_reached_the_log(owner, run_jobs, on_call, logged):
    url = send(owner, bare_server(on_call))
    run_jobs()
    assert owner.post(f"{url}/trials", json={"tool": 0, "values": ["<b>審査官</b>"]}).status_code == 201
    run_jobs()

    result = owner.get(f"{url}/trials/latest").text
    assert 'data-outcome="answered"' in result
    assert f'data-logged="{logged}"' in result
    assert "<mark>&lt;b&gt;審査官&lt;/b&gt;</mark>" in result
    assert "no such page" in refusal(owner, f"{url}/trials", json={"tool": 1, "values": []})


@pytest.mark.slow
def test_a_trial_that_brings_the_server_down_says_so(owner, run_jobs):
    url = send(owner, bare_server('if (args.name === "boom") throw new Error("no")'))
    run_jobs()
    owner.post(f"{url}/trials", json={"tool": 0, "values": ["boom"]})
    run_jobs()

    result = owner.get(f"{url}/trials/latest").text
    assert 'data-outcome="unanswered"' in result
    assert 'data-code="crash-in-call"' in result
