"""What the real API does with no model: it rejects, caches, and clears old tool output.

A lenient stand-in would teach code that fails on the real one.
"""

import hashlib
import json
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ovillo.models.model import Block, Message, Request, block_text, blocks_of
from ovillo.techniques.findings import count_tokens

LEAST_CACHED = 1_024  # tokens; a shorter prefix is not stored
LOOK_BACK = 20  # blocks before a breakpoint, at which a stored prefix is still found
CLEARED = "[Tool result cleared]"


def objections(body: Mapping[str, Any], request: Request, window: int) -> Iterator[str]:
    """In the API's language, which is English whatever the conversation's."""
    turns = [message for message in request.messages if message["role"] != "system"]
    for name in ("temperature", "top_p", "top_k"):
        if name in body:
            yield f"{name}: this parameter is not supported"
    if body.get("tool_choice", {}).get("type") in ("tool", "any"):
        yield "tool_choice: forcing a tool is not supported"
    if not all(tool.get("name") for tool in request.tools):
        yield "tools: each tool needs a name"
    if not turns or turns[-1]["role"] != "user":
        yield "messages: the last message must be the user's; prefill is not supported"
    calls: set[str] = set()
    thinks = False
    for index, message in enumerate(turns):
        blocks = blocks_of(message["content"])
        kinds = {block["type"] for block in blocks}
        thinks = thinks or "thinking" in kinds
        if not blocks or any(b["type"] == "text" and not b["text"].strip() for b in blocks):
            yield f"messages.{index}: content must not be empty"
        if unpaired := calls ^ _ids(message, "tool_result", "tool_use_id"):
            yield f"messages.{index}: each tool_use needs its tool_result next: {min(unpaired)}"
        calls = _ids(message, "tool_use", "id") if "tool_use" in kinds else set()
    if thinks:
        for message, signature in zip(request.messages, signatures(request), strict=False):
            if _ids(message, "thinking", "signature") - {signature}:
                yield "messages: a thinking block is bound to a different conversation"
    if request.tokens > window:
        yield f"prompt is too long: {request.tokens} tokens > {window} maximum"


def signatures(request: Request) -> Sequence[str]:
    """For each message, and for the reply to come, a digest of all that stands before it."""
    tools = [tool["name"] for tool in request.tools]
    digest = hashlib.sha256(json.dumps([request.system, tools]).encode())
    before = [digest.hexdigest()]
    for message in request.messages:
        blocks = (b for b in blocks_of(message["content"]) if b["type"] != "thinking")
        digest.update("".join(map(block_text, blocks)).encode(errors="replace"))
        before.append(digest.hexdigest())
    return before


def _ids(message: Message, kind: str, field: str) -> set[str]:
    return {block[field] for block in blocks_of(message["content"]) if block["type"] == kind}


@dataclass
class PromptCache:
    """A prefix is read if the same tools, system prompt and messages were stored and are alive."""

    expiries: dict[bytes, float] = field(default_factory=dict)

    def usage(self, body: Mapping[str, Any], request: Request) -> dict[str, int]:
        """The request's tokens, as those read from the cache, written to it, and neither."""
        specs = body.get("tools") or ()
        tools = [{**x, "type": "text", "text": str(x | {"cache_control": None})} for x in specs]
        turns = (block for message in request.messages for block in blocks_of(message["content"]))
        blocks = [*tools, *blocks_of(body.get("system") or []), *turns]
        marks = {at: x["cache_control"] for at, x in enumerate(blocks) if x.get("cache_control")}
        marks |= {len(blocks) - 1: body["cache_control"]} if body.get("cache_control") else {}
        digest, now, tokens = hashlib.sha256(str(body.get("model")).encode()), time.monotonic(), 0
        read = stored = 0
        for at, block in enumerate(blocks[: max(marks, default=-1) + 1]):
            digest.update(block_text(block).encode(errors="replace") + b"\0")
            tokens = min(tokens + count_tokens(block_text(block)), request.tokens)
            is_near = any(0 <= mark - at <= LOOK_BACK for mark in marks)
            if is_near and self.expiries.get(digest.digest(), 0) > now:
                read = tokens
            if at in marks and tokens >= LEAST_CACHED:
                seconds = 3_600 if marks[at].get("ttl") == "1h" else 300
                self.expiries[digest.digest()], stored = now + seconds, tokens
        cached = {"cache_read_input_tokens": read, "cache_creation_input_tokens": stored - read}
        return {"input_tokens": request.tokens - stored, **(cached if marks else {})}


def cleared(request: Request, body: Mapping[str, Any]) -> tuple[Request, list[dict[str, Any]]]:
    """The request as the model gets it after `clear_tool_uses_20250919`, and what that did."""
    edits = (body.get("context_management") or {}).get("edits", [])
    edit = next((each for each in edits if each["type"] == "clear_tool_uses_20250919"), None)
    blocks = (block for message in request.messages for block in blocks_of(message["content"]))
    calls = [block for block in blocks if block["type"] == "tool_use"] if edit else []
    trigger = (edit or {}).get("trigger") or {"type": "input_tokens", "value": 100_000}
    size = len(calls) if trigger["type"] == "tool_uses" else request.tokens
    if not edit or size <= trigger["value"]:
        return request, []
    ids = [call["id"] for call in calls if call["name"] not in (edit.get("exclude_tools") or ())]
    old = set(ids[: max(len(ids) - edit.get("keep", {"value": 3})["value"], 0)])

    def edited(block: Block) -> Block:
        return {**block, "content": CLEARED} if block.get("tool_use_id") in old else block

    messages = [{**m, "content": [*map(edited, blocks_of(m["content"]))]} for m in request.messages]
    after = replace(request, messages=messages)
    freed = request.tokens - after.tokens
    applied = {"type": edit["type"], "cleared_tool_uses": len(old), "cleared_input_tokens": freed}
    is_worth_it = old and freed >= (edit.get("clear_at_least") or {"value": 0})["value"]
    return (after, [applied]) if is_worth_it else (request, [])
