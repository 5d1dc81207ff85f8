"""The frozen requests put to a model and scored; and a probe of the learner's own design."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, takewhile

from ovillo.agent.tools import UNSCOPED
from ovillo.codebase.repo import sample_repo
from ovillo.codebase.symbols import Symbol
from ovillo.comparison.cost import forecast, is_small
from ovillo.comparison.probes import Probe
from ovillo.comparison.scoring import Verdict, cites, score
from ovillo.lessons.l11_real_models.recorded_requests import recorded_requests, request_for
from ovillo.models.model import Model, ModelError, Reply, Request
from ovillo.models.recorded import Recorded
from ovillo.techniques.findings import count_tokens

DEPTHS = {"first": 0.0, "middle": 0.5, "last": 1.0}
FEW_FACTS = 5  # in a small run

ProbeDesign = Callable[[str, str, Sequence[str], float], Sequence[str]]


@dataclass(frozen=True)
class ModelAnswer:
    fact: Symbol
    reply: Reply

    @property
    def right(self) -> bool:
        """The value is right, which is how the whole course scores this question."""
        return self._gives_value_of(self.fact)

    @property
    def cited(self) -> bool:
        """So are the path and the line."""
        return self.right and cites(self.reply.text, self.fact)

    @property
    def took_look_alike(self) -> bool:
        """It gave the value of `X_V1` or `LEGACY_X` as that of `X`."""
        twins = recorded_requests().look_alikes[self.fact.name]
        return not self.right and any(map(self._gives_value_of, twins))

    @property
    def cut_off(self) -> bool:
        """It ran into the length limit before it gave the right value."""
        return self.reply.stop_reason == "max_tokens" and not self.right

    def _gives_value_of(self, constant: Symbol) -> bool:
        as_asked = replace(constant, name=self.fact.name)
        return score(Probe("value", as_asked), self.reply.text, as_asked) is Verdict.CORRECT


@dataclass(frozen=True)
class Results:
    model: str
    estimated: bool
    answers: dict[str, list[ModelAnswer]]  # by condition
    stopped: str = ""  # why the model failed before the end, if it did


def run_recorded(model: Model, conditions: Iterable[str]) -> Results:
    facts, request = _facts_for(model), recorded_requests().request
    return _run(model, [(c, fact, request(c, fact)) for c in conditions for fact in facts])


def design_probe(name: str, evidence: str, noise: Sequence[str], depth: float) -> list[str]:
    """The lines of a fair probe: the answer is there once, and only its place varies."""
    names_it = re.compile(rf"\b{re.escape(name)}\b")
    lines = [line for line in noise if not names_it.search(line)]
    lines.insert(round(depth * len(lines)), evidence)
    return lines


def run_design(design: ProbeDesign, model: Model, tokens: int) -> Results:
    """Each fact at three depths, in about `tokens` of a broad search's output."""
    repo = sample_repo()
    hits = UNSCOPED.search(repo, r"[A-Z]{3}_[A-Z]{3}|def ", regex=True).split("\n")
    room = min(tokens, 0.6 * model.window)  # a real tokenizer may count half as many again
    used = takewhile(lambda size: size <= room, accumulate(map(count_tokens, hits)))
    noise = hits[: len(list(used))]
    asked = []
    for place, depth in DEPTHS.items():
        for fact in _facts_for(model):
            evidence = UNSCOPED.search(repo, f"^{fact.name} = ", fact.path, regex=True)
            context = "\n".join(design(fact.name, evidence, list(noise), depth))
            asked.append((place, fact, request_for(context, fact)))
    return _run(model, asked)


def _facts_for(model: Model) -> list[Symbol]:
    """A recording is free to read, so it is always read whole."""
    whole = model.estimated or isinstance(model, Recorded) or not is_small()
    return recorded_requests().facts[: None if whole else FEW_FACTS]


def _run(model: Model, asked: Sequence[tuple[str, Symbol, Request]]) -> Results:
    """If the model fails on the way, the answers so far are kept, with the reason."""
    forecast(model, lambda stand_in: [stand_in.send(request) for _, _, request in asked])
    answers: dict[str, list[ModelAnswer]] = {}
    stopped = ""
    try:
        for condition, fact, request in asked:
            answer = ModelAnswer(fact, model.send(request))
            answers.setdefault(condition, []).append(answer)
    except ModelError as error:
        if not answers or isinstance(model, Recorded):
            raise
        stopped = str(error)
    return Results(model.label, model.estimated, answers, stopped)
