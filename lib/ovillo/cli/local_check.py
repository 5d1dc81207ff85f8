"""`ovillo doctor`'s trial of the local model: one tool call, and an answer made from its result."""

import os
from pathlib import Path

from ovillo.errors import OvilloError
from ovillo.translation import t

NAME, VALUE = "FERRY_DECK_LIMIT", "7319"


def is_chosen() -> bool:
    """An address alone chooses nothing, so it is not called."""
    return os.environ.get("OVILLO_MODEL", "").strip().lower() == "local"


def local_model() -> str:
    from ovillo.agent.loop import Agent
    from ovillo.codebase.repo import ScratchRepo
    from ovillo.models.local import Local

    model = Local.from_settings()
    repo = ScratchRepo(Path("ferry"), [("limits.py", f"{NAME} = {VALUE}\n")])
    agent = Agent(model, repo, max_steps=4)
    answer = agent.ask(t("questions.value", name=NAME))
    if VALUE not in answer:
        fault = "doctor.local_wrong" if agent.trace.tool_calls() else "doctor.local_no_call"
        raise OvilloError(t(fault, answer=answer[:80]))
    window = "" if model.largest_window else t("doctor.local_no_window")
    return f"{t('doctor.local', model=model.name)} {window}".strip()
