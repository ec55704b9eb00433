"""Finds the replies that an official client rejects. Python's says so itself, and TypeScript's rules are here."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from app.livecheck.finding_codes import FindingCode
from app.livecheck.server.json_schemas import mismatch, schema_problem
from app.livecheck.state import Case
from app.livecheck.transports.conversation import Exchange, as_object, compact

_MAX_PROBLEM_CHARS = 200
# Fields that hold more of the protocol's fields, and those that may be left out but may not be null.
_NESTING = {"tools", "resources", "resourceTemplates", "prompts", "arguments", "content", "contents", "messages"}
_NESTING |= {"resource", "annotations", "serverInfo", "capabilities"}
_OPTIONAL = _NESTING | {"nextCursor", "isError", "description", "title", "instructions", "outputSchema", "mimeType"}
_OPTIONAL |= {"_meta", "icons", "size", "required", "listChanged", "logging", "experimental"}
_BASE64 = re.compile(r"[A-Za-z0-9+/\s]*={0,2}\s*")
_ZOD_INSIDES = re.compile(r'"_def": \{|"def": \{"type"|"~standard"')

# A cause of `protocol-error`, and the particulars.
Rejection = tuple[str, str]


def judge_conformance(case: Case, exchange: Exchange, complaint: BaseException | None = None) -> None:
    """Record a fault if an official client rejects this reply. `complaint` is what the Python client raised."""
    if exchange.http_status:
        return
    if _asks_back(exchange) and not isinstance(complaint, ValidationError):
        # The client gave up on a server that keeps asking, and the result is judged as any other.
        complaint = None
    if _is_final_result(exchange) and "content" not in exchange.result:
        exchange.malformed = True
        case.findings.add(FindingCode.EMPTY_CONTENT, "no-content", exchange.evidence)
    elif rejection := next(_rejections(case, exchange, complaint), None):
        exchange.malformed = True
        cause, problem = rejection
        evidence = f"← {compact(exchange.reply)}" if cause == "envelope" else exchange.evidence
        case.findings.add(
            FindingCode.PROTOCOL_ERROR, cause, evidence, method=exchange.method, problem=problem[:_MAX_PROBLEM_CHARS]
        )


def _asks_back(exchange: Exchange) -> bool:
    return exchange.result.get("resultType") == "input_required"


def _is_final_result(exchange: Exchange) -> bool:
    return exchange.method == "tools/call" and exchange.error is None and not _asks_back(exchange)


def _rejections(case: Case, exchange: Exchange, complaint: BaseException | None) -> Iterator[Rejection]:
    if exchange.method == "tools/list" and isinstance(tools := exchange.result.get("tools"), list):
        for tool in map(as_object, tools):
            yield from _schema_rejections(tool)
    if complaint:
        yield "version" if "protocol version" in str(complaint) else "malformed", _describe(complaint)
    if as_object(exchange.reply).keys() - {"jsonrpc", "id", "result" if exchange.error is None else "error"}:
        yield "envelope", ""
    yield from (("null-field", name) for name in _null_fields(exchange.result))
    for block in exchange.blocks:
        encoded = block.get("data" if block.get("type") in ("image", "audio") else "blob")
        if isinstance(encoded, str) and not _BASE64.fullmatch(encoded):
            yield "base64", ""
    if _is_final_result(exchange):
        yield from _output_rejections(case, exchange)


def _schema_rejections(tool: dict[str, Any]) -> Iterator[Rejection]:
    for field in ("inputSchema", "outputSchema"):
        place = f"{tool.get('name')}.{field}"
        if tool.get(field) is None:
            continue
        if _ZOD_INSIDES.search(compact(tool[field])) and "def" not in as_object(
            as_object(tool[field]).get("properties")
        ):
            yield "zod-on-the-wire", place
        elif problem := schema_problem(tool[field]):
            yield "schema", f"{place}.{problem}"


def _output_rejections(case: Case, call: Exchange) -> Iterator[Rejection]:
    structured, schema = call.result.get("structuredContent"), case.offer.output_schemas.get(call.target)
    if structured is None and "structuredContent" in call.result and case.era == "handshake":
        yield "null-field", "structuredContent"
    if schema is None or (structured is None and call.refused):
        return
    if "structuredContent" not in call.result:
        yield "no-structured", call.target
    elif problem := mismatch(schema, structured):
        yield "structured", problem


def _null_fields(fields: dict[str, Any], depth: int = 4) -> Iterator[str]:
    for name, value in fields.items():
        if value is None and name in _OPTIONAL:
            yield name
        elif name in _NESTING and depth:
            for inner in value if isinstance(value, list) else [value]:
                yield from _null_fields(as_object(inner), depth - 1)


def _describe(complaint: BaseException) -> str:
    if not isinstance(complaint, ValidationError):
        return str(complaint)
    first = complaint.errors()[0]
    # Pydantic puts the names of a union's members among the keys.
    keys = [str(step) for step in first["loc"] if not str(step)[:1].isupper() and "[" not in str(step)]
    return f"{'.'.join(keys)}: {first['msg']}"
