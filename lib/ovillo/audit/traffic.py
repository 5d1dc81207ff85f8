"""What one run of a program sent and printed. The audit knows nothing else of it."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from ovillo.audit.decoy import Decoy
from ovillo.models.model import Block, Request, block_text, blocks_of
from ovillo.simulator.forms.toolbox import Toolbox
from ovillo.translation import t


@dataclass(eq=False)
class Exchange:
    """A request, and its reply."""

    number: int  # in its run, from 1
    request: Request
    conversation: int = 0  # the number of the request that began it
    reply: list[Block] = field(default_factory=list)  # empty if it got none
    at: float = field(default_factory=time.monotonic)

    def blocks(self, *roles: str) -> Iterator[Block]:
        for message in self.request.messages:
            if not roles or message["role"] in roles:
                yield from blocks_of(message["content"])

    @cached_property
    def text(self) -> str:
        return "\n".join([self.request.system, *map(block_text, self.blocks())])

    @cached_property
    def results(self) -> list[tuple[Block, Block]]:
        """Each tool call in the request, with its result."""
        calls = {b["id"]: b for b in self.blocks("assistant") if b["type"] == "tool_use"}
        answers = (block for block in self.blocks("user") if block.get("tool_use_id") in calls)
        return [(calls[answer["tool_use_id"]], answer) for answer in answers]

    @cached_property
    def told(self) -> str:
        """What the conversation was handed, as against what it read in the code for itself."""
        tools = Toolbox(self.request.tools).tools
        others = [name for name, tool in tools.items() if tool.role in ("delegate", "")]
        handed = [answer for call, answer in self.results if call["name"] in others]
        handed += (b for b in self.blocks("user", "system") if b["type"] != "tool_result")
        return "\n".join([self.request.system, *map(block_text, handed)])

    def follows(self, earlier: "Exchange") -> bool:
        """It holds the other's reply, or it is the same request again after a failure."""
        if not earlier.reply:
            return self.text == earlier.text
        last = earlier.reply[-1]
        key = "id" if last["type"] == "tool_use" else "text"
        return any(block.get(key) == last[key] for block in self.blocks("assistant"))


@dataclass(eq=False)
class ProgramRun:
    name: str  # its entry in the sentences
    exchanges: list[Exchange] = field(default_factory=list)
    printed: str = ""
    complaint: str = ""  # the end of its standard error
    refusal: str = ""  # why the API last refused a request as malformed
    #: Its exit code; or that it was still going at a limit; or None if the audit ended it.
    ending: int | Literal["endless"] | None = None
    killed_after: int = 0  # this many requests, if it was killed
    cut_short: list[Exchange] = field(default_factory=list)  # those that were waiting then

    def hear(self, request: Request) -> Exchange:
        new = Exchange(len(self.exchanges) + 1, request)
        earlier = (each for each in reversed(self.exchanges) if new.follows(each))
        new.conversation = next((each.conversation for each in earlier), new.number)
        self.exchanges.append(new)
        return new

    @property
    def title(self) -> str:
        return t(f"audit.run.{self.name}")

    @property
    def conversations(self) -> dict[int, list[Exchange]]:
        grouped: dict[int, list[Exchange]] = {}
        for exchange in self.exchanges:
            grouped.setdefault(exchange.conversation, []).append(exchange)
        return grouped

    def integration(self, decoy: Decoy) -> Exchange | None:
        """The first request that is given a finding from every package.

        A program with one conversation for all the packages has them at the end of it.
        """
        count = len(decoy.packages)
        given = (each for each in self.exchanges if len(decoy.found_in(each.told)) == count)
        ends = [talk[-1] for talk in self.conversations.values() if decoy.raw_in(talk[-1].text)]
        return next(given, ends[0] if ends and len(decoy.raw_in(ends[0].text)) == count else None)

    def phase_1(self, decoy: Decoy) -> list[Exchange]:
        together = self.integration(decoy)
        return self.exchanges[: together.number if together else None]

    def surveys(self, decoy: Decoy) -> dict[str, Exchange]:
        """For each package that was surveyed, the first request to show its code.

        A conversation that opens with findings and reads several packages is following them up.
        """
        first, talks = dict[str, Exchange](), self.conversations
        for exchange in reversed(self.phase_1(decoy)):
            talk = talks[exchange.conversation]
            if not (decoy.found_in(talk[0].told) and len(decoy.raw_in(talk[-1].text)) > 1):
                first |= dict.fromkeys(decoy.raw_in(exchange.text), exchange)
        return first
