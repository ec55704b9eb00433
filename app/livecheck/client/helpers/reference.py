"""The server that clients are checked against. It speaks both eras, and answers a call with a fresh number.

It needs only the standard library, so it runs beside a client of any runtime and starts at once.
"""

import json
import os
import sys
from typing import Any

STATELESS = "2026-07-28"
WITH_HANDSHAKE = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"]
INFO = {"name": "viva-reference", "version": "1"}
CAPABILITIES: dict[str, Any] = {"tools": {}, "resources": {}, "prompts": {}}
OUTPUT = {"type": "object", "properties": {"result": {"type": "integer"}}, "required": ["result"]}
WELCOME = "This is Viva's reference server."
REQUIRED: dict[str, dict[str, type]] = {
    "initialize": {"protocolVersion": str, "capabilities": dict, "clientInfo": dict},
    "tools/call": {"name": str},
    "prompts/get": {"name": str},
    "resources/read": {"uri": str},
}
MISTAKEN_FOR_ARGUMENTS = {"args", "params", "parameters", "input"}


def malformed(method: str, params: dict[str, Any]) -> str | None:
    """Return what the official servers would refuse in a request's parameters."""
    for field, kind in REQUIRED.get(method, {}).items():
        if not isinstance(params.get(field), kind):
            return f"{method} needs `{field}`, as {'a string' if kind is str else 'an object'}"
    if not isinstance(params.get("arguments"), dict | None):
        return "`arguments` must be an object"
    if method == "tools/call" and "arguments" not in params and params.keys() & MISTAKEN_FOR_ARGUMENTS:
        return "the arguments go in `arguments`"
    return None


class Reference:
    def __init__(self, number: int, tools: list[dict[str, Any]], any_name: bool) -> None:
        self.number, self.tools, self.any_name = number, tools, any_name
        self.initialized = False

    def answer(self, method: str, params: dict[str, Any]) -> dict[str, Any]:
        meta = params.get("_meta")
        stateless = isinstance(meta, dict) and "io.modelcontextprotocol/protocolVersion" in meta
        if fault := malformed(method, params):
            return {"error": {"code": -32602, "message": f"Invalid params: {fault}"}}
        if method == "initialize":
            self.initialized = True
            asked = params.get("protocolVersion")
            version = asked if asked in WITH_HANDSHAKE else WITH_HANDSHAKE[-1]
            return {"result": {"protocolVersion": version, "capabilities": CAPABILITIES, "serverInfo": INFO}}
        # A client that does not await its connection lists the tools first, and Node's servers answer that.
        if not (self.initialized or stateless or method in ("ping", "server/discover", "tools/list")):
            return {"error": {"code": -32600, "message": "Send initialize first, or the protocol version in _meta"}}
        result = self.result(method, params)
        if result is None:
            return {"error": {"code": -32601, "message": f"Method not found: {method}"}}
        if stateless or method == "server/discover":
            result |= {"resultType": "complete", "_meta": {"io.modelcontextprotocol/serverInfo": INFO}}
            if method not in ("tools/call", "prompts/get"):
                result |= {"ttlMs": 0, "cacheScope": "private"}
        return {"result": result}

    def result(self, method: str, params: dict[str, Any]) -> dict[str, Any] | None:
        if method == "tools/call":
            return self.call(params.get("name"), params.get("arguments"))
        results: dict[str, dict[str, Any]] = {
            "server/discover": {"supportedVersions": [STATELESS], "capabilities": CAPABILITIES},
            "ping": {},
            "tools/list": {"tools": [tool | {"outputSchema": OUTPUT} for tool in self.tools]},
            "resources/list": {"resources": [{"uri": "docs://documents", "name": "documents"}]},
            "resources/templates/list": {
                "resourceTemplates": [{"uriTemplate": "docs://documents/{doc_id}", "name": "document"}]
            },
            "resources/read": {"contents": [{"uri": params.get("uri"), "mimeType": "text/plain", "text": WELCOME}]},
            "prompts/list": {"prompts": [{"name": "summarize"}]},
            "prompts/get": {"messages": [{"role": "user", "content": {"type": "text", "text": WELCOME}}]},
        }
        return results.get(method)

    def call(self, name: object, arguments: object) -> dict[str, Any]:
        print(f"{name} called with {json.dumps(arguments, ensure_ascii=False)}", file=sys.stderr)
        if not self.any_name and name not in [tool["name"] for tool in self.tools]:
            return {"content": [{"type": "text", "text": f"Unknown tool: {name}"}], "isError": True}
        content = [{"type": "text", "text": str(self.number)}]
        return {"content": content, "structuredContent": {"result": self.number}, "isError": False}


def main() -> None:
    reference = Reference(**json.loads(os.environ["REFERENCE"]))
    # Viva passes on only whole messages, one a line.
    for line in sys.stdin:
        request = json.loads(line)
        if "id" in request and "method" in request:
            params = request.get("params")
            answer = reference.answer(str(request["method"]), params if isinstance(params, dict) else {})
            if request.get("jsonrpc") != "2.0":
                answer = {"error": {"code": -32600, "message": 'A request needs "jsonrpc": "2.0"'}}
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **answer}), flush=True)


if __name__ == "__main__":
    main()
