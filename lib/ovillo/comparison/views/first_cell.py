"""The first cell of every lesson."""

import gc
import os
from collections.abc import Mapping

import ipywidgets
from IPython.display import display

from ovillo.comparison.choose import choose_model
from ovillo.comparison.cost import is_small
from ovillo.errors import OvilloError
from ovillo.models.claude import Claude
from ovillo.models.model import Model
from ovillo.models.prices import CHECKED
from ovillo.translation import LANGUAGES, Language, set_language, t
from ovillo.ui.html import note, number

OLDEST_WIDGETS = 8

# Settings live in the environment, where child processes find them too.
_overridden: dict[str, str] = {}


def start(
    language: Language,
    model: str | None = None,
    size: str | None = None,
    cap: float | None = None,
    flip: str | None = None,
) -> None:
    """Choose the language, and what answers: `"simulated"`, `"recorded"`, `"local"` or `"claude"`.

    `size="small"` shortens the experiments, and `cap` is the most to spend, in US dollars. `flip`
    names switches of `Assumptions` to set the other way. Whatever is left out goes back to what it
    was at launch, so deleting `model=` stops the spending.
    """
    gc.set_threshold(50_000)  # traces live long, and a fifth of a run went on looking through them
    if language not in LANGUAGES:
        raise OvilloError(t("workspace.no_language", name=language))
    set_language(language)
    found = ipywidgets.__version__  # the one that is loaded, whatever a cell has installed since
    if int(found.partition(".")[0]) < OLDEST_WIDGETS:
        raise OvilloError(t("html.old_widgets", found=found, needed=OLDEST_WIDGETS))
    _override({"OVILLO_MODEL": model, "OVILLO_SIZE": size, "OVILLO_CAP": cap, "OVILLO_FLIP": flip})
    small, chosen = is_small(), choose_model()
    if not chosen.estimated:
        display(note(_notice(chosen, small)))
    elif flipped := os.environ.get("OVILLO_FLIP"):
        display(note(t("simulator.flipped", names=flipped)))


def _override(settings: Mapping[str, object]) -> None:
    while _overridden:
        name, at_launch = _overridden.popitem()
        os.environ[name] = at_launch
    for name, value in settings.items():
        if value is not None:
            _overridden[name] = os.environ.get(name, "")
            os.environ[name] = str(value)


def _notice(model: Model, small: bool) -> str:
    lines = [t("models.chosen", model=model.label)]
    if isinstance(model, Claude):
        amounts = {"cap": model.budget.cap, "spent": model.budget.spent}
        terms = {name: number(amount, 2) for name, amount in amounts.items()}
        lines += [
            t("models.terms", date=CHECKED, **terms),
            "" if small else t("models.offer_small"),
        ]
    return " ".join(lines).strip()
