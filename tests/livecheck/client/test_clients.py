import pytest

from app.livecheck.request import Deadlines
from tests.livecheck.kit import ADD, CLIENT, codes, edited, faults, run, server, stages

pytestmark = pytest.mark.slow

SHOW = 'print("It is", result["content"][0]["text"])'


def test_a_client_is_proved_by_printing_the_number_that_the_server_drew():
    report = run(client=CLIENT)
    (proof,) = report.proofs
    assert (report.verdict, report.findings, report.subject, report.era) == ("proved", [], "client", "handshake")
    assert report.events[proof.shown].text == f"It is {proof.value}"
    assert (report.events[proof.request].source, report.events[proof.reply].source) == ("client", "server")
    assert set(stages(report).values()) == {"passed"}


@pytest.mark.parametrize(
    "command",
    [
        '["python", "server.py"]',
        '["node", "server.js"]',
        "[sys.executable, sys.argv[1]]",
        '["uv", "run", "server.py"]',
        '["mcp", "run", "server.py"]',
        '["py", "server.py"]',
        '[".venv/bin/python", "server.py"]',
    ],
)
def test_the_server_answers_however_it_is_started(command):
    assert run(client=edited(CLIENT, ("sys.argv[1:]", command))).verdict == "proved"


def test_any_tool_name_will_do_under_any():
    assert run(client=edited(CLIENT, ('"add"', '"roll"')), task="any").verdict == "proved"


@pytest.mark.parametrize(
    ("code", "source"),
    [
        ("no-call", 'print("It is 42")'),
        ("no-call", "from server import mcp"),
        ("no-call", edited(CLIENT, ("sys.argv[1:]", '[" ".join(sys.argv[1:])]'))),
        ("no-call", edited(CLIENT, ('"add"', '"sum"'))),
        ("import-error", "import reqests"),
        ("no-handshake", edited(CLIENT, ('ask("initialize"', 'print("initialize") or dict(skipped=1'))),
        ("bad-framing", edited(CLIENT, ("params}), file", "params}, indent=2), file"))),
        ("result-not-shown", edited(CLIENT, (SHOW, 'print("It is", 20 + 22)'))),
        ("result-not-shown", edited(CLIENT, (SHOW, "raise ValueError(result)"))),
    ],
    ids=lambda value: value if len(value) < 18 else "",
)
def test_a_clients_fault_is_named_once(code, source):
    report = run(client=source)
    assert (report.verdict, faults(report), report.findings[0].party) == ("failed", [code], "client")


def test_a_client_that_shows_the_result_and_never_ends_is_still_proved():
    source = CLIENT + "sys.stdout.flush(); __import__('time').sleep(99)"
    report = run(client=source, deadlines=Deadlines(exit=0.05))
    assert (report.verdict, len(report.notes)) == ("proved", 1)


def test_a_client_that_hangs_is_stopped():
    report = run(client="import time; time.sleep(99)", deadlines=Deadlines(client=0.3))
    assert set(faults(report)) == {"limit-exceeded", "no-call"}


def test_a_pair_is_proved_by_wire_log_and_output_together():
    report = run(server(), CLIENT)
    proof = report.proofs[-1]
    assert (report.verdict, report.subject) == ("proved", "pair")
    assert [report.events[seq].text for seq in (proof.log, proof.shown)] == ["add 20 22", "It is 42.0"]


def test_a_pairs_log_may_pad_a_fraction_with_zeros():
    padding = server(ADD.replace('args["a"], args["b"]', '"%(a).2f" % args'))
    assert run(padding, edited(CLIENT, ('"a": 20', '"a": 1.5'))).verdict == "proved"


def test_a_client_whose_call_is_refused_is_sent_to_its_own_arguments():
    report = run(server(), edited(CLIENT, ('"a": 20', '"x": 20')))
    (finding,) = report.findings
    assert stages(report)["client-called"] == "failed"
    assert (finding.code, finding.party, '"x": 20' in finding.source_line) == ("no-stderr-proof", "client", True)


def test_a_pair_is_not_proved_if_any_part_is_missing():
    assert faults(run(server(), 'print("It is 42")')) == ["no-call"]
    assert faults(run(server(), edited(CLIENT, (SHOW, 'print("Adding 20 and 22: done")')))) == ["result-not-shown"]
    canned = run(server("log(args)\nreturn text(42)"), CLIENT)
    assert (faults(canned), stages(canned)["client-started"]) == (["wrong-result"], "skipped")
    selective = run(server(ADD.replace("log(", 'args["a"] == 20 or log(')), CLIENT)
    assert (selective.verdict, codes(selective)) == ("unproved", ["no-stderr-proof"])
