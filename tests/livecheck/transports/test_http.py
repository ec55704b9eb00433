import pytest

from app.livecheck.request import Deadlines
from tests.livecheck.kit import ADD, codes, edited, faults, program, run, server

pytestmark = pytest.mark.slow

OVER_HTTP = """
from http.server import BaseHTTPRequestHandler, HTTPServer
class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        status = 403 if "Origin" in self.headers else 404 if self.path != "/mcp" else 200 if "id" in request else 202
        body = json.dumps(handle(request), indent=2) if status == 200 else ""
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(body.encode())
print("Listening, and stdout is free here", flush=True)
HTTPServer(("127.0.0.1", 3456), Handler).serve_forever()
"""
AS_EVENTS = [
    ("application/json", "text/event-stream"),
    ("json.dumps(handle(request), indent=2)", 'f"event: message\\r\\ndata: {json.dumps(handle(request))}\\r\\n\\r\\n"'),
]


def over_http(*edits, body=ADD, **fields):
    return run(server(body).partition("for line in")[0] + edited(OVER_HTTP, *edits), transport="http", **fields)


@pytest.mark.parametrize("edits", [[], AS_EVENTS, [("3456", 'int(os.environ["PORT"])')]], ids=["json", "sse", "PORT"])
def test_a_server_is_found_on_its_port_and_proved(edits):
    report = over_http(*edits)
    assert (report.verdict, report.findings, report.transport) == ("proved", [], "http")
    assert report.events[report.proofs[0].reply].method == "tools/call"


def test_serving_a_foreign_origin_earns_advice():
    report = over_http(('"Origin" in self.headers', "False"))
    assert (report.verdict, codes(report)) == ("proved", ["origin-unchecked"])


@pytest.mark.parametrize("edit", [("/mcp", "/api"), ("else 200 if", "else 500 if"), ("application/json", "text/html")])
def test_an_http_failure_is_one_finding(edit):
    assert faults(over_http(edit)) == ["http-error"]


def test_a_value_on_stdout_is_no_proof():
    report = over_http(body=ADD.replace("log(", "print(").replace('["b"])\n', '["b"], flush=True)\n'))
    assert (report.verdict, codes(report)) == ("unproved", ["no-stderr-proof"])


def test_a_server_that_exits_in_a_call_has_crashed():
    assert faults(over_http(body="os._exit(3)")) == ["crash-in-call"]


def test_the_wrong_transport_is_pointed_out_both_ways():
    (finding,) = run(server(), transport="http").findings
    assert (finding.code, finding.question) == ("exited-early", "q08")
    (finding,) = run(OVER_HTTP, deadlines=Deadlines(start=2, exit=0.01)).findings
    assert (finding.code, finding.question) == ("no-reply", "q08")


def test_a_server_whose_code_hides_its_transport_is_found_by_its_port():
    source = server().partition("for line in")[0] + OVER_HTTP + "sys.stdin"
    report = run(source, transport="auto", deadlines=Deadlines(start=2, exit=0.01))
    assert (report.verdict, report.findings, report.transport) == ("proved", [], "http")


def test_a_server_of_the_older_http_transport_is_proved_at_its_own_path():
    source = """
    import http from "node:http";
    import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
    import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
    import { z } from "zod";
    const till = new McpServer({ name: "till", version: "1" });
    till.tool("echo", { word: z.string() }, ({ word }) => {
      console.error(word);
      return { content: [{ type: "text", text: word }] };
    });
    const options = { endpoint: "/events" };
    let pipe;
    http.createServer((request, response) => {
      if (request.url === options.endpoint) till.connect((pipe = new SSEServerTransport("/say", response)));
      else pipe.handlePostMessage(request, response);
    }).listen(3000);
    """
    report = run(program(source, "server.mjs"), task="any", transport="auto")
    assert (report.verdict, report.transport) == ("proved", "http")
    assert any("deprecated" in note.en for note in report.notes)
