"""The HTTP APIs of language models, as far as a chat client needs them: Anthropic, OpenAI, Gemini and Ollama."""

import json
import secrets
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from app.livecheck.transports.conversation import as_object
from app.sandbox import LoopbackReply

Json = dict[str, Any]

MODEL = "viva-stand-in"


class ModelTurn(NamedTuple):
    """What the model says: a text, or the tool to call."""

    text: str = ""
    tool: str = ""
    arguments: Json = {}  # noqa: RUF012 (never changed)


class ModelApi(NamedTuple):
    # The request's field that holds the conversation.
    history: str
    # Gives the names of an entry of `tools`, and raises ValueError for one that the real API refuses.
    tool_names: Callable[[Json], list[str]]
    # Writes a turn, whole or as a stream.
    reply: Callable[[ModelTurn, bool], LoopbackReply]


def json_reply(body: Json, status: int = 200) -> LoopbackReply:
    return LoopbackReply(status, json.dumps(body).encode())


def _events(events: Iterable[Json], end: str = "") -> LoopbackReply:
    lines = (
        (f"event: {each['type']}\n" if "type" in each else "") + f"data: {json.dumps(each)}\n\n" for each in events
    )
    return LoopbackReply(200, ("".join(lines) + end).encode(), "text/event-stream")


def _new_id(prefix: str) -> str:
    # Letters only, so that no id can be taken for a result.
    return f"{prefix}_{''.join(secrets.choice('ABCDEFGHIJKLMNOP') for _ in range(12))}"


def _name_in(holder: object, path: str) -> list[str]:
    if not isinstance(name := as_object(holder).get("name"), str):
        raise ValueError(f"{path} is required")
    return [name]


def _anthropic_tool(tool: Json) -> list[str]:
    if tool.get("type") in (None, "custom", "function") and not isinstance(tool.get("input_schema"), dict):
        raise ValueError("tools[].input_schema is required")
    return _name_in(tool, "tools[].name")


def _anthropic(turn: ModelTurn, stream: bool) -> LoopbackReply:
    block: Json = {"type": "text", "text": turn.text}
    empty, delta = block | {"text": ""}, {"type": "text_delta", "text": turn.text}
    if turn.tool:
        block = {"type": "tool_use", "id": _new_id("toolu"), "name": turn.tool, "input": turn.arguments}
        empty, delta = block | {"input": {}}, {"type": "input_json_delta", "partial_json": json.dumps(turn.arguments)}
    stop = {"stop_reason": "tool_use" if turn.tool else "end_turn", "stop_sequence": None}
    usage = {"input_tokens": 0, "output_tokens": 0}
    message = {"id": _new_id("msg"), "type": "message", "role": "assistant", "model": MODEL, "usage": usage, **stop}
    if not stream:
        return json_reply(message | {"content": [block]})
    return _events(
        [
            {"type": "message_start", "message": message | {"content": [], "stop_reason": None}},
            {"type": "content_block_start", "index": 0, "content_block": empty},
            {"type": "content_block_delta", "index": 0, "delta": delta},
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": stop, "usage": usage},
            {"type": "message_stop"},
        ]
    )


def _function_tool(tool: Json) -> list[str]:
    return _name_in(tool.get("function"), "tools[].function.name")


def _openai_chat(turn: ModelTurn, stream: bool) -> LoopbackReply:
    message: Json = {"role": "assistant", "content": None if turn.tool else turn.text}
    if turn.tool:
        function = {"name": turn.tool, "arguments": json.dumps(turn.arguments)}
        call = {"id": _new_id("call"), "type": "function", "function": function}
        message["tool_calls"] = [call | {"index": 0} if stream else call]
    head = {"id": _new_id("chatcmpl"), "created": 0, "model": MODEL}
    end = {"index": 0, "finish_reason": "tool_calls" if turn.tool else "stop"}
    if not stream:
        usage = {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}
        return json_reply(head | {"object": "chat.completion", "choices": [end | {"message": message}], "usage": usage})
    choices = [end | {"delta": message, "finish_reason": None}, end | {"delta": {}}]
    chunks = (head | {"object": "chat.completion.chunk", "choices": [choice]} for choice in choices)
    return _events(chunks, "data: [DONE]\n\n")


def _responses_tool(tool: Json) -> list[str]:
    return _name_in(tool, "tools[].name") if tool.get("type", "function") == "function" else []


def _openai_responses(turn: ModelTurn, stream: bool) -> LoopbackReply:
    item: Json = {"id": _new_id("item"), "status": "completed"}
    place = {"item_id": item["id"], "output_index": 0}
    if turn.tool:
        arguments = json.dumps(turn.arguments)
        item |= {"type": "function_call", "call_id": _new_id("call"), "name": turn.tool, "arguments": arguments}
        empty = item | {"arguments": ""}
        steps: list[Json] = [
            {"type": "response.function_call_arguments.delta", "delta": arguments},
            {"type": "response.function_call_arguments.done", "name": turn.tool, "arguments": arguments},
        ]
    else:
        part = {"type": "output_text", "text": turn.text, "annotations": []}
        item |= {"type": "message", "role": "assistant", "content": [part]}
        empty, place = item | {"content": []}, place | {"content_index": 0, "logprobs": []}
        steps = [
            {"type": "response.content_part.added", "part": part | {"text": ""}},
            {"type": "response.output_text.delta", "delta": turn.text},
            {"type": "response.output_text.done", "text": turn.text},
            {"type": "response.content_part.done", "part": part},
        ]
    usage = {"input_tokens": 0, "output_tokens": 0, "total_tokens": 0}
    usage_details = {"input_tokens_details": {"cached_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0}}
    response = {"id": _new_id("resp"), "object": "response", "created_at": 0, "model": MODEL, "status": "completed"}
    response |= {"output": [item], "usage": {**usage, **usage_details}}
    if not stream:
        return json_reply(response)
    events: list[Json] = [
        {"type": "response.created", "response": response | {"status": "in_progress", "output": []}},
        {"type": "response.output_item.added", "output_index": 0, "item": empty},
        *(step | place for step in steps),
        {"type": "response.output_item.done", "output_index": 0, "item": item},
        {"type": "response.completed", "response": response},
    ]
    return _events(event | {"sequence_number": number} for number, event in enumerate(events))


def _gemini_tool(tool: Json) -> list[str]:
    declared = tool.get("functionDeclarations") or tool.get("function_declarations") or []
    return [name for each in declared for name in _name_in(each, "tools[].functionDeclarations[].name")]


def _gemini(turn: ModelTurn, stream: bool) -> LoopbackReply:
    part = {"functionCall": {"name": turn.tool, "args": turn.arguments}} if turn.tool else {"text": turn.text}
    body = {"candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP", "index": 0}]}
    return _events([body]) if stream else json_reply(body)


def _ollama(turn: ModelTurn, _: bool) -> LoopbackReply:
    message: Json = {"role": "assistant", "content": turn.text}
    if turn.tool:
        message["tool_calls"] = [{"function": {"name": turn.tool, "arguments": turn.arguments}}]
    # Its stream is lines of JSON, so one line serves as both forms.
    body = json.dumps({"model": MODEL, "message": message, "done": True, "done_reason": "stop"})
    return LoopbackReply(200, f"{body}\n".encode())


# By the end of the path, since each provider puts its own prefix before it.
APIS = {
    "/messages": ModelApi("messages", _anthropic_tool, _anthropic),
    "/chat/completions": ModelApi("messages", _function_tool, _openai_chat),
    "/responses": ModelApi("input", _responses_tool, _openai_responses),
    ":generateContent": ModelApi("contents", _gemini_tool, _gemini),
    ":streamGenerateContent": ModelApi("contents", _gemini_tool, lambda turn, _: _gemini(turn, True)),
    "/api/chat": ModelApi("messages", _function_tool, _ollama),
}
