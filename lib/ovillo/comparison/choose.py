"""Which model answers. Only `model=` or `OVILLO_MODEL` decides; a key in the environment never."""

import os
from collections.abc import Callable

from ovillo.errors import OvilloError
from ovillo.models.claude import Claude
from ovillo.models.local import Local
from ovillo.models.model import WINDOW, Model
from ovillo.models.recorded import Recorded
from ovillo.simulator.assumptions import Assumptions
from ovillo.simulator.simulated import Simulated
from ovillo.translation import t

MODELS: dict[str, Callable[[], Model]] = {
    "simulated": lambda: Simulated(assumptions=Assumptions.from_settings()),
    "recorded": Recorded,
    "local": Local.from_settings,
    "claude": Claude.from_settings,
}


def choose_model(model: str | Model | None = None, *, seed: int = 0, window: int = WINDOW) -> Model:
    """A model by name, or the one given, set to this seed and window."""
    if model is None or isinstance(model, str):
        name = (model or os.environ.get("OVILLO_MODEL", "")).strip().lower() or "simulated"
        if name not in MODELS:
            raise OvilloError(t("models.unknown", name=name, known=", ".join(MODELS)))
        model = MODELS[name]()
    return model.for_run(seed=seed, window=window)
