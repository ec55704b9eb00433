"""A server on loopback that answers like Anthropic's Messages API, with the replies that a test lines up.

with AnthropicStandIn() as claude:
    claude.will_mark({"point-id": ("covered", "words from the answer")}, probe="Why?")
    Marker(Settings(**claude.settings)).mark(...)
"""

import json
import threading
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

API_KEY = "stand-in-key"
USAGE = {"input_tokens": 1000, "output_tokens": 200}


class AnthropicStandIn:
    def __init__(self, needs_key=True):
        """Without `needs_key` it stands in for a server of the owner's own."""
        self._needs_key = needs_key
        self.authorizations = []
        self.requests = []
        self._replies = deque()
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.stand_in = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.settings = {"anthropic_base_url": self.url}
        self.settings |= {"anthropic_api_key": API_KEY} if needs_key else {"claude_model": "own-model:8b"}
        self.environment = {f"VIVA_{name.upper()}": value for name, value in self.settings.items()}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def will_mark(self, marks, probe="", coaching=""):
        """`marks` gives (status, quote) or (status, quote, misconception) by point id. `probe` may hold {id}."""
        points = [
            {"id": id, "probe": probe.format(id=id), "misconception": None}
            | dict(zip(("status", "quote", "misconception"), mark, strict=False))
            for id, mark in marks.items()
        ]
        self.will_say(json.dumps({"points": points, "coaching": coaching}))

    def will_say(self, text, stop_reason="end_turn"):
        message = {
            "id": "msg_stand_in",
            "type": "message",
            "role": "assistant",
            "model": "stand-in",
            "content": [{"type": "thinking", "thinking": "", "signature": "-"}, {"type": "text", "text": text}],
            "stop_reason": stop_reason,
            "stop_sequence": None,
            "usage": USAGE,
        }
        self.will_send(200, json.dumps(message))

    def will_fail(self, status, message="stand-in"):
        self.will_send(*_error(status, message))

    def will_send(self, status, body, content_type="application/json"):
        self._replies.append((status, body, content_type))

    def will_hang(self):
        self._replies.append(None)

    def hang_up(self):
        self._closing.set()

    def _reply_to(self, path, authorization, request):
        self.requests.append(request)
        self.authorizations.append(authorization)
        if path != "/v1/messages":
            return _error(404)
        if self._needs_key and authorization != f"Bearer {API_KEY}":
            return _error(401)
        reply = self._replies.popleft() if self._replies else _error(500)
        if reply is None:
            self._closing.wait()
        return reply


def _error(status, message="stand-in"):
    return status, json.dumps({"type": "error", "error": {"type": "error", "message": message}}), "application/json"


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if reply := self.server.stand_in._reply_to(self.path, self.headers["Authorization"], request):
            status, body, content_type = reply
            self.send_response(status)
            self.send_header("Content-Type", content_type)
            self.send_header("Content-Length", str(len(body.encode())))
            self.end_headers()
            self.wfile.write(body.encode())

    def log_message(self, *_):
        pass
