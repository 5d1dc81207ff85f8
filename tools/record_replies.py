"""Record a local model's replies to the frozen requests. docs/models.md has the whole recipe.

Each reply is saved as it arrives, and a second run asks only for what is missing.
"""

import argparse
import sys
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from ovillo.codebase.repo import sample_repo
from ovillo.errors import OvilloError
from ovillo.lessons.l11_real_models.recorded_requests import CONDITIONS, RecordedRequests
from ovillo.models.local import Local
from ovillo.models.model import WINDOW, Model, Reply, Request
from ovillo.models.recorded import SHIPPED, Recording, digest

ABOUT = {
    "model": "HuggingFaceTB/SmolLM2-1.7B-Instruct",
    "quantisation": "Q4_0",
    "server": "llama.cpp, as in llama-cpp-python 0.3.23",
    "settings": "-c 8192 -np 1 -t 1 --temp 0 --cache-ram 0 -fa on",
}


@dataclass(frozen=True)
class Recorder:
    """A model that asks `source` only what the recording lacks."""

    source: Model
    recording: Recording
    path: Path
    label: str = "recorder"
    window: int = WINDOW
    estimated: bool = False

    def for_run(self, *, seed: int, window: int) -> Self:
        return replace(self, window=window)

    def send(self, request: Request) -> Reply:
        key = digest(request)
        if key not in self.recording.replies:
            self.recording.replies[key] = self.source.send(request)
            self.recording.about["date"] = datetime.now(UTC).date().isoformat()
            self.recording.save(self.path)
        return self.recording.replies[key]


def record(source: Model, path: Path, about: dict[str, str]) -> None:
    recording = Recording.load(path) if path.exists() else Recording(dict(about), {})
    if any(recording.about.get(name) != value for name, value in about.items()):
        raise OvilloError(f"{path} was made with another model or settings. Choose another --out.")
    recorder = Recorder(source, recording, path)
    frozen = RecordedRequests(sample_repo(), recorder)
    wanted = {}
    for condition in CONDITIONS:
        for fact in frozen.facts:
            request = frozen.request(condition, fact)
            wanted[digest(request)] = reply = recorder.send(request)
            print(condition, fact.name, repr(reply.text), file=sys.stderr, flush=True)
    wanted[digest(frozen.summary_request)] = recorder.send(frozen.summary_request)
    Recording(recording.about, wanted).save(path)  # drops replies that nothing asks for any more


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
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
