import re

import jsonschema
import pytest

from app.livecheck.fresh_values import FreshValues
from app.livecheck.request import Deadlines
from app.livecheck.server.arguments import ArgumentGenerator
from app.messages import say
from tests.livecheck.kit import NUMBER, WORD, calls, codes, faults, run, server, stages, tool

ECHO = "log(args)\nreturn text(args)"


def explore(body, *tools, **fields):
    return run(server(body, tools=list(tools)), task="any", **fields)


@pytest.mark.slow
@pytest.mark.parametrize("parameter", [WORD, NUMBER, WORD | {"default": "Tokyo"}, NUMBER | {"default": 3}])
def test_any_parameter_that_can_take_a_fresh_value_gets_one(parameter):
    report = explore(ECHO, tool("echo", value=parameter))
    assert (report.verdict, report.notes) == ("proved", [say("The tools' results were not checked.")])


@pytest.mark.slow
def test_a_logged_refusal_proves_and_a_valid_example_is_asked_for():
    report = explore('log(args)\nreturn text("No such city", True)', tool("weather", city=WORD))
    assert report.verdict == "proved"
    assert (
        say(
            "No call succeeded, as each was refused. Give a valid example as the schema's default or "
            "examples, and Viva will try it."
        )
        in report.notes
    )


@pytest.mark.slow
def test_a_tool_that_needs_the_internet_is_unproved_and_fails_no_stage():
    report = explore('log(args)\n__import__("socket").getaddrinfo("example.invalid", 443)', tool("weather", city=WORD))
    assert (report.verdict, codes(report)) == ("unproved", ["out-of-reach"])
    assert "failed" not in stages(report).values()


@pytest.mark.slow
def test_suggestions_are_tried_but_prove_nothing():
    report = explore(ECHO, tool("pick", colour=WORD | {"enum": ["red", "blue"]}, n=NUMBER | {"maximum": 6}))
    assert [call["arguments"]["colour"] for call in calls(report)[:2]] == ["red", "blue"]
    assert (report.verdict, codes(report)) == ("unproved", ["no-stderr-proof"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "result"),
    [
        ("error-not-flagged", 'text("Error: no")'),
        ("error-unexplained", 'text("", True)'),
        ("empty-content", 'text("")'),
    ],
)
def test_a_doubtful_result_is_only_advice_where_nothing_is_known(code, result):
    report = explore(f"log(args)\nreturn {result}", tool("echo", value=WORD))
    assert (report.verdict, codes(report)) == ("proved", [code])


@pytest.mark.slow
def test_a_wait_that_viva_asked_for_is_no_fault_but_a_hang_is():
    quick = Deadlines(reply=1, exit=0.05)
    waits = explore('time.sleep(args["n"] / 1000)\nreturn text("done")', tool("wait", n=NUMBER), deadlines=quick)
    assert (waits.verdict, faults(waits)) == ("unproved", [])
    assert faults(explore("time.sleep(99)", tool("wait", n=NUMBER), deadlines=quick)) == ["no-reply"]


@pytest.mark.slow
def test_a_slow_tool_that_reports_progress_is_no_fault():
    params = '{"progressToken": request["id"], "progress": 1}'
    progress = f'{{"jsonrpc": "2.0", "method": "notifications/progress", "params": {params}}}'
    report = explore(f"send({progress})\ntime.sleep(99)", tool("work"), deadlines=Deadlines(reply=0.5, exit=0.01))
    assert (report.verdict, faults(report)) == ("unproved", [])


@pytest.mark.parametrize(
    "parameter",
    [
        {"type": "integer", "minimum": 1_000_000},
        {"type": "integer", "exclusiveMinimum": 0, "maximum": 150_000, "multipleOf": 5},
        {"type": "string", "maxLength": 6},
        {"type": "string", "minLength": 30},
        {"type": "string", "minLength": 3, "maxLength": 3},
        {"type": "string", "pattern": r"^[A-Z]{3}-\d{4}$"},
        {"type": "string", "pattern": "^[a-z_]+$", "maxLength": 5},
        {"type": "string", "pattern": r"^\d{7}$"},
        {"type": "string", "format": "email"},
        {"type": "string", "format": "uuid"},
        {"type": "array", "items": {"type": "number"}, "minItems": 3},
        {"anyOf": [{"type": "null"}, {"type": "string"}]},
        {"$ref": "#/$defs/person"},
        {},
    ],
    ids=str,
)
def test_invented_arguments_fit_the_schema_and_hold_a_fresh_value(parameter):
    person = {"type": "object", "properties": {"name": {"type": "string"}}, "required": ["name"]}
    schema = tool("t", value=parameter)["inputSchema"] | {"$defs": {"person": person}}
    for numbers in (False, True):
        arguments = ArgumentGenerator(schema, fresh := FreshValues(), numbers=numbers).arguments
        jsonschema.validate(arguments, schema, format_checker=jsonschema.FormatChecker())
    assert re.fullmatch("[0-9]{6,}|(?![0-9]+$)[0-9A-Za-z]{3,12}", fresh.within(str(arguments))[0])


@pytest.mark.parametrize(
    "parameter",
    [{"$ref": "#"}, {"type": "array", "minItems": 10**9, "items": {"$ref": "#"}}, {"pattern": "^((a*)*)*b[$"}, 7],
    ids=str,
)
def test_an_endless_or_senseless_schema_still_gives_small_arguments(parameter):
    schema = {"type": "object", "properties": {"value": parameter}, "required": ["value"]}
    assert 0 < len(str(ArgumentGenerator(schema, FreshValues()).arguments)) < 20_000
