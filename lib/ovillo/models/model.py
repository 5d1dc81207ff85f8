"""A model as the agent sees it: send a request, get a reply."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol, Self

from ovillo.errors import OvilloError
from ovillo.techniques.findings import count_tokens
from ovillo.translation import t

Block = dict[str, Any]  # {"type": "text" | "tool_use" | "tool_result" | "thinking", ...}
Message = dict[str, Any]  # {"role": "user" | "assistant", "content": [Block, ...]}

WINDOW = 32_000  # the lab is a scale model: real windows reach a million tokens
ROOM_TO_THINK = 6_000  # tokens added to a reply's limit, which thinking counts against


class ModelError(OvilloError):
    """A call that gave no usable reply. The conversation up to that call is intact."""


class UnusableReply(ModelError):
    """The server did its part, and what the model wrote is no answer."""


@dataclass(frozen=True)
class Request:
    """Everything the model is given. It knows nothing else."""

    system: str
    messages: Sequence[Message]
    tools: Sequence[Mapping[str, Any]] = ()
    max_tokens: int = 2_000

    @property
    def body(self) -> dict[str, Any]:
        """As the Messages API takes it."""
        sent = {"system": self.system, "messages": [*self.messages], "max_tokens": self.max_tokens}
        return {**sent, "tools": self.tools} if self.tools else sent

    @cached_property
    def tokens(self) -> int:
        """An estimate of how much of the window this request fills."""
        blocks = (block for message in self.messages for block in blocks_of(message["content"]))
        return self.preamble_tokens + sum(map(block_tokens, blocks))

    @property
    def preamble_tokens(self) -> int:
        """What every call pays before any conversation: the system prompt and the tools."""
        return count_tokens(self.system) + sum(count_tokens(json.dumps(s)) for s in self.tools)


@dataclass(frozen=True)
class Reply:
    content: list[Block]
    stop_reason: str
    input_tokens: int  # the whole request, cached or not
    output_tokens: int
    reading: str = ""  # how the simulator read the request. It is shown, and never sent back

    @property
    def text(self) -> str:
        return "\n".join(block["text"] for block in self.content if block["type"] == "text")

    @property
    def tool_calls(self) -> list[Block]:
        return [block for block in self.content if block["type"] == "tool_use"]

    def finished_text(self) -> str:
        """The text, unless the model stopped short: half an answer must not pass for a whole."""
        if self.stop_reason in ("max_tokens", "model_context_window_exceeded"):
            raise UnusableReply(t("models.cut_off"))
        if self.stop_reason == "refusal":
            raise UnusableReply(t("models.declined"))
        if self.stop_reason != "end_turn" or not self.text.strip():
            raise UnusableReply(t("models.no_answer", reason=self.stop_reason))
        return self.text


class Model(Protocol):
    """Models are small frozen dataclasses, so they can be sent to a child process."""

    @property
    def label(self) -> str:
        """What to print beside every result, such as `simulated`."""

    @property
    def estimated(self) -> bool:
        """Whether token counts are our estimate rather than a server's report."""

    @property
    def window(self) -> int:
        """How many tokens a request may hold."""

    def for_run(self, *, seed: int, window: int) -> Self:
        """The same model under an experiment's seed and window."""

    def send(self, request: Request) -> Reply: ...


def blocks_of(content: str | list[Block]) -> list[Block]:
    """The API lets a bare string stand for one text block."""
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def block_text(block: Block) -> str:
    match block["type"]:
        case "tool_use":
            return f"{block['name']} {block['input']}"
        case "tool_result" if isinstance(block.get("content"), str):
            return str(block["content"])
        case "tool_result":
            return "\n".join(map(block_text, blocks_of(block.get("content", ""))))
        case kind:
            return str(block.get(kind, ""))


def block_tokens(block: Block) -> int:
    return count_tokens(block_text(block))


def model_name(label: str) -> str:
    """A model's label as it is shown. The simulator's is a plain word, so it is translated."""
    return t("models.simulated") if label == "simulated" else label
