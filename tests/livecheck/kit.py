"""Small programs without an SDK, which start in milliseconds, and a way to check them."""

import asyncio
import json
import textwrap

from app.livecheck.engine import check
from app.livecheck.project.program import Program
from app.livecheck.request import CheckRequest
from app.settings import Settings

NUMBER = {"type": "number", "description": "A number"}
WORD = {"type": "string", "description": "A word"}

SERVER = """\
import json, os, sys, time
def log(*words):
    print(*words, file=sys.stderr)
def text(value, failed=False):
    return {"content": [{"type": "text", "text": str(value)}], "isError": failed}
def send(message):
    print(json.dumps(message), flush=True)
def call(name, args):
BODY
def answer(method, params):
    if method == "initialize":
        info = {"name": "s", "version": "1"}
        return {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": info}
    if method == "tools/list":
        return {"tools": json.loads(TOOLS)}
    if method == "tools/call":
        try:
            return call(params["name"], params["arguments"])
        except Exception as error:
            return text(f"It failed: {error!r}", True)
def handle(request):
    result = answer(request["method"], request.get("params"))
    body = {"error": {"code": -32601, "message": "Method not found"}} if result is None else {"result": result}
    return {"jsonrpc": "2.0", "id": request.get("id"), **body}
for line in sys.stdin:
    request = json.loads(line)
    if "id" in request:
        send(handle(request))
"""

CLIENT = """\
import json, subprocess, sys
server = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
def ask(method, **params):
    print(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}), file=server.stdin, flush=True)
    return json.loads(server.stdout.readline()).get("result")
ask("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo={"name": "c", "version": "1"})
print(json.dumps({"jsonrpc": "2.0", "method": "notifications/initialized"}), file=server.stdin)
result = ask("tools/call", name="add", arguments={"a": 20, "b": 22})
print("It is", result["content"][0]["text"])
"""

ADD = 'log("add", args["a"], args["b"])\nreturn text(float(args["a"]) + args["b"])'


def tool(tool_name, **parameters):
    required = [name for name, schema in parameters.items() if "default" not in schema]
    schema = {"type": "object", "properties": parameters, "required": required}
    return {"name": tool_name, "description": "Does what its name says.", "inputSchema": schema}


def edited(source, *edits):
    for old, new in edits:
        assert old in source
        source = source.replace(old, new)
    return source


def server(body=ADD, *edits, tools=None):
    listed = [tool("add", a=NUMBER, b=NUMBER)] if tools is None else tools
    source = SERVER.replace("BODY", textwrap.indent(body, "    ")).replace("TOOLS", repr(json.dumps(listed)))
    return edited(source, *edits)


def program(source, name="server.py", **options):
    return Program.from_file(name, source.encode(), **options) if isinstance(source, str) else source


def run(server=None, client=None, on_event=None, task="add", **fields):
    request = CheckRequest(task=task, server=program(server), client=program(client, "client.py"), **fields)
    return asyncio.run(check(request, Settings().cache_dir, on_event))


def faults(report):
    return [finding.code for finding in report.findings if finding.severity == "fault"]


def codes(report):
    return [finding.code for finding in report.findings]


def stages(report):
    return {stage.name: stage.state for stage in report.stages}


def calls(report):
    sent = [event for event in report.events if (event.source, event.method) == ("viva", "tools/call")]
    return [json.loads(event.text)["params"] for event in sent]
