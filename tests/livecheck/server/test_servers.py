import json

import pytest

from app.livecheck.project.program import Program
from app.livecheck.report.schema import CannotCheck, Report
from app.livecheck.request import Call, Deadlines
from tests.livecheck.kit import ADD, NUMBER, WORD, calls, codes, faults, program, run, server, stages, tool

SEND = "print(json.dumps(message), flush=True)"
LOOP = "for line in sys.stdin:"


@pytest.mark.slow
def test_a_sound_server_is_proved_by_a_value_in_request_and_log():
    streamed = []
    report = run(server(), on_event=streamed.append)
    assert (report.verdict, report.findings, report.era, report.confined) == ("proved", [], "handshake", True)
    assert set(stages(report).values()) == {"passed"}
    assert len(set(report.fresh_values)) == len(report.proofs) == 6
    for proof in report.proofs:
        request, log, reply = (report.events[seq] for seq in (proof.request, proof.log, proof.reply))
        assert (request.source, log.kind, reply.method) == ("viva", "stderr", "tools/call")
        assert proof.value in request.text
        assert proof.value in log.text
    assert streamed == report.events
    assert Report.model_validate_json(report.model_dump_json()) == report


@pytest.mark.slow
def test_values_are_drawn_anew_for_each_check():
    assert set(run(server()).fresh_values) != set(run(server()).fresh_values)


@pytest.mark.slow
@pytest.mark.parametrize(
    "log",
    [
        "pass",
        'log("add was called")',
        'log(float(args["a"]) + args["b"])',
        "log(f\"Tool 'add' \" + 'failed: ' + repr(args))",
        "try: raise ValueError(args)\nexcept ValueError: __import__('traceback').print_exc()",
    ],
)
def test_a_right_answer_without_its_own_log_line_is_unproved(log):
    report = run(server(f'{log}\nreturn text(float(args["a"]) + args["b"])'))
    assert (report.verdict, codes(report), stages(report)["logged"]) == ("unproved", ["no-stderr-proof"], "failed")


@pytest.mark.slow
def test_a_log_line_that_comes_only_at_exit_counts():
    source = server(f"global kept; kept += [args]\n{ADD.splitlines()[1]}", (LOOP, f"kept = []\n{LOOP}")) + "log(kept)"
    assert run(source).verdict == "proved"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "source"),
    [
        ("import-error", "import reqests"),
        ("startup-crash", 'print("starting")\nint("one")'),
        ("exited-early", "def main(): pass"),
        ("stdout-noise", server(f'print("adding")\n{ADD}')),
        ("stdout-noise", server(f'print("adding", end="")\n{ADD}')),
        ("stdout-noise", server() + 'print("bye")'),
        ("stdout-noise", server(ADD, (LOOP, f"{LOOP}\n    print(line)"))),
        ("stdout-noise", server(ADD, (SEND, f'print("sending", json.dumps(message)); {SEND}'))),
        ("bad-framing", server(ADD, ("dumps(message)", "dumps(message, indent=2)"))),
        ("bad-framing", server(ADD, (SEND, f'print("Content-Length: 99\\r\\n"); {SEND}'))),
        ("wrong-id", server(ADD, ('request.get("id")', "1"))),
        ("wrong-id", server(ADD, ('request.get("id")', 'str(request["id"])'))),
        ("wrong-id", server(ADD, ('if "id" in request', "if True"))),
        ("protocol-error", server(ADD, ('"tools/list"', '"tool/list"'))),
        ("protocol-error", server(ADD, ('"jsonrpc": "2.0", ', ""))),
        ("protocol-error", server(ADD, ("serverInfo", "info"))),
        ("protocol-error", server(ADD, ("inputSchema", "parameters"))),
        ("protocol-error", server(ADD, ("str(value)", "value"))),
        ("tool-missing", server(tools=[])),
        ("tool-missing", server(tools=[tool("Add", a=NUMBER, b=NUMBER)])),
        ("crash-in-call", server("sys.exit(1)")),
        ("crash-in-call", server(ADD, ("except Exception", "except OSError"))),
        ("empty-content", server('return {"sum": args["a"] + args["b"]}')),
        ("wrong-result", server("log(args)\nreturn text(5)")),
        ("wrong-result", server('return text(str(args["a"]) + str(args["b"]))')),
        ("wrong-result", server('return text(args["x"] + args["y"])')),
        ("empty-content", server('return {"content": [], "contents": text(args["a"] + args["b"])["content"]}')),
        ("limit-exceeded", server("while True: log('x')")),
    ],
    ids=lambda value: value if len(value) < 18 else "",
)
def test_a_fault_is_named_once(code, source):
    report = run(source)
    assert (report.verdict, faults(report)) == ("failed", [code])
    assert report.findings[0].evidence


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "hint", "source"),
    [
        ("no-reply", "endless loop", server("time.sleep(99)")),
        ("no-reply", "buffer", server(ADD, (", flush=True", ""))),
        ("bad-framing", "newline", server(ADD, ("flush=True", 'flush=True, end=""'))),
        ("stdout-noise", "single quotes", server(ADD, ("json.dumps(message)", "message"))),
    ],
    ids=["hang", "no flush", "no newline", "repr"],
)
def test_silence_is_traced_to_its_cause(code, hint, source):
    report = run(source, deadlines=Deadlines(start=5 if "sleep" in source else 1.5, reply=1, exit=0.2))
    assert faults(report) == [code]
    assert hint in report.findings[0].cause.en


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "name", "line", "hint"),
    [
        ("x = 1\nif x:\n\u3000print(x)", "server.py", 3, "full-width space"),
        ("x = 1\ny =\u00a0x", "server.py", 2, "invisible character (U+00A0)"),
        ("x = 1\nprint（x）", "server.py", 2, "（"),
        ("import os\n\nos.environ['TOKEN']", "server.py", 3, "`TOKEN`"),
        ("import sys\nimport reqests", "server.py", 2, "`reqests`"),
        ("\nimport expres from 'expres';", "server.mjs", 2, "`expres`"),
        ("\nimport '@modelcontextprotocol/sdk/server/mcp';", "server.mjs", 2, "`.js`"),
        ("\nimport fs from 'fs';", "server.cjs", 2, "CommonJS"),
        (server(f"print('adding now')\n{ADD}"), "server.py", 9, "stdout"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_finding_points_to_the_line_and_its_cause(source, name, line, hint):
    (finding,) = run(program(source, name)).findings
    assert (finding.file, finding.line) == (name, line)
    assert hint in finding.cause.en
    assert ("\u3000" in finding.source_line) == ("\u3000" in source)


@pytest.mark.slow
def test_a_server_that_ignores_the_probe_is_sound():
    source = server(ADD, ('if "id" in request', 'if "id" in request and "discover" not in line'))
    report = run(source, deadlines=Deadlines(start=5))
    assert (report.verdict, report.findings) == ("proved", [])


@pytest.mark.slow
def test_a_server_that_exits_on_the_probe_fails_as_it_does_under_the_official_client():
    report = run(server(ADD, (LOOP, f'{LOOP}\n    assert "discover" not in line')))
    assert (report.verdict, codes(report)) == ("failed", ["probe-crash"])


@pytest.mark.slow
def test_a_flood_leaves_a_small_report_that_still_has_its_proof():
    report = run(server(f"for n in range(2000): log('line ' * 30)\n{ADD}"))
    assert report.verdict == "proved"
    assert report.proofs[-1].value in report.events[report.proofs[-1].log].text
    assert [event.kind for event in report.events].count("omitted") == 1
    assert len(report.model_dump_json()) < 1_000_000


@pytest.mark.slow
def test_an_unflagged_refusal_of_bad_input_earns_advice_only():
    report = run(server(ADD, ('f"It failed: {error!r}", True', 'f"Error: {error}"')))
    assert (report.verdict, codes(report)) == ("proved", ["error-not-flagged"])


def test_deadlines_stretch_on_a_busy_machine_but_not_without_end():
    assert [Deadlines(reply=10).for_load(load).reply for load in (0.2, 2, 50)] == [10, 20, 40]


@pytest.mark.slow
def test_a_thin_definition_earns_advice_only():
    report = run(server(tools=[tool("add", a={}, b={}) | {"description": ""}]))
    assert (report.verdict, codes(report)) == ("proved", ["weak-definition"])


@pytest.mark.slow
def test_chosen_calls_are_made_and_looked_for_in_the_log():
    chosen = [Call(tool="add", arguments={"a": 7, "b": 35}), Call(tool="add", arguments={"a": "七"})]
    report = run(server(), calls=chosen)
    assert [call["arguments"] for call in calls(report)] == [call.arguments for call in chosen]
    first, second = report.replies
    assert (first.outcome, first.text, [proof.value for proof in first.logged]) == ("answered", "42.0", ["7", "35"])
    assert (second.outcome, second.logged) == ("refused", [])
    assert (report.verdict, report.findings) == ("unproved", [])


@pytest.mark.slow
def test_no_chosen_calls_only_lists():
    report = run(server(), calls=[])
    assert (calls(report), report.tools[0].input_schema["required"]) == ([], ["a", "b"])


@pytest.mark.slow
def test_only_the_named_tools_are_called():
    source = server("log(args)\nreturn text(1)", tools=[tool("echo", word=WORD), tool("delete", word=WORD)])
    report = run(source, task="any", tools=["echo"])
    assert (report.verdict, {call["name"] for call in calls(report)}) == ("proved", {"echo"})
    assert faults(run(source, task="any", tools=["ecoh"])) == ["tool-missing"]


@pytest.mark.slow
def test_a_python_package_runs_as_a_module():
    files = {"src/calc/__init__.py": "", "src/calc/sums.py": "plus = sum", "README.md": "# Calc"}
    files["src/calc/server.py"] = "from .sums import plus\n" + server("log(args)\nreturn text(plus(args.values()))")
    assert run(Program.from_files({name: text.encode() for name, text in files.items()})).verdict == "proved"


@pytest.mark.slow
def test_typescript_runs_as_esm_whatever_its_package_says():
    source = """
    import { McpServer } from "@modelcontextprotocol/server";
    import { serveStdio } from "@modelcontextprotocol/server/stdio";
    import { z } from "zod";
    const { plus } = await import("./sums.js");
    serveStdio(() => {
      const server = new McpServer({ name: "calc", version: "1" });
      server.registerTool("add", { inputSchema: z.object({ a: z.number(), b: z.number() }) }, ({ a, b }) => {
        console.error(`足し算${a}と${b}`);
        return { content: [{ type: "text" as const, text: `合計は${plus(a, b)}です` }] };
      });
      return server;
    });
    """
    files = {
        "package.json": json.dumps({"type": "commonjs", "main": "build/index.js"}),
        "src/index.ts": source,
        "src/sums.ts": "export const plus = (a: number, b: number): number => a + b;",
    }
    report = run(Program.from_files({name: text.encode() for name, text in files.items()}))
    assert (report.verdict, report.era, report.runtime) == ("proved", "stateless", "node")


@pytest.mark.parametrize(
    "fields", [{}, {"server": "1", "task": "../add"}, {"command": ["true"]}, {"client": "1", "transport": "http"}]
)
def test_a_request_that_makes_no_sense_is_refused_in_both_languages(fields):
    with pytest.raises(CannotCheck) as refusal:
        run(**fields)
    assert refusal.value.text.ja
    assert refusal.value.text.en


@pytest.mark.slow
@pytest.mark.parametrize("record", ['{"id": 1, "method": "add"}', '{"id": 70, "result": 3}'])
def test_a_log_record_with_an_id_is_no_message(record):
    assert faults(run(server(f"send({record})\n{ADD}"))) == ["stdout-noise"]


@pytest.mark.slow
@pytest.mark.parametrize(("status", "code"), [(1, "import-error"), (0, "exited-early")])
def test_an_error_that_the_program_catches_and_prints_is_still_named(status, code):
    (finding,) = run(f"try:\n import reqests\nexcept ImportError as error:\n print(error)\n exit({status})").findings
    assert (finding.code, "reqests" in finding.evidence, "`reqests`" in finding.cause.en) == (code, True, True)


@pytest.mark.slow
def test_an_errors_caret_keeps_its_place_on_a_long_line():
    (finding,) = run(f"x = [{'1, ' * 30}$]").findings
    *_, source, caret, _ = finding.evidence.splitlines()
    assert caret.index("^") == source.index("$")


@pytest.mark.slow
def test_what_would_give_a_proof_comes_before_other_advice():
    silent = server('return text(args["a"] + args["b"])', tools=[tool("add", a={}, b=NUMBER)])
    assert codes(run(silent)) == ["no-stderr-proof", "weak-definition"]


@pytest.mark.slow
def test_every_line_that_may_have_written_to_stdout_is_named():
    body = f"print(args)\nif not args: print(name)\nprint(\n    name, file=sys.stderr)\n{ADD}"
    (finding,) = run(server(body)).findings
    assert [finding.source_line, *(one.source_line for one in finding.other_lines)] == body.splitlines()[:2]


@pytest.mark.slow
def test_evidence_quotes_no_request_that_was_never_sent():
    (finding,) = run(server(ADD, ('{"tools": {}}', "{}"))).findings
    assert finding.evidence.startswith("→ initialize\n← ")
    assert "tools/list" not in finding.evidence
