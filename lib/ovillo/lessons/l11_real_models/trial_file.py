"""Trials on disk, whole: every request, reply, tool output and bounce, as they happened.

Nothing here is rebuilt from today's prompts or today's sample repo, so neither can outdate it.
Requests repeat each other, so each message is stored once, in `pieces`, and named by its number.
"""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

from ovillo.agent import trace as kinds
from ovillo.agent.trace import Called, Event, Trace
from ovillo.codebase.symbols import Symbol
from ovillo.lessons.l11_real_models.trials import Trial
from ovillo.models.model import Reply, Request
from ovillo.models.recorded import SHIPPED
from ovillo.storage import load_json, write_atomic

FORMAT = 1
SHIPPED_TRIALS = SHIPPED.with_name("smollm3.json")


@dataclass(frozen=True)
class TrialFile:
    about: dict[str, str]  # model, quantisation, server, settings, worked example and date
    trials: list[Trial] = field(default_factory=list)

    @classmethod
    def load(cls, path: Path) -> Self:
        stored = load_json(path, FORMAT)
        model = stored["about"]["model"].rpartition("/")[2]
        return cls(stored["about"], [_trial(x, stored["pieces"], model) for x in stored["trials"]])

    def save(self, path: Path) -> None:
        """One piece or trial a line, so that a change shows in a diff."""
        pieces: dict[str, int] = {}
        trials = [_json(_stored_trial(trial, pieces)) for trial in self.trials]
        head = f'"format": {FORMAT}, "about": {_json(self.about)}'
        write_atomic(
            path, f'{{{head},\n"pieces": {_rows([*pieces])},\n"trials": {_rows(trials)}}}\n'
        )

    def under(self, condition: str) -> list[Trial]:
        return [trial for trial in self.trials if trial.condition == condition]


def _stored_trial(trial: Trial, pieces: dict[str, int]) -> dict[str, Any]:
    def piece(value: object) -> int:
        return pieces.setdefault(_json(value), len(pieces))

    def stored(event: Event) -> int:
        fields = {"kind": type(event).__name__, **asdict(event)}
        if isinstance(event, Called):
            sent = event.request
            messages = [*map(piece, sent.messages)]
            fields["request"] = [piece(sent.system), messages, piece(sent.tools), sent.max_tokens]
        return piece(fields)

    return {
        "condition": trial.condition,
        "fact": piece(asdict(trial.fact)),
        "before_edit": piece(trial.before_edit and asdict(trial.before_edit)),
        "others": [piece(asdict(other)) for other in trial.others],
        "events": [*map(stored, trial.trace.events)],
        "error": trial.error,
    }


def _trial(stored: dict[str, Any], pieces: Sequence[Any], model: str) -> Trial:
    def event(number: int) -> Event:
        fields = dict(pieces[number])
        kind: type[Event] = getattr(kinds, fields.pop("kind"))
        if kind is Called:
            system, messages, tools, max_tokens = fields["request"]
            said = tuple(pieces[message] for message in messages)
            fields["request"] = Request(pieces[system], said, pieces[tools] or (), max_tokens)
            fields["reply"] = Reply(**fields["reply"])
        return kind(**fields)

    before_edit = pieces[stored["before_edit"]]
    return Trial(
        stored["condition"],
        Symbol(**pieces[stored["fact"]]),
        before_edit and Symbol(**before_edit),
        tuple(Symbol(**pieces[other]) for other in stored["others"]),
        Trace(model, estimated=False, events=[*map(event, stored["events"])]),
        stored["error"],
    )


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _rows(rows: Sequence[str]) -> str:
    return "[\n" + ",\n".join(rows) + "\n]"
