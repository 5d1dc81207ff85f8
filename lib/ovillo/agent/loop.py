"""The agent: call the model, run the tools it asks for, and repeat until it answers.

This is the only loop in the kit, and it knows no technique by name. Each technique is a `Part`
that the loop calls at four moments.
"""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count
from textwrap import shorten

from ovillo.agent.tools import SCOPED, Tools
from ovillo.agent.trace import MAIN, Answered, Asked, Bounced, Called, Trace, UsedTool
from ovillo.codebase.repo import Repo
from ovillo.errors import OvilloError
from ovillo.models.model import Block, Message, Model, Reply, Request, UnusableReply
from ovillo.translation import t

_log = logging.getLogger("ovillo.agent")


def keep_going(stop_reason: str, steps: int, max_steps: int) -> bool:
    """Go round again only while the model asks for a tool and there are steps left."""
    return stop_reason == "tool_use" and steps < max_steps


class Part:
    """A technique. Override the moments that it needs."""

    def before_question(self, agent: "Agent", question: str) -> str:
        """Text to put just before the question."""
        return ""

    def before_call(self, agent: "Agent") -> None:
        """A chance to change `agent.messages` before they are sent."""

    def object_to(self, agent: "Agent", answer: str) -> str:
        """A reason to send the answer back, or nothing to accept it."""
        return ""

    def after_answer(self, agent: "Agent", question: str, answer: str) -> None:
        """A chance to keep something of the answer."""


@dataclass(repr=False)
class Agent:
    """One conversation about one repo. `messages` is all that it remembers."""

    model: Model
    repo: Repo
    tools: Tools | None = SCOPED
    parts: Sequence[Part] = ()
    name: str = MAIN
    system: str = field(default_factory=lambda: t("agent.system"))
    keep_going: Callable[[str, int, int], bool] = keep_going
    max_steps: int = 30
    max_bounces: int = 2

    def __post_init__(self) -> None:
        self.messages: list[Message] = []
        self.turn_start = 0  # where in `messages` the question being worked on begins
        self.trace = Trace(self.model.label, self.model.estimated)

    def ask(self, question: str) -> str:
        """Answer one question. If that fails, the conversation is left as it was before it."""
        self.trace.events.append(Asked(self.name, question))
        try:
            self._say(*(part.before_question(self, question) for part in self.parts), question)
            answer, objection = self._work_until_accepted()
        except BaseException:
            del self.messages[self.turn_start :]
            raise
        self.turn_start = len(self.messages)
        self.trace.events.append(Answered(self.name, answer, objection))
        if objection and self.name == MAIN:  # a subagent's report is cleared of what failed
            asked = question.strip().rpartition("\n")[2]  # reports and summaries come before it
            _log.warning(t("agent.unverified", question=shorten(asked, 80)))
        for part in self.parts:
            part.after_answer(self, question, answer)
        return answer

    def request(self) -> Request:
        """What the model would be sent now: the whole context window."""
        return Request(self.system, tuple(self.messages), self.tools.specs() if self.tools else ())

    def send(self, request: Request) -> Reply:
        reply = self.model.send(request)
        self.trace.events.append(Called(self.name, request, reply))
        return reply

    def _work_until_accepted(self) -> tuple[str, str]:
        bounces = 0
        while True:
            answer = self._work()
            objections = (part.object_to(self, answer) for part in self.parts)
            objection = next(filter(None, objections), "")
            if not objection or bounces == self.max_bounces:
                return answer, objection
            self.trace.events.append(Bounced(self.name, answer, objection))
            self._say(objection)
            bounces += 1

    def _work(self) -> str:
        for steps in count(1):
            for part in self.parts:
                part.before_call(self)
            reply = self.send(self.request())
            self.messages.append({"role": "assistant", "content": reply.content})
            if not self.keep_going(reply.stop_reason, steps, self.max_steps):
                break
            self.messages.append({"role": "user", "content": [*map(self._use, reply.tool_calls)]})
        if reply.stop_reason == "tool_use":
            raise UnusableReply(t("agent.out_of_steps", steps=steps))
        return reply.finished_text()

    def _use(self, call: Block) -> Block:
        """Run one tool. A mistake goes back to the model, which can try something else."""
        result = {"type": "tool_result", "tool_use_id": call["id"]}
        try:
            if not self.tools:
                raise OvilloError(t("agent.no_such_tool", name=call["name"]))
            output = self.tools.run(self.repo, call["name"], call["input"])
        except OvilloError as error:
            output, result["is_error"] = str(error), True
        self.trace.events.append(UsedTool(self.name, call["name"], call["input"], output))
        return {**result, "content": output}

    def _say(self, *texts: str) -> None:
        blocks = [{"type": "text", "text": text} for text in texts if text.strip()]
        if not blocks:
            raise OvilloError(t("agent.empty_question"))
        self.messages.append({"role": "user", "content": blocks})

    def __repr__(self) -> str:
        return f"Agent({self.name!r}, model={self.model.label!r}, messages={len(self.messages)})"
