"""The simulator as a Messages API: a path and a body in, a status and a body out."""

import json
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from ovillo.models.model import WINDOW, Block, Reply, Request, block_text, block_tokens, blocks_of
from ovillo.simulator.assumptions import Assumptions
from ovillo.simulator.context import FullRequest
from ovillo.simulator.respond import respond
from ovillo.simulator.rules import PromptCache, cleared, objections, signatures

_ERROR_TYPES = {
    400: "invalid_request_error",
    404: "not_found_error",
    429: "rate_limit_error",
    529: "overloaded_error",
}


class HttpResponse(NamedTuple):
    status: int
    content_type: str
    body: bytes
    headers: Mapping[str, str] = {}


@dataclass(frozen=True)
class Fault:
    """A failure on demand, for every request whose last message holds the text `when`."""

    kind: Literal[429, 529, "cut_off"]
    when: str = ""


@dataclass(frozen=True)
class Simulator:
    seed: int = 0
    window: int = WINDOW
    assumptions: Assumptions = field(default_factory=Assumptions)
    fault: Fault | None = None
    thinking: bool = False  # begin each reply with a signed thinking block, as Claude does
    #: Told of each request that is answered, with the reply.
    watch: Callable[[Request, Reply], object] | None = field(default=None, repr=False)
    cache: PromptCache = field(default_factory=PromptCache, repr=False, compare=False)

    def handle(self, path: str, content: bytes, headers: object = None) -> HttpResponse:
        """Any key will do, so it reads no header."""
        path = path.partition("?")[0]
        if path not in ("/v1/messages", "/v1/messages/count_tokens"):
            return error(404, f"{path}: no such endpoint")
        try:
            body = json.loads(content)
            request, edits = cleared(request_of(body), body)
            if path.endswith("count_tokens"):
                return _json(200, {"input_tokens": request.tokens})
            if objection := next(objections(body, request, self.window), None):
                return error(400, objection)
            usage = self.cache.usage(body, request)
        except (ValueError, LookupError, TypeError, AttributeError) as cause:
            return error(400, f"not a Messages request: {cause!r}")
        if isinstance(reply := self.reply_to(request), int):
            return error(reply, "a simulated failure")
        usage["input_tokens"] = max(usage["input_tokens"] + reply.input_tokens - request.tokens, 0)
        stem = f"{request.tokens}{reply.content}".encode(errors="replace")
        message = {
            "id": f"msg_{zlib.crc32(stem):08x}",
            "type": "message",
            "role": "assistant",
            "model": body.get("model", ""),
            "content": reply.content,
            "stop_reason": reply.stop_reason,
            "stop_sequence": None,
            "usage": {**usage, "output_tokens": reply.output_tokens},
            **({"context_management": {"applied_edits": edits}} if edits else {}),
            **({"reading": reply.reading} if reply.reading else {}),  # our own addition to the API
        }
        if not body.get("stream"):
            return _json(200, message)
        events = (f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in _events(message))
        return HttpResponse(200, "text/event-stream", "".join(events).encode())

    def reply_to(self, request: Request) -> Reply | int:
        """The reply to a request that the API would accept, or the status of a fault."""
        reply = respond(request, self.seed, self.assumptions)
        if self.watch:
            self.watch(request, reply)
        last = "\n".join(map(block_text, blocks_of(request.messages[-1]["content"])))
        if self.fault and self.fault.when in last:
            if self.fault.kind != "cut_off":
                return self.fault.kind
            start = {"type": "text", "text": block_text(reply.content[0])[:20]}
            return Reply([start], "max_tokens", request.tokens, block_tokens(start))
        if self.thinking:
            thought = {"type": "thinking", "thinking": "", "signature": signatures(request)[-1]}
            reply = replace(reply, content=[thought, *reply.content])
        return replace(reply, reading="") if reply.tool_calls else reply


def error(status: int, message: str) -> HttpResponse:
    described = {"type": _ERROR_TYPES[status], "message": message}
    return _json(status, {"type": "error", "error": described})


def request_of(body: Mapping[str, Any]) -> Request:
    """The body of a call to `/v1/messages`, with its system prompt as one text."""
    system = "\n".join(map(block_text, blocks_of(body.get("system", ""))))
    form = (body.get("output_config") or {}).get("format") or body.get("output_format") or {}
    may_call = (body.get("tool_choice") or {}).get("type") != "none"
    tools, limit = body.get("tools") or (), int(body.get("max_tokens", 0))
    return FullRequest(system, body["messages"], tools, limit, form.get("schema"), may_call)


def _json(status: int, document: object) -> HttpResponse:
    return HttpResponse(status, "application/json", json.dumps(document).encode())


def _events(message: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    yield {"type": "message_start", "message": {**message, "content": [], "stop_reason": None}}
    for index, block in enumerate(message["content"]):
        opening, delta = _streamed(block)
        yield {"type": "content_block_start", "index": index, "content_block": opening}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    ending = {"stop_reason": message["stop_reason"], "stop_sequence": None}
    yield {"type": "message_delta", "delta": ending, "usage": message["usage"]}
    yield {"type": "message_stop"}


def _streamed(block: Block) -> tuple[Block, dict[str, str]]:
    match block["type"]:
        case "tool_use":
            arguments = json.dumps(block["input"])
            return {**block, "input": {}}, {"type": "input_json_delta", "partial_json": arguments}
        case "thinking":
            return block, {"type": "signature_delta", "signature": block["signature"]}
    return {**block, "text": ""}, {"type": "text_delta", "text": block["text"]}
