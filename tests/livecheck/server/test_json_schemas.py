import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.livecheck.server.json_schemas import mismatch, schema_problem

WORDS = st.sampled_from(["type", "object", "properties", "items", "$ref", "#", "anyOf", "pattern", "format", "$defs"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=12,
)


def holding(**properties):
    return {"type": "object", "properties": properties}


@pytest.mark.parametrize(
    ("schema", "place"),
    [
        (holding(a={"type": "int"}), "properties.a.type"),
        (holding(a={"type": "string", "required": True}), "properties.a.required"),
        (holding(a="string"), "properties.a"),
        (holding(a=True), "properties.a"),
        ({"$defs": {"a": {"type": "str"}}}, "type"),
    ],
)
def test_a_schema_that_is_none_is_told_where(schema, place):
    assert schema_problem(schema).startswith(f"{place}: ")


@pytest.mark.parametrize(
    "parameter",
    [{"items": [{"type": "string"}]}, {"prefixItems": [{}], "items": False}, {"pattern": r"^\p{L}+$"}, {}],
    ids=str,
)
def test_what_the_sdks_write_is_a_schema(parameter):
    assert schema_problem(holding(a=parameter)) is None


@pytest.mark.parametrize(
    ("parameter", "fitting", "unfitting"),
    [
        ({"type": "number"}, 5, "5"),
        ({"pattern": r"^\d{3}$"}, "123", "12a"),
        ({"format": "date-time"}, "2026-01-15T09:30:00+09:00", "2026-01-15T09:30:00"),
        ({"$ref": "#/$defs/word"}, "a", 1),
    ],
)
def test_a_value_is_held_to_its_schema(parameter, fitting, unfitting):
    schema = holding(a=parameter) | {"$defs": {"word": {"type": "string"}}}

    assert mismatch(schema, {"a": fitting}) is None
    assert mismatch(schema, {"a": unfitting}).startswith("a: ")


def test_a_schema_at_another_address_is_named_and_never_fetched():
    assert mismatch({"$ref": "https://schemas.example.invalid/a"}, 1) == "$ref: https://schemas.example.invalid/a"


def test_a_schema_that_would_take_for_ever_is_not_waited_for():
    slow, text = "^(a+)+$", "a" * 64 + "!"
    doubling = {str(n): {"allOf": [{"$ref": f"#/$defs/{n + 1}"}] * 2} for n in range(40)} | {"40": {}}
    own_draft = {"$schema": "https://json-schema.org/draft/2020-12/schema", "pattern": slow}

    assert "does not match" in mismatch(holding(a=own_draft), {"a": text})
    assert mismatch({"patternProperties": {slow: {}}, "additionalProperties": False}, {text: 1}) is None
    assert mismatch({"$ref": "#/$defs/0", "$defs": doubling}, 1) is None


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.dictionaries(WORDS, JSON, max_size=4), JSON)
def test_any_json_gets_a_short_answer(schema, value):
    assert len(schema_problem(schema) or "") <= 200
    assert len(mismatch(schema, value) or "") <= 200
