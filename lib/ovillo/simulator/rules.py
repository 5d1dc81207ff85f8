"""What the real API rejects. A lenient stand-in would teach code that fails on it."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ovillo.models.model import Message, Request, block_text, blocks_of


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
