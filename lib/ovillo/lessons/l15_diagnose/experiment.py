"""The sessions that lesson 15 ships. `tools/record_sessions.py` makes them."""

from pathlib import Path

from ovillo.errors import OvilloError
from ovillo.translation import language, t

FOLDER = Path(__file__).parent / "sessions"
NAMES = ("tangled", "tidy", "long")


def example_session(name: str = "tangled") -> Path:
    """The transcript of a session that the real Claude Code ran on the sample repo.

    `tangled` and `tidy` ask about the same code, with the simulator as their model. `long` does
    three tasks in one window, with a script as its model.
    """
    if name not in NAMES:
        raise OvilloError(t("lesson_15.no_such_session", name=name, names=", ".join(NAMES)))
    return FOLDER / language() / f"{name}.jsonl"
