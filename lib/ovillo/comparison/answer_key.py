"""What is true of the sample repo. Only scoring reads this; no model is ever shown it."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from ovillo.codebase.repo import sample_repo
from ovillo.comparison.probes import Probe, probe
from ovillo.translation import load_yaml


@cache
def answer_key() -> dict[str, Any]:
    key: dict[str, Any] = load_yaml(Path(__file__).with_suffix(".yaml"))
    return key


def flow_probes() -> list[Probe]:
    """The multi-hop questions: each asks for every function that one flow goes through."""
    return [
        replace(
            probe(sample_repo(), flow["entry"], "trace"),
            reaches=tuple(dict.fromkeys(callee for _, callee in flow["hops"])),
        )
        for flow in answer_key()["flows"].values()
    ]
