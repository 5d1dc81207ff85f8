"""Two features of the API that need no model: the prompt cache, and clearing old tool output."""

import hashlib
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ovillo.models.model import Block, Request, block_text, blocks_of
from ovillo.techniques.findings import count_tokens

LEAST_CACHED = 1_024  # tokens; a shorter prefix is not stored
LOOK_BACK = 20  # blocks before a breakpoint, at which a stored prefix is still found
CLEARED = "[Tool result cleared]"


@dataclass
class PromptCache:
    """A prefix is read if the same tools, system prompt and messages were stored and are alive."""

    expiries: dict[bytes, float] = field(default_factory=dict)

    def usage(self, body: Mapping[str, Any], request: Request) -> dict[str, int]:
        """The request's tokens, as those read from the cache, written to it, and neither."""
        tools = [
            {**x, "type": "text", "text": str(x | {"cache_control": 0})}
            for x in body.get("tools") or ()
        ]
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
    if (
        not edit
        or (len(calls) if trigger["type"] == "tool_uses" else request.tokens) <= trigger["value"]
    ):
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
