"""A loopback server that speaks every provider's wire format, scripted by a function.

with ModelServer(lambda request: "a reply") as server:
    stumble("run", "--model", "openai-compatible/fake", "--base-url", server.url)
assert len(server.requests) == 1
"""

import json
import os
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from stumble.providers.services import SERVICES

KEY = "sk-dummy-0123456789abcdef"
_PREFIXES = ("ANTHROPIC_", "OPENAI_", "GEMINI_", "GOOGLE_", "MOONSHOT_", "OPENROUTER_")


@dataclass(frozen=True)
class Request:
    number: int
    """Counted from 1, in order of arrival."""
    path: str
    headers: dict
    body: dict

    @property
    def api(self):
        ends = {"/messages": "anthropic", "/responses": "responses", "/completions": "chat"}
        return ends.get("/" + self.path.partition("?")[0].rpartition("/")[2], "gemini")

    @property
    def model(self):
        return self.body.get("model") or self.path.rpartition("/")[2].partition(":")[0]

    @property
    def messages(self):
        """(role, text) pairs, the system message first, whatever the API."""
        body = self.body
        system = body.get("system") or body.get("systemInstruction")
        turns = body.get("messages") or body.get("input") or body["contents"]
        roles = {"model": "assistant", "developer": "system"}
        pairs = [(roles.get(turn["role"], turn["role"]), _text(turn)) for turn in turns]
        return [("system", _text(system)), *pairs] if system else pairs

    @property
    def text(self):
        return "\n".join(text for _, text in self.messages)

    @property
    def attempt(self):
        return 1 + sum(role == "assistant" for role, _ in self.messages)


def _text(value):
    if isinstance(value, dict):
        return _text(value.get("content") or value.get("parts") or value.get("text") or "")
    return value if isinstance(value, str) else "".join(map(_text, value))


@dataclass(frozen=True)
class Answer:
    """A reply. A script may return a bare string in its place."""

    text: str
    stop: str = "end"
    """`end`, `truncated` or `refused`."""
    reasoning: str = ""
    input_tokens: int = 100
    cached_tokens: int = 0
    written_tokens: int = 0
    output_tokens: int = 20
    reasoning_tokens: int = 0
    usage: bool = True
    stream: bool = True
    """False sends plain JSON even to a request for a stream."""
    drop: str = ""
    """Stop halfway: `reset` breaks the connection, and `quiet` ends the body as if it were whole."""


@dataclass(frozen=True)
class Failure:
    """An error body under any status, 200 included."""

    status: int
    message: str = "scripted failure"
    code: str | None = None
    headers: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Raw:
    """Exactly this body: bytes, or a value to send as JSON."""

    body: object
    status: int = 200


class ModelServer:
    """`script` runs in the request's own thread, so it may block. `models` is what GET /models lists."""

    def __init__(self, script, models=()):
        self.script, self.models = script, models
        self.requests = []
        self.in_flight = self.most_in_flight = 0
        self._lock = threading.Lock()
        self._http = _Server(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"

    @property
    def env(self):
        """Variables that point every provider here, with a dummy key."""
        urls = {name: self.url for service in SERVICES.values() for name in service.url_envs}
        return urls | {name: KEY for service in SERVICES.values() for name in service.key_envs}

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._http.shutdown()
        self._http.server_close()

    def answer(self, path, headers, body):
        with self._lock:
            request = Request(len(self.requests) + 1, path, headers, body)
            self.requests.append(request)
            self.in_flight += 1
            self.most_in_flight = max(self.most_in_flight, self.in_flight)
        try:
            return request, self.script(request)
        finally:
            with self._lock:
                self.in_flight -= 1


def provider_variables():
    """The names in this environment that could lead a provider to a real account."""
    return [name for name in os.environ if name.startswith(_PREFIXES)]


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        try:
            super().handle()
        except ConnectionError:  # tests kill their clients
            return

    def do_GET(self):
        models = [{"id": model} if isinstance(model, str) else model for model in self.server.owner.models]
        if self.path.partition("?")[0].endswith("/models"):
            self._send(200, {"data": models})
        else:
            self._send(404, {"error": "not found"})

    def do_POST(self):
        length = int(self.headers["Content-Length"])
        if len(data := self.rfile.read(length)) < length:
            raise ConnectionResetError
        headers = {name.lower(): value for name, value in self.headers.items()}
        request, answer = self.server.owner.answer(self.path, headers, json.loads(data))
        if isinstance(answer, Raw):
            self._send(answer.status, answer.body)
        elif isinstance(answer, Failure):
            code = answer.code or (answer.status if request.api == "gemini" else None)
            error = {"message": answer.message, "code": code, "type": answer.code}
            self._send(answer.status, {"error": error}, answer.headers)
        else:
            self._reply(request, Answer(answer) if isinstance(answer, str) else answer)

    def _reply(self, request, answer):
        whole, events = _FORMATS[request.api](answer)
        if not (answer.stream and (request.body.get("stream") or "stream" in request.path)):
            return self._send(200, whole)
        frames = [
            (f"event: {event['type']}\n" if "type" in event else "")
            + f"data: {json.dumps(event, ensure_ascii=False)}\n\n"
            for event in events
        ] + ["data: [DONE]\n\n"] * (request.api == "chat")
        body = "".join(frames[: len(frames) // 2 or 1] if answer.drop else frames).encode()
        self.close_connection = answer.drop == "reset"
        length = len(body) + self.close_connection
        return self._send(200, body, {"Content-Type": "text/event-stream", "Content-Length": length})

    def _send(self, status, body, headers=()):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {
            "Content-Type": "application/json",
            "Content-Length": len(data),
            **dict(headers),
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)


def _halves(text):
    return text[: len(text) // 2], text[len(text) // 2 :]


def _chat(a):
    reason = {"end": "stop", "truncated": "length", "refused": "content_filter"}[a.stop]
    counts = {
        "prompt_tokens": a.input_tokens,
        "completion_tokens": a.output_tokens,
        "prompt_tokens_details": {"cached_tokens": a.cached_tokens, "cache_write_tokens": a.written_tokens},
        "completion_tokens_details": {"reasoning_tokens": a.reasoning_tokens},
    }
    usage = {"usage": counts} if a.usage else {}
    message = {"role": "assistant", "content": a.text, "reasoning_content": a.reasoning}
    deltas = [{"reasoning_content": a.reasoning}, *({"content": half} for half in _halves(a.text))]
    return {"choices": [{"message": message, "finish_reason": reason}], **usage}, [
        *({"choices": [{"delta": delta, "finish_reason": None}]} for delta in deltas),
        {"choices": [{"delta": {}, "finish_reason": reason}]},
        {"choices": [], **usage},
    ]


def _responses(a):
    part = {"type": "output_text", "text": a.text}
    if a.stop == "refused":
        part = {"type": "refusal", "refusal": a.text}
    counts = {
        "input_tokens": a.input_tokens,
        "output_tokens": a.output_tokens,
        "input_tokens_details": {"cached_tokens": a.cached_tokens, "cache_write_tokens": a.written_tokens},
        "output_tokens_details": {"reasoning_tokens": a.reasoning_tokens},
    }
    cut = a.stop == "truncated"
    whole = {
        "object": "response",
        "status": "incomplete" if cut else "completed",
        "incomplete_details": {"reason": "max_output_tokens"} if cut else None,
        "error": None,
        "output": [
            {"type": "reasoning", "summary": [{"type": "summary_text", "text": a.reasoning}]},
            {"type": "message", "role": "assistant", "content": [part]},
        ],
        "usage": counts if a.usage else None,
    }
    return whole, [
        {"type": "response.created", "response": {"status": "in_progress", "output": []}},
        *({"type": "response.output_text.delta", "delta": half} for half in _halves(a.text)),
        {"type": f"response.{whole['status']}", "response": whole},
    ]


def _anthropic(a):
    reason = {"end": "end_turn", "truncated": "max_tokens", "refused": "refusal"}[a.stop]
    before = {
        "input_tokens": a.input_tokens - a.cached_tokens - a.written_tokens,
        "cache_read_input_tokens": a.cached_tokens,
        "cache_creation_input_tokens": a.written_tokens,
        "output_tokens": 1,
    }
    after = {
        "output_tokens": a.output_tokens,
        "output_tokens_details": {"thinking_tokens": a.reasoning_tokens},
    }
    before, after = (before, after) if a.usage else ({}, {})
    content = [{"type": "thinking", "thinking": a.reasoning}, {"type": "text", "text": a.text}]
    start = {"type": "message", "role": "assistant", "content": [], "stop_reason": None, "usage": before}
    return start | {"content": content, "stop_reason": reason, "usage": before | after}, [
        {"type": "message_start", "message": start},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "thinking", "thinking": ""}},
        {
            "type": "content_block_delta",
            "index": 0,
            "delta": {"type": "thinking_delta", "thinking": a.reasoning},
        },
        {"type": "content_block_stop", "index": 0},
        {"type": "content_block_start", "index": 1, "content_block": {"type": "text", "text": ""}},
        *(
            {"type": "content_block_delta", "index": 1, "delta": {"type": "text_delta", "text": half}}
            for half in _halves(a.text)
        ),
        {"type": "content_block_stop", "index": 1},
        {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": after},
        {"type": "message_stop"},
    ]


def _gemini(a):
    reason = {"end": "STOP", "truncated": "MAX_TOKENS", "refused": "SAFETY"}[a.stop]
    counts = {
        "promptTokenCount": a.input_tokens,
        "cachedContentTokenCount": a.cached_tokens,
        "candidatesTokenCount": a.output_tokens - a.reasoning_tokens,
        "thoughtsTokenCount": a.reasoning_tokens,
    }
    usage = {"usageMetadata": counts} if a.usage else {}
    parts = [{"text": a.reasoning, "thought": True}, *({"text": half} for half in _halves(a.text))]

    def last(parts):
        return {
            "candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": reason}],
            **usage,
        }

    return last(parts), [
        {"candidates": [{"content": {"role": "model", "parts": parts[:2]}}]},
        last(parts[2:]),
    ]


_FORMATS = {"chat": _chat, "responses": _responses, "anthropic": _anthropic, "gemini": _gemini}
