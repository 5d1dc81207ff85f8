"""What local servers send back, put into the shape that the Messages API promises."""

import json
import re
import uuid
from dataclasses import replace

from ovillo.models.model import Block, Reply, UnusableReply
from ovillo.translation import t

_THOUGHT = re.compile(r"\A\s*<think>.*?(?:</think>|\Z)\s*|\A.*?</think>\s*", re.DOTALL)
_CALL_AS_TEXT = re.compile(
    r"^\s*(?:<tool_call>|<function=|\[TOOL_CALLS\])"
    r'|\A\s*(?:```(?:json)?\s*)?\[?\{\s*"name":\s*"\w+",\s*"(?:arguments|parameters|input)":',
    re.MULTILINE,
)


def ran_out_thinking(reply: Reply) -> bool:
    """The length limit was reached, and thoughts took up some of it or all."""
    thought = any("thinking" in block["type"] for block in reply.content)
    hidden = not (reply.text.strip() or reply.tool_calls)
    return reply.stop_reason == "max_tokens" and (
        thought or hidden or bool(_THOUGHT.match(reply.text))
    )


def mended(reply: Reply) -> Reply:
    """A tool call is a tool call, whatever its label; and a thought is no part of the answer."""
    blocks = map(_mended_block, reply.content)
    reply = replace(reply, content=[b for b in blocks if b["type"] != "text" or b["text"]])
    if reply.tool_calls and reply.stop_reason != "max_tokens":
        return replace(reply, stop_reason="tool_use")
    if len(reply.tool_calls) > 1:  # it wrote call after call until it ran out; the first is whole
        first = reply.content.index(reply.tool_calls[0])
        return replace(reply, content=reply.content[: first + 1], stop_reason="tool_use")
    if reply.stop_reason == "tool_use" or _CALL_AS_TEXT.search(reply.text):
        raise UnusableReply(t("models.call_as_text", text=reply.text[:120]))
    if not (reply.text.strip() or reply.tool_calls):
        raise UnusableReply(t("models.no_answer", reason=reply.stop_reason))
    return reply


def _mended_block(block: Block) -> Block:
    if block["type"] == "text":
        return {**block, "text": _THOUGHT.sub("", block["text"])}
    if block["type"] != "tool_use":
        return block
    call_id, name = block.get("id") or uuid.uuid4().hex[:9], block.get("name") or ""
    return {**block, "id": call_id, "name": name, "input": _arguments(block.get("input"))}


def _arguments(given: object) -> dict[str, object]:
    """Where there are none to be read, the tool tells the model which are missing."""
    try:
        given = json.loads(given) if isinstance(given, str) else given
    except ValueError:
        return {}
    return given if isinstance(given, dict) else {}
