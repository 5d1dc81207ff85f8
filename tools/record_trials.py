"""Record a local model as it drives the loop through lesson 11's trials.

Convert the model as record_replies.py says, and then:

    llama-server -m smol3-q4_0.gguf --host 127.0.0.1 --port 8089 -c 40960 -np 20 --temp 0 \\
      -fa off --jinja --chat-template-file tools/smollm3.jinja &
    OVILLO_LOCAL_URL=http://127.0.0.1:8089 python tools/record_trials.py --out trials.json

Each trial is saved as it ends, and a second run makes only those that are missing. The server works
on twenty requests at once, so a reply can differ between runs even at temperature 0.
"""

import argparse
import json
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any, Self

from ovillo.agent.tools import SCOPED
from ovillo.agent.trace import Called, Event
from ovillo.codebase.repo import sample_repo
from ovillo.codebase.symbols import Symbol
from ovillo.errors import OvilloError
from ovillo.lessons.l11_real_models.trial_file import FORMAT, SHIPPED_TRIALS, Trial, TrialFile
from ovillo.lessons.l11_real_models.trials import CONDITIONS, TRIALS, draw_facts, run_trial
from ovillo.models.local import Local
from ovillo.models.model import WINDOW, Model, ModelError, Reply, Request, UnusableReply
from ovillo.models.recorded import digest
from ovillo.models.worked_example import with_example
from ovillo.storage import write_atomic
from ovillo.translation import set_language

ABOUT = {
    "model": "HuggingFaceTB/SmolLM3-3B",
    "quantisation": "Q4_0",
    "server": "llama.cpp, as in llama-cpp-python 0.3.23",
    "settings": "-c 40960 -np 20 --temp 0 -fa off --jinja --chat-template-file tools/smollm3.jinja",
}
SPARE_FACTS = 4
LONGEST_REPLY = 250  # tokens; a small model can repeat itself for as long as it is allowed
AT_ONCE = 20  # a server writes replies faster together than one by one


@dataclass(frozen=True)
class AskedOnce:
    """A model that is not asked the same thing twice, so that conditions share their opening."""

    source: Model
    replies: dict[str, Reply]
    failures: list[ModelError]  # of the server; a subagent would report them as its own
    label: str = "recorder"
    window: int = WINDOW
    estimated: bool = False

    def for_run(self, *, seed: int, window: int) -> Self:
        return replace(self, window=window)

    def send(self, request: Request) -> Reply:
        if (key := digest(request)) not in self.replies:
            try:
                self.replies[key] = self.source.send(replace(request, max_tokens=LONGEST_REPLY))
            except ModelError as error:
                self.failures.extend([] if isinstance(error, UnusableReply) else [error])
                raise
        return self.replies[key]


def record(
    source: Model,
    path: Path,
    about: dict[str, str],
    facts: Sequence[Symbol],
    conditions: Sequence[str] = tuple(CONDITIONS),
) -> None:
    file = TrialFile.load(path) if path.exists() else TrialFile(dict(about))
    if any(file.about.get(name) != value for name, value in about.items()):
        raise OvilloError(f"{path} was made with another model or settings. Choose another --out.")
    calls = (call for trial in file.trials for call in trial.trace.of(Called))
    model = AskedOnce(source, {digest(call.request): call.reply for call in calls}, [])
    done = {(trial.condition, trial.fact.name) for trial in file.trials}
    repo, saving = sample_repo().scratch(), threading.Lock()

    def run(stage: Sequence[str], n: int) -> None:
        for condition in (c for c in stage if (c, facts[n].name) not in done):
            trial = run_trial(model, repo, condition, facts, n)
            if model.failures:
                raise model.failures[0]
            with saving:
                file.trials.append(trial)
                file.about["date"] = datetime.now(UTC).date().isoformat()
                save(file, path)
            print(condition, trial.fact.name, trial.error, file=sys.stderr, flush=True)

    with ThreadPoolExecutor(AT_ONCE) as pool:
        for stage in (
            ["look_up"],
            [c for c in conditions if c != "look_up"],
        ):  # all share the first
            list(pool.map(partial(run, stage), range(len(facts))))


def save(file: TrialFile, path: Path) -> None:
    """One piece or trial a line, so that a change shows in a diff."""
    pieces: dict[str, int] = {}
    trials = [_json(_stored_trial(trial, pieces)) for trial in file.trials]
    head = f'"format": {FORMAT}, "about": {_json(file.about)}'
    write_atomic(path, f'{{{head},\n"pieces": {_rows([*pieces])},\n"trials": {_rows(trials)}}}\n')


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


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _rows(rows: Sequence[str]) -> str:
    return "[\n" + ",\n".join(rows) + "\n]"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--out", type=Path, default=SHIPPED_TRIALS)
    parser.add_argument("--only", nargs="+", choices=CONDITIONS, default=list(CONDITIONS))
    parser.add_argument("--spare", action="store_true", help="other constants, to try prompts on")
    for name, default in ABOUT.items():
        parser.add_argument(f"--{name}", default=default, help="stored beside the trials")
    options = parser.parse_args()
    if options.spare and options.out == SHIPPED_TRIALS:
        parser.error("--spare needs an --out of its own")
    set_language("en")
    drawn = draw_facts(sample_repo())
    facts = drawn[TRIALS:][:SPARE_FACTS] if options.spare else drawn[:TRIALS]
    try:
        source = Local.from_settings()
        added = with_example(Request("", (), SCOPED.specs())) if source.example else Request("", ())
        about = {name: getattr(options, name) for name in ABOUT}
        about["example"] = json.dumps([added.system.strip(), *added.messages])
        record(source, options.out, about, facts, options.only)
    except OvilloError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
