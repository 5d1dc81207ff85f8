"""What a run on Claude is likely to cost, found by rehearsing it on the simulator."""

import json
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Self

from ovillo.errors import OvilloError
from ovillo.models.claude import Claude
from ovillo.models.model import WINDOW, Model, Reply, Request
from ovillo.models.prices import Price
from ovillo.simulator.simulated import Simulated
from ovillo.translation import t

# Both are guesses, and lean towards too dear.
MORE_TOKENS = 1.3  # Claude's count of a text, over ours
USUAL_THINKING = 300  # tokens a call


@dataclass(frozen=True)
class Rehearsal:
    """The simulator, noting what each call would have cost at a price."""

    label: str  # of the model that it stands in for
    price: Price
    window: int = WINDOW
    seed: int = 0
    costs: list[float] = field(default_factory=list)
    cached: dict[str, int] = field(default_factory=dict)  # tokens, by how a request ended
    estimated = True

    def for_run(self, *, seed: int, window: int) -> Self:
        return replace(self, seed=seed, window=window)

    def send(self, request: Request) -> Reply:
        reply = Simulated(seed=self.seed, window=self.window).send(request)
        prompt = round(MORE_TOKENS * reply.input_tokens)
        read = min(self.cached.get(_ending(request, dropping=2), 0), prompt)
        self.cached[_ending(request)] = prompt
        output = round(MORE_TOKENS * reply.output_tokens) + USUAL_THINKING
        self.costs.append(self.price.of(written=prompt - read, read=read, output=output))
        return reply


def is_small() -> bool:
    """Whether the learner asked for smaller runs: one seed, and shorter sessions."""
    size = os.environ.get("OVILLO_SIZE", "").strip().lower() or "full"
    if size not in ("full", "small"):
        raise OvilloError(t("models.no_such_size", size=size))
    return size == "small"


def forecast(model: Model, run: Callable[[Model], object]) -> None:
    """Before a paid run, say what it may cost. One that the cap would cut short is not begun."""
    if not isinstance(model, Claude):
        return
    rehearsal = Rehearsal(model.label, model.price, model.window)
    run(rehearsal)
    cost, left = sum(rehearsal.costs), model.budget.cap - model.budget.spent
    words = t(
        "models.estimate", model=model.label, calls=len(rehearsal.costs), cost=cost, left=left
    )
    offer = "" if is_small() else t("models.offer_small")
    if cost > left:
        raise OvilloError(" ".join(filter(None, [words, t("models.not_begun"), offer])))
    print(words, offer, file=sys.stderr)


def _ending(request: Request, dropping: int = 0) -> str:
    """An agent's request is its last one and two more messages, so that much is in the cache."""
    messages = request.messages[: len(request.messages) - dropping]
    return json.dumps([len(messages), messages[:1], messages[-2:]])
