"""A stand-in for the language model that a chat client asks. It asks for one call, and repeats what it gets back."""

import json
import re
from collections.abc import Iterator
from typing import Any

from app.livecheck.client.model_apis import APIS, Json, ModelApi, ModelTurn, json_reply
from app.livecheck.report.timeline import CheckTimeline
from app.livecheck.request import Call
from app.livecheck.transports.conversation import as_object, compact
from app.sandbox import LoopbackReply, LoopbackRequest

MAX_CALLS = 3
MAX_REPEATED_CHARS = 4000
_NOT_CONTENT = {"role", "type", "id", "name", "tool_name", "tool_use_id", "tool_call_id", "call_id", "cache_control"}
# How the SDK's own example has a model ask for a call, in plain text.
_ASKS_FOR_JSON = re.compile(r'"(tool(?:_name)?)": *".*?"(arguments|args|parameters)": *\{', re.DOTALL)


class StandInModel:
    def __init__(self, timeline: CheckTimeline, call: Call | None) -> None:
        """`call` is the one to ask for. With none, no tool may be called."""
        self.requests = 0
        # The call that it asked for through the API's own tool calling.
        self.asked_for = ""
        self.has_answered = False
        # Why the real API would have refused a request.
        self.refusal = ""
        self._timeline = timeline
        self._call = call
        self._calls = 0
        self._awaits_result = False

    async def respond(self, request: LoopbackRequest) -> LoopbackReply:
        path = request.target.partition("?")[0]
        if not (api := next((api for ending, api in APIS.items() if path.endswith(ending)), None)):
            return self._error(path, 404, "Viva's stand-in model has only the chat endpoints")
        self.requests += 1
        try:
            body = as_object(json.loads(request.body))
            turn = self._turn(api, body)
        except (ValueError, TypeError, RecursionError) as error:
            self.refusal = f"POST {path[:200]}\n← 400 {error}"
            return self._error(path, 400, str(error))
        said = f"{turn.tool}({compact(turn.arguments)})" if turn.tool else compact(turn.text)
        self._timeline.add("http", "client", f"Stand-in model: POST {path} → {said}")
        return api.reply(turn, body.get("stream") is True)

    def _turn(self, api: ModelApi, body: Json) -> ModelTurn:
        offered = [name for tool in body.get("tools") or [] for name in api.tool_names(as_object(tool))]
        if not (history := body.get(api.history)):
            raise ValueError(f"{api.history} is required")
        if self._awaits_result:
            self._awaits_result, self.has_answered = False, True
            return ModelTurn("\n".join(_texts(_since_last_turn(history)))[:MAX_REPEATED_CHARS] or "…")
        if (call := self._call) and self._calls < MAX_CALLS:
            # A client of several servers puts each one's name before its tools.
            if tool := min((name for name in offered if name.endswith(call.tool)), key=len, default=""):
                self._calls, self._awaits_result = self._calls + 1, True
                self.asked_for = f"{tool}({compact(call.arguments)})"
                return ModelTurn(tool=tool, arguments=call.arguments)
            if not offered and (form := _ASKS_FOR_JSON.search("\n".join(_texts(body))[:MAX_REPEATED_CHARS])):
                self._calls, self._awaits_result = self._calls + 1, True
                return ModelTurn(json.dumps({form[1]: call.tool, form[2]: call.arguments}))
        self.has_answered = True
        return ModelTurn("…")

    def _error(self, path: str, status: int, message: str) -> LoopbackReply:
        self._timeline.add("http", "client", f"Stand-in model: {path} → {status} {message}")
        return json_reply({"type": "error", "error": {"type": "invalid_request_error", "message": message}}, status)


def _since_last_turn(history: Any) -> Any:
    """Return what the client added after the model last spoke. If it kept no such turn, that is its last message."""
    if not isinstance(history, list):
        return history
    own = [
        place
        for place, message in enumerate(map(as_object, history))
        if message.get("role") in ("assistant", "model") or message.get("type") == "function_call"
    ]
    return (own and history[own[-1] + 1 :]) or history[-1:]


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from _texts([inner for key, inner in value.items() if key not in _NOT_CONTENT])
    elif isinstance(value, list):
        for inner in value:
            yield from _texts(inner)
    elif value is not None and not isinstance(value, bool):
        yield str(value).encode(errors="replace").decode()  # JSON can hold half a character
