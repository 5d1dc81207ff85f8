"""A real model's replies, kept so that they can be read with no server and no key."""

import hashlib
import json
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from ovillo.models.model import WINDOW, ModelError, Reply, Request
from ovillo.storage import load_json
from ovillo.translation import t

FORMAT = 1
SHIPPED = Path(__file__).with_name("recordings") / "smollm2.json"


class NotRecorded(ModelError):
    """Nobody knows what the model would have said, and a near match would be a made-up result."""


@dataclass(frozen=True)
class Recording:
    about: dict[str, str]  # model, quantisation, server, settings and date
    replies: dict[str, Reply]  # by the request's digest

    @classmethod
    def load(cls, path: Path) -> Self:
        stored = load_json(path, FORMAT)
        return cls(stored["about"], {key: Reply(**r) for key, r in stored["replies"].items()})


@dataclass(frozen=True)
class Recorded:
    """Answers the very requests that were recorded, and no others."""

    path: Path = field(default=SHIPPED, repr=False)
    window: int = WINDOW
    estimated = False

    @cached_property
    def recording(self) -> Recording:
        return Recording.load(self.path)

    @property
    def label(self) -> str:
        return t("models.recorded", name=self.recording.about["model"].rpartition("/")[2])

    def for_run(self, *, seed: int, window: int) -> Self:
        return replace(self, window=window)

    def send(self, request: Request) -> Reply:
        if reply := self.recording.replies.get(digest(request)):
            return reply
        raise NotRecorded(t("models.not_recorded"))


def digest(request: Request) -> str:
    """Changes if any character that the model is given changes."""
    whole = json.dumps(asdict(request), sort_keys=True)
    return hashlib.sha256(whole.encode("utf-8")).hexdigest()[:20]
