import pytest

from app.livecheck.diagnosis.logs import own_lines
from app.livecheck.fresh_values import has_number, mentions
from app.livecheck.report.timeline import TimelineLine


def own(log, source=""):
    return [
        line.text for line in own_lines([TimelineLine(text, 0, None) for text in log.split("\n")], source, ["VALUE"])
    ]


@pytest.mark.parametrize(
    "log",
    [
        "[12/25/26 19:54:31] INFO     Tool 'weather' failed: 'No city VALUE'  server.py:443",
        'INFO:httpx:HTTP Request: GET http://127.0.0.1:4000/weather?city=VALUE "HTTP/1.1 200 OK"',
        'http://127.0.0.1:4000 "GET /weather?city=VALUE HTTP/1.1" 200 70',
        "DEBUG:mcp.server.lowlevel.server:Anything about VALUE",
        "        ERROR    Error calling tool 'weather'\n                 ╭─ Traceback ─╮\n"
        "                 KeyError: VALUE",
        'Traceback (most recent call last):\n  File "/work/server.py", line 3, in f\n    g()\nValueError: VALUE',
        "Traceback (most recent call last):\n  g()\nValueError: No city\nVALUE\n\n"
        "The above exception was the direct cause of the following exception:\n\n"
        "Traceback (most recent call last):\n  f()\nToolError: VALUE",
        "Error: No city VALUE\n    at f (file:///work/server.mjs:3:9) {\n  city: 'VALUE'",
    ],
)
def test_libraries_and_tracebacks_are_not_the_programs_own(log):
    assert own(f"before\n{log}\nafter") == ["before", "after"]


@pytest.mark.parametrize(
    "line",
    [
        "Error: no city VALUE",
        "[12/25/26 19:54:31] INFO     add a=VALUE  server.py:12",
        "INFO:mcp-server:Processing VALUE",
        "INFO:mcp.server:add VALUE",
        "Received message: {'a': VALUE}",
        "    indented VALUE",
    ],
)
def test_a_programs_own_line_counts_whatever_it_looks_like(line):
    assert own(line) == [line]


def test_a_programs_own_line_counts_even_straight_after_a_librarys():
    line = "                    INFO     add a=VALUE  server.py:12"
    assert own(f"[12/25/26 19:54:31] INFO     HTTP Request: GET /\n{line}") == [line]


def test_the_stack_of_console_trace_takes_no_line_with_it():
    assert own("Error: unknown city VALUE\nTrace\n    at /work/server.mjs:6:3")[0] == "Error: unknown city VALUE"


def test_text_without_a_newline_counts_though_a_librarys_record_follows_it():
    assert own("got VALUE;INFO     Tool 'add' failed: 'no'") == ["got VALUE;"]


def test_a_librarys_phrase_counts_when_the_program_wrote_it():
    assert own("Handler called: VALUE", 'log(f"Handler called: {a}")') == ["Handler called: VALUE"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("値は123456です", True),
        ("a=123456.0,", True),
        ("\x1b[33m123456\x1b[39m", True),
        ("got 123456.", True),
        ("1234567", False),
        ("123456.5", False),
        ("10:30:00.123456", False),
    ],
)
def test_a_fresh_number_must_stand_as_itself(text, expected):
    assert mentions(text, "123456") is expected


@pytest.mark.parametrize(
    ("text", "number", "expected"),
    [
        ("合計は358023です。", 358023, True),
        ("1+2=358,023", 358023, True),
        ("[1,358023.0]", 358023, True),
        ("-358023", 358023, False),
        ("3580231", 358023, False),
        ("358023.04", 358023, False),
        ("3.33", 10 / 3, True),
        ("3", 10 / 3, False),
        ("3.4", 10 / 3, False),
        ("Tokyo-21.4°C", 21.4, True),
    ],
)
def test_a_result_must_have_the_number_as_a_token(text, number, expected):
    assert has_number(text, number) is expected
