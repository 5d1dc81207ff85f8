"""Build lesson 11's requests, and record a local model's replies to them.

With llama.cpp's source, and the model's files in `model/`:

    python convert_hf_to_gguf.py model --outtype f16 --outfile smol-f16.gguf
    llama-quantize smol-f16.gguf smol-q4_0.gguf Q4_0
    llama-server -m smol-q4_0.gguf --host 127.0.0.1 --port 8089 -c 8192 -np 1 -t 1 --temp 0 \\
      --cache-ram 0 -fa on &
    OVILLO_LOCAL_URL=http://127.0.0.1:8089 python tools/record_replies.py

Each reply is saved as it arrives, and a second run asks only for what is missing. `--out` records
another model to another file. A different processor or build may change some replies.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from datetime import UTC, datetime
from itertools import accumulate
from pathlib import Path

from ovillo.agent.findings import Summary, confirmed
from ovillo.agent.tools import UNSCOPED
from ovillo.codebase.repo import Repo, sample_repo
from ovillo.codebase.symbols import Symbol, symbols
from ovillo.errors import OvilloError
from ovillo.lessons.l11_real_models.recorded_requests import (
    QUESTION,
    RecordedRequests,
    requests_beside,
)
from ovillo.models.local import Local
from ovillo.models.model import Model, Reply, Request
from ovillo.models.recorded import FORMAT, SHIPPED, Recording, digest
from ovillo.storage import save_json
from ovillo.techniques.findings import Citation, Finding
from ovillo.techniques.notes import select

ABOUT = {
    "model": "HuggingFaceTB/SmolLM2-1.7B-Instruct",
    "quantisation": "Q4_0",
    "server": "llama.cpp, as in llama-cpp-python 0.3.23",
    "settings": "-c 8192 -np 1 -t 1 --temp 0 --cache-ram 0 -fa on",
}
FACTS = 20
MORE_LINES = 25  # what the larger burial adds to the smaller

SUMMARISER = "You answer questions about a code base."
SUMMARISE = (
    "Summarise the conversation so far in at most 150 tokens. The summary will replace it. "
    "Give each finding on a line of its own, with its path and line."
)
COMPACTED = "<summary>\n{summary}\n</summary>\nThis summary replaces the earlier conversation."


def build_requests(repo: Repo, send: Callable[[Request], Reply]) -> RecordedRequests:
    """The facts are whole numbers, drawn by lot from the constants that have a look-alike."""
    constants = [symbol for symbol in symbols(repo) if (symbol.value or "").isdigit()]
    names = Counter(constant.name for constant in constants)

    def look_alikes(fact: Symbol) -> list[Symbol]:
        return [other for other in constants if fact.name in other.name and other != fact]

    twinned = [each for each in constants if names[each.name] == 1 and look_alikes(each)]
    lots = random.Random(0)  # only random() is promised to be the same in every Python
    facts = sorted(twinned, key=lambda constant: lots.random())[:FACTS]
    twins = {fact.name: look_alikes(fact) for fact in facts}
    return RecordedRequests(facts, twins, _notes(repo, facts), _histories(repo, facts, send))


def _notes(repo: Repo, facts: list[Symbol]) -> dict[str, str]:
    """The best case for notes: every fact was written down, and rightly."""
    written = [
        Finding(f"`{f.name} = {f.value}`", Citation(f.path, f.line, f.line, f.name)) for f in facts
    ]
    findings = confirmed(repo, written)

    def about(name: str) -> str:
        chosen = select(findings, QUESTION.format(name=name), 800)
        return f"<notes>\n{Summary(tuple(chosen))}\n</notes>"

    return {fact.name: about(fact.name) for fact in facts}


def _histories(
    repo: Repo, facts: list[Symbol], send: Callable[[Request], Reply]
) -> dict[str, list[str]]:
    def search(pattern: str) -> list[str]:
        return UNSCOPED.search(repo, pattern, regex=True).split("\n")

    def naming_no_fact(pattern: str) -> list[str]:
        return [line for line in search(pattern) if not any(fact.name in line for fact in facts)]

    names = "|".join(fact.name for fact in facts)
    evidence = search(rf"^({names}) = ")
    twins = [line for line in search(rf"^\w*({names})\w* = ") if line not in evidence]
    burial = twins + naming_no_fact(r"^[A-Z_]+ = \d+$")[:MORE_LINES]

    # As many characters as the burial, with no constant's definition among them.
    functions, room = naming_no_fact(r"^def \w+\("), sum(map(len, burial))
    fitting = sum(size <= room for size in accumulate(map(len, functions)))

    compacted = COMPACTED.format(summary=_summary("\n".join(evidence), send)).split("\n")
    return {
        "alone": evidence,
        "look_alikes": evidence + twins,
        "more_look_alikes": evidence + burial,
        "buried_with_notes": evidence + burial,
        "compacted": compacted,
        "compacted_with_notes": compacted,
        "unrelated": evidence + functions[:fitting],
    }


def _summary(history: str, send: Callable[[Request], Reply]) -> str:
    """Whatever the model wrote, even if it ran into its length limit."""
    order = f"<transcript>\n{history}\n</transcript>\n{SUMMARISE}"
    request = Request(SUMMARISER, ({"role": "user", "content": order},), max_tokens=200)
    return send(request).text.strip()


def record(source: Model, path: Path, about: dict[str, str]) -> None:
    recording = Recording.load(path) if path.exists() else Recording(dict(about), {})
    if any(recording.about.get(name) != value for name, value in about.items()):
        raise OvilloError(f"{path} was made with another model or settings. Choose another --out.")
    wanted: dict[str, Reply] = {}

    def send(request: Request) -> Reply:
        if (key := digest(request)) not in recording.replies:
            recording.replies[key] = source.send(request)
            recording.about["date"] = datetime.now(UTC).date().isoformat()
            save_json(path, asdict(recording), FORMAT)
        return wanted.setdefault(key, recording.replies[key])

    requests = build_requests(sample_repo(), send)
    for condition in requests.histories:
        for fact in requests.facts:
            reply = send(requests.request(condition, fact))
            print(condition, fact.name, repr(reply.text), file=sys.stderr, flush=True)
    save_json(requests_beside(path), asdict(requests), FORMAT)
    save_json(path, asdict(Recording(recording.about, wanted)), FORMAT)  # without the unasked


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--out", type=Path, default=SHIPPED)
    for name, default in ABOUT.items():
        parser.add_argument(f"--{name}", default=default, help="stored beside the replies")
    options = vars(parser.parse_args())
    try:
        record(Local.from_settings(), options.pop("out"), options)
    except OvilloError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
