"""Compaction: making room in a full window, by summarising the past or dropping old tool output.

Both lose something. A summary is written before the next questions are known, so a focus is the
only way to say what will matter. Messages are the Messages API's, each with a list of blocks, and
no function here changes the ones that it is given.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from .findings import CHARACTERS_PER_TOKEN, count_tokens

SUMMARISE = (
    "Summarise the conversation so far in at most {tokens} tokens. The summary will replace it."
    " Give each finding on a line of its own, with its path and line."
)
FOCUS = "Focus: {focus}"
KEEP = (  # a focus for when nothing is known of the next question
    "Keep every confirmed finding with its exact names, values and path:line. Keep the goal, the"
    " decisions, the files that were changed and the work that is left."
)
COMPACTED = "<summary>\n{summary}\n</summary>\nThis summary replaces the earlier conversation."
CLEARED = "[Old output cleared.]"
CUT = "[{count} more lines cut to fit the window.]"

FULL = 0.85  # of the window; the rest is room for the reply and for error in our estimate

Block = dict[str, Any]
Message = dict[str, Any]


def is_full(tokens: int, window: int, mid_question: bool = False) -> bool:
    return tokens > FULL * window


def order(max_tokens: int, focus: str = "", prompt: str = SUMMARISE, aim: str = FOCUS) -> str:
    """What the summariser is told."""
    return prompt.format(tokens=max_tokens) + ("\n" + aim.format(focus=focus) if focus else "")


def summarise(past: Sequence[Message], told: str, ask: Callable[[Message], str], room: int) -> str:
    """A past of more than `room` tokens is read in pieces, and the summary is carried along."""
    summary = ""
    for piece in _pieces(transcript(past), room):
        summary = ask(from_user(f"<transcript>\n{summary}\n{piece}\n</transcript>", told))
        summary = summary.replace("<summary>", "").replace("</summary>", "").strip()
    return summary


def compacted(summary: str, current: Sequence[Message], prompt: str = COMPACTED) -> list[Message]:
    """The conversation that goes on: the summary, and the question that is under way."""
    return [from_user(prompt.format(summary=summary)), *without_thinking(current)]


def cleared(past: Sequence[Message], notice: str = CLEARED) -> list[Message]:
    """The same messages with no tool output. It needs no model, and every answer stays."""
    return _with_output(past, lambda output: notice)


def cut_to_fit(
    messages: Sequence[Message], fits: Callable[[Sequence[Message]], bool], notice: str = CUT
) -> list[Message]:
    """One question's output can outgrow the window alone. Then the longest results are cut."""
    results = (b for message in messages for b in message["content"] if b["type"] == "tool_result")
    limit, shorter = max((count_tokens(_text(b)) for b in results), default=0), list(messages)

    def cut(output: str) -> str:
        kept = next(_pieces(output, limit))
        count = output[len(kept) :].count("\n") + 1
        return output if kept == output else kept + notice.format(count=count)

    while limit > 20 and not fits(shorter):
        limit = int(limit * 0.8)
        shorter = _with_output(messages, cut)
    return shorter


def without_thinking(messages: Sequence[Message]) -> list[Message]:
    """The API ties a thinking block to the history before it, and rejects it after an edit."""
    return [
        {**message, "content": [b for b in message["content"] if "thinking" not in b["type"]]}
        for message in messages
    ]


def transcript(messages: Sequence[Message]) -> str:
    """A conversation as plain text: what was said, and what the tools showed."""
    blocks = (block for message in messages for block in message["content"])
    return "\n".join(_text(block) for block in blocks if block["type"] in ("text", "tool_result"))


def from_user(*texts: str) -> Message:
    return {"role": "user", "content": [{"type": "text", "text": text} for text in texts]}


def _text(block: Block) -> str:
    content = block.get("content") or block.get("text", "")
    return content if isinstance(content, str) else "\n".join(map(_text, content))


def _pieces(text: str, max_tokens: int) -> Iterator[str]:
    size = int(max_tokens * CHARACTERS_PER_TOKEN)
    while len(text) > size:
        cut = text.rfind("\n", 0, size) + 1 or size
        yield text[:cut]
        text = text[cut:]
    yield text


def _with_output(messages: Sequence[Message], new: Callable[[str], str]) -> list[Message]:
    def change(block: Block) -> Block:
        return {**block, "content": new(_text(block))} if block["type"] == "tool_result" else block

    return [{**message, "content": [*map(change, message["content"])]} for message in messages]
