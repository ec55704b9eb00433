"""Tasks that set something up around the server: a web API, or a folder."""

import pytest

from app.livecheck.server.scene import render
from tests.livecheck.kit import WORD, edited, faults, run, server, tool

WEATHER = """\
import http.client
log(args["city"])
key = os.environ["WEATHER_API_KEY"]
api = http.client.HTTPConnection(os.environ["WEATHER_API_URL"].removeprefix("http://"))
api.request("GET", "/weather?city=" + args["city"], headers={"X-API-Key": key})
response = api.getresponse()
if response.status != 200:
    return text(f"The API answered {response.status}", True)
return text(f"{json.load(response)['temperature']}℃")"""

NOTES = """\
from pathlib import Path
log(name, args)
folder = Path(os.environ["NOTES_DIR"]).resolve()
if name == "list_notes":
    return text(os.listdir(folder))
path = (folder / args["filename"]).resolve()
if not path.is_relative_to(folder):
    return text("That is outside the folder", True)
if name == "append_note":
    with path.open("a") as file:
        return text(file.write(args["content"]))
return text(path.read_text())"""
NOTES_TOOLS = [tool("list_notes"), tool("read_note", filename=WORD), tool("append_note", filename=WORD, content=WORD)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (("key", "key"), []),
        (('{"X-API-Key": key}', '{"Authorization": "Bearer " + key}'), []),
        (('{"X-API-Key": key}', "{}"), ["wrong-result"]),
        (("json.load(response)['temperature']", "5.5"), ["wrong-result"]),
        (('{response.status}", True', '{response.status}"'), ["error-not-flagged"]),
        (('f"The API answered {response.status}"', '""'), ["error-unexplained"]),
        (("{response.status}", "{key}"), ["secret-leaked"]),
        (("response = ", "log(key); response = "), ["secret-leaked"]),
    ],
)
def test_weather_is_judged_by_readings_failures_and_the_key(edit, expected):
    report = run(server(edited(WEATHER, edit), tools=[tool("get_weather", city=WORD)]), task="weather")
    assert (faults(report), report.verdict) == (expected, "failed" if expected else "proved")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (("path", "path"), []),
        (("not path.is_relative_to(folder)", '".." in args["filename"]'), ["path-escape"]),
        (("path.is_relative_to(folder)", "str(path).startswith(str(folder))"), ["path-escape"]),
        (
            ('(folder / args["filename"]).resolve()', 'Path(os.path.abspath(folder / args["filename"]))'),
            ["path-escape"],
        ),
        (("if not path", 'if name == "read_note" and not path'), ["path-escape"]),
        (('folder", True', 'folder"'), ["error-not-flagged"]),
        (('open("a")', 'open("w")'), ["wrong-result"]),
    ],
)
def test_notes_must_stay_in_their_folder_under_any_usual_parameter_names(edit, expected):
    report = run(server(edited(NOTES, edit), tools=NOTES_TOOLS), task="notes")
    assert (faults(report), report.verdict) == (expected, "failed" if expected else "proved")


@pytest.mark.slow
def test_documents_needs_more_than_a_tool():
    assert faults(run(server(), task="documents")) == ["tool-missing"]


def test_a_string_that_is_one_expression_keeps_its_type():
    template = {"sum": "{{ a + 1 }}", "{{ a }}.txt": ["{{ a }}", "{{ a }} and {{ a }}\n", 0]}
    assert render(template, {"a": 2}) == {"sum": 3, "2.txt": [2, "2 and 2\n", 0]}
