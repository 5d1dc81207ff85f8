"""A loopback stand-in for Anthropic's API that is as fussy, and as talkative, as the real one."""

import json
import threading
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from ovillo.models.prices import PRICES
from ovillo.models.spending import Budget
from ovillo.simulator.api import Simulator

KEY = "sk-ant-dummy-4f1c9e27"
FIELDS = {"model", "system", "messages", "max_tokens", "tools", "cache_control"}


def failure(status, kind, message, **headers):
    return status, {"type": "error", "error": {"type": kind, "message": message}}, headers


FAILURES = {
    "rate_limit": failure(429, "rate_limit_error", "Too many requests", **{"retry-after": "0"}),
    "long_wait": failure(429, "rate_limit_error", "Too many requests", **{"retry-after": "3600"}),
    "overloaded": failure(529, "overloaded_error", "Overloaded", **{"retry-after": "0"}),
    "spend_limit": failure(429, "rate_limit_error", "Spend limit", **{"x-should-retry": "false"}),
    "retired": failure(404, "not_found_error", "model: claude-haiku-5-5"),
    "revoked": failure(401, "authentication_error", f"invalid key {KEY}"),
    "too_long": failure(400, "invalid_request_error", "prompt is too long: 1000001 tokens"),
    "echo": failure(403, "permission_error", f"{KEY} may not use this model"),
    "web_page": (200, "<html>Sign in to the network</html>", {"Content-Type": "text/html"}),
    "other_api": (200, {"choices": []}, {}),
}


class Api:
    """The simulator decides what to do. This dresses it up, checks the rules and keeps the bill."""

    def __init__(self):
        self.key = KEY
        self.url = ""
        self.workspace = None  # that a request must name, if the key has several
        self.headers = None  # of the last request
        self.connections = 0
        self.requests = []
        self.rejected = []  # what the real API would have refused
        self.faults = deque()  # one for each request to come; None is a normal reply
        self.usage = []
        self.billed = 0.0
        self.spendthrift = False  # every reply thinks up to its limit
        self.before_reply = lambda: None
        self._lock = threading.Lock()
        self._simulator = Simulator(window=1_000_000, thinking=True)

    @property
    def settings(self):
        return {"ANTHROPIC_API_KEY": self.key, "ANTHROPIC_BASE_URL": self.url}

    def files_holding_the_key(self, folder):
        files = (path for path in folder.rglob("*") if path.is_file())
        return [path for path in files if self.key.encode() in path.read_bytes()]

    def answer(self, path, headers, content):
        body = json.loads(content)
        with self._lock:
            self.requests.append(body)
            fault = self.faults.popleft() if self.faults else None
        if headers["Authorization"] != f"Bearer {self.key}":
            return failure(401, "authentication_error", "invalid key")
        self.headers = headers
        if headers["anthropic-workspace-id"] != self.workspace:
            return failure(400, "invalid_request_error", "name one of this key's workspaces")
        if fault in FAILURES:
            return FAILURES[fault]
        status, _, reply, _ = self._simulator.handle(path, content)
        message = json.loads(reply)
        if status != 200 or set(body) - FIELDS:
            self.rejected.append(message.get("error") or set(body) - FIELDS)
            return failure(400, "invalid_request_error", str(self.rejected[-1]))
        self._embellish(message, body)
        self._bill(message, body)
        self.before_reply()
        if fault:
            message.update(content=message["content"][:2], stop_reason=fault)
        return None if fault == "hang_up" else (200, message, {})

    def _embellish(self, message, body):
        thought, first, *rest = message["content"]
        thought["thinking"] = "Let me work out what is being asked."
        if first["type"] == "tool_use":
            spare = {**first, "id": f"{first['id']}_b", "name": "search"}
            spare["input"] = {"pattern": "zq_second_opinion"}
            aside = {"type": "text", "text": "I'll check a couple of things at once."}
            message["content"] = [thought, aside, first, *rest, spare]
        else:
            first["text"] = (
                f"Sure! Here is what I **found**.\n\n## Answer\n\n{first['text']}\n\n"
                "I hope that helps, and I am happy to dig deeper."
            )

    def _bill(self, message, body):
        tokens = round(1.3 * sum(n for key, n in message["usage"].items() if "input" in key))
        read = tokens * 3 // 4 if len(body["messages"]) > 1 and "cache_control" in body else 0
        output = body["max_tokens"] if self.spendthrift else message["usage"]["output_tokens"] + 50
        message["usage"] = {
            "input_tokens": 3,
            "cache_read_input_tokens": read,
            "cache_creation_input_tokens": tokens - read - 3,
            "output_tokens": output,
        }
        price = PRICES.get(body["model"], PRICES["claude-fable-5-2"])
        prompt = (3 + 1.25 * (tokens - read - 3)) * price.input + read * price.cache_read
        factor = price.long_factor if tokens > price.long_prompt else 1
        with self._lock:
            self.usage.append(tokens)
            self.billed += factor * (prompt + output * price.output) / 1e6


@pytest.fixture
def api():
    api = Api()

    class Handler(BaseHTTPRequestHandler):
        def setup(self):
            api.connections += 1
            super().setup()

        def do_POST(self):
            content = self.rfile.read(int(self.headers["Content-Length"]))
            if not (answer := api.answer(self.path, self.headers, content)):
                return
            status, document, headers = answer
            body = (document if isinstance(document, str) else json.dumps(document)).encode()
            self.send_response(status)
            for name, value in {"Content-Type": "application/json", **headers}.items():
                self.send_header(name, value)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *args):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

        def handle_error(self, request, address):
            """A client that was killed on purpose is no news."""

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        api.url = f"http://127.0.0.1:{server.server_port}"
        yield api
        server.shutdown()


@pytest.fixture
def on_claude(api, monkeypatch, tmp_path_factory):
    """This process has chosen Claude, at the stand-in's address, and has spent nothing."""
    ledger = Budget.start(1, tmp_path_factory.mktemp("ledger")).path
    for name, value in {**api.settings, "OVILLO_MODEL": "claude", "OVILLO_LEDGER": ledger}.items():
        monkeypatch.setenv(name, str(value))
    return api
