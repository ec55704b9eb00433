"""Reviews a server's tool definitions: how many tokens they cost, and what would make a model misuse them."""

import json
import re
from collections.abc import Iterator
from typing import Any

from app.livecheck.finding_codes import FindingCode
from app.livecheck.report.schema import Tool
from app.livecheck.state import Case
from app.livecheck.transports.conversation import as_object, compact

# Claude's tokenizer is not published. Three bytes are one Japanese character, or three of JSON.
_BYTES_PER_TOKEN = 3
_TOOL_NAME = re.compile(r"[a-zA-Z0-9_-]{1,128}")
_MIN_DESCRIPTION_BYTES = 12
_MAX_TOOLS = 30
_SENTENCE_END = re.compile(r"[。！？]|[.!?](?:\s|$)|\n\s*\n")
_ASKS_FOR_REASONING = re.compile(r"thinking|reasoning|chain_?of_?thought", re.IGNORECASE)
_TYPED_BY = ("type", "enum", "const", "$ref", "anyOf", "oneOf", "allOf")


def read_tool(listed: dict[str, Any]) -> Tool:
    """Read one entry of `tools/list`, and estimate its tokens."""
    shown = {
        "name": listed["name"],
        "description": listed.get("description") or "",
        "input_schema": listed["inputSchema"],
    }
    size = len(json.dumps(shown, ensure_ascii=False, separators=(",", ":")).encode())
    return Tool(**shown, tokens=-(-size // _BYTES_PER_TOKEN))


def judge_definitions(case: Case, tools: list[Tool]) -> None:
    sentences = case.task.description_sentences
    weaknesses = [(cause, tool.name, what) for tool in tools for cause, what in _weaknesses(tool, sentences)]
    weaknesses += _weaknesses_together(tools)
    if weaknesses:
        cause, tool, _ = weaknesses[0]
        evidence = "\n".join(f"{name}: {what}" for _, name, what in weaknesses[:12])
        case.findings.add(
            FindingCode.WEAK_DEFINITION, cause, evidence, tool=tool[:130], sentences=sentences, most=_MAX_TOOLS
        )


def _weaknesses(tool: Tool, sentences: int) -> Iterator[tuple[str, str]]:
    if not _TOOL_NAME.fullmatch(tool.name):
        yield "name", f"name = {compact(tool.name)}"
    if len(tool.description.strip().encode()) < _MIN_DESCRIPTION_BYTES:
        yield "description", f"description = {compact(tool.description)}"
    elif sum(bool(part.strip()) for part in _SENTENCE_END.split(tool.description)) < sentences:
        yield "brief", f"description = {compact(tool.description)}"
    for name, schema in as_object(tool.input_schema.get("properties")).items():
        if cause := _weakness_of_parameter(tool, name, as_object(schema)):
            yield cause, f"{name} = {compact(schema)}"


def _weakness_of_parameter(tool: Tool, name: str, schema: dict[str, Any]) -> str | None:
    # The Python SDK calls an unannotated parameter a string, and leaves its title in lower case.
    unannotated = schema.get("type") == "string" and schema.get("title") == name != name.title()
    if unannotated or schema.keys().isdisjoint(_TYPED_BY):
        return "untyped"
    if not schema.get("description") and not re.search(rf"{re.escape(name)}`? ?(\(.*\))?[:：]", tool.description):
        return "undescribed"
    if _ASKS_FOR_REASONING.fullmatch(name):
        return "reasoning"
    is_nested = any("properties" in one or "$ref" in one for one in (schema, as_object(schema.get("items"))))
    has_example = "examples" in schema or "examples" in tool.input_schema or "{" in str(schema.get("description"))
    return "nested" if is_nested and not has_example else None


def _weaknesses_together(tools: list[Tool]) -> Iterator[tuple[str, str, str]]:
    first_described: dict[str, Tool] = {}
    for tool in tools:
        if tool.description and (twin := first_described.setdefault(tool.description, tool)) is not tool:
            yield "alike", tool.name, f"description = {twin.name}.description"
    if len(tools) > _MAX_TOOLS:
        yield "many", "tools/list", str(len(tools))
